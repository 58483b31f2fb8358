"""How a finished game stands: who ranks where, and how close it was."""

from typing import NamedTuple

from game.modes.base import Mode
from game.rules import margin
from game.session import AnySession

CLOSE_POINTS, CLOSE_SHARE = 3, 0.1
"""A loss is close within this many points, or this share of the winner's score."""


class Standing(NamedTuple):
    """One seat's result. In a return match, both legs are added up."""

    seat: int
    total: int
    """By the rules alone."""
    head_start: int
    rank: int
    """From 1. Seats that are level share a rank."""

    @property
    def score(self) -> int:
        """What the verdict goes by."""
        return self.total + self.head_start


class Loss(NamedTuple):
    """How the best of the people fell short of a computer."""

    winner: int
    person: int
    points: int
    close: bool


def standings(session: AnySession, mode: Mode) -> list[Standing]:
    """Every seat's result, the best first."""
    none = (0,) * len(session.seats)
    legs = zip(mode.totals(session), session.notes.carried or none, strict=True)
    totals = [now + before for now, before in legs]
    head_starts = session.notes.head_start or none
    scores = [total + extra for total, extra in zip(totals, head_starts, strict=True)]
    ranked = [
        Standing(seat, totals[seat], head_starts[seat], 1 + sum(it > score for it in scores))
        for seat, score in enumerate(scores)
    ]
    return sorted(ranked, key=lambda it: it.rank)


def extras(session: AnySession) -> list[int]:
    """What each seat brings to this game's verdict: a first leg's total and a head start."""
    none, notes = (0,) * len(session.seats), session.notes
    return [sum(it) for it in zip(notes.carried or none, notes.head_start or none, strict=True)]


def loss(session: AnySession, mode: Mode) -> Loss | None:
    """None if a person won or drew, or if no person played."""
    winner, *_ = table = standings(session, mode)
    person = next((it for it in table if it.seat in session.people), None)
    if not person or person.rank == 1:
        return None
    points = winner.score - person.score
    return Loss(
        winner.seat, person.seat, points, points <= max(CLOSE_POINTS, CLOSE_SHARE * winner.score)
    )


def to_next_star(session: AnySession, mode: Mode) -> int | None:
    """The points that the next star lacked. None if more points would have earned no more."""
    goals = mode.goals_in_reach(session)[mode.stars(session) :]
    lacking = goals[0] - margin(mode.totals(session)) if goals else 0
    return lacking if lacking > 0 else None
