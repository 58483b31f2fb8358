"""The palette."""

from functools import lru_cache

import pygame

Colour = str

INK = "#120e2e"
WELL = "#171239"
PANEL = "#211a4d"
BUTTON = "#342a76"
RIM = "#3d3288"
EDGE = "#3b3180"
TEXT = "#f6f3ff"
DIM = "#b4ade4"
FADED = "#8d85c4"
WHITE = "#ffffff"
CYAN = "#2fe0f0"
PINK = "#ff77b6"
GOLD = "#ffd23f"
GREEN = "#63dd8e"
ORANGE = "#ff9a5c"
LILAC = "#c58bff"
CORAL = "#ff8f93"
TILE = "#fff6e3"
TILE_DIMMED = "#aaa4b8"
NEGATIVE = "#cf2f3c"
NEGATIVE_DIMMED = "#7c2a48"
BACK = "#6a4de0"
OUTLINE = "#5d51b8"
SKY = ("#2c1a68", "#09061a")

SEATS = (CYAN, PINK, GREEN, ORANGE, LILAC)
VALUES = {1: "#7fd4ff", 2: "#63dd8e", 3: "#ffd84d", 4: "#ff8f4d", 5: "#c58bff"}

HIGH_CONTRAST = {
    INK: "#000000",
    WELL: "#000000",
    PANEL: "#05040f",
    BUTTON: "#2a2640",
    RIM: "#c9c4f0",
    EDGE: "#c9c4f0",
    OUTLINE: WHITE,
    TEXT: WHITE,
    DIM: WHITE,
    FADED: "#b8b8c8",
    TILE: WHITE,
    NEGATIVE: "#a80f1e",
    NEGATIVE_DIMMED: "#480d1c",
    SKY[0]: "#000000",
    SKY[1]: "#000000",
}


@lru_cache(maxsize=512)
def mix(start: Colour, end: Colour, amount: float) -> Colour:
    """In sixteenths, so that a fade reuses a few cached pictures."""
    mixed = pygame.Color(start).lerp(end, round(pygame.math.clamp(amount, 0, 1) * 16) / 16)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}"
