"""The vocabulary that every game speaks, so that all the rest is written once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from game.advice import Brain, Referee
from game.fields import Fields

T = TypeVar("T")


class Scored(Protocol):
    """What the last move did. Each game adds the details that its scene animates."""

    @property
    def seat(self) -> int: ...
    @property
    def points(self) -> int: ...


class State(Protocol):
    """An immutable position. Seats are numbered in turn order, from 0."""

    @property
    def mover(self) -> int: ...
    @property
    def totals(self) -> tuple[int, ...]: ...
    @property
    def over(self) -> bool: ...
    @property
    def last(self) -> Scored | None: ...

    def legal_moves(self) -> list[Any]: ...

    def play(self, move: Any) -> Self:
        """The position after `move`. Raises IllegalMoveError with the reason."""

    def view(self) -> object:
        """What the mover can see, which is all that a search is ever given."""


S = TypeVar("S", bound=State)
M = TypeVar("M")


@dataclass(frozen=True)
class Game(Generic[S, M]):
    """All that the arcade knows of one game."""

    name: str
    seat_counts: range
    variants: tuple[str, ...]
    options: tuple[str, ...]
    """Choices that are on or off. Deal codes rely on the order of variants and options."""
    options_for: Callable[[str], tuple[str, ...]]
    """The options that a variant allows."""
    deal: Callable[[str, frozenset[str], int, Random], S]
    """Deals for a variant, the options that are on, and a number of seats."""
    variant_of: Callable[[S], str]
    read_deal: Callable[[Fields, int], S]
    write_deal: Callable[[S], dict[str, Any]]
    read_move: Callable[[object], M]
    write_move: Callable[[M], Any]
    new_brain: Callable[[], Brain[Any, M]]
    new_referee: Callable[[], Referee[S, M]] | None = None
    """For a game that has puzzles."""
    solo_goal: Callable[[S], int] = lambda start: 0
    """The total that counts as a win when playing alone."""


def leaders(totals: Iterable[int]) -> list[int]:
    """The seats with the highest total: equal totals share the win."""
    totals = list(totals)
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    # Python promises the same sequence in every version for random(), but not for shuffle().
    return sorted(items, key=lambda _: rng.random())
