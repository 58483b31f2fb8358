"""Faults that take more than one window or process."""

import os
import signal
import subprocess
import sys
import time
import traceback
from pathlib import Path
from random import Random

import pytest

from game.storage import Store, _disk
from tests.game.storage.playing import ended, ids, play, played, start, told

ROOT = Path(__file__).parents[3]
RACER = """
import sys
from pathlib import Path
from game.storage import Store, _history
from tests.game.storage.playing import ended, play

_history.PAGE = 7
store, name, pick = Store(Path(sys.argv[1])), sys.argv[2], int(sys.argv[2])
shared = store.open(store.unfinished()[0].id)
print(flush=True)
input()
for total in range(15):
    store.save(play(shared, 1, pick))
    store.save(ended(total, mode="duel"))
    store.advance("puzzles", f"{name}.{total}", 1)
    store.change(setups={**store.settings.setups, f"{name}.{total}": ""})
# No close(): leaving Python must be enough.
"""
LOCKER = """
import sys
from pathlib import Path
from game.storage import _disk

with _disk.locked(Path(sys.argv[1])):
    print(flush=True)
    input()
"""


def launch(script, *arguments):
    """Starts a process, and waits for the line that says that it is ready."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    assert process.stdout.readline()
    return process


def play_until_killed(home, game_id, report, rng):
    """Reports a byte after each save. Some players pause, and some outrun any drive."""
    try:
        store, pause = Store(home), rng.choice([0, 0.0003, 0.002])
        session = start(id=game_id)
        while True:
            store.save(session)
            os.write(report, b".")
            time.sleep(60 if session.state.over else pause)
            play(session, 1)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("seed", range(10))
def test_killed_at_random_moments(home, seed):
    rng, length = Random(seed), len(play(start()).moves)
    for kills in range(1, 21):
        game_id, (listen, report) = f"{kills:032x}", os.pipe()
        if not (child := os.fork()):
            play_until_killed(home, game_id, report, rng)
        os.close(report)
        with os.fdopen(listen, "rb") as reports:
            saves = reports.read(min(rng.randint(2, length + 4), length + 1))
            time.sleep(rng.random() * 0.004)
            os.kill(child, signal.SIGKILL)
            assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL
            last = len(saves + reports.read()) - 1
        store = Store(home)
        session = store.open(game_id)
        # One more than reported, if the kill fell between a save and its report.
        assert last - 1 <= len(session.moves) <= last + 1
        assert ids(store.unfinished()) == ([] if session.state.over else [game_id])
        assert not session.state.over or played(store) == kills
        store.save(play(session))
        store.close()
        assert (played(store), told(store), store.saving_off) == (kills, [], False)
    assert ids(store.history(0, 99)) == [f"{number:032x}" for number in range(20, 0, -1)]
    assert list(home.glob("ahead/*")) == []


def test_two_processes_lose_nothing_of_each_other(store, window, home):
    store.save(start())
    store.flush()
    racers = [launch(RACER, home, pick) for pick in (0, -1)]
    for racer in racers:
        racer.stdin.write(b"\n")
        racer.stdin.flush()
    for racer in racers:
        racer.communicate()
        assert racer.returncode == 0
    store = window()
    history = store.history(0, 99)
    lines = [store.open(entry.id).moves for entry in history if entry.mode == "custom"]
    assert sorted(lines) == sorted(play(start(), pick=pick).moves for pick in (0, -1))
    assert [(row.mode, row.played) for row in store.standings()] == [("custom", 1), ("duel", 30)]
    assert (len(history), len(store.progress("puzzles")), len(store.settings.setups)) == (
        32,
        30,
        30,
    )


def test_a_lock_holds_and_dies_with_its_process(store, home, monkeypatch):
    monkeypatch.setattr(_disk, "LOCK_SECONDS", 0.02)
    with launch(LOCKER, home) as holder:
        store.save(ended(1))
        store.flush()
        assert store.saving_off
        holder.kill()
    monkeypatch.undo()
    store.flush()
    assert not store.saving_off


@pytest.mark.parametrize("finisher", [0, 1])
def test_a_game_continued_in_two_windows_is_kept_twice_and_counted_once(store, window, finisher):
    store.save(session := start())
    windows = [window(), window()]
    sessions = [each.open(session.notes.id) for each in windows]
    for number, moves in [(0, 1), (1, 2), (0, 2), (1, 1), (finisher, 99), (1 - finisher, 99)]:
        windows[number].save(play(sessions[number], moves, pick=-number))
        windows[number].flush()
    kept = [store.open(entry.id) for entry in reversed(store.history(0, 9))]
    assert [each.moves for each in kept] == [each.moves for each in sessions]
    store.save(kept[1])
    [standing] = store.standings()
    assert (standing.played, standing.top[0].id) == (1, kept[finisher].notes.id)


def test_windows_that_take_turns_share_one_game(store, window):
    store.save(session := play(start(), 3))
    other = window()
    resumed = other.open(session.notes.id)
    resumed.undo()
    other.save(play(resumed, 1, pick=-1))
    assert len(window().history(0, 9)) == 1
    assert store.open(session.notes.id).moves == resumed.moves
