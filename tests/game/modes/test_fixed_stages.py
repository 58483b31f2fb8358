"""A stage that always deals the same deck, with no window."""

import json

from game.matchpoint import MATCH_POINT
from game.matchpoint.record import read_move
from game.matchpoint.stages import DECKS_FILE
from game.modes import LADDER
from tests.game.modes.players import ANN, first, follow, play_out


def test_knowing_the_deck_from_earlier_tries_costs_no_star(store, begin):
    line = [read_move(move) for move in json.loads(DECKS_FILE.read_bytes())["1"]["line"]]
    play = begin(LADDER.start(MATCH_POINT, MATCH_POINT.stages[0], ANN))
    play_out(play)
    left = begin(follow(play, "results.try_again"))
    left.move(first(left.session.state))
    play_out(begin(follow(left, "results.try_again")), lambda it: line[len(it.table.laid) - 1])
    assert LADDER.earned(store, MATCH_POINT)[:2] == [3, 0]
