"""Match Point's ladder: its shape, its decks, and a three-star line for each solo stage."""

import json
from collections import Counter

import pytest

from assets.make.matchpoint_stages import showing
from game.advice import LEVELS
from game.language import Message
from game.matchpoint import MATCH_POINT
from game.matchpoint.cards import DECK, card_of
from game.matchpoint.record import read_move
from game.matchpoint.stages import DECKS_FILE, STAGES, example
from game.modes import LADDER
from game.session import Seat

SHIPPED = json.loads(DECKS_FILE.read_bytes())
every_solo_stage = pytest.mark.parametrize(
    "stage", [stage for stage in STAGES if not stage.duel], ids=lambda stage: stage.theme
)


def test_each_place_has_two_solo_stages_and_then_a_duel():
    assert [stage.number for stage in STAGES] == list(range(1, 16))
    places = [(level, duel) for level in LEVELS for duel in (False, False, True)]
    assert [(stage.opponent, stage.duel) for stage in STAGES] == places
    assert len({stage.theme for stage in STAGES}) == 15


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.theme)
def test_a_stage_is_short_has_words_and_deals_printed_cards(stage):
    start, deck = stage.start(), SHIPPED[str(stage.number)]["deck"]
    assert 8 <= len(start.pile) + sum(map(len, start.hands)) < len(deck) <= 18
    assert not start.box
    assert not Counter(map(card_of, deck)) - Counter(DECK)
    assert MATCH_POINT.variant_of(start) == stage.level
    assert start.open_hands == (stage.theme != "closed")
    assert 0 < stage.margins[0] < stage.margins[1] < stage.margins[2]
    assert str(Message(f"stage.{stage.theme}")) != str(Message(f"stage.{stage.theme}.text"))


@every_solo_stage
def test_a_computers_line_earns_three_stars_and_so_does_a_replay(stage):
    session = LADDER.start(MATCH_POINT, stage, Seat("Ann"))
    for _ in range(2):
        for move in SHIPPED[str(stage.number)]["line"]:
            session.play(read_move(move))
        assert LADDER.stars(session) == 3
        assert showing(stage.theme, session.states) >= 1
        (again,) = LADDER.restarts(session)
        session = again.start()


@every_solo_stage
def test_the_example_shows_the_theme(stage):
    score = example(stage.theme).last.score
    longest = max(len(group.cells) for group in score.groups)
    shown = {
        "squares": len(score.squares) == 1,
        "chains": longest == 5,
        "longchain": longest == 6,
        "multipliers": score.multiplier == 3,
        "fourfold": score.multiplier == 4,
    }
    assert shown.get(stage.theme, len(score.groups) >= 2)
