"""Visits every screen, each with as much on it as it gets."""

import json

from game.challenges.puzzles import puzzles
from tests.scenes.player import greediest


def tour(player):
    """Yields a name whenever the player is at another screen."""
    for leg in (_empty, _rules, _mattix, _match_point, _solo, _stored):
        for name in leg(player):
            player.settle()
            yield name
        player.app.stack.cut_to(1)


def _empty(player):
    yield "menu"
    for page in ("menu.scores", "menu.history", "menu.settings"):
        player.choose(page)
        yield page
        player.choose("back")


def _rules(player):
    for game in ("mattix", "matchpoint"):
        player.choose("menu.rules", game)
        while "later" in player.scene.controls.by_key:
            yield f"{game} rules {player.scene.leaf}"
            player.choose("later")
        yield "controls"
        player.choose("rules.lesson")
        while hasattr(player.scene, "host"):
            yield f"{game} lesson"
            if offer := player.scene.host.footer_offer():
                player.choose(offer.key)
                player.wait(0.5)
            else:
                player.move(player.scene.host.pointer())
        player.choose("back")


def _mattix(player):
    player.choose("mattix.menu.more", "mattix.variant", "option.fair")
    yield "mattix set-up"
    player.choose("name.0")
    yield "name"
    player.choose("back", "setup.code", "entry.done")
    yield "code"
    player.choose("back", "setup.start")
    yield "mattix"
    player.choose("play.hint")
    yield "mattix hint"
    player.choose("play.pause")
    yield "pause"
    player.choose("pause.resume")
    player.play_out()
    yield "mattix results"
    player.choose("results.return")
    player.play_out()
    yield "return match results"
    yield from _review(player)


def _match_point(player):
    player.choose(
        "matchpoint.menu.more", "matchpoint.variant", "option.closed", *["setup.players"] * 3
    )
    yield "match point set-up"
    player.choose("setup.start")
    yield "curtain"
    player.choose("matchpoint.reveal", "play.hint")
    yield "five seats"
    player.finish()
    yield "five results"
    yield from _review(player)
    player.paste(json.dumps(JOKER_IN_HAND))
    player.settle()
    player.click(player.scene.board.camera.to_screen((1, 0)))
    yield "joker"


def _solo(player):
    for game, play in (("mattix", "ladder.play"), ("matchpoint", "play.basic")):
        player.choose(f"{game}.menu.solo")
        yield f"{game} hub"
        player.choose(play)
        player.move(greediest(player.session.state))
        yield f"{game} challenge"
        player.finish()
        yield f"{game} challenge results"
        yield from _review(player)
        player.app.stack.cut_to(2)
        player.choose("mode.daily")
        yield "daily"
        player.choose("daily.play")
        player.finish()
        yield "daily results"
        player.app.stack.cut_to(2)
        player.choose("mode.daily")
        yield "daily done"
        player.choose("back", "hub.puzzles")
        yield "puzzles"
        player.choose(puzzles(game)[0].id)
        yield "puzzle"
        player.play_out(
            lambda state: state.legal_moves()[0] if hasattr(state, "table") else greediest(state)
        )
        yield "puzzle failed"
        player.app.stack.cut_to(1)
    player.choose("mattix.menu.solo", "mode.board", "editor.best")
    yield "editor"
    player.choose("editor.other")
    yield "number"


def _stored(player):
    yield "menu with a game to continue"
    for page in ("menu.scores", "menu.history", "menu.continue"):
        player.choose(page)
        yield page
        player.choose("back")


def _review(player):
    player.choose("results.review")
    yield "review begun"
    player.wait_for(lambda: not player.app.thinker.busy)
    slips = [key for key in player.scene.controls.by_key if key.startswith("slip.")]
    player.choose(*slips[:1])
    yield "review"


JOKER_IN_HAND = {
    "format": 1,
    "game": "matchpoint",
    "players": [{"name": "Ann"}],
    "advanced": False,
    "open_hands": True,
    "deck": ["1523", "*512", "2345"],
    "moves": [],
}
