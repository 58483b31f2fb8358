"""What a game adds to the player's ladder, puzzles and daily streak."""

from collections.abc import Mapping
from datetime import date

from game.challenges import daily
from game.challenges.ladder import STAGES, Stage
from game.challenges.puzzles import puzzle_of
from game.deals import Deal
from game.session import AnySession, Notes, Seat
from game.storage import Store

LADDER, PUZZLES, LESSONS = "ladder", "puzzles", "lessons"
GAMES_REMEMBERED = 100
ASSISTED_STARS = 1
"""Undo and hints still open the next stage, but the other stars must be earned alone."""


def keep(store: Store, session: AnySession) -> None:
    """Saves the game, and if it is over, what it has earned."""
    notes = session.notes
    store.save(session, _won(session))
    if not session.state.over:
        return
    if stars(session):
        store.advance(LADDER, notes.challenge, stars(session))
    elif notes.mode == "puzzle" and _won(session):
        store.advance(PUZZLES, notes.challenge, 1)
    elif notes.mode == "daily" and notes.challenge not in dailies(store, session.game.name):
        # The result to share is the first one.
        own, *others = session.state.totals
        store.advance(f"daily.{session.game.name}", notes.challenge, own - sum(others))
        store.advance(f"daily.{session.game.name}.assisted", notes.challenge, notes.assisted)


def knows_deal(store: Store, code: str) -> bool:
    """Whether it was played lately. Playing it again is then assisted."""
    return any(entry.code == code for entry in store.history(0, GAMES_REMEMBERED))


def stage_of(session: AnySession) -> Stage | None:
    if session.notes.mode != "ladder" or len(session.seats) != 2:
        return None
    return next((stage for stage in STAGES if str(stage.number) == session.notes.challenge), None)


def stars(session: AnySession) -> int:
    stage = stage_of(session)
    earned = stage.stars(session.state.totals) if stage and session.state.over else 0
    return min(earned, ASSISTED_STARS) if session.notes.assisted else earned


def ladder_stars(store: Store) -> list[int]:
    earned = store.progress(LADDER)
    return [earned.get(str(stage.number), 0) for stage in STAGES]


def highest_open_stage(store: Store) -> Stage:
    return next(
        (it for it, won in zip(STAGES, ladder_stars(store), strict=True) if not won), STAGES[-1]
    )


def start_stage(stage: Stage, player: Seat, opponent: Seat) -> AnySession:
    return stage.deal().start([player, opponent], Notes("ladder", str(stage.number)))


def dailies(store: Store, game: str) -> Mapping[str, int]:
    """For each day that was played to the end: the total, or the lead over the computer."""
    return store.progress(f"daily.{game}")


def daily_was_assisted(store: Store, game: str, day: str) -> bool:
    return bool(store.progress(f"daily.{game}.assisted").get(day))


def is_waiting_daily(store: Store, deal: Deal, today: date) -> bool:
    return daily.is_deal_of(today, deal) and str(today) not in dailies(store, deal.game)


def start_daily(store: Store, game: str, day: date, seats: list[Seat]) -> AnySession:
    """Goes on with the day's game if it was begun. Playing it again counts as assisted."""
    for entry in store.unfinished():
        if (entry.game, entry.mode, entry.challenge) == (game, "daily", str(day)):
            return store.open(entry.id)
    deal = daily.deal(game, day)
    known = str(day) in dailies(store, game) or knows_deal(store, deal.code)
    return deal.start(seats, Notes("daily", str(day), assisted=known))


def _won(session: AnySession) -> bool | None:
    """None leaves it to the totals."""
    if puzzle := puzzle_of(session):
        return puzzle.solved(session)
    if len(session.seats) == 1:
        return bool(session.state.totals[0] >= session.game.solo_goal(session.states[0]))
    return None
