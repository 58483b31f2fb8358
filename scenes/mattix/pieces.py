"""What Mattix's pieces look like."""

from pygame import FRect, Surface
from pygame.math import clamp

from scenes.kit import art, layout, text, theme
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.theme import Colour


def piece(canvas: Canvas, value: int | None, size: float, lit: float = 1) -> Surface:
    """None is the marker."""
    if value is None:
        return _marker(canvas.pixels(size))
    dimmed, bright, ink = map(canvas.colour, colours(value))
    return _numbered(value, canvas.pixels(size), theme.mix(dimmed, bright, lit), ink)


def colours(value: int) -> tuple[Colour, Colour, Colour]:
    """Those of a piece's face, dimmed and lit, and of its number."""
    if value < 0:
        return theme.NEGATIVE_DIMMED, theme.NEGATIVE, theme.WHITE
    return theme.TILE_DIMMED, theme.TILE, theme.INK


def emblem(canvas: Canvas, rect: FRect, seconds: float) -> None:
    places = layout.columns(layout.centred(rect, 362, 66), 5, 8)
    for number, (value, place) in enumerate(zip((4, None, -2, 9, 15), places, strict=True)):
        into_wave = (seconds - 0.12 * number) % 6 - 2
        turned = clamp(abs(into_wave - 0.7) / 0.3 - 1.3, 0, 1)
        canvas.flip(piece(canvas, value, place.width), place.center, turned)


@cached
def _slab(size: int, colour: Colour) -> Surface:
    return art.svg(art.slab_shape(colour), (size, size))


@cached
def _numbered(value: int, size: int, face: Colour, ink: Colour) -> Surface:
    picture, digits = _slab(size, face).copy(), text.number(value)
    text.stamp(picture, digits, 0.54 if len(digits) < 3 else 0.45, ink, 0.47)
    return picture


@cached
def _marker(size: int) -> Surface:
    return art.svg(art.slab_shape(theme.GOLD) + art.star_shape(31, theme.INK, 50), (size, size))
