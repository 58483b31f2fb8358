"""Spreads the making of a new scene's art over a few frames, so that none of them is late."""

from collections.abc import Callable

from scenes.kit import cache
from scenes.kit.canvas import Canvas
from scenes.kit.stack import Stack

BUDGET = 0.007
"""The seconds of a frame after which no new picture is begun. The rest is for painting."""
MOST_WAITS = 24
"""On a slow machine, one long frame is better than a long wait."""
FADE_STEP, FADE_FRAMES = 0.33, 3


class Pacer:
    """Draws each frame. A scene that has just arrived is drawn unseen, again and again, until all
    its pictures are in the cache. Meanwhile its clock stands still, and the last scene fades."""

    def __init__(self, stack: Stack, compose: Callable[[Canvas], None]) -> None:
        self.unfinished = False
        """There is more to draw, even if nothing changes."""
        self._stack, self._compose = stack, compose
        self._waits = 0
        self._begun = False

    @property
    def waiting(self) -> bool:
        return self._waits > 0

    def draw(self, canvas: Canvas, deadline: float) -> bool:
        """Tells whether the screen has changed."""
        self.unfinished = not canvas.set_place(self._stack.place, deadline)
        if not (self._stack.unseen and self._begun and self._waits < MOST_WAITS):
            self._compose(canvas)
        elif self.unfinished or not self._composed_by(canvas, deadline):
            return self._wait(canvas)
        self._stack.unseen, self._waits, self._begun = False, 0, True
        return canvas.finish()

    def _composed_by(self, canvas: Canvas, deadline: float) -> bool:
        try:
            with cache.until(deadline):
                self._compose(canvas)
        except cache.OutOfTimeError:
            return False
        # Painting the whole screen takes the other half of a frame.
        return cache.clock() < deadline - BUDGET / 2

    def _wait(self, canvas: Canvas) -> bool:
        self.unfinished = True
        self._waits += 1
        fading = self._stack.veiled and not self._stack.top.effects.calm
        if fading := fading and self._waits <= FADE_FRAMES:
            canvas.dim(FADE_STEP)
        return fading
