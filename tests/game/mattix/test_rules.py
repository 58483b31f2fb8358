from collections import Counter
from random import Random

import pytest

from game.errors import IllegalMoveError
from game.mattix import levels
from game.mattix.levels import RULEBOOK_EXAMPLE, lay_out
from game.mattix.rules import Direction, Square
from tests.game.samples import random_game, refusal

# The rulebook's table, read by value: how many such pieces levels 1 to 5 have.
PRINTED = {
    15: "01111", 10: "11001", 9: "01111", 8: "11122", 7: "12122", 6: "12223", 5: "12233",
    4: "33234", 3: "33345", 2: "23556", 1: "12345", 0: "13356", -1: "00345", -2: "00234",
    -3: "00234", -4: "00223", -5: "00123", -6: "00112", -7: "00012", -10: "00001",
}  # fmt: skip


@pytest.mark.parametrize("level", range(5))
def test_each_level_deals_the_printed_pieces(level):
    name = f"level{level + 1}"
    start = levels.random_deal(name, Direction.ROWS, Random(level))
    assert start.size == level + 4
    assert Counter(start.pieces.values()) == Counter(
        {value: int(counts[level]) for value, counts in PRINTED.items()}
    )
    assert levels.level_of(start) == name


def test_other_pieces_make_an_own_board():
    assert levels.level_of(RULEBOOK_EXAMPLE) == "level2"
    assert levels.level_of(lay_out([None, *range(15)], Direction.ROWS)) == levels.OWN_BOARD


def test_the_marker_can_start_anywhere():
    rng = Random(1)
    assert len({levels.random_deal("level1", Direction.ROWS, rng).marker for _ in range(200)}) == 16


@pytest.mark.parametrize("level", levels.PIECES)
@pytest.mark.parametrize("seed", range(6))
def test_random_games_keep_the_invariants(level, seed):
    session = random_game("mattix", level, 2, seed)
    for turn, state in enumerate(session.states):
        held = [*state.pieces.values(), *state.piles[0], *state.piles[1]]
        assert Counter(held) == Counter(levels.PIECES[level])
        assert (state.mover, len(state.piles[1])) == (turn % 2, turn // 2)
        shared = (seed + turn) % 2  # Odd seeds start with columns.
        in_line = [square for square in state.pieces if square[shared] == state.marker[shared]]
        assert state.legal_moves() == in_line
        assert state.over == (turn == len(session.moves))
    assert [state.marker for state in session.states[1:]] == session.moves
    assert session.state.totals == (sum(session.points[::2]), sum(session.points[1::2]))


def test_a_negative_piece_must_be_taken():
    start = lay_out([None, -5, 3, 4], Direction.ROWS)
    assert start.legal_moves() == [(0, 1)]
    assert start.play(Square(0, 1)).totals == (-5, 0)


def test_the_game_ends_with_an_empty_board_or_an_empty_line():
    state = lay_out([None, 1, 2, 3], Direction.ROWS)
    for move in [(0, 1), (1, 1), (1, 0)]:
        state = state.play(move)
    assert (state.over, state.cut_off) == (True, False)
    state = lay_out([None, 1, 2, 3, 4, 5, 6, 7, 8], Direction.ROWS)
    for move in [(0, 1), (1, 1), (1, 0), (2, 0), (2, 1)]:
        state = state.play(move)
    assert (state.over, state.cut_off, state.totals) == (True, True, (11, 10))
    assert refusal(state.play, Square(2, 2)) == "the game is already over"


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], (2, 4), "row 3, column 5 is not in the marker's row"),
        ([(1, 4)], (1, 0), "row 2, column 1 is not in the marker's column"),
        ([], (1, 1), "row 2, column 2 holds no piece"),
        ([(1, 4), (3, 4), (3, 1)], (1, 1), "row 2, column 2 holds no piece"),
        ([], (1, -1), "[1, -1] is off the board, which runs from 0 to 4"),
        ([], (1, 5), "[1, 5] is off the board, which runs from 0 to 4"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(before, move, reason):
    state = RULEBOOK_EXAMPLE
    for earlier in before:
        state = state.play(earlier)
    snapshot = repr(state)
    assert refusal(state.play, Square(*move), kind=IllegalMoveError) == reason
    assert repr(state) == snapshot
