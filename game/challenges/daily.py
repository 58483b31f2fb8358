"""One deal a day for each game, worked out from the date alone."""

import zlib
from collections.abc import Container
from datetime import date, timedelta

from game.catalog import GAMES
from game.deals import SEEDS, Deal

OPPONENTS = {
    name: it.daily.opponent for name, it in GAMES.items() if it.daily and it.daily.opponent
}
"""The computer's level, for each game whose daily deal is a duel."""


def today() -> date:
    """The player's own date. Nothing else in the arcade asks the calendar."""
    return date.today()


def deal(game: str, day: date) -> Deal:
    """Raises KeyError for a game that has no daily deal."""
    if not (rule := GAMES[game].daily):
        raise KeyError(game)
    return Deal(game, rule.variant, rule.options, zlib.crc32(f"{game} {day}".encode()) % SEEDS)


def is_deal_of(day: date, other: Deal) -> bool:
    return bool(GAMES[other.game].daily) and other == deal(other.game, day)


def streak(days_played: Container[str], today: date) -> int:
    """Days in a row, up to today; or up to yesterday while today's deal is still to be played."""
    day = today if str(today) in days_played else today - timedelta(1)
    length = 0
    while str(day - timedelta(length)) in days_played:
        length += 1
    return length
