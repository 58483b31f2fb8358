"""From one game to the next: rematches, return matches, and second tries."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from game.deals import Deal
from game.errors import MalformedError
from game.rules import ModeName, leaders
from game.session import AnySession, Notes, Seat, Session

T = TypeVar("T")
_NOT_DEALT = (ModeName.BOARD, ModeName.IMPORTED, ModeName.RETRY)


def mode_for(seats: Sequence[Seat]) -> str:
    """The mode of a freshly dealt game that is no challenge."""
    if any(seat.computer for seat in seats):
        return ModeName.CUSTOM
    return {1: ModeName.SOLO, 2: ModeName.DUEL}.get(len(seats), ModeName.CUSTOM)


def source(session: AnySession) -> str:
    """The mode that keeps a game on this position out of the tables, or "" if it was dealt here."""
    notes = session.notes
    if notes.source in _NOT_DEALT:
        return notes.source
    if notes.mode in (ModeName.BOARD, ModeName.IMPORTED):
        return notes.mode
    deal = deal_of(session)
    dealt = deal and deal.start(session.seats).states[0] == session.states[0]
    return "" if dealt else ModeName.RETRY


def match_totals(session: AnySession) -> list[int]:
    """Each seat's total, with the first leg's added in a return match."""
    carried = session.notes.carried or (0,) * len(session.seats)
    return [now + before for now, before in zip(session.state.totals, carried, strict=True)]


def match_winners(session: AnySession) -> list[int]:
    return leaders(match_totals(session)) if session.state.over else []


def tally(session: AnySession) -> list[int]:
    """Wins per seat in this run of rematches, this game included. A draw counts for nobody."""
    winners = match_winners(session)
    earlier = session.notes.tally or (0,) * len(session.seats)
    drawn = len(winners) == len(session.seats)
    return [wins + (seat in winners and not drawn) for seat, wins in enumerate(earlier)]


def rematch(session: AnySession) -> AnySession:
    """A new deal, which the next seat starts."""
    wins = _rotated(tally(session)) if len(session.seats) > 1 else ()
    return _dealt_anew(session, _rotated(session.seats), wins, _rotated(session.places)[0])


def new_deal(session: AnySession) -> AnySession:
    """The same seats and choices with other cards or pieces."""
    return _dealt_anew(session, session.seats, session.notes.tally, session.places[0])


def can_return(session: AnySession) -> bool:
    return len(session.seats) == 2 and session.state.over and not session.notes.carried


def return_match(session: AnySession) -> AnySession:
    """The same deal with the seats swapped. Both legs together count as one in the tally."""
    notes = Notes(
        mode=source(session) or mode_for(session.seats),
        code=session.notes.code,
        assisted=session.notes.assisted,
        tally=_rotated(session.notes.tally),
        carried=_rotated(session.state.totals),
        first_place=session.places[1],
    )
    return Session(session.game, _rotated(session.seats), session.states[0], notes)


def same_deal(session: AnySession) -> AnySession:
    """The same game from its start, as assisted. An unfinished original is marked so too."""
    if not session.state.over:
        session.mark_assisted()
    fresh = Notes()
    notes = replace(session.notes, assisted=True, id=fresh.id, started=fresh.started)
    return session.branch(notes.opening, notes)


def retry(session: AnySession, turn: int) -> AnySession:
    """Goes on from an earlier turn as a game of its own, which leaves the original as it was."""
    notes = Notes(
        ModeName.RETRY,
        code=session.notes.code,
        assisted=True,
        first_place=session.places[0],
        source=source(session),
    )
    return session.branch(turn, notes)


def deal_of(session: AnySession) -> Deal | None:
    """None if the game was not dealt here, as with a board of one's own."""
    try:
        deal = Deal.from_code(session.notes.code)
    except MalformedError:
        return None
    return deal if deal.game == session.game.name else None


def _dealt_anew(
    session: AnySession, seats: Sequence[Seat], wins: tuple[int, ...], first_place: int
) -> AnySession:
    if deal := deal_of(session):
        notes = Notes(mode_for(session.seats), tally=wins, first_place=first_place)
        notes = replace(notes, race=session.notes.race)
        options = deal.options - session.game.challenge_options
        return Deal(deal.game, deal.variant, options).start(seats, notes)
    notes = Notes(source(session), assisted=True, tally=wins, first_place=first_place)
    return Session(session.game, seats, session.states[0], notes)


def _rotated(values: Sequence[T]) -> tuple[T, ...]:
    return (*values[1:], *values[:1])
