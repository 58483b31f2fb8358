"""A player's progress in the challenges: short ways to ask game.modes."""

from collections.abc import Mapping
from datetime import date

from game import modes
from game.challenges.ladder import STAGES, Stage
from game.deals import Deal
from game.mattix import MATTIX
from game.modes import keep
from game.modes.free import GAMES_REMEMBERED, knows_deal
from game.modes.ladder import ASSISTED_STARS
from game.modes.lesson import LESSONS
from game.modes.puzzle import PUZZLES
from game.rules import ModeName
from game.session import AnySession, Notes, Seat
from game.storage import Store

__all__ = ["ASSISTED_STARS", "GAMES_REMEMBERED", "LESSONS", "PUZZLES", "keep", "knows_deal"]

LADDER = "ladder"
"""The kind of progress that holds the stars of the Mattix ladder."""


def stage_of(session: AnySession) -> Stage | None:
    """The stage of the Mattix ladder that this game is, if it is one."""
    stage = session.game is MATTIX and modes.LADDER.stage_of(session)
    return STAGES[stage.number - 1] if stage else None


def stars(session: AnySession) -> int:
    """What a stage has earned. 0 for any other game."""
    return modes.LADDER.stars(session) if modes.LADDER.stage_of(session) else 0


def ladder_stars(store: Store) -> list[int]:
    """For each stage of the Mattix ladder."""
    return modes.LADDER.earned(store, MATTIX)


def highest_open_stage(store: Store) -> Stage:
    return STAGES[modes.LADDER.highest_open(store, MATTIX).number - 1]


def start_stage(stage: Stage, player: Seat, opponent: Seat) -> AnySession:
    return stage.deal().start([player, opponent], Notes(ModeName.LADDER, str(stage.number)))


def dailies(store: Store, game: str) -> Mapping[str, int]:
    return modes.DAILY.results(store, game)


def daily_was_assisted(store: Store, game: str, day: str) -> bool:
    return modes.DAILY.was_assisted(store, game, day)


def is_waiting_daily(store: Store, deal: Deal, today: date) -> bool:
    return modes.DAILY.is_waiting(store, deal, today)


def start_daily(store: Store, game: str, day: date, seats: list[Seat]) -> AnySession:
    return modes.DAILY.start(store, game, day, seats)
