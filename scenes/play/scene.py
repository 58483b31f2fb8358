"""What every game's scene does: turns, computer moves, undo, hints, pause and results."""

from collections.abc import Iterable, Iterator
from typing import Generic

from pygame import FRect

from game.advice import Advice
from game.modes import LESSON, Play
from game.rules import M, S
from game.session import Session
from scenes import seats, sharing
from scenes.kit import layout, theme
from scenes.kit.actions import Action, Input, Phase, Pointer, Press
from scenes.kit.app import App
from scenes.kit.layout import REST
from scenes.kit.motion import Glide
from scenes.kit.scene import Scene
from scenes.kit.widgets import Widget
from scenes.play import bars
from scenes.play.board import BoardView
from scenes.play.host import Host
from scenes.play.pause import PauseScene
from scenes.play.results import ResultsScene

RESULTS_AFTER = 0.7


class PlayScene(Scene, Generic[S, M]):
    """Shows a `Play`, and turns input into its calls. It paces the moves, and decides nothing.

    A game's scene sets `board`, and adds arrange(), steer(), instruction() and ending().
    """

    playing = True
    board: BoardView[S, M]

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host, self.game = host, host.session.game.name
        self.session: Session[S, M] = host.session
        self.play: Play[S, M] = host.play
        self.mode = host.mode
        self.colours = seats.colours(self.session)
        self.totals = [Glide(self.timeline, total) for total in host.totals]
        self.turn_lights = [Glide(self.timeline) for _ in host.totals]
        self.remark = ""
        """A hint or a refusal, shown until the next move."""
        self.offers_lesson = self.mode.saved and LESSON.is_new(app.store, self.session.game)
        self._planned: M | None = None
        self._waited = 0.0
        self._finished = self._refuted = False
        self._pads: dict[int, int] = {}
        self._pad: int | None = None

    def arrange(self, body: FRect) -> Iterable[Widget]:
        """Places the board and the panels."""
        raise NotImplementedError

    def steer(self, done: Input) -> None:
        """Turns input into a call of try_move()."""
        raise NotImplementedError

    def instruction(self) -> str:
        """What the mover should do, or know about the move that they point at."""
        raise NotImplementedError

    def ending(self) -> str:
        """Why the game ended."""
        raise NotImplementedError

    def changed(self, moved: bool) -> None:
        """The position is another one, after a move or else after undo or redo."""

    def prepare(self, move: M) -> None:
        """Gets a hinted move ready to be played."""

    def step_away(self, scene: Scene) -> None:
        """Opens a screen during which anyone may take over the chair."""
        self._hide_hand()
        self.app.stack.push(scene)

    def enter(self) -> None:
        self.board.colours = self.colours
        self.board.show(self.session.state)
        self.board.deal()
        self._sync(moved=False)
        # A game begun by accident should not push another out of Continue, but a match must last.
        if self.session.notes.carried or any(self.session.notes.tally):
            self.host.keep()

    def resume(self) -> None:
        self.offers_lesson &= LESSON.is_new(self.app.store, self.session.game)
        self.host.direct(self._plan)

    def pause(self) -> None:
        super().pause()
        self.app.thinker.cancel()
        self._planned = None
        self.remark = self.remark if self.board.marked else ""

    def interrupt(self) -> None:
        if self.host.ends_at_any_input:
            self.app.stack.pop()
        elif self.mode.saved and not self.session.state.over:
            self.open_pause()

    def build(self, area: FRect) -> Iterator[Widget]:
        tall = self.app.canvas.tall
        frame = layout.centred(area.inflate(-48, -16), 1800, 1900)
        top, body, foot = layout.rows(frame, [112 if tall else 58, REST, 112 if tall else 72], 8)
        yield from self.arrange(body)
        yield from bars.top_bar(self, top)
        yield from bars.footer(self, foot)

    def caption(self) -> tuple[str, theme.Colour]:
        if words := self.remark or self.host.caption():
            return words, theme.GOLD
        if self.session.state.over:
            return self.ending(), theme.TEXT
        if self.session.computer_to_move:
            name = self.host.names[self.session.state.mover]
            return self.app.say("play.thinking", name=name), theme.TEXT
        return self.instruction(), theme.TEXT

    def handle(self, done: Input) -> None:
        pressed = done.phase is Phase.UP if isinstance(done, Pointer) else True
        action, self._pad = (done.action, done.pad) if isinstance(done, Press) else (None, None)
        if self.host.ends_at_any_input:
            if pressed:
                self.app.stack.pop()
        elif self.controls.handle(done):
            pass
        elif self.mode.saved and action is Action.BACK:
            self.open_pause()
        elif action is Action.COPY and not self.secret:
            sharing.copy(self.app, self.session)
        elif not self._other_players_pad():
            hurries = action is Action.CONFIRM or (pressed and isinstance(done, Pointer))
            if hurries and not self.may_move:
                self.timeline.skip()
                self._waited = self.host.pause_before_move
            self.steer(done)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.play.refutation and not self._refuted:
            self.app.speaker.play("refuse")
        self._refuted = bool(self.play.refutation)
        if not self.board.clip.done:
            return
        self._waited += seconds
        if self._planned is not None:
            if self._waited >= self.host.pause_before_move:
                self._play(self._planned)
        elif self.session.state.over and not self._finished and not self.app.thinker.busy:
            self._finished = self._waited >= RESULTS_AFTER
            if self._finished and self.host.finish():
                self.open_results()

    def try_move(self, move: M) -> None:
        """Plays a person's legal move, unless the host objects."""
        if objection := self.host.objection(move):
            self.app.speaker.play("refuse")
            self.remark = objection
            return
        if self._pad is not None:
            self._pads[self.session.state.mover] = self._pad
        self.offers_lesson = False
        self.app.inputs.end_clicks()
        self._play(move)

    def refuse(self, reason: str) -> None:
        self.app.speaker.play("refuse")
        self.app.toasts.show(reason)

    def undo(self) -> None:
        if self.host.undo():
            self._jump()

    def redo(self) -> None:
        if self.play.redo():
            self._jump()

    @property
    def secret(self) -> bool:
        """The game's record would show what a player must not see."""
        return not self.play.can_export

    @property
    def prompts(self) -> str:
        """Which line of controls the foot of the window shows."""
        return self.game

    @property
    def may_move(self) -> bool:
        return self.host.persons_turn and not self.play.curtained

    def ask_hint(self) -> None:
        if not self.board.marked and self.play.hint(self._show_hint):
            self.remark = self.app.say("play.looking")

    def open_pause(self) -> None:
        self.step_away(PauseScene(self.app, self.host, self.secret))

    def open_rules(self) -> None:
        self._hide_hand()
        self.app.navigate.rules(self.game)

    def open_results(self) -> None:
        self._finished = True
        LESSON.tick_off(self.app.store, self.session.game)  # They know the game now.
        self.app.stack.push(ResultsScene(self.app, self.host, self.ending()))

    def _hide_hand(self) -> None:
        if self.play.passes_screen:
            self.play.conceal()
            self.board.marked, self.remark = None, ""
            self.rebuild()

    def _plan(self, move: M) -> None:
        self._planned = move

    def _play(self, move: M) -> None:
        self.timeline.skip()
        self.play.move(move)
        self._go_on(moved=True, counted_in=self.board.advance(self.session.state))

    def _jump(self) -> None:
        self.timeline.skip()
        self.effects.clear()
        self.app.speaker.play("slide")
        self.board.show(self.session.state)
        self._go_on(moved=False, counted_in=0)

    def _go_on(self, moved: bool, counted_in: float) -> None:
        self.remark, self._planned, self._waited, self._finished = "", None, 0, False
        self.host.direct(self._plan)
        for counter, total in zip(self.totals, self.host.totals, strict=True):
            counter.to(total, 0.4, counted_in)
        self._sync(moved)
        self.rebuild()

    def _sync(self, moved: bool) -> None:
        state = self.session.state
        for seat, light in enumerate(self.turn_lights):
            light.to(seat == state.mover and not state.over, 0.25)
        self.board.marked = self.host.pointer()
        self.changed(moved)

    def _show_hint(self, advice: Advice[M]) -> None:
        self.board.marked = advice.move
        self.remark = self.app.say.say(advice.reason) if advice.reason else ""
        self.prepare(advice.move)
        self.app.speaker.play("hint")

    def _other_players_pad(self) -> bool:
        """A seat keeps the pad that it moves with, so nobody else's pad can move for it."""
        own = self._pads.get(self.session.state.mover)
        taken = self._pad in self._pads.values() and own in self.app.inputs.pads.connected
        if taken and own != self._pad and self.host.persons_turn:
            self.refuse(
                self.app.say("play.other_pad", name=self.host.names[self.session.state.mover])
            )
            return True
        return False
