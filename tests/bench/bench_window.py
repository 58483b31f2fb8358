"""The window's speed and memory beside a bare pygame-ce window, on a private X server."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests import desktop
from tests.bench.bench_storage import FEW, fill
from tests.game.samples import ROOT

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
SLOT_MILLISECONDS = 18
"""A sixtieth of a second, and the clock's rounding."""
GAP_MILLISECONDS = 25
HISTORY_TURNS = 7
BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""
# The speaker starts straight after the first frame.
ARCADE = """
import os, main
from scenes.kit.sound import Speaker
Speaker.start = lambda *_: os._exit(0)
main.main()
"""


def main(quick: bool) -> None:
    if not desktop.available():
        print(f"This needs {', '.join(desktop.TOOLS)}.")
        return
    with desktop.desktop("4000x2300") as environment, tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            environment | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}, quick
        )
        bench.frames()
        bench.waiting()
        bench.memory()
        bench.start_up(Path(folder))


class Bench:
    def __init__(self, environment, quick):
        self.environment, self.quick = environment, quick

    def probe(self, name, **arguments):
        command = [sys.executable, "-m", "tests.bench.window_probes", name, json.dumps(arguments)]
        return json.loads(subprocess.check_output(command, env=self.environment, cwd=ROOT))

    def frames(self):
        for name, size in SIZES.items():
            bare = median(self.probe("bare", size=size, count=300))
            report(f"{name}: bare blit and flip", f"{bare:.2f} ms")
            scenes = self.probe("deal", size=size, rounds=5 if self.quick else 10)
            scenes |= self.probe("table", size=size, rounds=1 if self.quick else 2)
            for scene, work in scenes.items():
                worst = quantiles(work, n=100)[-1]
                figures = f"median {median(work):.1f} ms, 99th percentile {worst:.1f} ms"
                report(f"{name}: {scene}", f"{figures} ({worst / bare:.1f}× bare)")

    def waiting(self):
        seconds = 5 if self.quick else 20
        slots, gaps = self.probe("thinking", seconds=2 * seconds)
        late = sum(slot > SLOT_MILLISECONDS for slot in slots)
        report("late frames while Master thinks", f"{late} of {len(slots)}")
        uneven = sum(gap > GAP_MILLISECONDS for gap in gaps)
        report(f"pictures over {GAP_MILLISECONDS} ms apart", f"{uneven} of {len(gaps)}")
        for name, minimised in {"a still board": False, "minimised": True}.items():
            report(
                f"CPU, {name}", f"{self.probe('idle', seconds=seconds, minimised=minimised):.1%}"
            )

    def memory(self):
        count = 20 if self.quick else 100
        for name, sizes in self.probe("memory", count=count).items():
            early, last = sizes[count // 5 - 1], sizes[-1]
            figures = f"{early:.0f} MB after {count // 5}, {last:.0f} MB after {count}"
            report(f"memory, {name}", f"{figures}, {max(sizes):.0f} MB at most")

    def start_up(self, folder):
        many, rounds = (500, 7) if self.quick else (10_000, 25)
        homes = {games: str(folder / str(games)) for games in (FEW, many)}
        for games, home in homes.items():
            fill(Path(home), games)
        programs = [(BARE, ""), *((ARCADE, home) for home in homes.values())]
        runs = [[self._run(*program) for program in programs] for _ in range(rounds)]
        bare, few, lots = map(median, zip(*runs, strict=True))
        report("first frame", f"{few:.0f} ms, bare {bare:.0f} ms ({few / bare:.2f}×)")
        report(f"first frame, {many:,} games", f"{lots:.0f} ms ({lots / few:.2f}× that with {FEW})")
        # In turns, so that a busy moment of the machine does not fall on one side alone.
        runs = [
            [median(self.probe("history", home=home, rounds=rounds)) for home in homes.values()]
            for _ in range(HISTORY_TURNS)
        ]
        few, lots = map(median, zip(*runs, strict=True))
        report(
            f"history screen, {many:,} games", f"{lots:.1f} ms ({lots / few:.2f}× that with {FEW})"
        )

    def _run(self, program, home):
        environment, began = self.environment | {"TALLY_ARCADE_HOME": home}, time.perf_counter()
        subprocess.run([sys.executable, "-c", program], env=environment, cwd=ROOT, check=True)
        return 1000 * (time.perf_counter() - began)


def report(what, figure):
    print(f"{what:38}{figure}", flush=True)
