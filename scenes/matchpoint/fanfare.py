"""The popups and sounds for a card that scores."""

from pygame import FRect, Vector2

from game.matchpoint.rules import Laying
from game.matchpoint.scoring import Score, block
from scenes.kit import text, theme
from scenes.kit.scene import Scene
from scenes.matchpoint import cards
from scenes.matchpoint.camera import Camera

RICHEST = 70


def first_square_step(score: Score) -> int:
    return len(score.groups) + (score.multiplier > 1)


def cheer(
    scene: Scene,
    camera: Camera,
    laying: Laying,
    colour: theme.Colour,
    step: int,
    goal: FRect | None,
) -> None:
    """For one step of the spelled sum. The last step's popup flies to `goal`."""
    speaker, effects, score = scene.app.speaker, scene.effects, laying.score
    card, weight = camera.to_screen(laying.move.at), min(1, score.points / RICHEST)
    # Popups go above or below the card, where there is more room, so that its groups stay in sight.
    away = Vector2(0, -1 if card.y > camera.rect.centery - 60 else 1)
    beside = card + away * (camera.size.value * 1.1 + 30) + Vector2(0, 15)
    square = step - first_square_step(score)
    if step < len(score.groups):
        group = score.groups[step]
        speaker.points(min(1, sum(it.points for it in score.groups[: step + 1]) / RICHEST))
        middle = camera.to_screen(cards.middle(group.cells))
        effects.popup(str(group.points), middle, 34, theme.WHITE, stay=0.25)
    elif square < 0:
        speaker.points(weight)
        size = 44 + 8 * score.multiplier
        effects.popup(f"×{score.multiplier}", beside, size, theme.PINK, stay=0.3)
    elif square < len(score.squares):
        speaker.play("bonus")
        effects.burst(camera.to_screen(cards.middle(block(*score.squares[square]))), 34, 420)
        banner = camera.rect.center + Vector2(0, 24) + away * (camera.rect.height / 2 - 44)
        effects.popup(scene.app.say("matchpoint.bonus"), banner, 60, theme.GOLD, stay=0.8)
    else:
        words = text.number(score.points, signed=True)
        colour = colour if score.points else theme.DIM
        effects.popup(words, beside, 42 + 44 * weight, colour, goal.center if goal else None)
        effects.burst(card, round(24 * weight) if weight > 0.5 else 0)
