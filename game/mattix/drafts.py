"""A board that is being set up. Unlike a deal it may have gaps, as a game on a real table has."""

from dataclasses import replace
from math import isqrt

from game.mattix.grid import read_grid, write_grid
from game.mattix.levels import RULEBOOK_EXAMPLE
from game.mattix.record import LARGEST_PIECE, MARKER, SIZES
from game.mattix.rules import Position, Square


def with_piece(draft: Position, at: Square, piece: int | None) -> Position:
    """None leaves a gap. A piece on the marker's square sends the marker to a gap, if any."""
    if at == draft.marker and piece is not None:
        draft = with_marker(draft, next(iter(gaps(draft)), following(draft, at)))
    board = [list(row) for row in draft.board]
    board[at.row][at.column] = piece
    return replace(draft, board=tuple(map(tuple, board)))


def with_marker(draft: Position, at: Square) -> Position:
    """Whatever lay there changes places with the marker."""
    return with_piece(
        with_piece(replace(draft, marker=at), draft.marker, draft.pieces.get(at)), at, None
    )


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
    cells = written.split()
    size = isqrt(len(cells))
    values = {str(piece): piece for piece in range(-LARGEST_PIECE, LARGEST_PIECE + 1)}
    if size not in SIZES or size**2 != len(cells) or MARKER not in cells:
        return RULEBOOK_EXAMPLE
    board = tuple(
        tuple(map(values.get, cells[at : at + size])) for at in range(0, len(cells), size)
    )
    return Position(board, Square(*divmod(cells.index(MARKER), size)))


def read(text: str) -> Position:
    """A typed grid, or a copied draft with its gaps. Raises MalformedError."""
    draft = restore(text)
    return draft if write_grid(draft).split() == text.split() else read_grid(text)
