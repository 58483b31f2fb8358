import pytest

from game.modes import Play
from game.storage import Store
from tests.game.quick_thinker import PATIENT, QuickThinker


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def begin(store):
    """Starts a session with no window, and lets the computers make their first moves."""

    def start(session, store=store, ticks=PATIENT):
        play = Play(session, store, QuickThinker(ticks))
        play.wait()
        return play

    return start
