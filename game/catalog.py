"""The games on offer. Deal codes rely on this order, so a new game goes last."""

from typing import Any

from game.matchpoint import MATCH_POINT
from game.mattix import MATTIX
from game.rules import Game

GAMES: dict[str, Game[Any, Any]] = {"mattix": MATTIX, "matchpoint": MATCH_POINT}
