"""The pages of Mattix's illustrated rules."""

from game.mattix.lessons import CUT_OFF, LESSONS, NEGATIVES, NINE, SIX, TEN
from game.mattix.levels import RULEBOOK_EXAMPLE
from game.mattix.rules import Square
from scenes.front import Example

__all__ = ["CUT_OFF", "EXAMPLES", "LESSON", "NEGATIVES", "NINE", "SIX", "TEN"]

EXAMPLES = (
    Example("mattix.rules.take", RULEBOOK_EXAMPLE, NINE),
    Example("mattix.rules.answer", RULEBOOK_EXAMPLE.play(NINE), SIX),
    Example("mattix.rules.must", NEGATIVES, Square(1, 2)),
    Example("mattix.rules.end", CUT_OFF, Square(1, 0)),
)
LESSON = LESSONS[""]
