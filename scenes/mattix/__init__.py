"""Mattix on screen."""

from game.mattix import MATTIX
from scenes.front import Front
from scenes.kit import theme
from scenes.mattix import guide, pieces
from scenes.mattix.board import MattixBoard
from scenes.mattix.ladder import LadderScene, host_for
from scenes.mattix.scene import MattixScene

FRONT = Front(
    game=MATTIX,
    accent=theme.CYAN,
    usual_variant="level2",
    options=("columns", "fair"),
    emblem=pieces.emblem,
    scene=MattixScene,
    board=MattixBoard,
    solo=LadderScene,
    examples=guide.EXAMPLES,
    lesson=guide.LESSON,
    host=host_for,
)
