"""A Mattix board as people type it, or copy it out of a spreadsheet, a document or a program.

Every way to read the text is tried. One board must come of it: with several, the doubt is named.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game import files
from game.errors import MalformedError
from game.mattix.record import MARKER
from game.mattix.rules import Direction, Position
from game.mattix.typed import columns, frame, markup, signs
from game.mattix.typed.frame import DoubtError
from game.mattix.typed.lines import Line, table_of

GAP = signs.GAP
_LONGEST_TEXT = 10_000
_SIZE = re.compile(r"\d|(\d)[xX×]?\1")


def read_grid(text: str, first: Direction = Direction.ROWS) -> Position:
    """A blank cell or a dot is a gap. Raises MalformedError, naming the cell or the doubt."""
    table, with_neighbours = table_of(_plain(text))
    if sum(bool(line.squares) for line in table) < 2 and not any(it.is_row for it in table):
        raise MalformedError("error.no_grid")
    boards, refusals = set(), []
    for lines in _choices(table):
        try:
            boards.add(frame.board_in(columns.cut(lines)))
        except DoubtError:
            raise
        except MalformedError as refusal:
            refusals.append(refusal)
    if len(boards) > 1:
        raise DoubtError("error.grid_row")
    if boards:
        return replace(boards.pop(), first=first)
    if with_neighbours != table and refusals[0].message.key == "error.grid_shape":
        frame.board_in(columns.cut(with_neighbours))  # What looked like a title may be a row.
    raise refusals[0]


def read_piece(cell: str) -> int | str:
    """A piece's value, the marker or a gap."""
    if not cell.strip("-") or (piece := signs.value(cell)) is None:
        raise columns.not_a_piece(cell)
    return piece


def write_grid(position: Position) -> str:
    """The board in aligned columns. A square whose piece was taken shows as a dot."""
    rows = [[GAP if piece is None else str(piece) for piece in row] for row in position.board]
    rows[position.marker.row][position.marker.column] = MARKER
    if signs.counting(rows[0][1:]) and signs.counting([row[0] for row in rows[1:]]):
        # Under letters, pieces that happen to count up cannot be taken for headers.
        rows.insert(0, list("ABCDEFGH"[: position.size]))
    width = max(len(cell) for row in rows for cell in row)
    return "\n".join(" ".join(cell.rjust(width) for cell in row) for row in rows)


def resembles_grid(text: str) -> bool:
    """Whether this was meant as a board, right or wrong."""
    with suppress(MalformedError):
        return bool(read_grid(text))
    table, lines = table_of(_plain(text))
    cells = [line for line in table if line.is_row or re.search(r"[|,;\t].*[|,;\t]", line.text)]
    bare = [line for line in table if line.words and line.words == line.squares]
    return max(sum(line.is_row for line in lines), len(cells), len(bare)) >= 2


def _plain(text: str) -> str:
    text = signs.plain(markup.table_lines(files.checked_text(text)))
    # A spreadsheet may add any number of empty rows.
    text = re.sub(r"(?m)(^[ \t,;]*+\n){10}(?:^[ \t,;]*+\n)++", lambda it: it[1] * 10, text)
    if len(text) > _LONGEST_TEXT:
        raise MalformedError("error.long_text")
    return markup.plain_lines(text)


def _choices(table: list[Line]) -> Iterator[list[Line]]:
    """The table with and without the lines that may or may not be rows, the likeliest first."""
    written = [line for line in table if not line.is_empty]
    filled = [line for line in written if line.words]
    whole = len({len(line.words) for line in filled[1:]}) == 1 and len(filled) > 2
    spaced_out = len(table) >= 2 * len(written) - 1 and len(written) > 2
    if not (whole or spaced_out or _has_borders(written)):
        written = table  # Among rows with blank cells, an empty line may be a row of them.
    yield written
    if any(line.is_dashes for line in written) and not all(it.is_dashes for it in filled):
        yield [line for line in written if not line.is_dashes]
    if _SIZE.fullmatch("".join(filled[0].words)) and len(filled) > 2:
        rest = table[table.index(filled[0]) + 1 :]
        # A board's number or size may stand above it.
        if rest[0].is_empty or len(filled[0].words) > 1 or (whole and len(filled) > 3):
            yield [line for line in rest if not line.is_empty]


def _has_borders(lines: list[Line]) -> bool:
    return all(re.search("[|,;]", line.text) for line in lines)
