"""Mattix's badges. Each stands for an idea that makes a better player."""

from collections.abc import Sequence
from itertools import pairwise

from game.awards import Badge
from game.mattix.rules import Position

BEHIND = 10
FEWEST_LEFT = 5


def _turns(game: Sequence[Position], seat: int) -> list[tuple[Position, int, Position]]:
    """For each of a seat's moves: the position before, the piece taken and the position after."""
    return [
        (before, after.piles[seat][-1], after)
        for before, after in pairwise(game)
        if before.mover == seat
    ]


def _cut_off(game: Sequence[Position], seat: int) -> bool:
    end = game[-1]
    return end.cut_off and end.mover != seat and end.lead(seat) > 0


def _sacrifice(game: Sequence[Position], seat: int) -> bool:
    return game[-1].lead(seat) > 0 and any(piece < 0 for piece in game[-1].piles[seat])


def _patience(game: Sequence[Position], seat: int) -> bool:
    passed_up = (piece < max(before.on_offer()) for before, piece, _ in _turns(game, seat))
    return game[-1].lead(seat) > 0 and any(passed_up)


def _no_choice(game: Sequence[Position], seat: int) -> bool:
    many = max(FEWEST_LEFT, len(game[0].pieces) / 2)
    left = (after for _, _, after in _turns(game, seat))
    return any(len(it.legal_moves()) == 1 and len(it.pieces) >= many for it in left)


def _trap(game: Sequence[Position], seat: int) -> bool:
    traps = (max(after.on_offer(), default=0) < 0 for _, _, after in _turns(game, seat))
    return game[-1].lead(seat) > 0 and any(traps)


def _comeback(game: Sequence[Position], seat: int) -> bool:
    # Only after the seat's own move: the other's extra piece would make any game a comeback.
    behind = (after.lead(seat) <= -BEHIND for _, _, after in _turns(game, seat))
    return game[-1].lead(seat) > 0 and any(behind)


BADGES = (
    Badge("patience", "clock", _patience),
    Badge("no_choice", "padlock", _no_choice),
    Badge("cut_off", "scissors", _cut_off),
    Badge("sacrifice", "minus", _sacrifice),
    Badge("trap", "target", _trap),
    Badge("comeback", "flame", _comeback),
)
