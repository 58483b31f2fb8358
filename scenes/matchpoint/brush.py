"""Paints cards, gems, frames and lit groups where the camera sees them."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial

from pygame import BLEND_RGB_MULT, FRect, Surface, Vector2
from pygame.typing import Point

from game.matchpoint.rules import Move, Spot
from game.matchpoint.scoring import Cell, Group
from scenes.kit import art, theme
from scenes.kit.app import App
from scenes.matchpoint import cards, tokens
from scenes.matchpoint.camera import Camera

SPOT_SHARE, GEM_SHARE = 0.17, 0.46
SHARPENED_A_FRAME = 3
FRAMES_TO_SPEED_UP = 5
"""The first cards of a size cost most, because they make the parts for the others."""
DIM_STEPS, DIMMEST = 2, "#77719c"
LIP_DROP = 0.5 + cards.LIP - 0.065
"""From a card's centre to the middle of its lip's picture."""

Sketch = Callable[[int], Surface]
"""Makes a picture for a size in pixels."""


class Brush:
    """Draws in the table's own measure, the card.

    Making every picture anew for another zoom would take several frames' time. So they are
    stretched while the camera zooms, and then sharpened a few at a time.
    """

    def __init__(self, app: App, camera: Camera) -> None:
        self._app, self._camera = app, camera
        self._pictures: dict[Hashable, tuple[int, Surface]] = {}
        self._dimmed: dict[tuple[Surface, int], Surface] = {}
        self._size, self._still = 0.0, 0
        self._sharp_size = 0.0
        """The size at which new pictures are made, for which their parts are at hand."""

    def begin(self, view: FRect | None = None) -> None:
        """Starts a frame that shows `view`, and forgets the pictures that the last did not use."""
        camera = self._camera
        self._earlier, self._pictures = self._pictures, {}
        self._dimmed_earlier, self._dimmed = self._dimmed, {}
        self._still = self._still + 1 if self._size == camera.size.value else 0
        self._origin, self._size = camera.to_screen((0, 0)), camera.size.value
        self._view = (view or camera.rect.inflate(100, 100)).inflate(Vector2(self._size * 1.2))
        self._numerals = self._app.settings.numerals
        self._allowance = min(SHARPENED_A_FRAME, self._still / FRAMES_TO_SPEED_UP)
        if self._app.settings.animation == "off":
            self._allowance = math.inf
        if self._allowance or not self._sharp_size:
            self._sharp_size = self._size

    def card(
        self,
        move: Move,
        place: Point,
        zoom: float = 1,
        alpha: float = 1,
        turned: float = 1,
        angle: float = 0,
    ) -> None:
        """A loose card, whose top has its centre at `place`."""
        look = move.face, move.joker, self._numerals
        face, stretch = self._picture(look, partial(cards.card, *look), cards.CARD_SHARE)
        centre = self._on_screen(Vector2(place) + Vector2(0, zoom * cards.LIP / 2))
        if turned < 1:
            self._app.canvas.flip(face, centre, turned, zoom * stretch, alpha=alpha)
        else:
            self._app.canvas.image(face, centre, zoom * stretch, alpha, angle)

    def shadow(self, place: Point, zoom: float = 1, alpha: float = 1) -> None:
        self._stamp("shadow", cards.shadow, 1, place, zoom, alpha)

    def laid(
        self,
        moves: Iterable[Move],
        joints: Mapping[Spot, cards.Joints] | None = None,
        dim: float = 0,
    ) -> None:
        """Cards that lie on the table, fused by their `joints`, and darkened by `dim` up to 1."""
        canvas, origin, size = self._app.canvas, self._origin, self._size
        placed = [(move, Vector2(move.at) * size + origin) for move in moves]
        taken = {move.at for move, _ in placed}
        placed = [(move, centre) for move, centre in placed if self._view.collidepoint(centre)]
        lip, stretch = self._picture("lip", cards.lip, 1)
        for move, centre in placed:
            if (move.at[0], move.at[1] + 1) not in taken:
                canvas.image(lip, centre + Vector2(0, LIP_DROP * size), stretch)
        # A pixel too wide, so that rounding opens no crack between two cards.
        share, level = 1 + 1 / (size * canvas.scale), round(dim * DIM_STEPS)
        wanted, ink = canvas.pixels(size * share), canvas.colour(theme.INK)
        for move, centre in placed:
            key = move.face, move.joker, self._numerals, ink, joints and joints[move.at]
            made = self._earlier.get(key)
            if made and (made[0] == wanted or self._allowance <= 0):
                self._pictures[key] = made  # As _picture() would, without making a sketch.
                face, stretch = made[1], wanted / made[0]
            else:
                sketch = partial(
                    cards.on_table, *key[:4], joints=joints[move.at] if joints else None
                )
                face, stretch = self._picture(key, sketch, share)
            canvas.image(self._dim(face, level) if level else face, centre, stretch)
            if stretch != 1:
                self._app.redraw()

    def spots(
        self, spots: Iterable[Spot], fill: theme.Colour, edge: theme.Colour, zoom: float = 1
    ) -> None:
        """A dot on each."""
        canvas = self._app.canvas
        look = canvas.colour(fill), canvas.colour(edge)
        dot, stretch = self._picture((look, zoom), partial(tokens.dot, *look), SPOT_SHARE * zoom)
        for centre in filter(self._view.collidepoint, map(self._on_screen, spots)):
            canvas.image(dot, centre, stretch)

    def frame(
        self,
        place: Point,
        colour: theme.Colour,
        share: float = 1.05,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        self._stamp((colour, share), partial(art.frame, colour=colour), share, place, zoom, alpha)

    def dashes(self, place: Point) -> None:
        self._stamp("dashes", tokens.dashes, 1.14, place)

    def gem(self, corner: Cell, colour: theme.Colour, face: str, zoom: float = 1) -> None:
        """The gem in the middle of the square whose top left cell is `corner`."""
        place = corner[0] / 2, corner[1] / 2
        self._stamp(
            ("gem", colour, face), partial(tokens.gem, colour, face), GEM_SHARE, place, zoom
        )

    def group(
        self, group: Group, laid: Iterable[Move], hops: Mapping[Cell, float] | None = None
    ) -> None:
        """Its cells melt into one shape. A cell in `hops` is that high in the air, up to 1."""
        stars = {cards.star_cell(move) for move in laid if move.joker == group.value}
        (left, *_, right), (top, *_, bottom) = map(sorted, zip(*group.cells, strict=True))
        shape = frozenset((x - left, y - top) for x, y in group.cells), group.value
        middle = cards.middle([(left, top), (right, bottom)])
        self._stamp(shape, partial(cards.blob, *shape), 0.5, middle)
        hops = hops or {}
        for cell in sorted(group.cells, key=lambda it: (hops.get(it, 0), it)):
            look, hop = (group.value, cell in stars, self._numerals), hops.get(cell, 0)
            place = cell[0] / 2 - 0.25, cell[1] / 2 - 0.25 - 0.16 * hop
            self._stamp(look, partial(cards.cell, *look), cards.CELL_SHARE, place, 1 + 0.3 * hop)

    def _on_screen(self, place: Point) -> Vector2:
        return Vector2(place) * self._size + self._origin

    def _stamp(
        self,
        key: Hashable,
        sketch: Sketch,
        share: float,
        place: Point,
        zoom: float = 1,
        alpha: float = 1,
    ) -> None:
        picture, stretch = self._picture(key, sketch, share)
        self._app.canvas.image(picture, self._on_screen(place), stretch * zoom, alpha)

    def _dim(self, picture: Surface, level: int) -> Surface:
        """A darker copy is made once, where a veil over the table would cost every frame."""
        if (dimmed := self._dimmed_earlier.get((picture, level))) is None:
            dimmed = picture.copy()
            dimmed.fill(theme.mix(theme.WHITE, DIMMEST, level / DIM_STEPS), None, BLEND_RGB_MULT)
        self._dimmed[picture, level] = dimmed
        return dimmed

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
