"""Lists each game's Front. Each is imported late, so that it does not delay the first frame."""

from typing import TYPE_CHECKING

from scenes.fronts import LOADERS

if TYPE_CHECKING:
    from scenes.front import Front


def _mattix() -> "Front":
    from scenes.mattix.front import FRONT

    return FRONT


def _match_point() -> "Front":
    from scenes.matchpoint.front import FRONT

    return FRONT


def register() -> None:
    LOADERS.update(mattix=_mattix, matchpoint=_match_point)
