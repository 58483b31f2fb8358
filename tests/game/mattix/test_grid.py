from random import Random

import pytest

from game.errors import RefusedError
from game.mattix import levels
from game.mattix.grid import read_grid, write_grid
from game.mattix.levels import RULEBOOK_EXAMPLE, lay_out
from game.mattix.rules import Direction, Square
from tests.game.samples import refusal

PRINTED = """\
 1  0  3  8  2
 4  *  6  2  9
 7  5 15  3  0
10  7  4  1  6
 2  3  5  0  4"""
SMALL = "1 -2 3\n4 * 5\n6 7 -10"
SMALL_BOARD = lay_out([1, -2, 3, 4, None, 5, 6, 7, -10], Direction.ROWS)
WANTED = "expected a whole number from -99 to 99 or the marker (*), found"


def test_the_rulebooks_example():
    assert read_grid(PRINTED) == RULEBOOK_EXAMPLE
    assert write_grid(RULEBOOK_EXAMPLE) == PRINTED
    assert read_grid(PRINTED, Direction.COLUMNS).first is Direction.COLUMNS


@pytest.mark.parametrize("level", levels.PIECES)
def test_a_written_board_reads_back(level):
    start = levels.random_deal(level, Direction.ROWS, Random(1))
    assert read_grid(write_grid(start)) == start


def test_a_taken_piece_is_written_as_a_gap():
    assert write_grid(lay_out([None, 1, 2, 3], Direction.ROWS).play(Square(0, 1))) == ". *\n2 3"


@pytest.mark.parametrize(
    "text",
    [
        *(SMALL.replace(" ", gap) for gap in ["\t", "\t\t", ",", ", ", ";", " ; ", "\xa0", ",\t"]),
        *(SMALL.replace("-", minus) for minus in "−–\u2014\u2011"),
        *(SMALL.replace("*", star) for star in ["★", "☆", "⭐\ufe0f", "\u2217", "'*"]),
        *(SMALL.replace("\n", end) for end in ["\r\n", "\r", "\n \n\n", ";\n", ",\n", "\n\t"]),
        *(SMALL.replace("5", five) for five in ["+5", "05", "5.0", "\uff15", "\u200e5"]),
        '\ufeff"1","-2","3",,\n"4","*","5",,\n"6","7","-10",,\n,,,,\n',
        "sep=;\n;;;\n;1,00;-2,00;3,00\n;4,00;*;5,00\n;6,00;7,00;-10,00",
        "| a | b | c |\n|---|---|---|\n| 1 | -2 | 3 |\n| 4 | * | 5 |\n| 6 | 7 | -10 |",
        '```\n[[1, -2, 3],\n [4, "*", 5],\n [6, 7, -10]]\n```',
        f"{SMALL}\n\nRows starts, level 1",
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert read_grid(text) == SMALL_BOARD


@pytest.mark.parametrize(
    "title",
    [
        "My board", "Level 2", "Mattix 3x3", "3 x 3", "Class 4 B", "2025-01-31", "31 May 2025", "3",
        "Game 1,,", "*** Mattix ***", "* * *", "Week 12\nBoard 1 of 2",
    ],
)  # fmt: skip
def test_a_title_is_skipped(title):
    assert read_grid(f"{title}\n{SMALL}") == SMALL_BOARD
    assert read_grid(f"{title}\n\n{PRINTED}") == RULEBOOK_EXAMPLE


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SMALL.replace("1 ", "l "), f'row 1, column 1: {WANTED} "l"'),
        ("one two 3\n4 * 5\n6 7 8", f'row 1, column 1: {WANTED} "one"'),
        (f"Level 2\n\n{SMALL}".replace("7", "7?"), f'row 3, column 2: {WANTED} "7?"'),
        (SMALL.replace("5", "100"), f'row 2, column 3: {WANTED} "100"'),
        (SMALL.replace("5", "1.000"), f'row 2, column 3: {WANTED} "1.000"'),
        (SMALL.replace("-2", "(2)"), f'row 1, column 2: {WANTED} "(2)"'),
        (SMALL.replace("-2", "- 2"), f'row 1, column 2: {WANTED} "-"'),
        ("1;2,5;3\n4;*;5\n6;7;8", f'row 1, column 2: {WANTED} "2,5"'),
        ("1\n4 * 5\n6 7 8", "row 1: it has 1 cell, but a square board needs 3"),
        (SMALL.replace("5", "5 5"), "row 2: it has 4 cells, but a square board needs 3"),
        ("Level 2\n4 * 5\n6 7 8", "a board is square, but this has 2 rows of 3 cells"),
        (f"1 2 4\n{SMALL}", "a board is square, but this has 4 rows of 3 cells"),
        # A mistyped first row is no title, even when the rest would make a board.
        (f"1 O 3\n{SMALL}", f'row 1, column 2: {WANTED} "O"'),
        (f"1 O 3 B Z\n{PRINTED}", f'row 1, column 2: {WANTED} "O"'),
        (f"1 2\n{SMALL}", "row 1: it has 2 cells, but a square board needs 3"),
        (SMALL.replace("*", "0"), "there is no marker (*)"),
        (SMALL.replace("7", "★"), "row 3, column 2: this is a second marker (*)"),
        ("1 2 3 4 5 6 7 8 9\n" * 9, "a board has 2 to 8 rows, not 9"),
        ("1 2 " * 2501, "this is too long for a board or a deal code"),
        ("Hello there", "there are no rows of numbers here"),
        (" \n", "this is empty"),
    ],
    ids=lambda text: repr(text[:24]),
)
def test_a_wrong_board_names_the_place(text, reason):
    assert refusal(read_grid, text) == reason


@pytest.mark.parametrize("between", [" ", ", ", ",", "; ", "\t"])
@pytest.mark.parametrize(
    "label", ["Row {}:", "Regel {}:", "{}ª linha:", "{}e ligne", "{}:", "{})", "{}.", "Row {} ="]
)
def test_a_label_before_a_row_takes_no_piece_with_it(label, between):
    rows = ["7 2 3", "5 * -6", "8 9 (0)"]  # The 2 and the 3 could head two columns.
    lines = [f"{label.format(n)} {row.replace(' ', between)}" for n, row in enumerate(rows, 1)]
    assert read_grid("\n".join(lines)) == lay_out([7, 2, 3, 5, None, -6, 8, 9, 0], Direction.ROWS)


def test_a_name_that_shares_a_cell_with_a_piece_is_no_header():
    assert refusal(read_grid, "Ana 7, 2, 3\nBia 5, *, -6\nCaio 8, 9, 0")


def test_a_slip_of_the_finger_is_refused_or_changes_one_cell_at_most():
    rng, refused = Random(1), 0
    for _ in range(600):
        at = rng.randrange(len(PRINTED))
        slip = rng.choice([*'lO5*-+.,;"\t\n \0★', ""])
        try:
            board = read_grid(PRINTED[:at] + slip + PRINTED[at + rng.randrange(2) :])
        except RefusedError as error:
            assert str(error).isprintable()
            refused += 1
        else:
            assert board.size == 5
            assert len(board.pieces.items() - RULEBOOK_EXAMPLE.pieces.items()) <= 1
    assert 100 < refused < 500


@pytest.mark.parametrize(
    "typed",
    ["1 . 3\n. . .\n7 * -9", "Our game\n1;.;3\n.;.;.\n7;*;−9\n.....", "1\t.\t3\n.\t.\t.\n7\t*\t-9"],
)
def test_a_dot_is_a_gap(typed):
    position = read_grid(typed)
    assert position.board == ((1, None, 3), (None, None, None), (7, None, -9))
    assert position.marker == Square(2, 1)


def test_a_records_board_is_read_from_one_line():
    assert read_grid('[[1, "*"], [3, 4]]').board == ((1, None), (3, 4))
