"""What a game's puzzle composer is asked, and what it answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from game.advice import Budget

S = TypeVar("S")
M = TypeVar("M")


@dataclass(frozen=True)
class Problem(Generic[S, M]):
    """A position whose goal is proven to be within reach of the seat that is to move."""

    start: S
    opening: tuple[M, ...]
    """The moves from `start` that set the position up."""
    goal: int
    """Alone: the points to make. Against a defender: the lead to finish with."""
    themes: tuple[str, ...]
    difficulty: int
    """On the game's own scale."""


class Composer(Protocol[S, M]):
    """Makes a game's puzzles. It runs in the thinking process."""

    def compose(self, rank: int, rng: Random, budget: Budget) -> Problem[S, M] | None:
        """A new puzzle, harder for each rank from 0. None if the budget is spent first."""

    def mistakes(
        self, start: S, moves: Sequence[M], turns: Sequence[int], budget: Budget
    ) -> list[Problem[S, M]]:
        """A puzzle for each of these turns of a finished game that is a proven mistake."""
