from itertools import count
from random import Random

import pytest

from tests.scenes.player import Player


@pytest.fixture
def arcade(tmp_path, monkeypatch):
    """Opens the arcade, seeded, with no screen or speaker. Opening it again is a restart."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    seeds, running = count(), []
    for module in ("game.deals", "game.jobs", "game.setups"):
        monkeypatch.setattr(
            f"{module}.Random", lambda seed=None: Random(next(seeds) if seed is None else seed)
        )

    def start(home=tmp_path, **choices):
        while running:
            running.pop().app.close()
        running.append(Player(home, **choices))
        return running[0]

    yield start
    while running:
        running.pop().app.close()
