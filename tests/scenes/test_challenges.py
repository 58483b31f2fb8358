"""The ladder, puzzles, dailies, return matches, codes, own boards and lessons, in the real loop."""

from datetime import date

import pygame
import pytest

from game.advice import Budget
from game.catalog import GAMES
from game.challenges import daily, progress
from game.challenges.puzzles import puzzles
from game.deals import Deal
from game.mattix.grid import read_grid
from game.mattix.levels import RULEBOOK_EXAMPLE
from game.mattix.rules import Square
from scenes.kit.actions import Action
from tests.game.quick_thinker import QuickThinker
from tests.scenes.player import greediest

PATIENT = 10**6


def perfect(game):
    brain = GAMES[game].new_brain()
    return lambda state: brain.hint(state.view(), Budget(60)).move


def test_perfect_play_earns_every_star_of_the_first_stages(arcade):
    player = arcade(animation="off")
    player.choose("mattix.menu.solo", "stage.2")
    assert "ladder.play" not in player.scene.controls.by_key
    player.choose("stage.1", "ladder.play")
    for _ in range(4):
        player.play_out(perfect("mattix"))
        player.choose("ladder.next")
    player = arcade()
    player.choose("mattix.menu.solo")
    assert progress.ladder_stars(player.app.store) == [3] * 4 + [0] * 11
    assert "Stage 5" in player.words


def test_help_caps_a_stage_at_one_star(arcade):
    player = arcade(animation="off")
    player.choose("mattix.menu.solo", "ladder.play", "play.hint")
    player.settle()
    assert "for 2 stars" not in player.words
    player.play_out(perfect("mattix"))
    assert progress.ladder_stars(player.app.store)[0] == 1
    assert "a win earns one star" in player.words


@pytest.mark.parametrize("game", GAMES)
def test_puzzles_are_solved_one_after_the_other(arcade, game):
    player = arcade(animation="off", thinker=QuickThinker(PATIENT))
    player.choose(f"{game}.menu.solo", "hub.puzzles", puzzles(game)[0].id)
    for _ in range(3):
        player.play_out(perfect(game))
        assert "Solved!" in player.words
        player.choose("puzzle.next")
    player.choose("play.pause", "hub.puzzles")
    assert player.scene.controls.focus == puzzles(game)[3].id


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_try_is_played_out_and_explained(arcade, game):
    player = arcade(animation="off", thinker=QuickThinker(PATIENT))
    puzzle = puzzles(game)[0]
    player.choose(f"{game}.menu.solo", "hub.puzzles", puzzle.id)
    start, referee = player.session.state, GAMES[game].new_referee()
    tries = (
        (move, referee.refute(start, start, move, puzzle.goal)) for move in start.legal_moves()
    )
    move, refutation = next(pair for pair in tries if pair[1])
    player.move(move)
    player.wait_for(lambda: player.at == "Results" or "YOUR TURN" in player.words)
    assert str(refutation.reason) in player.words
    assert player.session.moves[player.session.notes.opening :] == [move, *refutation.line]
    assert player.app.store.progress(progress.PUZZLES) == {}
    player.choose("results.look", "play.undo")
    player.wait(3)
    assert player.session.state == start


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_deal_has_a_streak_and_a_line_to_share(arcade, game):
    player, today = arcade(animation="off"), date.today()
    player.choose(f"{game}.menu.solo", "mode.daily", "daily.play")
    player.play_out()
    assert "Streak: 1 day" in player.words
    player.choose("daily.copy")
    line, first = pygame.scrap.get_text(), player.session
    assert f"daily deal {today}" in line
    assert line.endswith(daily.deal(game, today).code)
    player.choose("results.same_deal")
    assert player.session.notes.assisted
    player.play_out(lambda state: state.legal_moves()[0])
    player.choose("daily.copy")
    assert pygame.scrap.get_text() == line
    player.paste(line)
    player.choose("setup.start")
    assert (player.session.notes.code, player.session.notes.assisted) == (first.notes.code, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_return_match_swaps_the_seats_and_adds_the_totals(arcade, game):
    player = arcade(animation="off")
    player.choose(f"{game}.menu.duel")
    player.play_out()
    first = player.session
    player.choose("results.return")
    player = arcade(animation="off")
    player.choose("menu.continue")
    player.choose(player.scene.controls.focus)
    player.play_out()
    second = player.session
    assert (second.states[0], second.seats) == (first.states[0], first.seats[::-1])
    both = sum(first.state.totals)
    assert player.words.splitlines().count(str(both)) == 2
    assert "A draw" in player.words


def test_a_friend_types_the_code_and_gets_the_same_deal(arcade):
    player = arcade()
    player.choose("matchpoint.menu.duel")
    first = player.session
    assert first.notes.code in player.words
    player.choose("play.pause", "to_menu", "mattix.menu.solo", "setup.code")
    player.type(first.notes.code.lower().replace("-", " ")[:-1])
    player.choose("entry.done")
    assert "This has 8" in player.words
    player.type(first.notes.code[-1])
    player.choose("entry.done", "setup.start")
    assert player.session.states[0] == first.states[0]


def test_the_solo_game_is_rated_and_held_against_master(arcade):
    player = arcade(animation="off")
    player.choose("matchpoint.menu.solo", "play.basic")
    player.finish()
    player.wait_for(lambda: not player.app.thinker.busy)
    total = player.session.state.totals[0]
    assert f"Master scores {player.scene.master.total} on this deal" in player.words
    assert "Rating: " in player.words
    assert "A new personal best!" in player.words
    player.choose("results.same_deal")
    assert f"Your best: {total}" in player.words
    assert player.session.notes.assisted


def open_editor(arcade, **choices):
    player = arcade(thinker=QuickThinker(PATIENT), **choices)
    player.choose("mattix.menu.solo", "mode.board")
    return player


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_a_board_is_set_up_piece_by_piece_and_played(arcade, device):
    player = open_editor(arcade, device=device)
    assert player.scene.draft == RULEBOOK_EXAMPLE
    player.choose(*["size"] * 4, "editor.clear", "piece.15", "piece.None", "piece.-3", "play")
    assert "Row 2, column 2 is still empty" in player.words
    player.choose("editor.other", "key.3", "key.1", "entry.done", "play")
    assert player.session.state.board == ((15, None), (-3, 42))


def test_a_board_is_typed_kept_and_solved(arcade):
    player = open_editor(arcade, device="keyboard")
    player.paste("1 2\n3 *")
    player.type("* 5 -1 17")
    player = open_editor(arcade)
    assert player.scene.draft.board == ((None, 5), (-1, 17))
    player.choose("editor.best")
    assert player.scene.board.marked == Square(0, 1)
    assert "Proven: −13" in player.words


def test_a_wrong_cell_is_named_and_the_board_stays(arcade):
    player = open_editor(arcade)
    player.paste("1 2 3\n4 * x\n7 8 9")
    assert "row 2, column 3" in player.words
    assert player.scene.draft == RULEBOOK_EXAMPLE


def test_a_dropped_grid_opens_in_the_editor(arcade, tmp_path):
    player, path = arcade(), tmp_path / "board.csv"
    path.write_text("Class 4\n\n1;−2\n*;3\n", "utf-8")
    player.post(pygame.DROPFILE, file=str(path))
    assert player.scene.draft.board == ((1, -2), (None, 3))


@pytest.mark.parametrize(
    ("game", "points"), [("mattix", [9, 6, 10, 1]), ("matchpoint", [30, 19, 36])]
)
def test_the_lesson_is_offered_once_and_plays_the_printed_examples(arcade, game, points):
    player, scored = arcade(device="keyboard", animation="off"), []
    player.choose(f"{game}.menu.duel")
    waiting = player.session
    player.choose("lesson.offer")
    while player.session is not waiting:
        host = player.scene.host
        player.wait_for(lambda host=host: host.persons_turn or host.footer_offer())
        if host.persons_turn:
            player.move(host.pointer())
        elif host.pointer():
            player.press(Action.CONFIRM)
            player.wait_for(lambda host=host: host.persons_turn)
        else:
            scored += player.session.points
            player.press(Action.CONFIRM)
    assert scored == points
    assert "lesson.offer" not in player.scene.controls.by_key


def test_a_lesson_corrects_another_move_and_can_be_skipped(arcade):
    player = arcade()
    player.choose("menu.rules", "rules.lesson")
    player.move(Square(1, 0))
    assert "take the 9" in player.words
    assert player.session.moves == []
    player.choose("lesson.skip")
    assert player.at == "Rules"


def test_a_continued_puzzle_still_knows_that_the_try_was_wrong(arcade):
    player = arcade(thinker=QuickThinker(PATIENT))
    player.choose("mattix.menu.solo", "hub.puzzles", puzzles("mattix")[15].id)
    player.move(greediest(player.session.state))
    player.choose("play.pause", "to_menu", "menu.continue")
    player.choose(player.scene.controls.focus)
    assert "Not that one" in player.words


def test_a_second_look_at_a_deal_marks_the_game_that_was_left_too(arcade):
    player = arcade()
    player.choose("matchpoint.menu.solo", "play.basic")
    player.move(greediest(player.session.state))
    left = player.session.notes.id
    player.choose("play.pause", "results.same_deal")
    assert player.app.store.open(left).notes.assisted


def test_the_editor_loses_nothing_to_its_sizes_or_to_a_slip(arcade):
    player = open_editor(arcade)
    player.choose(*["size"] * 7)
    assert player.scene.draft == RULEBOOK_EXAMPLE
    player.choose("piece.gap", "editor.copy")
    holed = player.scene.draft
    player.choose("editor.clear", "play.undo")
    assert player.scene.draft == holed
    player.choose("editor.example", "paste")
    assert player.scene.draft == holed


@pytest.mark.parametrize(
    "rows",
    [
        [". 2 3", "4 5 6", "7 * 9"],
        ["1 2 *", "4 5 .", "7 8 9"],
        ["1 2 3 ", "4 . 6 ", "* 8 9"],
        ["1 2*", "4..", "7,8,9"],
    ],
)
def test_a_board_is_as_typed_over_another_with_enter_after_each_row(arcade, rows):
    player = open_editor(arcade, device="keyboard")
    player.paste("11 12 13\n14 * 16\n17 18 19")
    for row in rows:
        player.type(row)
        player.press(Action.CONFIRM)
    spaced = "\n".join(rows).replace("*", " * ").replace(".", " . ")
    assert player.scene.draft == read_grid(spaced)


def test_a_code_that_is_pasted_in_the_editor_opens_its_deal(arcade):
    player = open_editor(arcade)
    player.paste(Deal("mattix", "level1", frozenset({"winnable"}), 7).code)
    assert "The starter can win" in player.words
    assert "Random" not in player.words


@pytest.mark.parametrize("game", GAMES)
def test_a_friends_daily_line_leads_to_the_daily(arcade, game):
    player = arcade()
    player.paste(f"Tally Arcade · daily deal: won by 6 · {daily.deal(game, date.today()).code}")
    player.choose("daily.play")
    assert (player.session.notes.mode, player.session.notes.assisted) == ("daily", False)


def test_an_end_that_is_played_again_is_no_new_best(arcade):
    player = arcade(animation="off")
    player.choose("matchpoint.menu.solo", "play.basic")
    player.finish()
    total = player.session.state.totals[0]
    player.choose("results.look", "play.undo")
    player.finish()
    assert "A new personal best!" not in player.words
    assert f"Your best card made {max(player.session.points)} points" in player.words
    assert f"Your best: {total}" in player.words


def test_a_puzzle_that_is_solved_at_once_leaves_no_wrong_try_to_continue(arcade):
    player = arcade(thinker=QuickThinker(PATIENT))
    player.choose("mattix.menu.solo", "hub.puzzles", puzzles("mattix")[0].id)
    player.move(greediest(player.session.state))
    assert len(player.app.store.unfinished()) == 1
    player.choose("results.try_again")
    player.move(perfect("mattix")(player.session.state))
    assert player.session.state.over
    assert player.app.store.unfinished() == []
    player.choose("play.pause", "to_menu", "menu.history")
    assert "Puzzle 1" in player.words
