"""Short notices at the top of the window, over whatever scene is showing."""

from pygame import FRect

from scenes.kit import layout, theme
from scenes.kit.canvas import Canvas
from scenes.kit.motion import ease_out

SLIDE_SECONDS = 0.2
READING_SECONDS = 1.6
SECONDS_A_LETTER = 0.055
MOST_WAITING = 4


class Toasts:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        """The first is showing."""
        self._age = 0.0

    def show(self, words: str, queue: bool = False) -> None:
        """An answer to what the player just did goes first; news of other things queues."""
        if not (queue and self.waiting):
            self._age = 0
        others = [it for it in self.waiting[0 if queue else 1 :] if it != words]
        self.waiting = ([*others, words] if queue else [words, *others])[:MOST_WAITING]

    def update(self, seconds: float) -> bool:
        """Tells whether the toast has moved."""
        if not self.waiting:
            return False
        was_out = self._slid()
        self._age += seconds
        if self._age > self._life():
            self.waiting, self._age = self.waiting[1:], 0
            return True
        return self._slid() != was_out

    def draw(self, canvas: Canvas, slide: bool) -> None:
        if self.waiting:
            needed, room = canvas.measure(self.waiting[0], 21) + 48, canvas.area.width - 80
            rect = FRect(0, 0, min(needed, room), 52 if needed <= room else 96)
            out = ease_out(self._slid()) if slide else 1
            rect.midbottom = canvas.area.centerx, (rect.height + 12) * out
            canvas.box(rect, theme.GOLD, theme.INK, 16, 3)
            canvas.text(
                self.waiting[0], layout.centred(rect, rect.w - 32, rect.h - 8), 21, theme.INK
            )

    def _life(self) -> float:
        return READING_SECONDS + SECONDS_A_LETTER * min(200, len(self.waiting[0]))

    def _slid(self) -> float:
        return min(1, self._age / SLIDE_SECONDS, (self._life() - self._age) / SLIDE_SECONDS)
