"""Mattix, by Ptachia Bar-Shavit and Taviv Avner."""

from random import Random

from game.advice import Brain, Referee
from game.mattix import levels, record, solved
from game.mattix.rules import Direction, Position, Square
from game.rules import Game


def _deal(level: str, options: frozenset[str], seats: int, rng: Random) -> Position:
    first = Direction.COLUMNS if "columns" in options else Direction.ROWS
    for kind in solved.KINDS:
        if kind in options:
            return solved.solved_deal(level, kind, first, rng)
    return levels.random_deal(level, first, rng)


def _options_for(level: str) -> tuple[str, ...]:
    return ("columns", *solved.KINDS) if level in solved.LEVELS else ("columns",)


def _new_brain() -> Brain[Position, Square]:
    from game.mattix.brain import MattixBrain  # Only the process that thinks needs the search.

    return MattixBrain()


def _new_referee() -> Referee[Position, Square]:
    from game.mattix.referee import MattixReferee

    return MattixReferee()


MATTIX: Game[Position, Square] = Game(
    name="mattix",
    seat_counts=range(2, 3),
    variants=tuple(levels.PIECES),
    options=("columns", *solved.KINDS),
    options_for=_options_for,
    deal=_deal,
    variant_of=levels.level_of,
    read_deal=record.read_deal,
    write_deal=record.write_deal,
    read_move=record.read_move,
    write_move=list,
    new_brain=_new_brain,
    new_referee=_new_referee,
)
