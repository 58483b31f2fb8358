"""Each Mattix level against the one below, on the same deals with seats swapped."""

from itertools import pairwise
from random import Random

from game.advice import LEVELS
from tests.bench.mattix_matches import at_random, computer, games_won, greedy, match

DEALS = 300
DEALS_FOR_MASTER = 40


def main(quick):
    rng = Random("levels")
    players = {level: computer(level, rng) for level in LEVELS}
    players |= {"biggest piece": greedy, "random": at_random(rng)}
    pairings = [("rookie", "random", "none"), ("rookie", "biggest piece", "under 50%")]
    pairings += [(upper, lower, "60 to 90%") for lower, upper in pairwise(LEVELS)]
    for upper, lower, target in pairings:
        deals = (DEALS_FOR_MASTER if upper == "master" else DEALS) // (25 if quick else 1)
        won = games_won(match(players[upper], players[lower], "level3", deals, seed="levels"))
        print(f"{upper} against {lower}: {won:.0%} of {2 * deals} games (target {target})")
