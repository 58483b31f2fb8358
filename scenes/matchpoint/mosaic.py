"""How the cards on a table join up."""

from collections.abc import Collection
from functools import lru_cache

from game.matchpoint.cards import CORNERS
from game.matchpoint.rules import Move, Spot
from game.matchpoint.scoring import Cell
from scenes.matchpoint.cards import Joints, links


@lru_cache(maxsize=8)
def joints(laid: tuple[Move, ...], loose: frozenset[Cell] = frozenset()) -> dict[Spot, Joints]:
    """For each card, by its spot. The `loose` cells have not fused yet."""
    cells = {
        cell: value for card in laid for cell, value in card.cells.items() if cell not in loose
    }
    taken = {card.at for card in laid}
    return {card.at: Joints(links(card, cells), _outer_corners(card.at, taken)) for card in laid}


def _outer_corners(at: Spot, taken: Collection[Spot]) -> frozenset[Cell]:
    x, y = at
    return frozenset(
        (right, down)
        for right, down in CORNERS
        if (x + 2 * right - 1, y) not in taken and (x, y + 2 * down - 1) not in taken
    )
