"""Naming a joker's value, while its ghost on the table shows what each would score."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Vector2

from game.matchpoint.rules import Move, namings
from scenes.kit import layout, text, theme
from scenes.kit.actions import ARROWS, Action, Input, Phase, Pointer, Typed
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.scene import Scene
from scenes.kit.widgets import Button, Label, Panel, Tile, Widget
from scenes.matchpoint import cards
from scenes.matchpoint.table import TableView

WIDTH, HEIGHT = 470, 184


class JokerScene(Scene):
    overlay = True

    def __init__(
        self, app: App, table: TableView, start: Move, lay: Callable[[Move], None]
    ) -> None:
        super().__init__(app)
        self._table, self._lay = table, lay
        self._moves = {f"joker.{move.joker}": move for move in namings(start.at, start.face)}
        self.controls.focus = f"joker.{start.joker}"
        table.ghost = start

    def build(self, area: FRect) -> Iterator[Widget]:
        self._panel = self._place(area)
        head, row = layout.rows(self._panel.inflate(-40, -32), [40, REST], 10)
        title, cancel = layout.columns(head, [REST, 48], 8)
        yield Panel(self._panel, theme.GOLD)
        yield Label(self.app.say("matchpoint.joker"), title, 23, align=text.LEFT)
        for (key, move), place in zip(self._moves.items(), layout.columns(row, 5, 14), strict=True):
            paint, name = partial(self._draw_value, move), partial(self._name, move)
            yield Tile(key, place, paint, name, accent=theme.GOLD)
        yield Button("back", cancel, "", self.app.stack.pop, icon="cross", shortcut=Action.BACK)

    def handle(self, done: Input) -> None:
        if isinstance(done, Typed):
            self._name(self._moves[f"joker.{done.text}"])
        elif (
            isinstance(done, Pointer)
            and done.phase is Phase.DOWN
            and not self._panel.collidepoint(done.at)
        ):
            self.app.stack.pop()
        else:
            super().handle(done)
        if self.app.stack.top is self:
            self._table.ghost = self._moves.get(self.controls.focus or "", self._table.ghost)

    def interrupt(self) -> None:
        self.app.stack.pop()
        self.app.stack.top.interrupt()

    def _place(self, area: FRect) -> FRect:
        """Beside the joker, on the side where it hides least of the cards that it touches."""
        camera, spot = self._table.camera, next(iter(self._moves.values())).at
        room = camera.rect.move_to(height=area.bottom - camera.rect.top - 22).move(0, 12)
        size, laid = camera.size.value, self._table.state.table.laid
        near = [spot, *(card.at for card in laid if math.dist(card.at, spot) < 2)]
        rects = [layout.around(camera.to_screen(at), size, size) for at in near]
        steps = [
            Vector2(x * (size + WIDTH / 2), y * (size + HEIGHT / 2)) for x, y in ARROWS.values()
        ]
        places = [
            layout.around(rects[0].center + step, WIDTH, HEIGHT).clamp(room) for step in steps
        ]
        return min(places, key=lambda place: [math.prod(place.clip(card).size) for card in rects])

    def _name(self, move: Move) -> None:
        self.app.stack.pop()
        self._lay(move)

    def _draw_value(self, move: Move, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.BUTTON, radius=14)
        settings, place = self.app.settings, rect
        if settings.score_preview:
            place, points = layout.rows(rect.inflate(0, -8), [66, REST])
            score = self._table.state.table.score(move)
            canvas.text(text.number(score.points, signed=True), points, 21, theme.GOLD)
        canvas.image(
            cards.cell(move.joker, False, settings.numerals, canvas.pixels(58)), place.center
        )
