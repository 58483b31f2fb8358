"""The shipped puzzles of both games."""

import json
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from game import ASSETS, records
from game.advice import Budget, Refutation
from game.catalog import GAMES
from game.rules import ModeName, State
from game.session import AnySession, Notes, Seat
from game.thinker import Job


@dataclass(frozen=True)
class Puzzle:
    """A position with a proven goal. Its record holds the moves that set it up."""

    id: str
    number: int
    grade: str
    themes: tuple[str, ...]
    goal: int
    """Alone: the points to make. Against the computer: the lead to finish with."""
    record: dict[str, Any]

    def start(self, player: Seat, defender: Seat) -> AnySession:
        session = records.read(self.record)
        seats = [defender] * len(session.seats)
        seats[session.state.mover] = player
        session.seats = tuple(seats)
        session.notes = Notes(mode=ModeName.PUZZLE, challenge=self.id, opening=len(session.moves))
        return session

    def result(self, session: AnySession) -> int:
        """What counts toward the goal so far."""
        start, totals = session.states[session.notes.opening], session.state.totals
        if len(totals) == 1:
            return int(totals[0] - start.totals[0])
        return int(totals[start.mover] - totals[1 - start.mover])

    def solved(self, session: AnySession) -> bool:
        return session.state.over and self.result(session) >= self.goal

    def judge(self, session: AnySession, turn: int) -> Job[Refutation[Any] | None]:
        """Asks whether a move has put the goal out of reach."""
        start, before = session.states[session.notes.opening], session.states[turn]
        return partial(_refute, session.game.name, start, before, session.moves[turn], self.goal)


@cache
def puzzles(game: str) -> list[Puzzle]:
    """From easy to hard. Empty for a game that has none."""
    if ModeName.PUZZLE not in GAMES[game].modes:
        return []
    entries = json.loads((ASSETS / "puzzles" / f"{game}.json").read_bytes())["puzzles"]
    return [
        Puzzle(it["id"], number, it["grade"], tuple(it["themes"]), it["goal"], it["record"])
        for number, it in enumerate(entries, 1)
    ]


def puzzle_of(session: AnySession) -> Puzzle | None:
    if session.notes.mode != ModeName.PUZZLE:
        return None
    return next((it for it in puzzles(session.game.name) if it.id == session.notes.challenge), None)


def _refute(
    game: str, start: State, before: State, tried: object, goal: int, budget: Budget
) -> Refutation[Any] | None:
    new_referee = GAMES[game].new_referee
    return new_referee().refute(start, before, tried, goal) if new_referee else None
