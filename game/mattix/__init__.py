"""Mattix, by Ptachia Bar-Shavit and Taviv Avner."""

from random import Random

from game.advice import Brain
from game.mattix import levels, record
from game.mattix.rules import Direction, Position, Square
from game.rules import Game


def _deal(level: str, options: frozenset[str], seats: int, rng: Random) -> Position:
    first = Direction.COLUMNS if "columns" in options else Direction.ROWS
    return levels.random_deal(level, first, rng)


def _new_brain() -> Brain[Position, Square]:
    from game.mattix.brain import MattixBrain  # Only the process that thinks needs the search.

    return MattixBrain()


MATTIX: Game[Position, Square] = Game(
    name="mattix",
    seat_counts=range(2, 3),
    variants=tuple(levels.PIECES),
    options=("columns", "fair"),
    options_for=lambda level: ("columns", "fair") if level <= "level3" else ("columns",),
    deal=_deal,
    variant_of=levels.level_of,
    read_deal=record.read_deal,
    write_deal=record.write_deal,
    read_move=record.read_move,
    write_move=list,
    new_brain=_new_brain,
)
