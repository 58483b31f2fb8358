"""Short notices at the foot of the window, over whatever scene is showing."""

from pygame import FRect

from scenes.kit import layout, theme
from scenes.kit.canvas import Canvas
from scenes.kit.motion import ease_out

SLIDE_SECONDS = 0.2
READING_SECONDS = 1.6
SECONDS_A_LETTER = 0.055


class Toasts:
    def __init__(self) -> None:
        self._answer = ""
        self._news: list[str] = []
        self._age = 0.0

    @property
    def showing(self) -> str:
        return self._answer or next(iter(self._news), "")

    def show(self, words: str) -> None:
        """An answer to what the player just did. It goes first, and their next press ends it."""
        self._answer, self._age = words, 0

    def announce(self, words: str) -> None:
        """News of something else. It waits for its turn, and stays until it can have been read."""
        if words not in self._news:
            self._news.append(words)

    def dismiss(self) -> None:
        if self._answer:
            self.show("")

    def update(self, seconds: float) -> bool:
        """Tells whether the toast has moved."""
        if not self.showing:
            return False
        was_out = self._slid()
        self._age += seconds
        if self._age > self._life():
            self._news = self._news[0 if self._answer else 1 :]
            self.show("")
            return True
        return self._slid() != was_out

    def draw(self, canvas: Canvas, slide: bool) -> None:
        if words := self.showing:
            needed, room = canvas.measure(words, 21) + 48, canvas.area.width - 80
            rect = FRect(0, 0, min(needed, room), 62 if needed <= room else 96)
            out = ease_out(self._slid()) if slide else 1
            rect.midtop = canvas.area.centerx, canvas.area.bottom - (rect.height + 8) * out
            canvas.box(rect, theme.GOLD, theme.INK, 16, 3)
            canvas.text(words, layout.centred(rect, rect.w - 32, rect.h - 8), 21, theme.INK)

    def _life(self) -> float:
        return READING_SECONDS + SECONDS_A_LETTER * min(200, len(self.showing))

    def _slid(self) -> float:
        return min(1, self._age / SLIDE_SECONDS, (self._life() - self._age) / SLIDE_SECONDS)
