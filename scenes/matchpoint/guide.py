"""The positions that Match Point's illustrated rules and its lesson are built on."""

from game.matchpoint.rules import Move, Position, Table
from scenes.front import Example
from scenes.play.lesson import Chapter


def _last_card(held: str, *laid: Move, advanced: bool = False) -> Position:
    return Position(
        Table(laid, advanced), ((held,),), pile=(), box=(), open_hands=True, totals=(0,)
    )


_CORNER = Move((0, 0), "1342"), Move((0, 1), "1453")
GROUPS = _last_card("4312", *_CORNER), Move((1, 0), "3124")
MULTIPLIER = _last_card("2431", *_CORNER, advanced=True), Move((1, 0), "3124")
SQUARE = (
    _last_card("2314", Move((0, 0), "1243"), Move((1, 0), "5124"), Move((0, 1), "1452")),
    Move((1, 1), "4231"),
)
JOKER = _last_card("*512", Move((0, 0), "1523")), Move((1, 0), "*512", 5)
PAIR = _last_card("5124", Move((0, 0), "1243")), Move((1, 0), "5124")

EXAMPLES = (
    Example("matchpoint.rules.lay", *PAIR),
    Example("matchpoint.rules.groups", *GROUPS),
    Example("matchpoint.rules.square", *SQUARE),
    Example("matchpoint.rules.joker", *JOKER),
    Example("matchpoint.rules.advanced", *MULTIPLIER),
)
LESSON = tuple(
    Chapter(f"matchpoint.lesson.{name}", start, [move])
    for name, (start, move) in {"square": SQUARE, "joker": JOKER, "multiplier": MULTIPLIER}.items()
)
