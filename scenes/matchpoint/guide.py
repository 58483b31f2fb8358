"""The pages of Match Point's illustrated rules."""

from game.matchpoint.lessons import GROUPS, JOKER, LESSONS, MULTIPLIER, PAIR, SQUARE
from scenes.front import Example

__all__ = ["EXAMPLES", "GROUPS", "JOKER", "LESSON", "MULTIPLIER", "PAIR", "SQUARE"]

EXAMPLES = (
    Example("matchpoint.rules.lay", *PAIR),
    Example("matchpoint.rules.groups", *GROUPS),
    Example("matchpoint.rules.square", *SQUARE),
    Example("matchpoint.rules.joker", *JOKER),
    Example("matchpoint.rules.advanced", *MULTIPLIER),
)
LESSON = LESSONS[""]
