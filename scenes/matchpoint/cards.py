"""What Match Point's cards look like."""

import math
from collections.abc import Collection

from pygame import SRCALPHA, FRect, Surface, Vector2

from game.matchpoint.cards import CORNERS, STAR
from game.matchpoint.rules import Move
from game.matchpoint.scoring import Cell, block
from scenes.kit import art, text, theme
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.theme import Colour

CARD_SHARE, CELL_SHARE = 0.975, 0.435
CELL_OFFSET = 0.2325
"""From a card's centre to a cell's, in card widths."""
LIP = 0.015
_LOW, _MID, _HIGH = 26, 50, 74
_TWO = [(_LOW, _LOW), (_HIGH, _HIGH)]
_FOUR = [*_TWO, (_LOW, _HIGH), (_HIGH, _LOW)]
PIPS = {1: [(_MID, _MID)], 2: _TWO, 3: [*_TWO, (_MID, _MID)], 4: _FOUR, 5: [*_FOUR, (_MID, _MID)]}


@cached
def card(face: str, joker: int | None, numerals: bool, size: int) -> Surface:
    return _printed(_blank(size).copy(), face, joker, numerals)


def on_table(face: str, joker: int | None, numerals: bool, table: Colour, size: int) -> Surface:
    """A card with the table in its corners, which is quicker to draw because it is opaque."""
    picture = Surface((size, size))
    picture.fill(table)
    picture.blit(_blank(size))
    return _printed(picture, face, joker, numerals)


def _printed(picture: Surface, face: str, joker: int | None, numerals: bool) -> Surface:
    size = picture.width
    for symbol, corner in zip(face, CORNERS, strict=True):
        value = joker if symbol == STAR else int(symbol)
        part = cell(value, symbol == STAR, numerals, round(size * CELL_SHARE))
        picture.blit(part, part.get_rect(center=(_offset(corner) + Vector2(0.5)) * size))
    return picture


def middle(cells: Collection[Cell]) -> Vector2:
    """Where on the table the middle of some cells is, in cards."""
    return sum(map(Vector2, cells), Vector2()) / len(cells) / 2 - (0.25, 0.25 + LIP)


def star_cell(move: Move) -> Cell | None:
    return dict(zip(move.face, move.cells, strict=True)).get(STAR)


@cached
def blob(cells: frozenset[Cell], value: int, pitch: int) -> Surface:
    """The outline of a group whose top and left edges are at 0."""
    width, height = (round((max(axis) + 1.2) * pitch) for axis in zip(*cells, strict=True))
    picture = Surface((width, height), SRCALPHA)
    shade = theme.mix(theme.VALUES[value], theme.INK, 0.45)
    for share, colour in ((1.16, theme.INK), (1.04, theme.WHITE), (0.9, shade)):
        square = art.square(round(pitch * share), colour, line=0)
        rects = {
            cell: square.get_rect(center=(Vector2(cell) + Vector2(0.6)) * pitch) for cell in cells
        }
        for (x, y), rect in rects.items():
            picture.blit(square, rect)
            # Bridges to the neighbours fill the notches between rounded corners.
            if (x + 1, y) in rects:
                picture.fill(colour, rect.move_to(x=rect.centerx, width=pitch))
            if (x, y + 1) in rects:
                picture.fill(colour, rect.move_to(y=rect.centery, height=pitch))
            if rects.keys() >= set(block(x, y)):
                picture.fill(colour, (rect.center, (pitch, pitch)))
    return picture


@cached
def cell(value: int | None, star: bool, numerals: bool, size: int) -> Surface:
    """A star with no value is a joker that is still to be named."""
    shapes = art.rounded(0, 0, 100, 100, 16, theme.VALUES[value] if value else theme.PANEL)
    if star or not value:
        shapes += art.star_shape(44 if value else 38, theme.INK if value else theme.GOLD, 54)
    elif not numerals:
        shapes += "".join(
            f'<circle cx="{x}" cy="{y}" r="10" fill="{theme.INK}"/>' for x, y in PIPS[value]
        )
    picture = art.svg(shapes, (size, size))
    if value and star:
        text.stamp(picture, str(value), 0.48, theme.WHITE, 0.55)
    elif value and numerals:
        text.stamp(picture, str(value), 0.78, theme.INK)
    return picture


def emblem(canvas: Canvas, rect: FRect, seconds: float) -> None:
    size, centre = canvas.pixels(82), Vector2(rect.center)
    canvas.image(card("1342", None, False, size), centre - (92, 0))
    canvas.image(card("3124", None, False, size), centre - (8, 0))
    away = min(1, max(0, 0.6 + math.cos(seconds * 1.1)))
    place = centre + Vector2(76 + 26 * away, -4 * away)
    canvas.image(card("15*2", None, False, size), place, angle=-13 * away)


@cached
def _blank(size: int) -> Surface:
    lip = art.rounded(0, 4, 100, 96, 11, theme.mix(theme.TILE, theme.BACK, 0.55))
    return art.svg(lip + art.rounded(0, 0, 100, 97, 11, theme.TILE), (size, size))


def _offset(corner: Cell) -> Vector2:
    return (Vector2(corner) * 2 - (1, 1)) * CELL_OFFSET - (0, LIP)
