"""What the thinker can be asked. Each job carries a view, so no hidden card reaches a search."""

from functools import cache, partial
from random import Random
from typing import Any

from game.advice import Advice, Brain, Budget, Verdict
from game.catalog import GAMES
from game.rules import State
from game.thinker import Job


def choose(game: str, state: State, level: str, seed: int | None = None) -> Job[Advice[Any]]:
    return partial(_call, game, "choose", view=state.view(), level=level, rng=Random(seed))


def hint(game: str, state: State) -> Job[Advice[Any]]:
    return partial(_call, game, "hint", view=state.view())


def appraise(game: str, state: State, played: object) -> Job[Verdict[Any]]:
    return partial(_call, game, "appraise", view=state.view(), played=played)


def ponder(game: str, state: State) -> Job[None]:
    return partial(_call, game, "ponder", view=state.view())


def _call(game: str, method: str, budget: Budget, **arguments: object) -> Any:
    return getattr(_brain(game), method)(budget=budget, **arguments)


@cache
def _brain(game: str) -> Brain[Any, Any]:
    """One a process, so that a search keeps its table between moves."""
    return GAMES[game].new_brain()
