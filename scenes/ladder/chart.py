"""Where everything lies on the map: an island for each rival, and a spot for each stage."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Vector2

from game.stages import Stage

STEP, SHORE, WEAVE = 72, 50, 13
"""In units: from one spot to the next, from the last spot's edge to the rim, and up or down."""
NARROWEST = 230

# The centre of each island as shares of the map, and whether its stages run to the right.
WIDE = ((0.12, 0.76, 1), (0.24, 0.39, 1), (0.45, 0.77, 1), (0.625, 0.41, 1), (0.9, 0.38, 1))
TALL = ((0.23, 0.89, 1), (0.74, 0.85, 1), (0.62, 0.55, -1), (0.29, 0.27, 1), (0.79, 0.235, 1))


class Island(NamedTuple):
    """One rival's place, and the stages that are played there."""

    place: str
    centre: Vector2
    width: float
    stages: Sequence[Stage]


class Chart:
    """Lays a ladder of up to five places out in a rectangle."""

    def __init__(self, stages: Sequence[Stage], rect: FRect, tall: bool) -> None:
        self.islands: list[Island] = []
        self.spots: dict[int, Vector2] = {}
        """The centre of each stage's pedestal, by its number."""
        places = [(place, list(it)) for place, it in groupby(stages, lambda it: it.opponent)]
        sites = (TALL if tall else WIDE)[: len(places)]
        for (place, held), (across, down, heading) in zip(places, sites, strict=True):
            width = max(NARROWEST, STEP * len(held) + 2 * SHORE - 16)
            x = rect.x + across * rect.width
            x = min(max(x, rect.left + width / 2 + 6), rect.right - width / 2 - 6)
            centre = Vector2(x, rect.y + down * rect.height)
            self.islands.append(Island(place, centre, width, held))
            for number, stage in enumerate(held):
                along = number - (len(held) - 1) / 2
                # The row bends round the front of the island, which leaves the back to the rival.
                bend = 1 - (2 * along / max(2, len(held) - 1)) ** 2
                self.spots[stage.number] = centre + Vector2(
                    heading * along * STEP, 2 * WEAVE * bend - 4
                )

    def crosses_the_sky(self, stage: Stage) -> bool:
        """Whether the way to this stage comes from another island."""
        return any(island.stages[0] is stage for island in self.islands[1:])
