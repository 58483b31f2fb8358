"""A board that is being set up. Unlike a deal it may have gaps, as a game on a real table has."""

from dataclasses import replace

from game.errors import MalformedError
from game.mattix.grid import read_grid
from game.mattix.levels import RULEBOOK_EXAMPLE
from game.mattix.rules import Position, Square


def with_piece(draft: Position, at: Square, piece: int | None) -> Position:
    """None leaves a gap. A piece on the marker's square sends the marker to a gap, if any."""
    if at == draft.marker and piece is not None:
        draft = with_marker(draft, next(iter(gaps(draft)), following(draft, at)))
    board = [list(row) for row in draft.board]
    board[at.row][at.column] = piece
    return replace(draft, board=tuple(map(tuple, board)))


def with_marker(draft: Position, at: Square) -> Position:
    """Leaves a gap behind, as in play: no square gets a piece that nobody put there."""
    return with_piece(replace(draft, marker=at), at, None)


def resized(draft: Position, size: int) -> Position:
    pieces, marker = draft.pieces, Square(*(min(axis, size - 1) for axis in draft.marker))
    pieces.pop(marker, None)
    board = tuple(
        tuple(pieces.get(Square(row, column)) for column in range(size)) for row in range(size)
    )
    return replace(draft, board=board, marker=marker)


def cleared(draft: Position) -> Position:
    last = Square(draft.size - 1, draft.size - 1)
    return replace(draft, board=((None,) * draft.size,) * draft.size, marker=last)


def squares(draft: Position) -> list[Square]:
    return [Square(row, column) for row in range(draft.size) for column in range(draft.size)]


def following(draft: Position, at: Square) -> Square:
    """The next square in reading order."""
    return squares(draft)[(at.row * draft.size + at.column + 1) % draft.size**2]


def gaps(draft: Position) -> list[Square]:
    filled = {*draft.pieces, draft.marker}
    return [at for at in squares(draft) if at not in filled]


def restore(written: str) -> Position:
    """Reads what write_grid() wrote, gaps included. Anything else gives the rulebook's example."""
    try:
        return read_grid(written)
    except MalformedError:
        return RULEBOOK_EXAMPLE
