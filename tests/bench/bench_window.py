"""The window's speed and memory beside a bare pygame-ce window, on a private X server.

`python -m tests.bench.bench_window --baseline FOLDER` also measures an older checkout, in turns
with this one.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import chain, product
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
PARTS = ("frames", "changes", "waiting", "memory", "start_up")
PROBES = Path(__file__).with_name("window_probes.py")
BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window(size=(1280, 720))
window.get_surface().fill("navy")
window.flip()
os._exit(0)
"""
TITLE = """
import os, main
from scenes import launch
launch.open_app = lambda *how, **more: os._exit(0)
main.main()
"""
ARCADE = """
import os, main
from scenes.kit.app import App
frame = App.frame
App.frame = lambda *how, **more: (frame(*how, **more), os._exit(0))
main.main()
"""


def main(quick: bool, baseline: Path | None = None, parts=PARTS, cpu_time=False) -> None:
    if not desktop.available():
        print(f"This needs {', '.join(desktop.TOOLS)}.")
        return
    with desktop.desktop("4000x2300") as environment:
        environment |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONDONTWRITEBYTECODE": ""}
        bench = Bench(environment | {"PROBE_CPU_TIME": "1" * cpu_time}, quick, baseline)
        for part in parts:
            getattr(bench, part)()


class Bench:
    def __init__(self, environment, quick, baseline=None):
        self.environment, self.quick = environment, quick
        self.checkouts = {"": ROOT} | ({" (baseline)": baseline} if baseline else {})

    def probe(self, name, checkout=ROOT, **arguments):
        """Runs one of this checkout's probes on the code of `checkout`."""
        command = [sys.executable, "-P", PROBES, name, json.dumps(arguments)]
        environment = self.environment | {"PYTHONPATH": str(checkout)}
        return json.loads(subprocess.check_output(command, env=environment, cwd=checkout))

    def in_turns(self, probes, turns, **arguments):
        """The frames' work, by scene and checkout. Turns spread a busy moment over both sides."""
        work = defaultdict(list)
        for _, probe, (label, checkout) in product(range(turns), probes, self.checkouts.items()):
            for scene, times in self.probe(probe, checkout, **arguments).items():
                work[scene + label].append(times)
        return dict(sorted(work.items()))

    def frames(self):
        for name, size in SIZES.items():
            bare = median(self.probe("bare", size=size, count=300))
            report(f"{name}: bare blit and flip", f"{bare:.2f} ms")
            turns = 1 if self.quick else 2
            scenes = self.in_turns(["deal"], turns, size=size, rounds=5)
            for scene, runs in (
                scenes | self.in_turns(["table"], turns, size=size, rounds=1)
            ).items():
                work = list(chain(*runs))
                worst = quantiles(work, n=100)[-1]
                figures = f"median {median(work):.1f} ms, 99th percentile {worst:.1f} ms"
                report(f"{name}: {scene}", f"{figures} ({worst / bare:.1f}× bare)")

    def changes(self):
        """Each run is a new process, so that it has to make all its art."""
        for change, runs in self.in_turns(["changes"], 3 if self.quick else 7).items():
            worst = [max(run) for run in runs]
            figures = f"{median(worst):.1f} ms in the median run, {max(worst):.1f} ms at most"
            report(f"worst frame, {change}", figures)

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

    def start_up(self):
        with tempfile.TemporaryDirectory() as folder:
            self._start_up(Path(folder))

    def _start_up(self, folder):
        many, rounds = (500, 7) if self.quick else (10_000, 25)
        homes = {games: str(folder / str(games)) for games in (FEW, many)}
        for games, home in homes.items():
            fill(Path(home), games)
        programs = [(BARE, ""), (TITLE, homes[FEW]), *((ARCADE, home) for home in homes.values())]
        programs += [(ARCADE, str(folder / "old"), it) for it in [*self.checkouts.values()][1:]]
        runs = [[self._run(*program) for program in programs] for _ in range(rounds)]
        bare, title, few, lots, *older = map(median, zip(*runs, strict=True))
        report(
            "first frame: the title", f"{title:.0f} ms, bare {bare:.0f} ms ({title / bare:.2f}×)"
        )
        report("the menu", f"{few:.0f} ms ({few / bare:.2f}×)")
        for old in older:
            report("the menu (baseline, no games)", f"{old:.0f} ms ({old / bare:.2f}×)")
        report(f"the menu, {many:,} games", f"{lots:.0f} ms ({lots / few:.2f}× that with {FEW})")
        # In turns, so that a busy moment of the machine does not fall on one side alone.
        runs = [
            [median(self.probe("history", home=home, rounds=rounds)) for home in homes.values()]
            for _ in range(HISTORY_TURNS)
        ]
        few, lots = map(median, zip(*runs, strict=True))
        report(
            f"history screen, {many:,} games", f"{lots:.1f} ms ({lots / few:.2f}× that with {FEW})"
        )

    def _run(self, program, home, checkout=ROOT):
        environment, began = self.environment | {"TALLY_ARCADE_HOME": home}, time.perf_counter()
        subprocess.run([sys.executable, "-c", program], env=environment, cwd=checkout, check=True)
        return 1000 * (time.perf_counter() - began)


def report(what, figure):
    print(f"{what:50}{figure}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a small sample of each")
    parser.add_argument("--baseline", type=lambda it: Path(it).resolve(), metavar="FOLDER")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument(
        "--cpu-time", action="store_true", help="time frames by the CPU, on a busy machine"
    )
    main(**vars(parser.parse_args()))
