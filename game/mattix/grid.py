"""A Mattix board as people type it, or copy it out of a spreadsheet or a document."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from game import fields, files
from game.errors import MalformedError, located
from game.mattix.record import LARGEST_PIECE, MARKER, read_board
from game.mattix.rules import Direction, Position

GAP = "."
_LONGEST_TEXT = 10_000
_MINUSES = "\u2212\u2010\u2011\u2012\u2013\u2014\u2015\ufe63\uff0d"
_STARS = "★☆⭐🌟✩✪✭✮✯✰✱✲✳✴✶✦⋆\u2217\u204e\uff0a"
_PLAIN_SIGNS = str.maketrans(
    dict.fromkeys(_MINUSES, "-") | dict.fromkeys(_STARS, MARKER) | {"\uff0c": ",", "\uff1b": ";"}
)
# Zero-width signs, marks of writing direction, and the choice between text and emoji.
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]")
_WRAPPING = "\"'“”\u2018’[],;| \t"
_SIZE = re.compile(r"(\d)[xX×]\1")
_BETWEEN_LISTS = re.compile(r"\][ ,]*\[")  # The rows of a record's board, on one line.
_SAYS_SOMETHING = re.compile(r"[^\W_]|\*|\.[\s,;|]+\.")
_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[.,]00?)?")  # A spreadsheet may show 5 as 5.00.


@dataclass(frozen=True)
class _Line:
    slots: list[str]
    """What stands between the separators; empty where two separators meet."""

    @classmethod
    def split(cls, typed: str) -> "_Line":
        typed = re.sub(r"[^\S\t]", " ", typed)
        # Beside any other separator, a comma inside a cell is a decimal comma.
        separator = "[;\t|]" if re.search("[;\t|]", typed.strip(_WRAPPING)) else ","
        parts = [part.strip(_WRAPPING) for part in re.split(separator, typed)]
        return cls([word.strip(_WRAPPING) for part in parts for word in part.split() or [""]])

    @property
    def cells(self) -> list[str]:
        return [slot for slot in self.slots if slot]

    @property
    def indent(self) -> int:
        return next((column for column, slot in enumerate(self.slots) if slot), 0)

    @property
    def is_row(self) -> bool:
        """Mostly pieces, though some may be mistyped."""
        pieces = [cell for cell in self.cells if _read_cell(cell) is not None]
        return len(pieces) > max(1, len(self.cells) / 2) and set(pieces) != {MARKER}

    @property
    def has_letters(self) -> bool:
        return any(sign.isalpha() for cell in self.cells for sign in cell)


def read_grid(text: str, first: Direction = Direction.ROWS) -> Position:
    """A dot is a gap. Raises MalformedError, naming the row or the cell, counted from 1."""
    lines = _lines(text)
    widths = Counter(len(line.cells) for line in lines if line.is_row)
    if not widths:
        raise MalformedError("error.no_grid")
    width = max(widths, key=lambda width: (widths[width], -abs(width - widths.total()), width))
    for end in (0, -1):
        while _is_caption(lines[end], width, spare=len(lines) > width):
            del lines[end]
    margin = min(line.indent for line in lines)  # Empty spreadsheet columns on the left.
    board = [_read_row(line, row, width, margin) for row, line in enumerate(lines, 1)]
    if len(board) != width:
        raise MalformedError("error.grid_shape", count=len(board), width=width)
    full = read_board([[0 if cell == GAP else cell for cell in row] for row in board], first)
    holed = tuple(tuple(cell if isinstance(cell, int) else None for cell in row) for row in board)
    return replace(full, board=holed)


def read_piece(cell: str) -> int | str:
    """A piece's value, the marker or a gap."""
    if (piece := _read_cell(cell)) is None:
        limits = {"low": -LARGEST_PIECE, "high": LARGEST_PIECE}
        raise MalformedError("error.grid_cell", found=fields.quote(cell), **limits)
    return piece


def write_grid(position: Position) -> str:
    """The board in aligned columns. A square whose piece was taken shows as a dot."""
    rows = [[GAP if piece is None else str(piece) for piece in row] for row in position.board]
    rows[position.marker.row][position.marker.column] = MARKER
    width = max(len(cell) for row in rows for cell in row)
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in rows)


def resembles_grid(text: str) -> bool:
    """Whether this was meant as a board, right or wrong."""
    return sum(line.is_row for line in _lines(text)) >= 2


def _lines(text: str) -> list[_Line]:
    text = _INVISIBLE.sub("", files.checked_text(text)).translate(_PLAIN_SIGNS)
    # Blank lines, empty spreadsheet rows and the rules of a drawn table all say nothing.
    typed = list(filter(_SAYS_SOMETHING.search, text.splitlines()))
    if len(typed) == 1:
        typed = _BETWEEN_LISTS.split(typed[0])
    if sum(map(len, typed)) > _LONGEST_TEXT:
        raise MalformedError("error.long_text")
    return [_Line.split(line) for line in typed]


def _is_caption(line: _Line, width: int, spare: bool) -> bool:
    """Whether an outer line is a title or a footnote. `spare`: the square can do without it."""
    cells = line.cells
    if spare and _SIZE.fullmatch("".join(cells)):
        return True
    if line.is_row:
        return spare and line.has_letters and abs(len(cells) - width) > 1
    if len(cells) == width:  # It may be a badly mistyped row, unless it has a word or no number.
        return spare and (max(map(len, cells)) > 2 or not any(map(_NUMBER.fullmatch, cells)))
    return spare or line.has_letters


def _read_row(line: _Line, row: int, width: int, margin: int) -> list[int | str]:
    cells = line.slots[margin:] if len(line.cells) < width else line.cells
    pieces = []
    for column, cell in enumerate(cells, 1):
        with located("place.cell", row=row, column=column):
            if not cell:
                raise MalformedError("error.grid_gap")
            pieces.append(read_piece(cell))
    if len(pieces) != width:
        with located("place.row", row=row):
            raise MalformedError("error.ragged", count=len(pieces), wanted=width)
    return pieces


def _read_cell(cell: str) -> int | str | None:
    """A piece's value, the marker, a gap, or None if the cell is none of these."""
    if number := _NUMBER.fullmatch(cell):
        return int(number[1]) if abs(int(number[1])) <= LARGEST_PIECE else None
    return cell if cell in (MARKER, GAP) else None
