"""How the cards on a table join up."""

from collections.abc import Collection
from functools import lru_cache

from game.matchpoint.cards import CORNERS
from game.matchpoint.rules import Move, Spot
from game.matchpoint.scoring import Cell
from scenes.matchpoint.cards import Joints, links

_AROUND = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]


@lru_cache(maxsize=8)
def joints(laid: tuple[Move, ...], loose: frozenset[Cell] = frozenset()) -> dict[Spot, Joints]:
    """For each card, by its spot. The `loose` cells, all of the last card, have not fused yet."""
    by_spot, found = {card.at: card for card in laid}, {}
    for (x, y), card in by_spot.items():
        near = [by_spot.get((x + right, y + down)) for right, down in _AROUND]
        found[x, y] = _joints(card, tuple(near), loose if laid[-1] in near else frozenset())
    return found


@lru_cache(maxsize=256)
def _joints(card: Move, near: tuple[Move | None, ...], loose: frozenset[Cell]) -> Joints:
    """Only the cards around it matter, so a new card leaves most of the answers as they were."""
    cards = [it for it in near if it]
    cells = {cell: value for it in cards for cell, value in it.cells.items() if cell not in loose}
    return Joints(links(card, cells), _outer_corners(card.at, {it.at for it in cards}))


def _outer_corners(at: Spot, taken: Collection[Spot]) -> frozenset[Cell]:
    x, y = at
    return frozenset(
        (right, down)
        for right, down in CORNERS
        if (x + 2 * right - 1, y) not in taken and (x, y + 2 * down - 1) not in taken
    )
