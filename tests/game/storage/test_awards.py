"""What a game has earned is kept with it, or is rebuilt from it."""

import itertools
import shutil

import pytest

from game.awards import Award
from game.session import Seat
from game.storage import _disk, _restore
from tests.game.storage.playing import ended, play, played, start

VERSUS = (Seat("Ann"), Seat("Max", "clever"))


def awards_of(session):
    total = session.state.totals[0]
    return [Award("best", session.notes.challenge, total), Award("first", "", total, True)]


def die_after(patch, writes):
    """Every later write fails, as if the process had been killed."""
    real, count = _disk.write, itertools.count()

    def dying(paths, data):
        if next(count) >= writes:
            raise OSError
        real(paths, data)

    patch.setattr(_disk, "write", dying)


def kill(store):
    store.flush()
    store.close()
    store._writer._waiting.clear()


@pytest.fixture(autouse=True)
def no_syncs(monkeypatch):
    monkeypatch.setattr(_disk, "_sync", lambda descriptor: None)


def test_a_game_is_never_over_without_its_awards(home, window):
    for writes in itertools.count():
        shutil.rmtree(home, ignore_errors=True)
        store, session = window(), start(seats=VERSUS)
        store.save(session)
        store.flush()
        with pytest.MonkeyPatch.context() as patch:
            die_after(patch, writes)
            store.save(play(session), True, [Award("ladder", "1", 3)])
            kill(store)
        store = window()
        if store.open(session.notes.id).state.over:
            break
        store.save(session, True, [Award("ladder", "1", 3)])
        assert (played(store), store.tables()[0].played) == (1, 1)
        store.flush()
    assert writes > 2
    assert (store.progress("ladder"), played(store)) == ({"1": 3}, 1)


def test_finishing_a_game_again_after_another_counts_it_once(store, window):
    first, second = ended(5), ended(6)
    for session in (first, second, first):
        store.save(session)
        store.flush()
    [standing] = window().standings()
    assert (standing.played, [it.total for it in standing.top]) == (2, [6, 5, 0, 0])


def fill_as_release_one(store, home, games):
    """Finished games with no awards, tables or records."""
    for total in range(1, games + 1):
        store.save(ended(total, 0, VERSUS, mode="ladder", challenge=str(total % 2)))
    store.flush()
    shutil.rmtree(home / "players")


def assert_restored(store, games):
    assert store.progress("best") == {str(it % 2): it for it in (games - 1, games)}
    assert store.progress("first") == {"": 1}
    assert sum(table.played for table in store.tables()) == games
    assert [it.won for it in store.rivalries(store.players.current.seat(), VERSUS[1])] == [games]


def test_restoring_survives_a_kill_at_every_write(store, home, window, monkeypatch, tmp_path):
    monkeypatch.setattr(_restore, "AT_ONCE", 2)
    monkeypatch.setattr(_restore, "BATCH", 2)
    monkeypatch.setattr(_restore, "PAUSE_SECONDS", 1e-6)
    fill_as_release_one(store, home, 5)
    shutil.copytree(home, tmp_path / "hit")
    for writes in itertools.count():
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "hit", home)
        with pytest.MonkeyPatch.context() as patch:
            die_after(patch, writes)
            (store := window()).restore_awards(awards_of)
            kill(store)
        survived = not store.saving_off
        (store := window()).restore_awards(awards_of)
        store.flush()
        assert_restored(store, 5)
        if survived:
            break
    assert writes > 8


def test_a_later_start_reads_only_the_latest_games(store, home, window, monkeypatch):
    monkeypatch.setattr(_restore, "AT_ONCE", 2)
    fill_as_release_one(store, home, 8)
    window().restore_awards(awards_of)
    store, read, real = window(), set(), _disk.read
    monkeypatch.setattr(_disk, "read", lambda path: (real(path), read.add(path))[0])
    store.restore_awards(lambda session: pytest.fail("nothing needs a replay"))
    store.flush()
    assert len([path for path in read if path.parent.name == "games"]) == 2
    assert_restored(store, 8)


def test_an_old_game_that_is_finished_without_awards_is_found(store, window, monkeypatch):
    monkeypatch.setattr(_restore, "AT_ONCE", 1)
    store.save(old := start(challenge="old"))
    for total in range(4):
        store.save(ended(total))
    window().restore_awards(awards_of)
    window().save(play(old))
    (store := window()).restore_awards(awards_of)
    store.flush()
    assert store.progress("best")["old"] == old.state.totals[0]


def test_lost_progress_and_tables_come_back_from_the_games(store, home, window):
    store.save(ended(5, 0, VERSUS), True, [Award("ladder", "1", 2)])
    window().restore_awards(awards_of)
    tables = window().tables()
    for path in home.glob("progress.json*"):
        path.unlink()
    (store := window()).restore_awards(awards_of)
    assert store.progress("ladder") == {"1": 2}
    store.flush()
    for path in home.glob("players/*/tables/*"):
        path.write_bytes(b"")
    assert window().tables() == []
    (store := window()).restore_awards(awards_of)
    assert store.tables() == tables
