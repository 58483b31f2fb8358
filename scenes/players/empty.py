"""What a list shows while it has nothing in it."""

from pygame import FRect

from scenes.kit import layout, theme
from scenes.kit.canvas import Canvas
from scenes.kit.scene import Scene


def draw_empty(scene: Scene, words: str, canvas: Canvas, rect: FRect) -> None:
    """The player looks over a sign."""
    picture, sign = layout.rows(layout.centred(rect, 560, 330), [220, layout.REST])
    scene.actor(scene.app.store.players.current.face).draw(canvas, picture.move(0, 12).center, 220)
    face = canvas.plate(sign, theme.CREAM, 24, 7)
    canvas.text(words, face.inflate(-40, -20), 26, theme.INK)
