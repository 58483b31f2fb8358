"""Measures how much each rival loses a move, in each kind of game: the scale of accuracy.

    python -m assets.make.standards

Each rival plays itself on seeded deals, and the review's quick estimates judge the moves.
"""

import json
from collections.abc import Callable, Iterator
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.advice import LEVELS, Budget
from game.catalog import GAMES
from game.coach.accuracy import STANDARDS_FILE
from game.review import Review
from game.session import AnySession, Seat, Session
from game.thinker import Job, Thinker


class Table(NamedTuple):
    game: str
    variant: str
    seats: int
    deals: int
    options: frozenset[str] = frozenset()


def tables() -> Iterator[Table]:
    for level, deals in enumerate((100, 40, 20, 8, 6), 1):
        yield Table("mattix", f"level{level}", 2, deals)
    for variant in "basic", "advanced":
        yield Table("matchpoint", variant, 1, 12)
        yield Table("matchpoint", variant, 2, 4)
        yield Table("matchpoint", variant, 2, 4, frozenset({"closed"}))
        yield Table("matchpoint", variant, 3, 4)


class PatientThinker(Thinker):
    """Answers in this process, at the next poll, with the budgets that `budget` makes."""

    def __init__(self, budget: Callable[[float], Budget] = lambda seconds: Budget(inf)) -> None:
        super().__init__()
        self._budget = budget
        self._waiting: list[Callable[[], None]] = []

    def ask(self, job: Job[Any], seconds: float, on_answer: Callable[[Any], None]) -> None:
        self._waiting = [lambda: on_answer(job(self._budget(seconds)))]

    def poll(self) -> bool:
        if asked := bool(self._waiting):
            self._waiting.pop()()
        return asked


def self_play(table: Table, level: str, seed: str) -> AnySession:
    """A whole game in which every seat plays at one level, though they count as people."""
    game, rng = GAMES[table.game], Random(seed)
    start = game.deal(table.variant, table.options, table.seats, rng)
    session, brain = Session(game, [Seat(level)] * table.seats, start), game.new_brain()
    while not session.state.over:
        session.play(brain.choose(session.state.view(), level, Budget(inf), rng).move)
    return session


def estimated(session: AnySession) -> Review:
    review, thinker = Review(session), PatientThinker()
    review.run(thinker)
    while review.progress < 1:
        thinker.poll()
    return review


def main() -> None:
    standards: dict[str, dict[str, float]] = {}
    for table in tables():
        for level in LEVELS[:-1]:
            reviews = [estimated(self_play(table, level, f"fit {n}")) for n in range(table.deals)]
            losses = [review.loss(seat) for review in reviews for seat in range(table.seats)]
            kind = reviews[0].commentator.kind(reviews[0].session.states[0].view())
            loss = fmean(loss for loss in losses if loss is not None)
            standards.setdefault(kind, {})[level] = round(loss, 2)
        print(kind, standards[kind], flush=True)
    lines = (f"{json.dumps(kind)}: {json.dumps(usual)}" for kind, usual in standards.items())
    STANDARDS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    main()
