"""The hosts of puzzles and daily deals, in any game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.advice import MOVE_SECONDS, Refutation
from game.challenges import daily, matches, progress
from game.challenges.puzzles import Puzzle, puzzle_of, puzzles
from game.session import AnySession
from scenes import routes, seats
from scenes.kit.app import App
from scenes.kit.pages import Offer
from scenes.play.host import Host, Outcome


def host_for(app: App, session: AnySession) -> Host:
    if puzzle := puzzle_of(session):
        return PuzzleHost(app, session, puzzle)
    usual = routes.front(session.game.name).host(app, session)
    return DailyHost(usual) if session.notes.mode == "daily" else usual


def start_puzzle(app: App, puzzle: Puzzle) -> AnySession:
    return puzzle.start(seats.person(app), seats.computer(app, "master"))


def daily_result(app: App, game: str, day: str) -> str:
    """That of the day's first finish."""
    result = progress.dailies(app.store, game).get(day, 0)
    kind = "won" if result > 0 else "lost" if result else "drawn"
    words = app.say(f"daily.{kind if game in daily.OPPONENTS else 'points'}", count=abs(result))
    assisted = progress.daily_was_assisted(app.store, game, day)
    return app.say("daily.assisted", result=words) if assisted else words


def daily_line(app: App, game: str, day: str) -> str:
    code, result = daily.deal(game, date.fromisoformat(day)).code, daily_result(app, game, day)
    return app.say("daily.line", game=app.say(f"{game}.name"), day=day, result=result, code=code)


class PuzzleHost(Host):
    """Has each try judged, and plays a wrong one out to show why it fails."""

    def __init__(self, app: App, session: AnySession, puzzle: Puzzle) -> None:
        super().__init__(app, session)
        self.puzzle = puzzle
        self.goal = puzzle.goal if len(session.seats) == 1 else None
        self._judged = session.notes.opening
        """How many moves are known to keep the goal within reach, or to be the wrong try."""
        self._refutation: Refutation[Any] | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        return (self.puzzle.result(self.session),) if self.goal else super().totals

    @property
    def persons_turn(self) -> bool:
        return super().persons_turn and not self._refutation and not self._unjudged

    @property
    def _unjudged(self) -> list[int]:
        session = self.session
        turns = range(self._judged, len(session.moves))
        return [turn for turn in turns if session.states[turn].mover in session.people]

    def heading(self) -> list[str]:
        say = self.app.say
        return [say("puzzle.number", number=self.puzzle.number), say(f"grade.{self.puzzle.grade}")]

    def caption(self) -> str:
        if self._refutation:
            key = "puzzle.wrong" if self.session.state.over else "puzzle.watch"
            return self.app.say(key, reason=self._refutation.reason)
        return self.app.say(f"{self.session.game.name}.puzzle", count=self.puzzle.goal)

    def direct(self, plan: Callable[[Any], None]) -> None:
        self.pause_before_move = 1.1 if self._refutation else Host.pause_before_move
        if self._refutation:
            shown, line = self.session.moves[self._judged :], list(self._refutation.line)
            if shown != line and shown == line[: len(shown)]:
                plan(line[len(shown)])
        elif self._unjudged:
            job = self.puzzle.judge(self.session, turn := self._unjudged[0])
            self.app.thinker.ask(job, MOVE_SECONDS, partial(self._hear, plan, turn))
        else:
            super().direct(plan)

    def undo(self) -> bool:
        """A wrong try goes back together with all that was played to show why."""
        undone = super().undo()
        while self._refutation and len(self.session.moves) >= self._judged:
            super().undo()
        self._judged, self._refutation = min(self._judged, len(self.session.moves)), None
        return undone

    def footer_offer(self) -> Offer | None:
        return self.restarts()[0] if self._refutation else None

    def restarts(self) -> list[Offer]:
        return [self.offer("results.try_again", lambda _: start_puzzle(self.app, self.puzzle))]

    def outcome(self) -> Outcome:
        say, (retry,) = self.app.say, self.restarts()
        if not self.puzzle.solved(self.session):
            return Outcome(say("puzzle.failed"), False, [self.caption()], [retry])
        themes = " · ".join(say(f"theme.{theme}") for theme in self.puzzle.themes)
        later = puzzles(self.session.game.name)[self.puzzle.number :]
        onward = self.offer("puzzle.next", lambda _: start_puzzle(self.app, later[0]))
        idea = say("puzzle.idea", themes=themes)
        return Outcome(say("puzzle.solved"), True, [idea], [onward if later else retry])

    def _hear(
        self, plan: Callable[[Any], None], turn: int, refutation: Refutation[Any] | None
    ) -> None:
        self._judged, self._refutation = turn + 1, refutation
        if refutation:
            self.app.speaker.play("refuse")
        self.direct(plan)


class DailyHost(Host):
    """The game's usual result, with a streak and a line to share."""

    def __init__(self, usual: Host) -> None:
        super().__init__(usual.app, usual.session)
        self._usual = usual

    def heading(self) -> list[str]:
        return [self.app.say("mode.daily"), self.session.notes.challenge]

    def restarts(self) -> list[Offer]:
        return [self.offer("results.same_deal", matches.same_deal)]

    def outcome(self) -> Outcome:
        app, game, notes = self.app, self.session.game.name, self.session.notes
        outcome = self._usual.outcome()
        streak = daily.streak(progress.dailies(app.store, game), date.today())
        outcome.lines.append(app.say("daily.streak", count=streak))
        outcome.offers = [
            Offer("daily.copy", partial(app.copy, daily_line(app, game, notes.challenge))),
            *self.restarts(),
        ]
        return outcome
