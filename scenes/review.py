"""Steps through a game. Once the game is over, it also says what each move cost."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.challenges import matches
from game.modes.disclosure import replay_shows_hands
from game.review import MasterRun, Review
from game.session import AnySession
from scenes import seats, sharing
from scenes.catalog import COVERS
from scenes.fronts import front_of
from scenes.graph import Graph
from scenes.kit import layout, text, theme
from scenes.kit.actions import Action, Input, Scroll
from scenes.kit.app import App
from scenes.kit.layout import REST
from scenes.kit.pages import GAP, Page, buttons
from scenes.kit.widgets import Button, Label, Panel, Picture, Widget
from scenes.play.master import master_line

__all__ = ["ReviewScene", "master_line"]


class ReviewScene(Page):
    width = 1224
    way_back = "review.back"

    def __init__(self, app: App, session: AnySession, master: MasterRun | None = None) -> None:
        super().__init__(app)
        self.session, self.game = session, session.game.name
        self.review, self.master = Review(session), master or MasterRun.of(session)
        self.accent, self.names = COVERS[self.game].accent, seats.names(app, session.seats)
        self.played = min(session.notes.opening + 1, len(session.moves))
        self.board = front_of(self.game).board(self)
        self.board.explaining, self.board.colours = True, seats.colours(session)
        self.board.show(session.states[self.played])
        self.controls.focus = "graph"

    def resume(self) -> None:
        self.review.run(self.app.thinker, then=self.master)

    def pause(self) -> None:
        super().pause()
        self.app.thinker.cancel()

    def title(self) -> str:
        return self.app.say("review.title" if self.session.state.over else "review.replay")

    def fill(self, body: FRect) -> Iterator[Widget]:
        if self.app.canvas.tall:
            main, side = layout.rows(body, [REST, 310], GAP)
            facts, side = layout.columns(side, 2, GAP)
        else:
            main, side = layout.columns(body, [REST, 400], 24)
            facts, side = layout.rows(side, [REST, 270], GAP)
        board, legend, steps = layout.rows(main, [REST, 22, 92], 6)
        verdict = self.review.verdicts.get(self.played - 1)
        shown = replay_shows_hands(self.session) and self.played
        self.board.before = self.session.states[self.played - 1] if shown else None
        self.board.place(board)
        self.board.mark(verdict.best if verdict and self.review.cost(self.played - 1) else None)
        yield Picture(board, lambda canvas, _: self.board.draw(canvas))
        yield Label(self._legend(), legend.move(0, -4), 17, theme.DIM)
        yield from self._steps(steps)
        yield from self._facts(facts)
        points, shared = layout.rows(side, [REST, 46], GAP)
        yield from self._turning_points(points)
        yield from buttons(
            self, sharing.offers(self.app, self.session), layout.columns(shared, 2, 8), 19
        )

    def handle(self, done: Input) -> None:
        if isinstance(done, Scroll):
            self.go_to(self.played + done.step)
        elif not self.board.handle(done):
            super().handle(done)

    def act(self, action: Action) -> None:
        if action in (Action.UNDO, Action.REDO):
            self.go_to(self.played + (1 if action is Action.REDO else -1))
        elif action is Action.COPY:
            sharing.copy(self.app, self.session)
        else:
            super().act(action)

    def go_to(self, played: int) -> None:
        played = max(0, min(played, len(self.session.moves)))
        if played != self.played:
            self.timeline.skip()
            self.effects.clear()
            step = self.board.advance if played == self.played + 1 else self.board.show
            step(self.session.states[played])
            self.played = played
            self.rebuild()

    def _legend(self) -> str:
        say, review, name = self.app.say, self.review, self.names[self.review.seat]
        if review.progress < 1:
            return say("review.progress", percent=round(100 * review.progress))
        kind = "total" if len(self.names) == 1 else "lead"
        legend = say(f"review.{'expected' if review.forecasts else 'actual'}_{kind}", name=name)
        value = review.graph().get(self.played)
        if value is None:
            return legend
        return say(
            "review.now", legend=legend, value=text.number(round(value), signed=kind == "lead")
        )

    def _steps(self, rect: FRect) -> Iterator[Widget]:
        earlier, graph, later = layout.columns(rect, [56, REST, 56], 12)
        last = len(self.session.moves)
        yield Graph("graph", graph, self.review, self.played, self.go_to, accent=self.accent)
        jumps = {"left": self.played - 1, "first": 0, "right": self.played + 1, "last": last}
        places = [place for it in (earlier, later) for place in layout.rows(it, [REST, 38], 6)]
        for (icon, played), place in zip(jumps.items(), places, strict=True):
            enabled = 0 <= played <= last and played != self.played
            go = partial(self.go_to, played)
            yield Button(icon, place, "", go, icon=icon, size=18, enabled=enabled, focusable=False)

    def _facts(self, rect: FRect) -> Iterator[Widget]:
        say, session, turn = self.app.say, self.session, self.played - 1
        heading, totals, move, verdict, better, again = layout.rows(
            rect.inflate(-36, -28), [26, 48, REST, REST, REST, 44], 2
        )
        yield Panel(rect)
        yield Label(
            say("review.move", number=self.played, moves=len(session.moves)), heading, 19, theme.DIM
        )
        yield from self._totals(totals)
        if turn < 0:
            yield Label(say("review.start"), move, 20)
        else:
            before = session.states[turn]
            described = self.board.describe(before, session.moves[turn])
            words = say("review.played", name=self.names[before.mover], move=described)
            yield Label(words, move, 20, self.board.colours[before.mover])
            yield from self._verdict(turn, verdict, better)
        if not session.state.over:
            yield self.button("menu.continue", again, self._go_on, accent=theme.GOLD, marked=True)
        elif turn in self.review.turns and session.states[turn].mover in session.people:
            yield self.button("review.retry", again, partial(self._retry, turn), size=19)

    def _totals(self, rect: FRect) -> Iterator[Widget]:
        count, totals = len(self.names), self.session.states[self.played].totals
        cells = layout.columns(layout.centred(rect, 170 * count, rect.height), count, 4)
        for seat, place in enumerate(self.session.places):
            above, below = layout.rows(cells[place], [19, REST])
            yield Label(self.names[seat], above, 15, self.board.colours[seat])
            yield Label(text.number(totals[seat]), below, 24, self.board.colours[seat])

    def _verdict(self, turn: int, rect: FRect, better: FRect) -> Iterator[Widget]:
        say, verdict, cost = self.app.say, self.review.verdicts.get(turn), self.review.cost(turn)
        if verdict:
            proof = "proven" if verdict.exact else "estimate"
            words = say(f"review.cost.{proof}", count=cost) if cost else say(f"review.best.{proof}")
            yield Label(words, rect, 20, theme.CORAL if cost else theme.GREEN)
            if cost:
                move = self.board.describe(self.session.states[turn], verdict.best)
                yield Label(say("review.better", move=move), better, 20, theme.GOLD)
        elif turn in self.review.turns:
            yield Label(say("review.waiting"), rect, 20, theme.DIM)

    def _turning_points(self, rect: FRect) -> Iterator[Widget]:
        say, review, turns = self.app.say, self.review, self.review.turning_points()
        heading, *rows, master = layout.rows(rect, [26, 42, 42, 42, REST], 6)
        if self.master:
            yield Label(master_line(self.app, self.master), master, 19, theme.GOLD)
        if not self.session.state.over:
            yield Label(say("review.unfinished"), rect, 19, theme.DIM)
            return
        yield Label(say("review.turning_points"), heading, 20, theme.DIM)
        if not turns and review.progress == 1:
            yield Label(say("review.flawless"), rows[0].union(rows[1]), 20, theme.GREEN)
        elif not turns:
            bar = layout.centred(rows[0], 300, 14)
            yield Picture(bar, lambda canvas, _: canvas.meter(bar, review.progress))
        for turn, row in zip(turns, rows, strict=False):
            jump, again = layout.columns(row, 2, 8)
            words = say("review.slip", number=turn + 1, cost=text.number(-review.cost(turn)))
            go, here = partial(self.go_to, turn + 1), self.played == turn + 1
            yield Button(f"slip.{turn}", jump, words, go, size=19, accent=theme.GOLD, marked=here)
            words, retry = say("results.try_again"), partial(self._retry, turn)
            yield Button(f"retry.{turn}", again, words, retry, size=19, accent=self.accent)

    def _go_on(self) -> None:
        self.app.stack.pop()  # The game is about to change, and this screen would not follow.
        self.app.navigate.play(self.session)

    def _retry(self, turn: int) -> None:
        self.app.navigate.play(matches.retry(self.session, turn), aside=True)
