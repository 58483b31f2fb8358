"""Keeps a frame as a list of strokes, and repaints only where it differs from the last one."""

import pygame
from pygame import Rect, Surface

from scenes.kit.theme import Colour

Area = tuple[int, int, int, int]
Stroke = tuple[Surface | Colour | None, Area, int, Area]
"""What to paint (None darkens), where, how opaque from 0 to 255, and the area that clips it."""

MOST_PATCHES = 8


class Painter:
    def __init__(self, screen: Surface) -> None:
        self.screen = screen
        self._painted: list[Stroke] = []

    def paint(self, strokes: list[Stroke]) -> bool:
        """Tells whether anything changed."""
        if strokes == self._painted:
            return False
        changed = set(strokes).symmetric_difference(self._painted)
        patches = _merged([Rect(area).clip(clip) for _, area, _, clip in changed])
        areas = [stroke[1] for stroke in strokes]
        # With no stroke added or removed, only their order can have changed.
        for patch in patches if changed else [self.screen.get_rect()]:
            for index in patch.collidelistall(areas):
                self._apply(strokes[index], patch)
        self.screen.set_clip(None)
        self._painted = strokes
        return True

    def _apply(self, stroke: Stroke, patch: Rect) -> None:
        source, area, alpha, clip = stroke
        screen = self.screen
        screen.set_clip(patch.clip(clip))
        if source is None:
            screen.fill((255 - alpha,) * 3, patch.clip(area), pygame.BLEND_RGB_MULT)
        elif isinstance(source, str):
            screen.fill(source, patch.clip(area))
        elif alpha == 255:
            screen.blit(source, area)
        else:
            source.set_alpha(alpha)
            screen.blit(source, area)
            source.set_alpha(255)


def _merged(areas: list[Rect]) -> list[Rect]:
    """A few patches that cover all the areas and do not overlap."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(patches)) >= 0:
            area = area.union(patches.pop(index))
        patches.append(area)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches[1:])]
