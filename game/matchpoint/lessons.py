"""The positions that teach Match Point, each with the move to make."""

from game.matchpoint.rules import Move, Position, Table
from game.rules import Chapter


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

_CHAPTERS = {"square": SQUARE, "joker": JOKER, "multiplier": MULTIPLIER}
LESSONS = {
    "": tuple(
        Chapter(f"matchpoint.lesson.{name}", start, [move])
        for name, (start, move) in _CHAPTERS.items()
    )
}
