import gc
from math import inf
from random import Random

from game.advice import Budget
from game.catalog import GAMES


def test_a_match_point_search_does_not_keep_the_tables_of_earlier_mattix_games():
    """The tables hold cycles, so only the collector frees them, and it never sees frozen ones."""
    rng, frozen = Random(0), gc.get_freeze_count()
    brains = {name: GAMES[name].new_brain() for name in ("mattix", "matchpoint")}
    for name, variant in [("mattix", "level1"), ("matchpoint", "basic")] * 2:
        state = GAMES[name].deal(variant, frozenset(), GAMES[name].seat_counts[0], rng)
        brains[name].hint(state.view(), Budget(inf))
    assert gc.isenabled()
    assert gc.get_freeze_count() == frozen
