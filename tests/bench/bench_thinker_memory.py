"""The thinking process's memory while the two games alternate. It should stay flat."""

import time
from pathlib import Path
from random import Random

from game import jobs
from game.catalog import GAMES
from game.thinker import Thinker

ALTERNATIONS = 70
SECONDS = 0.25
"""Enough to build Mattix's tables, which are what could pile up."""


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6


def main(quick):
    if not Path("/proc/self/statm").exists():
        print("needs Linux's /proc")
        return
    rng, thinker, sizes = Random(0), Thinker(), []
    for _ in range(20 if quick else ALTERNATIONS):
        for name, variant in ("mattix", "level5"), ("matchpoint", "basic"):
            state = GAMES[name].deal(variant, frozenset(), 2, rng)
            thinker.ask(jobs.choose(name, state, "master"), SECONDS, lambda advice: None)
            while not thinker.poll():
                time.sleep(0.01)
        sizes.append(megabytes(thinker.pid))
    thinker.close()
    for start in range(0, len(sizes), 10):
        print(f"alternations {start + 1} to {start + 10}: {max(sizes[start : start + 10]):.0f} MB")
