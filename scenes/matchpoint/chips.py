"""A card's score as a row of chips, each in the colour of the group that it counts."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2
from pygame.math import lerp

from game.matchpoint.scoring import SQUARE_BONUS, Score
from scenes.kit import text, theme
from scenes.kit.canvas import Canvas, OutlinedWords
from scenes.kit.motion import ease_in_out, overshoot
from scenes.kit.theme import Colour
from scenes.matchpoint import tokens

HEIGHTS = (54, 44, 36, 28, 20)
"""A long sum takes smaller chips."""
RICHEST = 70
"""From this many points on, the fanfare grows no more."""
GAP = 0.1
FLIGHT = 0.6
"""The share of a step that a chip takes to reach the row. It then settles."""


class Term(NamedTuple):
    """One thing in the row, and the step of Score.spelling() at which it joins."""

    step: int
    words: str
    colour: Colour
    chip: bool = False


@lru_cache(maxsize=16)
def terms(score: Score) -> tuple[Term, ...]:
    """The sum as the rulebook writes it. Its result comes last."""
    row = []
    for step, group in enumerate(score.groups):
        row += [Term(step, "+", theme.WHITE)] if step else []
        row.append(Term(step, f"{len(group.cells)}×{group.value}", theme.VALUES[group.value], True))
    step = len(score.groups)
    if score.multiplier > 1:
        row = [Term(step, "(", theme.WHITE), *row, Term(step, ")", theme.WHITE)]
        row.append(Term(step, f"×{score.multiplier}", theme.PINK, True))
        step += 1
    for _ in score.squares:
        row += [Term(step, "+", theme.WHITE), Term(step, str(SQUARE_BONUS), theme.TILE, True)]
        step += 1
    return (*row, Term(step, f"= {score.points}", theme.GOLD))


def weight(score: Score) -> float:
    """How big a score is, from 0 to 1."""
    return min(1, score.points / RICHEST)


def draw_sum(
    canvas: Canvas,
    rect: FRect,
    score: Score,
    progress: Callable[[int], float] = lambda step: 1,
    origin: Callable[[int], Vector2 | None] = lambda step: None,
    result: Colour = theme.GOLD,
) -> None:
    """Draws the terms whose step has begun. A chip flies in from its step's `origin`."""
    *parts, last = terms(score)
    row = [*parts, last._replace(colour=result)]
    for height in HEIGHTS:
        pictures = [_picture(canvas, term, height, score) for term in row]
        widths = [picture.width / canvas.scale + GAP * height for picture in pictures]
        if sum(widths) <= rect.width:
            break
    left, reached = rect.centerx - sum(widths) / 2, -1
    for term, picture, width in zip(row, pictures, widths, strict=True):
        home, left = Vector2(left + width / 2, rect.centery), left + width
        if share := progress(term.step):
            reached = max(reached, term.step)
            centre, zoom = _pose(term, share, home, origin(term.step), weight(score))
            canvas.image(picture, centre, zoom)
    if reached >= 0:
        area = Rect(0, 0, canvas.pixels(sum(widths)), canvas.pixels(height))
        area.center = canvas.pixels(rect.centerx), canvas.pixels(rect.centery)
        canvas.words.append(OutlinedWords(score.spelling()[reached], area, theme.WHITE, False))


def _picture(canvas: Canvas, term: Term, height: int, score: Score) -> Surface:
    if term.chip:
        return tokens.chip(term.words, term.colour, canvas.pixels(height))
    share = 0.6
    if term.words.startswith("="):
        share = 0.8 + 0.2 * round(2 * weight(score))  # Few sizes, as each one costs a font.
    return text.outlined(term.words, canvas.pixels(height * share), term.colour)


def _pose(
    term: Term, share: float, home: Vector2, start: Vector2 | None, punch: float
) -> tuple[Vector2, float]:
    """Where a term is, and how large, when its step is `share` along."""
    if share >= 1:
        return home, 1
    if term.words.startswith("="):
        return home, lerp(1.6 + punch, 1, overshoot(share), False)
    if not (term.chip and start):
        return home, overshoot(share)
    if share < FLIGHT:
        return start.lerp(home, ease_in_out(share / FLIGHT) ** 2), min(1.3, 0.5 + 4 * share)
    return home, lerp(1.3, 1, overshoot((share - FLIGHT) / (1 - FLIGHT)), False)
