"""Playing Match Point."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.matchpoint.cards import STAR
from game.matchpoint.rules import Move, Position, Spot
from scenes.kit import art, layout, theme
from scenes.kit.actions import Action, Input
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.widgets import Button, Picture, Style, Widget
from scenes.matchpoint.hand import Hand
from scenes.matchpoint.joker import JokerScene
from scenes.matchpoint.scores import SeatRow, SoloPanel
from scenes.matchpoint.steering import Steering
from scenes.matchpoint.table import TableView
from scenes.play.host import Host
from scenes.play.scene import PlayScene


class MatchPointScene(PlayScene[Position, Move]):
    board: TableView

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.board, self.hand = TableView(self), Hand(self)
        self.steering = Steering(self.board, self.hand, self._lay)
        self.board.score_at = lambda seat: (self.rows[seat] if self.rows else self._solo).score
        self.rows: list[SeatRow] = []

    @property
    def curtained(self) -> bool:
        """A person is to move, but others may still be looking."""
        return self.play.curtained

    @property
    def prompts(self) -> str:
        return "curtain" if self.curtained else self.game

    def visible(self, seat: int) -> bool:
        return self.play.visible(seat)

    def arrange(self, body: FRect) -> Iterator[Widget]:
        if self.app.canvas.tall:
            table, side = layout.rows(body, [REST, 280], 16)
            scores, hand = layout.columns(side, [REST, 330], 16)
        else:
            table, side = layout.columns(body, [REST, 320], 24)
            scores, hand = layout.rows(side, [REST, 270], 14)
        count = len(self.session.seats)
        rows = layout.rows(layout.centred(scores, scores.width, 170 * count), count, 8)
        seated = zip(self.session.places, self.colours, strict=True)
        self.rows = [SeatRow(rows[place], colour) for place, colour in seated if count > 1]
        self._solo = SoloPanel(scores, self.app.say)
        self.board.place(table)
        self.hand.place(hand)
        self._show_choice()
        yield Picture(body, self._draw_game)
        if not self.host.ends_at_any_input:
            yield from self._buttons(table)

    def changed(self, moved: bool) -> None:
        self.board.thrown_from = None
        last = self.session.state.last
        if moved and last:
            if self.session.states[-2].pile:
                self.hand.draw_from_pile()
            if self.steering.cursor != last.move.at:
                self.board.thrown_from = self._slot(last.seat, last.slot)
        self.steering.reset()

    def prepare(self, move: Move) -> None:
        self.hand.present(move.face)
        self.steering.cursor = move.at
        self.board.camera.reveal(move.at)

    def steer(self, done: Input) -> None:
        self.steering.handle(done, self.may_move)
        if self.app.stack.top is self:
            self._show_choice()

    def instruction(self) -> str:
        name = self.host.names[self.session.state.mover]
        if self.curtained:
            return self.app.say("matchpoint.look_away", name=name)
        return self.app.say("matchpoint.lay" if self.rows else "matchpoint.lay_alone", name=name)

    def ending(self) -> str:
        return self.app.say("matchpoint.ended")

    def _show_choice(self) -> None:
        """Brings the hand and the ghost into line with whose turn it is and what they point at."""
        state, people, count = self.session.state, self.session.people, len(self.session.seats)
        # While a computer moves, the next person can already look at their cards.
        seat = min(people, key=lambda it: (it - state.mover) % count, default=state.mover)
        self.hand.hold(*((seat, state.hands[seat]) if self.visible(seat) else (None, ())))
        self.board.inviting, self.board.ghost = self.may_move, None
        if self.may_move:
            self.steering.keep_cursor()
            if self.steering.cursor:
                self.board.ghost = self._move_at(self.steering.cursor)

    def _move_at(self, spot: Spot) -> Move:
        hint = self.board.marked
        if hint and (hint.at, hint.face) == (spot, self.hand.face):
            return hint
        return self.session.state.table.best_naming(spot, self.hand.face)

    def _lay(self, spot: Spot) -> None:
        table = self.session.state.table
        if spot not in table.spots:
            taken = any(card.at == spot for card in table.laid)
            self.refuse(
                self.app.say("matchpoint.refuse.taken" if taken else "matchpoint.refuse.apart")
            )
            return
        self.steering.cursor = spot
        if STAR in self.hand.face:
            self.app.stack.push(
                JokerScene(self.app, self.board, self._move_at(spot), self.try_move)
            )
        else:
            self.try_move(self._move_at(spot))

    def _reveal(self) -> None:
        self.timeline.skip()
        self.play.reveal()
        self.app.speaker.play("flip")
        self.rebuild()

    def _turn(self) -> None:
        self.hand.turn(1)
        self._show_choice()

    def _buttons(self, table: FRect) -> Iterator[Button]:
        corner = FRect(table.right - 58, table.bottom - 162, 46, 150)
        views: dict[str, Callable[[], None]] = {
            "plus": partial(self.board.zoom, 1),
            "minus": partial(self.board.zoom, -1),
            "fit": self.board.camera.fit,
        }
        for (icon, on_press), place in zip(views.items(), layout.rows(corner, 3, 6), strict=True):
            yield Button(f"view.{icon}", place, "", on_press, icon=icon, focusable=False)
        if self.curtained:
            key, accent = "matchpoint.reveal", self.colours[self.session.state.mover]
            place = layout.centred(self.hand.rect, 270, 56).move(0, 76)
            # Not the key that lays a card, or one press too many would show the next hand.
            style: Style = {"shortcut": Action.NEXT, "focusable": False, "accent": accent}
            yield self.button(key, place, self._reveal, **style | {"size": 20, "marked": True})
        else:
            key, place, enabled = "matchpoint.turn", self.hand.button, self.may_move
            yield self.button(
                key, place, self._turn, icon="turn", size=19, enabled=enabled, focusable=False
            )

    def _slot(self, seat: int, slot: int) -> FRect:
        return (self.hand if seat == self.hand.seat or not self.rows else self.rows[seat]).slots[
            slot
        ]

    def _draw_game(self, canvas: Canvas, _: FRect) -> None:
        state, names, last = self.session.state, self.host.names, self.session.state.last
        drawn = (last.seat, last.slot) if last and self.hand.drawing else None
        for seat, row in enumerate(self.rows):
            row.draw(
                canvas, names[seat], round(self.totals[seat].value), self.turn_lights[seat].value
            )
            for slot, (card, rect) in enumerate(zip(state.hands[seat], row.slots, strict=False)):
                if (seat, slot) != drawn:
                    back = art.back(canvas.pixels(rect.width))
                    face = self.visible(seat) and self.hand.picture(canvas, card, rect.width)
                    canvas.image(face or back, rect.center)
        if not self.rows:
            total = self.totals[0]
            # The pace waits for the total, which waits for the points to arrive.
            counted = self.session.states[-2] if last and total.value < total.target else state
            self._solo.draw(canvas, counted, round(total.value), self.host.goal)
        if self.curtained:
            self._draw_curtain(canvas, self.hand.rect)
        else:
            self.hand.draw(
                canvas, state, self._hand_title(), self.colours[state.mover], self.may_move
            )
        self.board.draw(canvas)
        if drawn:
            seat, slot = drawn
            shown = state.hands[seat][slot] if self.visible(seat) else None
            self.hand.draw_drawn(canvas, shown, self._slot(seat, slot))
        if self.steering.carried_to and self.may_move and not self.board.ghost:
            canvas.image(
                self.hand.picture(canvas, self.hand.face), self.steering.carried_to, alpha=0.9
            )

    def _hand_title(self) -> str:
        if self.hand.seat is None:
            return self.app.say("matchpoint.hidden")
        if self.session.people == [self.hand.seat]:
            return self.app.say("matchpoint.your_cards")
        return self.host.names[self.hand.seat]

    def _draw_curtain(self, canvas: Canvas, rect: FRect) -> None:
        mover = self.session.state.mover
        canvas.panel(rect, self.colours[mover], 1)
        lock, words, name, _ = layout.rows(rect.inflate(-36, -36), [52, 34, 50, REST], 4)
        canvas.icon("lock", lock.center, 48, theme.DIM)
        canvas.text(self.app.say("matchpoint.pass"), words, 22)
        canvas.text(self.host.names[mover], name, 36, self.colours[mover])
