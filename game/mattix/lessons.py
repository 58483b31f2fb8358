"""The positions that teach Mattix."""

from game.mattix.levels import RULEBOOK_EXAMPLE, lay_out
from game.mattix.rules import Direction, Position, Square
from game.rules import Chapter

NINE, SIX, TEN = Square(1, 4), Square(3, 4), Square(3, 0)
CUT_OFF = Position(
    board=((None, 4, 15, None), (1, None, 7, None), (None, None, 3, 2), (None, 5, None, 4)),
    marker=Square(1, 1),
    piles=((9, 10, 3), (6, 8, 2)),
)
NEGATIVES = lay_out([7, 2, 5, -4, None, -1, 3, 6, 0], Direction.ROWS)

BELOW_ZERO = Position(
    board=((None, -3, None), (None, -5, 4), (None, None, None)),
    marker=Square(0, 0),
    piles=((2,), (6,)),
)

LESSONS = {
    "": (
        Chapter("mattix.lesson.trap", RULEBOOK_EXAMPLE, (NINE, SIX, TEN)),
        Chapter("mattix.lesson.cut_off", CUT_OFF, (Square(1, 0),)),
    ),
    "negatives": (
        Chapter("mattix.lesson.minus", BELOW_ZERO, (Square(0, 1), Square(1, 1), Square(1, 2))),
    ),
}


def lesson_for(position: Position) -> str:
    return "negatives" if any(value < 0 for value in position.pieces.values()) else ""
