"""Finds a game's Front, for the shared screens, which must not import any game's own."""

from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scenes.front import Front

LOADERS: dict[str, Callable[[], "Front"]] = {}
"""Filled by scenes/games.py."""


def front_of(game: str) -> "Front":
    return LOADERS[game]()
