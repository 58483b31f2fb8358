"""The positions that Mattix's illustrated rules and its lesson are built on."""

from game.mattix.levels import RULEBOOK_EXAMPLE, lay_out
from game.mattix.rules import Direction, Position, Square
from scenes.front import Example
from scenes.play.lesson import Chapter

NINE, SIX, TEN = Square(1, 4), Square(3, 4), Square(3, 0)
CUT_OFF = Position(
    board=((None, 4, 15, None), (1, None, 7, None), (None, None, 3, 2), (None, 5, None, 4)),
    marker=Square(1, 1),
    piles=((9, 10, 3), (6, 8, 2)),
)
NEGATIVES = lay_out([7, 2, 5, -4, None, -1, 3, 6, 0], Direction.ROWS)

EXAMPLES = (
    Example("mattix.rules.take", RULEBOOK_EXAMPLE, NINE),
    Example("mattix.rules.answer", RULEBOOK_EXAMPLE.play(NINE), SIX),
    Example("mattix.rules.must", NEGATIVES, Square(1, 2)),
    Example("mattix.rules.end", CUT_OFF, Square(1, 0)),
)
LESSON = (
    Chapter("mattix.lesson.trap", RULEBOOK_EXAMPLE, (NINE, SIX, TEN)),
    Chapter("mattix.lesson.cut_off", CUT_OFF, (Square(1, 0),)),
)
