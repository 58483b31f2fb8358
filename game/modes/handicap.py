"""Keep it close: the head start that a pair's recent games call for."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, variance

from game.rules import ModeName
from game.session import AnySession, Seat
from game.storage import Store


def fair_start(leads: Sequence[int]) -> int:
    """The points to give a player who had these leads. Below zero, they go to the other player.

    It is the mean deficit, shrunk by as much as luck could explain it, so equals get next to none.
    """
    if len(leads) < 2:
        return -round(sum(leads) / 3)
    mean, luck = fmean(leads), variance(leads) / len(leads)
    return -round(mean * max(0, 1 - (luck / mean**2) ** 2)) if mean else 0


def head_starts(store: Store, pair: Sequence[Seat], game: str, variant: str) -> tuple[int, ...]:
    """For each of the two seats, from their recent games on this variant. One of them is 0."""
    # Games against a guest are kept by the player.
    first, second = (
        (1, 0) if store.players.of(pair[1]) and not store.players.of(pair[0]) else (0, 1)
    )
    points = fair_start(
        [
            meeting.totals[first] - meeting.totals[second]
            for rivalry in store.rivalries(pair[first], pair[second])
            for meeting in rivalry.recent
            if (meeting.game, meeting.mode, meeting.variant) == (game, ModeName.DUEL, variant)
        ]
    )
    return (max(points, 0), max(-points, 0)) if points else ()


def keep_close(store: Store, session: AnySession) -> None:
    """Sets the head start of a game that has not begun, if its notes ask for that."""
    if session.notes.keep_close and len(session.seats) == 2:
        starts = head_starts(store, session.seats, session.game.name, session.variant)
        session.notes = replace(session.notes, head_start=starts)
