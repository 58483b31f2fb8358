"""Mattix's part of a game record."""

from typing import Any

from game import fields
from game.errors import MalformedError, located
from game.mattix.levels import lay_out
from game.mattix.rules import Direction, Position, Square

SIZES = range(2, 9)
LARGEST_PIECE = 99
MARKER = "*"


def read_deal(record: fields.Fields, seats: int) -> Position:
    first = Direction(record.read("first", fields.keyword, list(Direction)))
    return record.read("board", read_board, first)


def read_board(value: object, first: Direction) -> Position:
    rows = fields.items(value)
    if len(rows) not in SIZES:
        raise MalformedError("error.board_size", low=SIZES[0], high=SIZES[-1], found=len(rows))
    cells: list[int | None] = []
    for row, line in enumerate(rows, 1):
        with located("place.row", row=row):
            if len(fields.items(line)) != len(rows):
                raise MalformedError("error.ragged", count=len(line), wanted=len(rows))
        for column, cell in enumerate(line, 1):
            with located("place.cell", row=row, column=column):
                if cell != MARKER:
                    cells.append(fields.whole(cell, -LARGEST_PIECE, LARGEST_PIECE))
                elif None in cells:
                    raise MalformedError("error.second_marker")
                else:
                    cells.append(None)
    if None not in cells:
        raise MalformedError("error.no_marker")
    return lay_out(cells, first)


def write_deal(start: Position) -> dict[str, Any]:
    board = [[MARKER if piece is None else piece for piece in row] for row in start.board]
    return {"first": start.first.value, "board": board}


def read_move(value: object) -> Square:
    return Square(*fields.pair(value))
