"""Match Point on screen."""

from game.matchpoint import MATCH_POINT
from scenes.front import Front
from scenes.kit import theme
from scenes.matchpoint import cards, guide
from scenes.matchpoint.scene import MatchPointScene
from scenes.matchpoint.solo import ChallengeScene, host_for
from scenes.matchpoint.table import TableView

FRONT = Front(
    game=MATCH_POINT,
    accent=theme.PINK,
    usual_variant="basic",
    options=("closed",),
    emblem=cards.emblem,
    scene=MatchPointScene,
    board=TableView,
    solo=ChallengeScene,
    examples=guide.EXAMPLES,
    lesson=guide.LESSON,
    host=host_for,
)
