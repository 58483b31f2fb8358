"""The graph of a game, which is also the way to step through it."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.math import clamp

from game.review import Review
from scenes.kit import layout, theme
from scenes.kit.canvas import Canvas
from scenes.kit.widgets import Control

WIDEST_BAR = 26


@dataclass
class Graph(Control):
    """A bar for each move: above the line while things look good, below it while they don't."""

    review: Review
    played: int
    on_change: Callable[[int], object]
    slides = True

    def press(self, at: Vector2 | None) -> None:
        if at is None:
            self.nudge(1)
        else:
            self.on_change(round((at.x - self._plot.x) / self._step - 0.5))

    @property
    def takes_arrows(self) -> bool:
        return True

    def nudge(self, step: int) -> None:
        self.on_change(self.played + step)

    def draw(self, canvas: Canvas, lit: float, cap: str) -> None:
        self.ring(canvas, lit)
        canvas.box(self.rect, theme.WELL, theme.EDGE, 14)
        plot, values = self._plot, self.review.graph()
        high, low = max([1, *values.values()]), min([0, *values.values()])
        if self.review.forecasts and len(self.review.session.seats) == 1 and values:
            low = min(values.values()) - 0.25 * (high - min(values.values())) - 1
        level = clamp(0, low, high)

        def height_of(value: float) -> float:
            return plot.bottom - plot.height * (value - low) / (high - low)

        cursor = layout.around(
            (self._x(self.played), self.rect.centery), self._step, self.rect.h - 8
        )
        canvas.box(cursor, theme.BUTTON, theme.WHITE, 5, 1.5)
        canvas.box(
            layout.around((plot.centerx, height_of(level)), plot.width, 2), theme.OUTLINE, radius=1
        )
        for played, value in values.items():
            top, bottom = sorted((height_of(value), height_of(level)))
            bar = FRect(0, top - 1.5, min(WIDEST_BAR, self._step * 0.66), bottom - top + 3)
            colour = theme.GREEN if value >= 0 else theme.CORAL
            canvas.box(bar.move_to(centerx=self._x(played)), colour, radius=2)
        for turn in self.review.turning_points():
            badge = layout.around((self._x(turn + 1), self.rect.y + 4), 22, 22)
            canvas.box(badge, theme.GOLD, theme.INK, 11)
            canvas.icon("warning", badge.center, 13, theme.INK)

    @property
    def _plot(self) -> FRect:
        return self.rect.inflate(-20, -28).move(0, 4)

    @property
    def _step(self) -> float:
        return self._plot.width / len(self.review.session.states)

    def _x(self, played: int) -> float:
        return self._plot.x + (played + 0.5) * self._step
