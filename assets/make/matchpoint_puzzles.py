"""Finds the Match Point puzzles: `python -m assets.make.matchpoint_puzzles`.

A puzzle is the end of a short solo game. Exactly one way to lay the last cards makes the most
points, and its difficulty is the number of ways there are.
"""

import json
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from game import ASSETS, records
from game.matchpoint import MATCH_POINT
from game.matchpoint.board import Board, Option
from game.matchpoint.cards import PLAIN_CARDS, STAR_CARDS, card_of, turned
from game.matchpoint.rules import Position
from game.matchpoint.worth import POINTS_ONLY, solo_weights
from game.rules import shuffled
from game.session import Seat, Session

PUZZLES_FILE = ASSETS / "puzzles" / "matchpoint.json"
GRADES = {"easy": 0, "medium": 300, "hard": 10_000}
"""The lowest difficulty of each grade."""
_BIG_MULTIPLIER = 3
_LONGEST_PLAIN_GROUP = 4
_BUILDERS_CHOICE = 6
_BUILDERS_HORIZON = 10


class Recipe(NamedTuple):
    table: int
    """How many cards lie on the table."""
    hand: str
    """A "p" for each plain card, and a "*" for each star card."""
    themes: str


RECIPES = [
    Recipe(2, "p", "match"),
    Recipe(3, "p", "match"),
    Recipe(3, "p", "square"),
    Recipe(4, "p", "multiplier"),
    Recipe(4, "p", "chain"),
    Recipe(5, "p", "square"),
    Recipe(6, "p", "multiplier"),
    Recipe(7, "p", "chain multiplier"),
    Recipe(2, "*", "square"),
    Recipe(3, "*", "chain"),
    Recipe(4, "*", "multiplier"),
    Recipe(5, "*", "chain square"),
    Recipe(12, "*", "chain multiplier"),
    Recipe(14, "*", "chain square"),
    Recipe(2, "pp", "setup"),
    Recipe(3, "pp", "setup"),
    Recipe(3, "pp", "setup multiplier"),
    Recipe(4, "pp", "setup square"),
    Recipe(4, "pp", "setup chain"),
    Recipe(5, "pp", "setup multiplier"),
    Recipe(6, "pp", "setup square multiplier"),
    Recipe(7, "pp", "setup chain square multiplier"),
    Recipe(8, "pp", "setup chain multiplier"),
    Recipe(2, "p*", "setup square"),
    Recipe(4, "p*", "setup chain"),
    Recipe(4, "p*", "setup square multiplier"),
    Recipe(5, "p*", "setup square"),
    Recipe(6, "p*", "setup chain multiplier"),
    Recipe(7, "p*", "setup chain square"),
    Recipe(8, "p*", "setup multiplier"),
    Recipe(9, "p*", "setup chain square multiplier"),
    Recipe(10, "p*", "setup chain"),
    Recipe(12, "p*", "setup chain multiplier"),
    Recipe(4, "**", "setup chain square"),
    Recipe(6, "**", "setup chain multiplier"),
    Recipe(8, "**", "chain square multiplier"),
]


def build(recipe: Recipe, rng: Random) -> Session[Position, Any]:
    """A solo game that a fair player has played up to its last cards."""
    plain, stars = shuffled(PLAIN_CARDS, rng), shuffled(STAR_CARDS, rng)
    start, hand = plain.pop(), [(stars if kind == "*" else plain).pop() for kind in recipe.hand]
    # Stars come up twice as often as in a real deal, or few tables would hold a chain.
    to_lay = shuffled(plain[: 2 * len(stars)] + stars, rng)[: recipe.table - 1]
    deck = [turned(card, int(rng.random() * 4)) for card in (start, *to_lay, *hand)]
    advanced = "multiplier" in recipe.themes
    session = Session(MATCH_POINT, [Seat("P1")], Position.dealt(deck, 1, advanced, open_hands=True))
    for card in to_lay:
        board = Board.of(session.state.table, solo_weights(advanced, _BUILDERS_HORIZON))
        session.play(shuffled(board.options([card_of(card)], _BUILDERS_CHOICE), rng)[0].move)
    return session


def ways(board: Board, hand: list[str]) -> Iterator[tuple[int, tuple[Option, ...]]]:
    """Every way to lay all the cards, with its points."""
    for slot, card in enumerate(hand):
        rest = hand[:slot] + hand[slot + 1 :]
        for option in board.options([card]):
            for points, line in ways(board.after(option), rest) if rest else [(0, ())]:
                yield option.lay.points + points, (option, *line)


def themes(position: Position, solution: tuple[Option, ...]) -> list[str]:
    richest = max(position.table.score(move).points for move in position.legal_moves())
    scores = []
    for option in solution:
        scores.append(position.table.score(option.move))
        position = position.play(option.move)
    groups = [group for score in scores for group in score.groups]
    found = {
        "square": any(score.squares for score in scores),
        "chain": any(len(group.cells) > _LONGEST_PLAIN_GROUP for group in groups),
        "multiplier": any(score.multiplier >= _BIG_MULTIPLIER for score in scores),
        "setup": scores[0].points < richest,
    }
    return [theme for theme, present in found.items() if present] or ["match"]


def find_puzzle(recipe: Recipe) -> dict[str, Any]:
    rng = Random(" ".join(map(str, recipe)))
    while True:
        session = build(recipe, rng)
        position = session.state
        hand = [card_of(card) for card in position.hands[0]]
        everything = list(ways(Board.of(position.table, POINTS_ONLY), hand))
        goal = max(points for points, _ in everything)
        solution, *rivals = (line for points, line in everything if points == goal)
        if not rivals and set(recipe.themes.split()) <= set(found := themes(position, solution)):
            break
    record = records.write(session)
    del record["arcade"]
    return {
        "difficulty": len(everything),
        "grade": [grade for grade, lowest in GRADES.items() if len(everything) >= lowest][-1],
        "themes": found,
        "goal": goal,
        "solution": [MATCH_POINT.write_move(option.move) for option in solution],
        "record": record,
    }


def main() -> None:
    puzzles = []
    for number, recipe in enumerate(RECIPES, 1):
        print(f"puzzle {number} of {len(RECIPES)}", end="\r", flush=True)
        puzzles.append(find_puzzle(recipe))
    puzzles.sort(key=lambda puzzle: puzzle["difficulty"])
    entries = [{"id": f"p{number:02}"} | puzzle for number, puzzle in enumerate(puzzles, 1)]
    body = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    PUZZLES_FILE.write_text(f'{{"format": 1, "puzzles": [\n{body}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    main()
