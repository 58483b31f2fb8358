"""Chooses a game's host, and hosts puzzles and daily deals, in any game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.challenges import daily
from game.challenges.puzzles import Puzzle
from game.modes import DAILY, LADDER, PUZZLE, mode_of
from game.modes.puzzle import PuzzleMode
from game.session import AnySession
from scenes import seats
from scenes.fronts import front_of
from scenes.kit.app import App
from scenes.kit.pages import Offer
from scenes.play.host import Host, Outcome
from scenes.play.ladder import LadderHost

SHOWING_PAUSE = 1.1
"""Seconds between the moves that show why a try fails."""


def host_for(app: App, session: AnySession) -> Host:
    if puzzle := PUZZLE.puzzle_of(session):
        return PuzzleHost(app, session, puzzle)
    if stage := LADDER.stage_of(session):
        return LadderHost(app, session, stage)
    usual = front_of(session.game.name).host(app, session)
    return DailyHost(usual) if mode_of(session) is DAILY else usual


def start_puzzle(app: App, puzzle: Puzzle) -> AnySession:
    return PUZZLE.start(puzzle, seats.person(app))


def daily_result(app: App, game: str, day: str) -> str:
    """The result of the day's first finish, in words."""
    result = DAILY.results(app.store, game).get(day, 0)
    kind = "won" if result > 0 else "lost" if result else "drawn"
    words = app.say(f"daily.{kind if game in daily.OPPONENTS else 'points'}", count=abs(result))
    assisted = DAILY.was_assisted(app.store, game, day)
    return app.say("daily.assisted", result=words) if assisted else words


def daily_line(app: App, game: str, day: str) -> str:
    code, result = daily.deal(game, date.fromisoformat(day)).code, daily_result(app, game, day)
    return app.say("daily.line", game=app.say(f"{game}.name"), day=day, result=result, code=code)


class PuzzleHost(Host):
    """Says what a puzzle asks, and why a wrong try fails while it is played out."""

    def __init__(self, app: App, session: AnySession, puzzle: Puzzle) -> None:
        super().__init__(app, session, PuzzleMode(puzzle))
        self.puzzle = puzzle
        self.goal = next(iter(self.mode.goals(session)), None)

    def heading(self) -> list[str]:
        say = self.app.say
        return [say("puzzle.number", number=self.puzzle.number), say(f"grade.{self.puzzle.grade}")]

    def caption(self) -> str:
        if refutation := self.play.refutation:
            key = "puzzle.wrong" if self.session.state.over else "puzzle.watch"
            return self.app.say(key, reason=refutation.reason)
        return self.app.say(f"{self.session.game.name}.puzzle", count=self.puzzle.goal)

    def direct(self, plan: Callable[[Any], None]) -> None:
        def paced(move: Any) -> None:
            wrong = self.play.refutation
            self.pause_before_move = SHOWING_PAUSE if wrong else Host.pause_before_move
            plan(move)

        super().direct(paced)

    def footer_offer(self) -> Offer | None:
        return self.restarts()[0] if self.play.refutation else None

    def outcome(self) -> Outcome:
        say, offers = self.app.say, self.offers(self.mode.follow_ups(self.session))
        if not self.mode.won(self.session):
            return Outcome(say("puzzle.failed"), False, [self.caption()], offers)
        themes = " · ".join(say(f"theme.{theme}") for theme in self.puzzle.themes)
        return Outcome(say("puzzle.solved"), True, [say("puzzle.idea", themes=themes)], offers)


class DailyHost(Host):
    """The game's usual result, with a streak and a line to share."""

    def __init__(self, usual: Host) -> None:
        super().__init__(usual.app, usual.session, DAILY)
        self._usual = usual

    def heading(self) -> list[str]:
        return [self.app.say("mode.daily"), self.session.notes.challenge]

    def outcome(self) -> Outcome:
        app, game, notes = self.app, self.session.game.name, self.session.notes
        outcome = self._usual.outcome()
        outcome.lines.append(app.say("daily.streak", count=DAILY.streak(app.store, game)))
        outcome.offers = [
            Offer("daily.copy", partial(app.copy, daily_line(app, game, notes.challenge))),
            *self.offers(self.mode.follow_ups(self.session)),
        ]
        return outcome
