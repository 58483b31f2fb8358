"""What release 1.0 offered and today's screens no longer use, called as 1.0's own code did."""

import subprocess
import sys

import pytest
from pygame import FRect

from game.catalog import GAMES
from game.challenges import progress
from game.challenges.ladder import STAGES
from game.deals import Deal
from game.review import Review
from game.session import Seat
from scenes import routes
from scenes.front import Front
from scenes.graph import Graph
from scenes.hub import Hub
from scenes.kit import theme
from scenes.kit.pages import Offer
from scenes.kit.scene import Scene
from scenes.kit.widgets import Picture
from scenes.matchpoint.scores import SeatRow, SoloPanel
from scenes.mattix import ladder
from scenes.mattix.panel import PlayerPanel
from scenes.play.host import Host
from scenes.setup import SetupScene
from tests.game.samples import ROOT
from tests.scenes.player import greediest

PAIR = Seat("Ann"), Seat("Bob")
BARE_APP = """
from game.storage import Store
from game.thinker import Thinker
from scenes.kit.app import App
from scenes.menu import MenuScene

app = App(Store(), Thinker())
app.stack.push(MenuScene(app))
app.frame(0)
app.stack.top.controls.by_key["mattix.menu.more"].press(None)
app.frame(0)
print(type(app.stack.top).__name__)
app.close()
"""


def small_game():
    return Deal("mattix", "level1", seed=3).start(PAIR)


def test_an_app_that_is_made_by_hand_goes_from_screen_to_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    command = [sys.executable, "-c", BARE_APP]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert run.stdout.split()[-1] == "SetupScene"


def test_the_plain_panels_and_the_graph_draw(arcade):
    player, session, steps = arcade(), small_game(), []
    session.play(greediest(session.state))
    cards = Deal("matchpoint", "basic", seed=3).start(PAIR[:1]).state

    def paint(canvas, rect):
        panel = PlayerPanel(FRect(0, 0, 260, 500), 0, theme.CYAN, 8)
        panel.draw_frame(canvas, "Ann", "Across", "right", 1)
        panel.draw_takings(canvas, session.state, 41, False)
        panel.draw_badge(canvas, "Go")
        SeatRow(FRect(300, 0, 340, 70), theme.PINK).draw(canvas, "Bob", 52, 0)
        SoloPanel(FRect(300, 100, 340, 250), player.app.say).draw(canvas, cards, 63, None)
        ladder.draw_stars(canvas, FRect(700, 0, 120, 40), 2)

    class Panels(Scene):
        def build(self, area):
            yield Picture(area, paint)
            yield Graph("graph", FRect(0, 600, 600, 90), Review(session), 0, steps.append)

    player.app.stack.push(Panels(player.app))
    assert {"Ann", "Across", "41", "Go", "Bob", "52", "63", "900"} <= set(player.words.split())
    player.click((450, 645))
    assert steps == [1]


def test_a_hub_offers_each_thing_once(arcade):
    player, pressed = arcade(), []

    class Own(Hub):
        game, mode = "mattix", "ladder"

        def title(self):
            return "Own"

        def challenge(self, rect):
            return iter(())

        def extras(self):
            return [Offer("mode.board", lambda: pressed.append("board"))]

    player.app.stack.push(Own(player.app))
    assert player.words.count(player.app.say("mode.board")) == 1
    player.choose("mode.board", "hub.puzzles")
    assert (pressed, player.at) == (["board"], "Puzzles")


@pytest.mark.parametrize("game", GAMES)
def test_a_front_has_its_lesson_and_takes_a_function_for_its_board(arcade, game):
    player, usual = arcade(), routes.front(game)
    assert usual.lesson[0].moves
    first = usual.game, usual.usual_variant, usual.options, usual.actions, usual.scene
    front = Front(*first, lambda scene: usual.board(scene), usual.solo, (), usual.lesson)
    player.app.stack.push(SetupScene(player.app, front))
    assert player.words
    assert isinstance(front.board(player.scene), usual.board)


@pytest.mark.parametrize("counted", [True, False])
def test_a_host_hears_of_every_move_and_may_keep_it_out_of_the_history(arcade, counted):
    player, kept = arcade(animation="off"), []

    class Own(Host):
        counts = counted

        def keep(self):
            kept.append(len(self.session.moves))
            super().keep()

    app = player.app
    app.stack.push(routes.front("mattix").scene(app, Own(app, small_game())))
    for _ in range(2):
        player.scene.try_move(greediest(player.session.state))
    assert kept == [1, 2]
    assert len(app.store.history(0, 9)) == counted
    assert ("play.undo" in player.scene.controls.by_key) is counted


def test_the_routes_work_as_functions(arcade):
    player, session = arcade(), small_game()
    ways = [
        ("Settings", routes.visit, "settings"),
        ("Setup", routes.visit, "more", "mattix"),
        ("Setup", routes.bring, session.notes.code),
        ("Setup", routes.receive, Deal.from_code(session.notes.code)),
        ("Rules", routes.explain),
        ("Ladder", routes.after_lesson, "mattix"),
        *(("Mattix", way, "mattix") for way in (routes.duel, routes.demonstrate, routes.teach)),
        *(("Mattix", way, session) for way in (routes.play, routes.take_up)),
    ]
    for screen, way, *arguments in ways:
        way(player.app, *arguments)
        assert player.at == screen
        routes.to_menu(player.app)
        assert player.at == "Menu"


def test_the_ladders_own_calls_earn_and_tell_its_stars(arcade):
    app = arcade().app
    session = ladder.start(app, STAGES[0])
    while not session.state.over:
        state = session.state
        session.play((min if state.mover else max)(state.legal_moves(), key=state.pieces.get))
    progress.keep(app.store, session)
    assert ladder.host_for(app, session).outcome().stars == 3
    assert progress.ladder_stars(app.store)[:2] == [3, 0]
    assert progress.highest_open_stage(app.store) == STAGES[1]
