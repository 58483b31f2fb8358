"""Draws one line of any text at all, from whichever font has its letters."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby

import pygame
from pygame import Font, Surface

from game import ASSETS
from scenes.kit.theme import Colour

BODY = str(ASSETS / "fonts" / "Oxanium-Bold.ttf")
TITLE = str(ASSETS / "fonts" / "RussoOne-Regular.ttf")
FALLBACK = str(ASSETS / "fonts" / "DejaVuSans-Bold.ttf")
SYSTEM_FONTS = (
    *("notosanscjksc", "droidsansfallback", "symbola"),
    *("microsoftyahei", "malgungothic", "nirmalaui", "segoeuisymbol", "arialunicodems"),
)
RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}

# In font sizes. Every line has the same box, so that baselines agree whatever the font.
BASELINE = 0.95
LINE_HEIGHT = 1.2


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """The text on one line, less whatever is invisible or would upset the renderer."""
    text = unicodedata.normalize("NFC", text)
    spaced = (" " if letter.isspace() and letter != "\xa0" else letter for letter in text)
    return "".join(letter for letter in spaced if _visible(letter))


@lru_cache(maxsize=256)
def width(line: str, face: str, size: int) -> int:
    return sum(font.size(run)[0] for font, run in _runs(line, face, size))


def render(line: str, face: str, size: int, colour: Colour) -> Surface:
    """`line` must be plain()."""
    picture = Surface((width(line, face, size), round(size * LINE_HEIGHT) + 1), pygame.SRCALPHA)
    x = 0
    for font, run in _runs(line, face, size):
        if font.size(run)[0]:  # render() raises on text of no width, such as a lone accent.
            # A letter that is taller than its font says, such as É, pushes the baseline down.
            ascent = max([font.get_ascent(), *(box[3] for box in font.metrics(run) if box)])
            top = round(size * BASELINE) - ascent
            x += picture.blit(font.render(run, True, colour), (x, top)).width
    return picture


def forget() -> None:
    """Fonts die with pygame.font, so none may outlive it."""
    _font.cache_clear()


def _visible(letter: str) -> bool:
    blanks = "\u115f\u1160\u2800\u3164\uffa0\ufe0e\ufe0f\u034f"
    return unicodedata.category(letter) not in ("Cc", "Cf", "Cs") and letter not in blanks


def _runs(line: str, face: str, size: int) -> list[tuple[Font, str]]:
    if line.isascii():
        return [(_font(face, size), line)]
    sources: list[tuple[str, str]] = []
    for letter in line:
        follows = sources and (letter == " " or unicodedata.combining(letter))
        sources.append(sources[-1] if follows else _source(letter, face))
    runs = groupby(zip(sources, line, strict=True), key=lambda pair: pair[0])
    return [
        (_font(path, size, script), "".join(letter for _, letter in run))
        for (path, script), run in runs
    ]


@lru_cache(maxsize=2048)
def _source(letter: str, face: str) -> tuple[str, str]:
    """The font and the script for a letter. One that no font has shows as an empty box."""
    script = RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter), "")
    shipped = next((path for path in (face, BODY, FALLBACK) if _has(path, letter)), None)
    path = shipped or next((path for path in _system_fonts() if _has(path, letter)), FALLBACK)
    return path, script


def _has(path: str, letter: str) -> bool:
    font = _font(path, 100)
    return font.metrics(letter) != font.metrics("\U000ffffd")  # What a missing glyph measures.


@cache
def _system_fonts() -> list[str]:
    return [path for name in SYSTEM_FONTS if (path := pygame.font.match_font(name))]


@lru_cache(maxsize=48)
def _font(path: str, size: int, script: str = "") -> Font:
    font = Font(path, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
