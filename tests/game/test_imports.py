import json

import pytest

from game import records
from game.deals import Deal
from game.imports import read_file, read_text
from game.mattix.grid import write_grid
from game.mattix.levels import RULEBOOK_EXAMPLE
from tests.game.samples import MATTIX, MATTIX_SCORE, refusal

DEAL = Deal("mattix", "level2", seed=12345)
RECORD, GRID = json.dumps(MATTIX, indent=1), write_grid(RULEBOOK_EXAMPLE)
UNKNOWN = "this is not a game record, a board or a deal code"


@pytest.mark.parametrize("form", ["{}", "\ufeff\n {}\n", "```json\r\n{}\r\n```"])
def test_a_record(form):
    assert records.summary(read_text(form.format(RECORD))) == MATTIX_SCORE


@pytest.mark.parametrize("title", ["", "{Level 2}", f"Deal {DEAL.code}"])
def test_a_board(title):
    assert read_text(f"{title}\n{GRID}") == RULEBOOK_EXAMPLE


@pytest.mark.parametrize(
    "text",
    [
        DEAL.code,
        DEAL.code.lower().replace("-", ""),
        DEAL.code.replace("-", " ") + "\n",
        f"Tally Arcade 2025-01-31 · Mattix 45-38 ★★☆ · {DEAL.code}",
        f"A day-and-age best!\n31 to 12\nTry ({DEAL.code.replace('-', '–')}).",
    ],
)
def test_a_deal_code_alone_or_in_a_sentence(text):
    assert read_text(text) == DEAL


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("\n", "this is empty"),
        ("hello world", UNKNOWN),
        ("Shall we play at 7, or at 8?", UNKNOWN),
        ("{}", '"format" is missing'),
        ('{"for', "line 1, column 2: the JSON stops too early"),
        (RECORD[1:], 'line 2, column 10: this is not valid JSON at ":"'),
        ("1 2 3\n4 5 6\n7 8 9", "there is no marker (*)"),
        (DEAL.code[:-1], "A deal code has 9 or 12 letters and digits. This has 8."),
        (f"Beat my 45 on Z{DEAL.code[1:]}", "That code has a typo. Check each letter and digit."),
        ("x" * 1_000_001, "this is over 1 MB, too big for a game"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_the_reason_fits_what_the_text_was_meant_to_be(text, reason):
    assert refusal(read_text, text) == reason


def test_a_dropped_file(tmp_path):
    path = tmp_path / "board.txt"
    assert refusal(read_file, path) == f"{path}: there is no such file"
    path.write_text(GRID, "utf-16")
    assert read_file(path) == RULEBOOK_EXAMPLE
    path.write_text("Dear diary")
    assert refusal(read_file, path) == f"{path}: {UNKNOWN}"
