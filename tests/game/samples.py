"""Records and random games for the tests of game/."""

import json
from pathlib import Path
from random import Random

import pytest

from game.catalog import GAMES
from game.deals import Deal
from game.errors import RefusedError
from game.session import Seat

ROOT = Path(__file__).parents[2]

MATTIX = {
    "format": 1,
    "game": "mattix",
    "players": [{"name": "Zoë"}, {"name": "Master", "computer": "master"}],
    "first": "rows",
    "board": [
        [1, 0, 3, 8, 2],
        [4, "*", 6, 2, 9],
        [7, 5, 15, 3, 0],
        [10, 7, 4, 1, 6],
        [2, 3, 5, 0, 4],
    ],
    "moves": [[1, 4], [3, 4]],
}
MATTIX_SCORE = {"points": [9, 6], "totals": [9, 6], "over": False, "winners": []}
MATCH_POINT = {
    "format": 1,
    "game": "matchpoint",
    "players": [{"name": "P1"}],
    "advanced": False,
    "open_hands": True,
    "deck": ["1523", "*512", "2345"],
    "moves": [{"at": [1, 0], "face": "*512", "joker": 5}, {"at": [2, 0], "face": "5234"}],
}

# Every game, variant and number of seats.
SETUPS = [
    (game.name, variant, seats)
    for game in GAMES.values()
    for variant in game.variants
    for seats in game.seat_counts
]


def cases(name):
    lines = (ROOT / "tests" / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


def random_game(game, variant, seats, seed):
    """A session that people have played to its end at random."""
    rng = Random(seed)
    options = frozenset(GAMES[game].options[: seed % 2])
    session = Deal(game, variant, options, seed).start([Seat(f"P{n}") for n in range(seats)])
    while not session.state.over:
        session.play(rng.choice(session.state.legal_moves()))
    return session


def refusal(action, *arguments, kind=RefusedError):
    """The reason, in English, for which an action is refused."""
    with pytest.raises(kind) as caught:
        action(*arguments)
    return str(caught.value)
