"""Mattix's sums: the new total after a take, and all of a player's pieces at the end."""

from collections.abc import Sequence
from typing import NamedTuple

from game.counting.sums import Kind, Step, Sum, added
from game.language import number
from game.mattix.rules import Position, Square


def sum_of(state: Position, move: Square) -> Sum:
    """The mover's total plus the piece."""
    total, piece = state.totals[state.mover], state.pieces[move]
    kind = Kind.BELOW_ZERO if min(total, piece) < 0 else Kind.ADDING
    return Sum(kind, added(total, piece), _working(total, piece), _slips(total, piece))


def _working(total: int, piece: int) -> tuple[Step, ...]:
    """A jump that passes zero or a ten stops there on its way."""
    end, sign = total + piece, "+" if piece >= 0 else "−"
    passed = range(total, end, 1 if piece >= 0 else -1)[1:]
    stops = [0] if 0 in passed else [it for it in passed if it % 10 == 0][-1:]
    return tuple(
        Step(f"{number(start)} {sign} {abs(stop - start)}", stop)
        for start, stop in zip([total, *stops], [*stops, end], strict=True)
    )


def _slips(total: int, piece: int) -> tuple[int, ...]:
    answer, forward = total + piece, 1 if piece >= 0 else -1
    slips = []
    if min(total, piece) < 0:
        slips += [total - piece, -answer]  # Jumped the wrong way, or lost the sign.
        slips += [abs(total) + abs(piece), -abs(total) - abs(piece)]
    elif piece == 0:
        slips.append(0)  # As if multiplying.
    elif total % 10 + piece % 10 >= 10 and total > 10:
        slips.append(answer - 10)  # Dropped the carry.
    # Counted the starting number too, counted one too far, forgot the piece, or carried twice.
    return (*slips, answer - forward, answer + forward, total, answer + 10 * forward * (total > 10))


class Cancelled(NamedTuple):
    """A pile written as one sum."""

    pairs: tuple[tuple[int, int], ...]
    """The places in the pile of each piece and its opposite."""
    rest: tuple[int, ...]
    """The places of the pieces that are left to add."""


def cancel(pile: Sequence[int]) -> Cancelled:
    """Pairs each piece with the earliest opposite that is still free."""
    pairs, rest = [], list[int]()
    for place, piece in enumerate(pile):
        opposite = next((it for it in rest if piece and pile[it] == -piece), None)
        if opposite is None:
            rest.append(place)
        else:
            rest.remove(opposite)
            pairs.append((opposite, place))
    return Cancelled(tuple(pairs), tuple(rest))
