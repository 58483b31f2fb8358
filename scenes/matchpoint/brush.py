"""Paints cards, frames and lit groups where the camera sees them."""

import math
from collections.abc import Callable, Hashable, Iterable
from functools import partial

from pygame import Surface, Vector2
from pygame.typing import Point

from game.matchpoint.rules import Move, Spot
from game.matchpoint.scoring import Group
from scenes.kit import art, theme
from scenes.kit.app import App
from scenes.matchpoint import cards
from scenes.matchpoint.camera import Camera

SPOT_SHARE = 0.88
SHARPENED_A_FRAME = 3
FRAMES_TO_SPEED_UP = 5
"""The first cards of a size cost most, because they make the parts for the others."""

Sketch = Callable[[int], Surface]
"""Makes a picture for a size in pixels."""


class Brush:
    """Making every picture anew for another zoom would take several frames' time. So they are
    stretched while the camera zooms, and then sharpened a few at a time."""

    def __init__(self, app: App, camera: Camera) -> None:
        self._app, self._camera = app, camera
        self._pictures: dict[Hashable, tuple[int, Surface]] = {}
        self._size, self._still = 0.0, 0
        self._sharp_size = 0.0
        """The size at which new pictures are made, for which their parts are at hand."""

    def begin(self) -> None:
        """Starts a frame, and forgets the pictures that the last one did not use."""
        camera = self._camera
        self._earlier, self._pictures = self._pictures, {}
        self._still = self._still + 1 if self._size == camera.size.value else 0
        self._origin, self._size = camera.to_screen((0, 0)), camera.size.value
        self._view = camera.rect.inflate(Vector2(self._size + 100))
        self._numerals = self._app.settings.numerals
        self._allowance = min(SHARPENED_A_FRAME, self._still / FRAMES_TO_SPEED_UP)
        if self._app.settings.animation == "off":
            self._allowance = math.inf
        if self._allowance or not self._sharp_size:
            self._sharp_size = self._size

    def card(
        self, move: Move, place: Point, zoom: float = 1, alpha: float = 1, turned: float = 1
    ) -> None:
        look = move.face, move.joker, self._numerals
        face, stretch = self._picture(look, partial(cards.card, *look), cards.CARD_SHARE)
        self._app.canvas.flip(face, self._on_screen(place), turned, zoom * stretch, alpha=alpha)

    def laid(self, moves: Iterable[Move]) -> None:
        canvas = self._app.canvas
        for move in moves:
            if self._view.collidepoint(centre := self._on_screen(move.at)):
                look = move.face, move.joker, self._numerals, canvas.colour(theme.WELL)
                face, stretch = self._picture(
                    look, partial(cards.on_table, *look), cards.CARD_SHARE
                )
                canvas.image(face, centre, stretch)

    def spots(self, spots: Iterable[Spot], fill: theme.Colour, edge: theme.Colour) -> None:
        canvas = self._app.canvas
        fill, edge = canvas.colour(fill), canvas.colour(edge)
        sketch = partial(art.square, fill=fill, edge=edge, line=2.5)
        outline, stretch = self._picture((fill, edge), sketch, SPOT_SHARE)
        for centre in filter(self._view.collidepoint, map(self._on_screen, spots)):
            canvas.image(outline, centre, stretch)

    def frame(self, place: Point, colour: theme.Colour, share: float = 1.05) -> None:
        self._stamp((colour, share), partial(art.frame, colour=colour), share, place)

    def group(self, group: Group, laid: Iterable[Move]) -> None:
        """Its cells melt into one shape."""
        stars = {cards.star_cell(move) for move in laid if move.joker == group.value}
        (left, *_, right), (top, *_, bottom) = map(sorted, zip(*group.cells, strict=True))
        shape = frozenset((x - left, y - top) for x, y in group.cells), group.value
        middle = cards.middle([(left, top), (right, bottom)])
        self._stamp(shape, partial(cards.blob, *shape), 0.5, middle)
        for cell in group.cells:
            look = group.value, cell in stars, self._numerals
            self._stamp(look, partial(cards.cell, *look), cards.CELL_SHARE, cards.middle([cell]))

    def _on_screen(self, place: Point) -> Vector2:
        return Vector2(place) * self._size + self._origin

    def _stamp(self, key: Hashable, sketch: Sketch, share: float, place: Point) -> None:
        picture, stretch = self._picture(key, sketch, share)
        self._app.canvas.image(picture, self._on_screen(place), stretch)

    def _picture(self, key: Hashable, sketch: Sketch, share: float) -> tuple[Surface, float]:
        """A picture that is `share` of a card wide, and how much it must be stretched."""
        pixels = self._app.canvas.pixels
        wanted, made = pixels(self._size * share), self._pictures.get(key) or self._earlier.get(key)
        if made is None or (made[0] != wanted and self._allowance > 0):
            self._allowance -= 1
            size = pixels(self._sharp_size * share)
            made = size, sketch(size)
        if made[0] != wanted:
            self._app.redraw()
        self._pictures[key] = made
        return made[1], wanted / made[0]
