"""Ranks, losses and the distance to the next star."""

from dataclasses import replace

import pytest

from game.mattix import MATTIX
from game.mattix.rules import Position, Square
from game.modes import CUSTOM, LADDER
from game.modes.standings import Loss, Standing, extras, loss, standings, to_next_star
from game.seats import rival
from game.session import Notes, Seat, Session


def finished(own, other, **notes):
    over = Position(((None, None), (None, None)), Square(0, 0), piles=((own,), (other,)))
    return Session(MATTIX, [Seat("Ann"), rival("rookie")], over, Notes(**notes))


def test_a_head_start_decides_the_rank_and_stays_out_of_the_total():
    session = finished(10, 14, head_start=(5, 0))
    assert standings(session, CUSTOM) == [Standing(0, 10, 5, 1), Standing(1, 14, 0, 2)]
    assert loss(session, CUSTOM) is None
    assert extras(session) == [5, 0]


def test_both_legs_of_a_return_match_count_and_level_seats_share_a_rank():
    session = finished(10, 14, carried=(7, 3))
    assert standings(session, CUSTOM) == [Standing(0, 17, 0, 1), Standing(1, 17, 0, 1)]
    assert loss(session, CUSTOM) is None


@pytest.mark.parametrize(
    ("own", "other", "close"),
    [(9, 12, True), (8, 12, False), (90, 100, True), (89, 100, False), (-9, -2, False)],
)
def test_a_loss_is_close_within_three_points_or_a_tenth(own, other, close):
    assert loss(finished(own, other), CUSTOM) == Loss(1, 0, other - own, close)


@pytest.mark.parametrize(("lead", "lacking"), [(-2, 3), (0, 1), (1, 2), (5, 1), (6, None)])
def test_the_next_star_lacks_the_rest_of_its_lead(lead, lacking):
    assert to_next_star(finished(lead, 0, mode="ladder", challenge="1"), LADDER) == lacking


def test_after_help_no_further_star_is_held_out():
    session = finished(2, 0, mode="ladder", challenge="1")
    assert LADDER.goals_in_reach(session) == (1, 3, 6)
    session.notes = replace(session.notes, assisted=True)
    assert LADDER.goals_in_reach(session) == (1,)
    assert to_next_star(session, LADDER) is None
