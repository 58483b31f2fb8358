import copy
import json
from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest

from game import files, records
from game.errors import IllegalMoveError, MalformedError, NewerFormatError, RefusedError
from game.session import Notes
from tests.game.samples import (
    MATCH_POINT,
    MATTIX,
    MATTIX_SCORE,
    SETUPS,
    cases,
    random_game,
    refusal,
)

ODD_NAMES = [
    "", " ", "Zoë", "🎲👩\u200d👧", "a\0b", "\u200b", "\u202eבעל", "{name} {0} %s", "../../x\\y",
    "line\nbreak\u2028", '"]}', "\ud800", "W" * 500,
]  # fmt: skip
PIECE = "expected a whole number from -99 to 99, found"
PAIR = "expected a list of two whole numbers, found"
NO_CARD = "is not a card: that takes four different signs out of 1 to 5 and *"


@pytest.mark.parametrize("case", cases("worked") + cases("games"))
def test_the_cases(case):
    session = records.read(case["record"])
    assert records.summary(session) == case["expect"]
    assert records.write(session).items() >= case["record"].items()


@pytest.mark.parametrize(("game", "variant", "seats"), SETUPS)
def test_a_record_replays_to_the_same_session(game, variant, seats):
    session = random_game(game, variant, seats, seed=3)
    session.undo()
    session.undo()
    assert vars(records.loads(records.dumps(session))) == vars(session)


def test_every_note_is_kept():
    session = records.read(MATTIX)
    started = datetime(2025, 2, 3, 4, 5, 6, tzinfo=UTC)
    session.notes = Notes(
        "daily", "2025-02-03", "A-B", True, 1, (2, 1), (-4, 9), "f" * 32, started, 1
    )
    assert records.loads(records.dumps(session)).notes == session.notes


def test_letter_case_and_unknown_keys_do_not_matter():
    players = [{"Name": "A", "age": 6, "computer": None}, {"name": "B", "Computer": "MASTER"}]
    record = MATTIX | {"game": " Mattix", "first": "Rows", "players": players, "later": [{}]}
    session = records.read({key.title(): value for key, value in record.items()})
    assert records.summary(session) == MATTIX_SCORE
    assert [seat.computer for seat in session.seats] == [None, "master"]
    assert records.read(MATCH_POINT | {"game": "Match Point"}).game.name == "matchpoint"


@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_a_name_is_plain_text_whatever_it_holds(name):
    saved = records.dumps(records.read(MATCH_POINT | {"players": [{"name": name}]})).encode()
    assert records.loads(files.decode(saved)).seats[0].name == name
    assert refusal(records.read, MATTIX | {"game": name}).isprintable()


def test_what_was_read_can_be_saved_and_read_again():
    session = records.read(MATCH_POINT | {"players": [{"name": "é" * 400_000}]})
    assert records.loads(records.dumps(session)).seats[0].name == "é" * 1000


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": True}, '"format": expected a whole number from 1 to 1000000, found true'),
        ({"game": "échecs"}, '"game": expected one of mattix, matchpoint, found "échecs"'),
        ({"first": 0}, '"first": expected one of rows, columns, found 0'),
        ({"players": "AB"}, '"players": expected a list, found "AB"'),
        ({"players": [{"name": "A"}]}, "this game is for 2 players, not 1"),
        ({"players": ["A", "B"]}, 'player 1: expected a JSON object, found "A"'),
        ({"players": [{"name": "A"}, {}]}, 'player 2: "name" is missing'),
        ({"players": [{"name": 7}] * 2}, 'player 1: "name": expected text in quotes, found 7'),
        ({"board": [["*"]]}, '"board": a board has 2 to 8 rows, not 1'),
        ({"board": [[0] * 9] * 9}, '"board": a board has 2 to 8 rows, not 9'),
        (
            {"board": [["*", 1], [2]]},
            '"board": row 2: it has 1 cell, but a square board needs 2',
        ),
        ({"board": [["*", 1], 2]}, '"board": row 2: expected a list, found 2'),
        ({"board": [[0, 1], [2, 3]]}, '"board": there is no marker (*)'),
        ({"board": [["*", 1], [2, "*"]]}, '"board": row 2, column 2: this is a second marker (*)'),
        ({"board": [["*", True], [2, 3]]}, f'"board": row 1, column 2: {PIECE} true'),
        ({"board": [["*", 1], [100, 3]]}, f'"board": row 2, column 1: {PIECE} 100'),
        ({"board": [["*", 1], [2.5, 3]]}, f'"board": row 2, column 1: {PIECE} 2.5'),
        ({"moves": None}, '"moves": expected a list, found null'),
        ({"moves": [[True, 4]]}, f"move 1: {PAIR} [true, 4]"),
        ({"moves": [[1] * 20]}, f"move 1: {PAIR} [1, 1, 1, 1, 1, 1, 1, 1, 1,..."),
        ({"arcade": {"id": "../x"}}, '"arcade": "id": "../x" is not valid here'),
        (
            {"arcade": {"opening": 3}},
            '"arcade": "opening": expected a whole number from 0 to 2, found 3',
        ),
        (
            {"arcade": {"tally": [1]}},
            '"arcade": "tally": expected one number for each player, found [1]',
        ),
        (
            {"arcade": {"started": "2025-01-01"}},
            '"arcade": "started": expected a date and time with a time zone, found "2025-01-01"',
        ),
    ],
)
def test_a_malformed_mattix_record_names_the_cause_and_the_place(change, reason):
    assert refusal(records.read, MATTIX | change, kind=MalformedError) == reason


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"players": []}, "this game is for 1 to 5 players, not 0"),
        ({"advanced": 1}, '"advanced": expected true or false, found 1'),
        ({"deck": ["1234"] * 2}, '"deck": these players need 3 to 100 cards, not 2'),
        ({"deck": ["1234"] * 101}, '"deck": these players need 3 to 100 cards, not 101'),
        ({"deck": ["*123"] * 3}, '"deck": card 1: the start card cannot be a star card'),
        ({"deck": ["1234", "1123", "1234"]}, f'"deck": card 2: "1123" {NO_CARD}'),
        ({"deck": ["1234", "**12", "1234"]}, f'"deck": card 2: "**12" {NO_CARD}'),
        ({"deck": ["1234", "1234", 1234]}, '"deck": card 3: expected text in quotes, found 1234'),
        ({"moves": [{"face": "2345"}]}, 'move 1: "at" is missing'),
        ({"moves": [{"at": [1, 0], "face": "2346"}]}, f'move 1: "face": "2346" {NO_CARD}'),
        (
            {"moves": [{"at": [1, 0], "face": "*512", "joker": True}]},
            'move 1: "joker": expected a whole number from 1 to 5, found true',
        ),
    ],
)
def test_a_malformed_match_point_record_names_the_cause_and_the_place(change, reason):
    assert refusal(records.read, MATCH_POINT | change, kind=MalformedError) == reason


@pytest.mark.parametrize(
    ("record", "move", "reason"),
    [
        (MATTIX, [1, 3], "move 3: row 2, column 4 is not in the marker's row"),
        (MATTIX, [3, -1], "move 3: [3, -1] is off the board, which runs from 0 to 4"),
        (MATCH_POINT, {"at": [3, 0], "face": "5234"}, "move 3: the game is already over"),
        (
            MATCH_POINT | {"moves": []},
            {"at": [1, 0], "face": "5432"},
            "move 1: the card 5432 is mirrored; a card can only be turned",
        ),
    ],
)
def test_an_illegal_move_is_named_by_its_number(record, move, reason):
    played = record | {"moves": [*record["moves"], move]}
    assert refusal(records.read, played, kind=IllegalMoveError) == reason
    undone = record | {"arcade": {"redo": [move]}}
    assert refusal(records.read, undone, kind=IllegalMoveError) == f'"arcade": {reason}'


def test_a_newer_format_says_so():
    assert refusal(records.read, {"format": 2}, kind=NewerFormatError) == (
        "format 2 comes from a newer Tally Arcade; update to open it"
    )


JUNK = [None, True, 0, 1, -1, 3, 10**20, 1.5, "*", "1234", [], [0, 0], [[]], {}, *ODD_NAMES]


def mutate_value(record, rng):
    holder, key = record, rng.choice(list(record))
    while isinstance(holder[key], list | dict) and holder[key] and rng.random() < 0.8:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)
    return json.dumps(record).encode()


def mutate_bytes(record, rng):
    data = bytearray(json.dumps(record).encode(rng.choice(["utf-8", "utf-8", "utf-16"])))
    start = rng.randrange(len(data))
    data[start : start + rng.choice([0, 1, 1, 9, len(data)])] = rng.randbytes(rng.randrange(3))
    return bytes(data)


@pytest.mark.parametrize("mutate", [mutate_value, mutate_bytes])
@pytest.mark.parametrize("record", [MATTIX, MATCH_POINT], ids=["mattix", "matchpoint"])
def test_a_mutated_record_is_read_or_refused_in_one_line(record, mutate):
    session = records.read(record)
    session.notes = Notes(id="0" * 32, started=datetime(2025, 1, 1, tzinfo=UTC))
    valid, rng, outcomes = records.write(session), Random(1), Counter()
    for _ in range(1000):
        try:
            session = records.loads(files.decode(mutate(copy.deepcopy(valid), rng)))
        except RefusedError as error:
            assert str(error).isprintable() and len(str(error)) < 200
            outcomes["refused"] += 1
        else:
            assert records.loads(records.dumps(session)).states == session.states
            outcomes["read"] += 1
    assert outcomes["read"] > 10 and outcomes["refused"] > 500
