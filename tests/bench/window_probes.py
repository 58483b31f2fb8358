"""The measurements of bench_window. Each runs in a process of its own, and prints JSON."""

import json
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from game.deals import Deal
from game.session import Seat
from game.thinker import Thinker
from scenes import routes
from scenes.kit.app import FRAME_RATE
from scenes.mattix.board import WAVE_START
from tests.scenes.player import Player, greediest

FRAME = 1 / FRAME_RATE
PEOPLE = [Seat("Ann"), Seat("Bob")]
FULL_HD = (1920, 1080)


def open_arcade(home, size=FULL_HD):
    player = Player(Path(home), size=tuple(size), thinker=Thinker())
    player.app.start()
    time.sleep(0.5)  # For the window manager.
    player.wait(0.5)
    assert player.app.canvas.screen.size == tuple(size)
    return player


def timed(action):
    began = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - began)


def frames(player, count, each=lambda number: None):
    """The work of each frame in milliseconds, its input included."""
    return [timed(lambda at=at: (each(at), player.app.frame(FRAME))) for at in range(count)]


def bare(home, size, count):
    pygame.display.init()
    window = pygame.Window(size=size)
    time.sleep(0.5)
    pygame.event.get()
    picture = window.get_surface().copy()
    return [
        timed(lambda: (window.get_surface().blit(picture), window.flip())) for _ in range(count)
    ]


def deal(home, size, rounds):
    """The frames of an 8×8 game's opening: those of the scene's arrival, and those of the wave."""
    player, work = open_arcade(home, size), {"change of scene": [], "wave": []}
    for seed in range(rounds):
        routes.play(player.app, Deal("mattix", "level5", seed=seed).start(PEOPLE))
        work["change of scene"] += frames(player, round(WAVE_START * FRAME_RATE))
        work["wave"] += frames(player, 72)
    return work


def table(home, size, rounds):
    """The last ten cards of a game, each scoring and zooming in and out for two seconds."""
    player, work = open_arcade(home, size), []

    def act(frame):
        if frame == 0:
            player.scene.try_move(move)
        if frame % 12 == 0:
            player.scene.board.zoom(1 if frame < 60 else -1)

    for seed in range(rounds):
        session = Deal("matchpoint", "advanced", seed=seed).start(PEOPLE[:1])
        for laid in range(35):
            move = max(
                session.state.legal_moves(), key=lambda it: session.state.table.score(it).points
            )
            if laid == 25:
                routes.play(player.app, session)
                player.settle()
            if laid < 25:
                session.play(move)
            else:
                work += frames(player, 120, act)
    return {"table": work}


def thinking(home, seconds):
    """While Master plays both sides on 8×8: each frame's slot, and the time between pictures."""
    player, clock, slots, gaps = open_arcade(home), pygame.Clock(), [], []
    routes.play(player.app, Deal("mattix", "level5", seed=1).start([Seat("M", "master")] * 2))
    while sum(gaps) < 1000 * seconds and player.at == "Mattix":
        gaps.append(timed(lambda: (slots.append(clock.tick(FRAME_RATE)), player.app.frame(FRAME))))
    return slots, gaps


def idle(home, seconds, minimised):
    """The share of a core that the real loop takes, with the music playing."""
    player = open_arcade(home)
    if minimised:
        player.app.window.minimize()
        player.wait_for(lambda: player.app.hidden)
    else:
        player.choose("mattix.menu.duel")
        player.settle()
    pygame.time.set_timer(pygame.QUIT, 1000 * seconds, 1)
    began = time.process_time()
    player.app.run()
    return (time.process_time() - began) / seconds


def memory(home, count):
    """Resident megabytes after each of many games, and then after each of many resizes."""
    player, rng = open_arcade(home), Random(0)
    sizes = {"games": [], "resizes": []}
    for number in range(count):
        game, variant = [("mattix", "level5"), ("matchpoint", "advanced")][number % 2]
        routes.play(player.app, Deal(game, variant, seed=number).start(PEOPLE))
        while not player.session.state.over:
            player.scene.try_move(greediest(player.session.state))
            player.wait(0.2)
        player.wait_for(lambda: player.at == "Results")
        sizes["games"].append(_resident())
    for _ in range(count):
        for size in ((rng.randint(800, 1920), rng.randint(450, 1080)), FULL_HD):
            player.app.window.size = size
            player.wait_for(lambda size=size: player.app.canvas.screen.size == size)
        sizes["resizes"].append(_resident())
    return sizes


def history(home, rounds):
    player = open_arcade(home)
    return [
        (timed(lambda: player.choose("menu.history")), player.choose("back"))[0]
        for _ in range(rounds)
    ]


def _resident():
    fields = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(fields["VmRSS"].split()[0]) * 1024 / 1e6


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        print(json.dumps(globals()[sys.argv[1]](**{"home": folder} | json.loads(sys.argv[2]))))
