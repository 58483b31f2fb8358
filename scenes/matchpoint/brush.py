"""Paints cards, frames and lit groups where the camera sees them."""

from collections.abc import Iterable

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from game.matchpoint.rules import Move, Spot
from game.matchpoint.scoring import Group
from scenes.kit import art, theme
from scenes.kit.canvas import Canvas
from scenes.matchpoint import cards
from scenes.matchpoint.camera import Camera

SPOT_SHARE = 0.88


class Brush:
    """Pictures are made for the size that the camera is going to, and stretched on the way."""

    def __init__(self, canvas: Canvas, camera: Camera, numerals: bool) -> None:
        self.canvas, self.camera, self.numerals = canvas, camera, numerals
        self.zoom = camera.size.value / camera.size.target
        self._view = camera.rect.inflate(Vector2(camera.size.value + 100))

    def face(self, move: Move) -> Surface:
        return cards.card(move.face, move.joker, self._pixels(cards.CARD_SHARE), self.numerals)

    def cards(self, moves: Iterable[Move], turned: float) -> None:
        for move in moves:
            if self._view.collidepoint(centre := self.camera.to_screen(move.at)):
                self.canvas.flip(self.face(move), centre, turned, self.zoom)

    def spots(self, spots: Iterable[Spot], fill: theme.Colour, edge: theme.Colour) -> None:
        canvas = self.canvas
        outline = art.square(
            self._pixels(SPOT_SHARE), canvas.colour(fill), canvas.colour(edge), 2.5
        )
        if self.zoom != 1:
            outline = pygame.transform.scale_by(outline, self.zoom)
        for spot in spots:
            if self._view.collidepoint(centre := self.camera.to_screen(spot)):
                canvas.image(outline, centre)

    def frame(self, place: Point, colour: theme.Colour, share: float = 1.05) -> None:
        self._stamp(art.frame(self._pixels(share), colour), place)

    def group(self, group: Group, laid: Iterable[Move]) -> None:
        """Its cells melt into one shape."""
        stars = {cards.star_cell(move) for move in laid}
        left, top = (min(axis) for axis in zip(*group.cells, strict=True))
        right, bottom = (max(axis) for axis in zip(*group.cells, strict=True))
        shape = frozenset((x - left, y - top) for x, y in group.cells)
        blob = cards.blob(shape, group.value, self._pixels(0.5))
        self._stamp(blob, cards.middle([(left, top), (right, bottom)]))
        for cell in group.cells:
            size = self._pixels(cards.CELL_SHARE * 0.92)
            self._stamp(
                cards.cell(group.value, cell in stars, size, self.numerals), cards.middle([cell])
            )

    def _pixels(self, share: float) -> int:
        return self.canvas.pixels(self.camera.size.target * share)

    def _stamp(self, picture: Surface, place: Point) -> None:
        self.canvas.image(picture, self.camera.to_screen(place), self.zoom)
