"""Match Point's cards. A face is its four cells clockwise from the top left, as in "1243"."""

from itertools import permutations
from random import Random

from game.rules import shuffled

STAR = "*"
VALUES = (1, 2, 3, 4, 5)
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
"""Where each character of a face lies on its card."""


def turned(face: str, quarters: int = 1) -> str:
    """The face after some quarter turns clockwise."""
    cut = -quarters % 4
    return face[cut:] + face[:cut]


def turns(face: str) -> list[str]:
    return [turned(face, quarters) for quarters in range(4)]


def card_of(face: str) -> str:
    """The one name of a card, however it is turned."""
    return min(turns(face))


PLAIN_CARDS = tuple(sorted({card_of("".join(cells)) for cells in permutations("12345", 4)}))
STAR_CARDS = ("*123", "*234", "*345", "*451", "*512", "*431", "*532")
DECK = PLAIN_CARDS + STAR_CARDS


def shuffled_deck(rng: Random) -> list[str]:
    """All 37 cards. The first is the start card, which is never a star card."""
    start, *plain = shuffled(PLAIN_CARDS, rng)
    return [start, *shuffled([*plain, *STAR_CARDS], rng)]
