"""Master against depth-8 alpha-beta on level 5, in pairs of games with seats swapped."""

from random import Random
from statistics import mean

from tests.bench.mattix_matches import alpha_beta, computer, games_won, match, share_won

PAIRS = 12


def main(quick):
    pairs = match(computer("master", Random(0)), alpha_beta(8), "level5", 1 if quick else PAIRS)
    sums = [sum(pair) for pair in pairs]
    print(
        f"Master wins {share_won(sums):.0%} of {len(pairs)} pairs (target 75%)"
        f" and {games_won(pairs):.0%} of the games, by {mean(sums) / 2:.1f} points a game"
    )
