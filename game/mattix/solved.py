"""Deals whose result under perfect play is proven, dealt with no search.

Shuffling whole rows and whole columns keeps a deal's value, so a few boards give many deals.
Deal codes depend on the shipped boards, on their order and on this shuffle: never change them.
"""

import json
from functools import cache
from random import Random

from game import ASSETS
from game.mattix.levels import lay_out
from game.mattix.record import read_board
from game.mattix.rules import Direction, Position
from game.rules import shuffled

BOARDS_FILE = ASSETS / "deals" / "mattix.json"
KINDS = ("fair", "winnable")
"""If both are asked for, the first counts."""
FAIR_MARGIN = 1
WINNING_MARGINS = {"level1": 8, "level2": 12, "level3": 12}
"""The starter of a winnable deal can force at least this lead."""
LEVELS = tuple(WINNING_MARGINS)


def boards(level: str, kind: str) -> list[Position]:
    """As they were solved, with rows to start."""
    return [read_board(board, Direction.ROWS) for board in _shipped()[level][kind]]


def solved_deal(level: str, kind: str, first: Direction, rng: Random) -> Position:
    choices = _shipped()[level][kind]
    board = read_board(choices[int(rng.random() * len(choices))], Direction.ROWS).board
    rows, columns = shuffled(board, rng), shuffled(range(len(board)), rng)
    if first is Direction.ROWS:
        return lay_out([row[column] for row in rows for column in columns], first)
    return lay_out([row[column] for column in columns for row in rows], first)


@cache
def _shipped() -> dict[str, dict[str, list[object]]]:
    shipped: dict[str, dict[str, list[object]]] = json.loads(BOARDS_FILE.read_bytes())
    return shipped
