"""What the store takes with 10,000 games in it, beside what it takes with 10."""

import itertools
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from game.catalog import GAMES
from game.modes import awards_of, keep
from game.session import Notes
from game.storage import Store, _disk
from tests.game.storage.playing import play, start

FEW = 10
TARGET = 1.5
MODES = ("solo", "duel", "custom", "ladder", "daily")


def fill(home, games, save=keep):
    """Finished games over every variant and five modes, and then two unfinished ones."""
    kinds = [(name, variant) for name, game in GAMES.items() for variant in game.variants]
    models = itertools.cycle([play(start(name, variant=variant)) for name, variant in kinds])
    store = Store(home)
    store.change(language="nl")
    with mock.patch.object(_disk, "_sync"):  # Only to fill the folder sooner.
        for number in range(games - 2):
            model, notes = next(models), Notes(MODES[number % len(MODES)])
            for moves in (0, len(model.moves)):
                save(store, model.branch(moves, notes))
                store.flush()
            if number % 100 == 0:
                print(f"storing {number} of {games}", end="\r", flush=True)
        for name in GAMES:
            store.save(play(start(name), 5))
        store.close()


def restore(home):
    """CPU seconds to give games that were stored without awards all that they have earned."""
    began, store = time.process_time(), Store(home)
    store.restore_awards(awards_of)
    store.flush()
    store.close()
    return time.process_time() - began


def measure(home, finished):
    """Seconds for each step of one short run."""
    seconds = {}

    def timed(step, action):
        began = time.perf_counter()
        result = action()
        seconds[step] = time.perf_counter() - began
        return result

    def start_up():
        store = Store(home)
        store.restore_awards(awards_of)
        return store, store.settings, store.unfinished()

    def save(session):
        keep(store, session)
        store.flush()

    store, _, entries = timed("start-up", start_up)
    store.flush()
    timed("first history page", lambda: store.history(0, FEW))
    session = store.open(entries[0].id)
    save(session)  # The first save starts the thread.
    timed("a move: the caller's wait", lambda: store.save(session))
    store.flush()
    timed("a move: until on disk", lambda: save(session))
    session = finished.branch(len(finished.moves), Notes(MODES[0]))
    timed("a new, finished game: until on disk", lambda: save(session))
    store.close()
    return seconds


def main(quick: bool) -> None:
    many, rounds = (500, 20) if quick else (10_000, 100)
    finished = play(start())
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder, "large")
        fill(large, many, Store.save)
        print(f"first start after release 1.0, {many:,} games: {restore(large):.1f} CPU seconds")
        runs = {FEW: [], many: []}
        for number in range(rounds):
            # A round adds a game, so the small folder is made anew. Both get the same latest ten.
            small = Path(folder, str(number))
            for games, home in ((FEW, small), (many, large)):
                fill(home, FEW)
                runs[games].append(measure(home, finished))
    print(f"{f'median of {rounds}, in ms':38}{FEW:>8,}{many:>8,}   ratio (target {TARGET})")
    for step in runs[FEW][0]:
        few, lots = (statistics.median(run[step] for run in runs[size]) * 1000 for size in runs)
        print(f"{step:38}{few:8.2f}{lots:8.2f}{lots / few:8.2f}")
