import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from game import jobs, records
from game.thinker import Thinker
from tests.desktop import until
from tests.game.samples import MATCH_POINT, MATTIX, ROOT

FOR_EVER = 3600
WINDOW = """
import time
from game.thinker import Thinker
from tests.game.test_thinker import think_until_stopped
thinker = Thinker()
thinker.ask(think_until_stopped, 3600, print)
print(thinker.pid, flush=True)
time.sleep(3600)
"""


def think_until_stopped(budget):
    while not budget.spent():
        time.sleep(0.001)
    return "stopped"


def whereabouts(budget):
    return os.getpid(), "pygame" in sys.modules


def die_elsewhere(home, budget):
    if os.getpid() != home:
        os._exit(1)
    return "at home"


def answer(thinker, job, seconds=1):
    answers = []
    thinker.ask(job, seconds, answers.append)
    until(thinker.poll)
    (only,) = answers
    return only


def gone(pid):
    status = Path(f"/proc/{pid}/stat")
    return not status.exists() or status.read_text().split()[2] == "Z"


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_it_thinks_in_a_spawned_process_without_pygame(thinker):
    assert answer(thinker, whereabouts) == (thinker.pid, False)
    assert thinker.pid != os.getpid()


def test_a_new_question_stops_the_old_one_whose_answer_is_dropped(thinker):
    dropped = []
    worker, _ = answer(thinker, whereabouts)
    thinker.ask(think_until_stopped, FOR_EVER, dropped.append)
    thinker.cancel()
    assert not thinker.busy
    assert answer(thinker, whereabouts)[0] == worker
    assert dropped == []


def test_a_killed_worker_is_replaced_and_the_move_still_comes(thinker):
    state, moves = records.read(MATTIX).state, []
    worker, _ = answer(thinker, whereabouts)
    os.kill(worker, signal.SIGTERM)
    thinker.ask(jobs.choose("mattix", state, "clever"), 1, moves.append)
    until(thinker.poll)
    assert moves[0].move in state.legal_moves()
    assert thinker.pid != worker


def test_when_no_worker_can_live_the_window_answers_itself(thinker):
    assert answer(thinker, partial(die_elsewhere, os.getpid())) == "at home"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_killed_window_leaves_no_process_behind():
    with subprocess.Popen(
        [sys.executable, "-c", WINDOW], cwd=ROOT, stdout=subprocess.PIPE
    ) as window:
        worker = int(window.stdout.readline())
        assert not gone(worker)
        window.kill()
    until(lambda: gone(worker))


def test_a_job_carries_no_hidden_card():
    players, deck = (
        [{"name": "A"}, {"name": "B"}],
        ["1523", "1234", "1243", "2345", "2354", "1345", "1354", "1245"],
    )
    record = MATCH_POINT | {"players": players, "open_hands": False, "deck": deck, "moves": []}
    state = records.read(record).state
    for job in (jobs.choose("matchpoint", state, "master"), jobs.hint("matchpoint", state)):
        assert [card for card in deck if card in repr(job.keywords["view"])] == deck[:3]
