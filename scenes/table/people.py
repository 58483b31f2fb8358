"""Fills a table's seats with the people who are likely to take them."""

from collections.abc import Sequence

from game.modes import pairs
from game.session import Seat
from scenes import seats
from scenes.kit.app import App


def seated(app: App, table: Sequence[Seat], screen: str = "") -> list[Seat]:
    """Names the computers. People are those who last used the screen, or else newcomers."""
    players = app.store.players
    last = [
        seats.seat_of(app, player) if (player := players.of(seat)) else seat
        for seat in (pairs.last_people(app.store, screen) if screen else ())
    ]
    filled: list[Seat] = []
    for seat in table:
        if seat.computer:
            filled.append(seats.computer(app, seat.computer))
        else:
            filled.append(last.pop(0) if last else newcomer(app, filled))
    return filled


def newcomer(app: App, table: Sequence[Seat]) -> Seat:
    """The current player, or else a guest.

    Another player is never seated unasked, as the game would count in their records.
    """
    if all(seat.player != app.store.players.current.id for seat in table):
        return seats.person(app)
    guests = (seats.person(app, number) for number in range(1, seats.MOST_SEATS))
    faces = seats.faces(table)
    return next((it for it in guests if it.face not in faces), seats.guest(app, table))
