"""What a player can work out from a position: who made each square, and which cards are unseen."""

from collections.abc import Iterable

from game.matchpoint.cards import DECK, card_of
from game.matchpoint.rules import Position
from game.matchpoint.scoring import Cell, block


def squares_made(state: Position, dealt: int = 1) -> dict[int | None, list[Cell]]:
    """The top left cell of every square, by the seat that completed it.

    The first `dealt` cards were on the table from the start, so their squares are nobody's.
    """
    laid, cells = state.table.laid, state.table.cells
    order = {card.at: number for number, card in enumerate(laid)}
    made: dict[int | None, list[Cell]] = {}
    for (x, y), value in cells.items():
        if value == cells.get((x + 1, y + 1)) == cells.get((x + 1, y)) == cells.get((x, y + 1)):
            latest = max(order[across // 2, down // 2] for across, down in block(x, y))
            seat = (state.mover - (len(laid) - latest)) % len(state.totals)
            made.setdefault(seat if latest >= dealt else None, []).append((x, y))
    return made


def unseen(state: Position, shown: Iterable[int]) -> list[str]:
    """The cards of the deck that are neither on the table nor in the hands of the `shown` seats.

    They come in the deck's printed order. The pile, the box and the other hands are never read,
    so the answer cannot tell where a card is.
    """
    held = [card for seat in shown for card in state.hands[seat]]
    seen = {card_of(face) for face in (*held, *(move.face for move in state.table.laid))}
    return [card for card in DECK if card_of(card) not in seen]
