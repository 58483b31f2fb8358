"""One deal a day for each game, worked out from the date alone."""

import zlib
from collections.abc import Container
from datetime import date, timedelta

from game.deals import SEEDS, Deal

# Everyone's daily deal depends on these, so they never change.
_DEALS = {"mattix": ("level3", frozenset({"winnable"})), "matchpoint": ("basic", frozenset[str]())}
OPPONENTS = {"mattix": "clever"}


def deal(game: str, day: date) -> Deal:
    variant, options = _DEALS[game]
    return Deal(game, variant, options, zlib.crc32(f"{game} {day}".encode()) % SEEDS)


def is_deal_of(day: date, other: Deal) -> bool:
    return other.game in _DEALS and other == deal(other.game, day)


def streak(days_played: Container[str], today: date) -> int:
    """Days in a row, up to today; or up to yesterday while today's deal is still to be played."""
    day = today if str(today) in days_played else today - timedelta(1)
    length = 0
    while str(day - timedelta(length)) in days_played:
        length += 1
    return length
