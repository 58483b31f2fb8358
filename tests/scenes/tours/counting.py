"""Both games' questions, picked and typed, with their help, and Mattix's closing sum."""

from game.deals import Deal
from game.seats import rival
from scenes import seats
from scenes.mattix.closing import ClosingScene
from scenes.players.page import PlayerScene
from tests.scenes.player import greediest


def tour(player):
    app = player.app
    games = {
        "pick": Deal("matchpoint", "advanced", seed=3).start([seats.person(app)]),
        "type": Deal("mattix", "level3", seed=4).start([seats.person(app), rival("rookie")]),
    }
    for style, session in games.items():
        app.change(counting=style)
        for _ in range(4):
            session.play(greediest(session.state))
        app.navigate.play(session)
        player.scene.try_move(greediest(session.state))
        player.choose("counting.help")
        yield f"question to {style}"
        player.choose(*(["answer.0"] if style == "pick" else ["key.1", "counting.ok"]))
    yield "working"
    app.change(counting="off")
    app.stack.push(ClosingScene(app, "Bear", [5, -3, 9, 3, 0, -5, 15, -10] * 4, lambda: None))
    yield "closing sum"
    app.stack.cut_to(1)
    app.stack.push(PlayerScene(app))
    player.choose("counting.sums")
    yield "sums"
