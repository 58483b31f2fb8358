from random import Random

import pytest

from game.mattix import drafts
from game.mattix.grid import read_grid, write_grid
from game.mattix.levels import RULEBOOK_EXAMPLE
from game.mattix.rules import Square

SMALL = read_grid("1 *\n3 4")


def test_the_marker_leaves_a_gap_behind():
    assert write_grid(drafts.with_marker(SMALL, Square(1, 0))) == "1 .\n* 4"


def test_a_piece_on_the_markers_square_loses_no_other_piece_to_it():
    holed = drafts.with_piece(SMALL, Square(1, 1), None)
    assert write_grid(drafts.with_piece(holed, Square(0, 1), 7)) == "1 7\n3 *"


def test_growing_leaves_gaps():
    assert write_grid(drafts.resized(SMALL, 3)) == "1 * .\n3 4 .\n. . ."


def test_any_editing_keeps_a_board_that_can_be_kept():
    rng, draft = Random(0), RULEBOOK_EXAMPLE
    for _ in range(300):
        at = rng.choice(drafts.squares(draft))
        draft = rng.choice(
            [
                drafts.with_piece(draft, at, rng.choice([None, -99, 0, 15])),
                drafts.with_marker(draft, at),
                drafts.resized(draft, rng.randint(2, 8)),
            ]
        )
        assert draft.marker not in draft.pieces
        assert drafts.restore(write_grid(draft)) == draft


@pytest.mark.parametrize("written", ["", "1 2 3 4", "1 * 3", "*"])
def test_anything_else_restores_the_example(written):
    assert drafts.restore(written) == RULEBOOK_EXAMPLE
