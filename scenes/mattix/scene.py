"""Playing Mattix."""

from collections.abc import Iterator

from pygame import FRect

from game.mattix.rules import Position, Square
from scenes.kit import layout, text, theme
from scenes.kit.actions import ARROWS, Action, Device, Input, Phase, Pointer, Press
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.widgets import Picture, Widget
from scenes.mattix.board import MattixBoard
from scenes.mattix.panel import PlayerPanel
from scenes.play.host import Host
from scenes.play.scene import PlayScene


class MattixScene(PlayScene[Position, Square]):
    board: MattixBoard

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app, host)
        self.board = MattixBoard(self)
        self.panels: list[PlayerPanel] = []
        self.board.score_at = lambda seat: self.panels[seat].score
        self.board.pile_at = lambda seat: self.panels[seat].slots[
            len(self.board.state.piles[seat]) - 1
        ]
        self._holding = False

    def arrange(self, body: FRect) -> Iterator[Widget]:
        if self.app.canvas.tall:
            side = min(body.width, body.height - 2 * 160)
            body = layout.centred(body, body.width, side + 2 * 210)
            first, middle, second = layout.rows(body, [REST, side, REST], 16)
        else:
            side = min(body.height, body.width - 2 * 280)
            body = layout.centred(body, side + 2 * 360, side)
            first, middle, second = layout.columns(body, [REST, side, REST], 28)
        most = self.session.state.size**2 // 2
        self.panels = [
            PlayerPanel((first, second)[place], seat, self.colours[seat], most)
            for seat, place in enumerate(self.session.places)
        ]
        self.board.place(middle)
        self._keep_cursor()
        yield Picture(body, self._draw_game)

    def changed(self, moved: bool) -> None:
        self.board.point(None)

    def prepare(self, move: Square) -> None:
        self.board.point(move)

    def steer(self, done: Input) -> None:
        if not self.host.persons_turn:
            self._holding = False
        elif isinstance(done, Pointer):
            self._point(done)
        elif isinstance(done, Press):
            self._press(done.action)

    def instruction(self) -> str:
        state, say, pointed = self.session.state, self.app.say, self.board.pointed
        mover, other = self.host.names[state.mover], self.host.names[1 - state.mover]
        direction = state.direction(state.mover)
        if pointed not in state.legal_moves() or pointed is None:
            return say(f"mattix.take.{direction}", name=mover)
        after, value = state.play(pointed), text.number(state.pieces[pointed])
        if after.over:
            key = "mattix.would_end" if after.cut_off else "mattix.would_clear"
            return say(key, value=value, name=other)
        return say(f"mattix.would_hand.{direction.other}", value=value, name=other)

    def caption(self) -> tuple[str, str]:
        state, pointed = self.session.state, self.board.pointed
        warns = pointed in state.legal_moves() and pointed and state.play(pointed).cut_off
        if warns and pointed != self.board.marked:
            return self.instruction(), theme.GOLD
        return super().caption()

    def ending(self) -> str:
        state = self.session.state
        if not state.cut_off:
            return self.app.say("mattix.cleared")
        key = f"mattix.cut_off.{state.direction(state.mover)}"
        return self.app.say(key, name=self.host.names[state.mover], count=len(state.pieces))

    def _keep_cursor(self) -> None:
        """Without a pointer there must always be a piece that Enter takes."""
        state = self.session.state
        steered = self.app.inputs.device in (Device.KEYBOARD, Device.PAD)
        if steered and self.host.persons_turn and self.board.pointed not in state.legal_moves():
            here = self.board.centre(state.marker)
            self.board.point(
                min(state.legal_moves(), key=lambda it: here.distance_to(self.board.centre(it)))
            )

    def _press(self, action: Action) -> None:
        moves, pointed = self.session.state.legal_moves(), self.board.pointed
        if pointed is None or pointed not in moves:
            return
        if action is Action.CONFIRM:
            self.try_move(pointed)
        elif step := sum(ARROWS.get(action, ())) or {Action.NEXT: 1, Action.PREVIOUS: -1}.get(
            action
        ):
            self.timeline.skip()
            self.board.point(moves[(moves.index(pointed) + step) % len(moves)])
            self.app.speaker.play("move")

    def _point(self, pointer: Pointer) -> None:
        """The piece is taken on release, so a finger can slide along the line and look first."""
        square = None if pointer.phase is Phase.CANCEL else self.board.square_at(pointer.at)
        self.board.point(square)
        held = self._holding
        if pointer.phase is not Phase.MOVE:
            self._holding = pointer.phase is Phase.DOWN and square is not None
        if pointer.phase is Phase.CANCEL:
            self._keep_cursor()
        elif pointer.phase is Phase.UP and held and square:
            self._take(square)

    def _take(self, square: Square) -> None:
        state = self.session.state
        if square in state.legal_moves():
            self.try_move(square)
        elif square in state.line():
            key = "mattix.refuse.marker" if square == state.marker else "mattix.refuse.empty"
            self.refuse(self.app.say(key))
        else:
            name = self.host.names[state.mover]
            self.refuse(self.app.say(f"mattix.refuse.{state.direction(state.mover)}", name=name))

    def _draw_game(self, canvas: Canvas, _: FRect) -> None:
        state, say, flying = self.session.state, self.app.say, self.board.flying
        for seat, (panel, name) in enumerate(zip(self.panels, self.host.names, strict=True)):
            direction = state.direction(seat)
            lit = self.turn_lights[seat].value
            panel.draw_frame(canvas, name, say(f"mattix.{direction}"), direction, lit)
            total = round(self.totals[seat].value)
            panel.draw_takings(canvas, state, total, flying is not None and flying.seat == seat)
            if seat == state.mover and (badge := self.host.badge):
                panel.draw_badge(canvas, badge)
        self.board.draw(canvas)
