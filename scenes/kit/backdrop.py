"""A place's picture at the window's size, painted across frames and kept for the next visit."""

from functools import lru_cache
from itertools import product

import pygame
from pygame import Rect, Surface

from scenes.kit import cache, theme
from scenes.kit.landscape import Landscape
from scenes.kit.places import PLACES
from scenes.kit.theme import Colour

SAFE_CONTRAST = 5.5
"""More than the 4.5 that text needs, as it is measured against averages."""
SAMPLES = 6


class Backdrop:
    def __init__(self, place: str, size: tuple[int, int], scale: float) -> None:
        self.picture = Surface(size)
        self.done = False
        self._steps = PLACES.get(place, PLACES[""])(Landscape(self.picture, scale))

    def paint(self, deadline: float) -> None:
        """Goes on painting until it is done, or cache.clock() passes the deadline."""
        while not self.done and cache.clock() < deadline:
            self.done = next(self._steps, True) is True

    def drowns(self, colour: Colour, area: Rect) -> bool:
        """Whether text in this colour would be hard to read anywhere in the area."""
        area = area.clip(self.picture.get_rect())
        width, height = area.width // SAMPLES + 1, area.height // 3 + 1
        corners = product(range(area.left, area.right, width), range(area.top, area.bottom, height))
        parts = (area.clip(corner, (width, height)) for corner in corners)
        grounds = (pygame.transform.average_color(self.picture, part) for part in parts)
        return any(theme.contrast(colour, ground[:3]) < SAFE_CONTRAST for ground in grounds)


@lru_cache(maxsize=2)
def backdrop(place: str, size: tuple[int, int], scale: float) -> Backdrop:
    """Two are kept: each takes as much memory as the window."""
    return Backdrop(place, size, scale)
