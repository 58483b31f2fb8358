"""Match Point's score panels: one for each seat, or for one player a meter toward the marks."""

from pygame import FRect

from game.language import Catalogue
from game.matchpoint import scoring
from game.matchpoint.rules import HAND_SIZE, Position
from scenes.kit import layout, text, theme
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST

METER_ROOM = 1.15
"""The meter runs on past the top mark."""


class SeatRow:
    def __init__(self, rect: FRect, colour: theme.Colour) -> None:
        self.rect, self._colour = rect, colour
        inside, roomy = rect.inflate(-28, -10), rect.height > 80
        card = min(54, inside.height - 4)
        words, hand = layout.columns(inside, [REST, 2 * card + 5], 8)
        self.slots = layout.columns(layout.centred(hand, hand.width, card), HAND_SIZE, 5)
        if roomy:
            self._name, self.score = layout.rows(
                layout.centred(words, words.width, 104), [30, REST]
            )
        else:
            self._name, self.score = layout.columns(words, [REST, 74], 2)
        self._sizes = (23, min(62, self.score.height * 0.82)) if roomy else (19, 27)
        self._align = text.LEFT if roomy else text.RIGHT

    def draw(self, canvas: Canvas, name: str, total: int, lit: float) -> None:
        colour = self._colour
        canvas.panel(self.rect, colour, lit)
        if lit > 0.5:
            canvas.icon("right", self.rect.move(-10, 0).midleft, 20, colour)
        canvas.text(name, self._name, self._sizes[0], colour, text.LEFT)
        canvas.text(text.number(total), self.score, self._sizes[1], align=self._align)


class SoloPanel:
    def __init__(self, rect: FRect, say: Catalogue) -> None:
        self.rect, self._say = rect, say
        inside = layout.centred(rect.inflate(-40, -24), 400, 250)
        self._title, self.score, self._meter, self._pace = layout.rows(
            inside, [26, REST, 78, 26], 2
        )

    def draw(self, canvas: Canvas, state: Position, total: int, goal: int | None) -> None:
        canvas.panel(self.rect)
        with canvas.shifted((0, 0 if goal or state.whole_deck else 50)):
            canvas.text(self._say("matchpoint.score"), self._title, 20, theme.DIM)
            canvas.text(text.number(total), self.score, min(92, self.score.height * 0.82))
        laid, advanced = len(state.table.laid), state.table.advanced
        if goal:
            self._draw_meter(canvas, total, [goal])
        elif state.whole_deck:
            pace = scoring.pace(laid - 1, advanced)
            self._draw_meter(canvas, total, list(scoring.marks(advanced).values()), pace)
            key = "matchpoint.ahead" if state.totals[0] >= pace else "matchpoint.behind"
            words = self._say(
                key, count=abs(state.totals[0] - pace), mark=scoring.top_mark(advanced)
            )
            canvas.text(words if laid > 1 and not state.over else "", self._pace, 18, theme.DIM)

    def _draw_meter(self, canvas: Canvas, total: int, marks: list[int], pace: int = 0) -> None:
        bar, end = layout.centred(self._meter, self._meter.width, 16), marks[-1] * METER_ROOM
        canvas.meter(bar, total / end)
        for number, mark in enumerate(reversed(marks)):
            x = bar.x + bar.width * mark / end
            canvas.icon("star", (x, bar.centery - 1), 31, theme.INK)
            canvas.icon(
                "star" if total >= mark else "no_star", (x, bar.centery - 1), 25, theme.GOLD
            )
            label = layout.around((x, bar.centery + (-27 if number % 2 else 27)), 60, 22)
            canvas.text(str(mark), label, 16, theme.DIM)
        if pace:
            needle = layout.around((bar.x + bar.width * pace / end, bar.centery), 7, 30)
            canvas.box(needle, theme.WHITE, theme.INK, 3, 1.5)
