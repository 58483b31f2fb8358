import errno
import json
import os
import shutil
import tempfile
import threading
from pathlib import Path
from random import Random

import pytest

from game import __version__, records
from game.errors import RefusedError
from game.storage import Store, _disk, _history, _writer
from tests.game.storage.playing import ended, ids, play, played, start, told

GAME = "a" * 32
INDEXES = ["history", "history/0", "continue", "scores", f"scores/mattix-custom-{ended(0).variant}"]
DOCUMENTS = [*INDEXES, "settings", "progress", f"games/{GAME}"]
DAMAGE = {
    "empty": lambda data: b"",
    "cut off": lambda data: data[: len(data) // 2],
    "NUL-filled": lambda data: bytes(len(data)),
    "nested": lambda data: b"[" * 100_000,
}


def fill(store):
    store.change(muted=True)
    store.advance("ladder", "1", 3)
    store.save(ended(5))
    store.save(play(start(mode="duel", id=GAME), 3))
    for total in (1, 9, 4):
        store.save(ended(total, 2))
    store.save(play(start("matchpoint"), 2))


def contents(store):
    history = store.history(0, 99)
    return {
        "history": history,
        "games": [records.write(store.open(entry.id)) for entry in history],
        "continue": store.unfinished(),
        "scores": store.standings(),
        "settings": store.settings,
        "progress": store.progress("ladder"),
    }


def copies(home, name):
    return [home / f"{name}.json", home / f"{name}.json.bak"]


def set_aside(home):
    return [path.read_bytes() for path in home.glob("set-aside/*")]


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    store = Store(tmp_path_factory.mktemp("template"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_history, "PAGE", 4)
        fill(store)
        store.close()
    return store.home, contents(store)


@pytest.fixture
def whole(template, home):
    """What `home` holds before anything goes wrong."""
    shutil.copytree(template[0], home)
    return template[1]


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_damaged_file_is_set_aside_and_costs_nothing(whole, home, window, name, damage):
    path = home / f"{name}.json"
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    store = window()
    assert contents(store) == whole
    later = window()
    assert told(store) == ["storage.restored"]
    assert set_aside(home) == [damaged]
    assert (contents(later), told(later)) == (whole, [])


def test_a_damaged_second_copy_is_not_overwritten_either(whole, home, window):
    (home / "settings.json.bak").write_bytes(b"{")
    store = window()
    store.change(numerals=True)
    store.flush()
    assert (set_aside(home), told(store)) == ([b"{"], ["storage.restored"])


def test_a_damaged_save_ahead_is_set_aside(whole, home, window):
    (home / "ahead").mkdir(exist_ok=True)
    (home / "ahead" / "1-a.json").write_bytes(b"\0")
    store = window()
    store.flush()
    assert (contents(store), told(store), set_aside(home)) == (whole, ["storage.restored"], [b"\0"])


def test_a_game_whose_moves_fail_comes_from_its_other_copy(whole, home, window):
    path = home / "games" / f"{GAME}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": [[9, 9]] * 3}))
    store = window()
    assert (contents(store), told(store)) == (whole, ["storage.restored"])


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
@pytest.mark.parametrize("name", INDEXES)
def test_a_lost_index_is_rebuilt_from_the_games(whole, home, window, name, lose):
    for path in copies(home, name):
        lose(path)
    assert contents(window()) == whole
    assert contents(window()) == whole
    assert json.loads((home / f"{name.removesuffix('/0')}.json").read_text())


def test_a_lost_game_costs_only_itself(whole, home, window):
    for path in copies(home, f"games/{GAME}"):
        path.write_bytes(b"\0")
    store = window()
    pages = store.history(0, 3) + store.history(3, 2) + store.history(5, 2)
    assert pages == [entry for entry in whole["history"] if entry.id != GAME]
    assert store.standings() == whole["scores"]
    with pytest.raises(RefusedError):
        store.open(GAME)
    store.flush()
    assert (told(store), set_aside(home)) == (["storage.set_aside"], [b"\0", b"\0"])


@pytest.mark.parametrize("name", DOCUMENTS)
def test_json_of_the_wrong_shape_never_raises(whole, home, window, name):
    rng, path = Random(name), home / f"{name}.json"
    good = path.read_text()
    for _ in range(12):
        parent = document = json.loads(good)
        while True:
            key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
            if not (parent[key] and isinstance(parent[key], dict | list) and rng.random() < 0.8):
                break
            parent = parent[key]
        parent[key] = rng.choice([None, True, -1, 1.5, "x", [], [[]], {}])
        path.write_text(json.dumps(document))
        store = window()
        assert contents(store)["history"]
        store.save(ended(3))
        store.advance("ladder", "2", 1)
        store.flush()
        assert not store.saving_off


@pytest.mark.parametrize("name", [*DOCUMENTS, "ahead/1-a"])
def test_a_newer_file_is_left_untouched(whole, home, window, name):
    path = home / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(newer := b'{"format": 2}')
    store = window()
    contents(store)
    store.change(numerals=True)
    store.advance("ladder", "2", 1)
    store.save(ended(7))
    store.save(play(start(mode="duel", id=GAME), 5))
    store.flush()
    assert (path.read_bytes(), set_aside(home), told(store)) == (newer, [], ["storage.newer"])
    assert store.settings.numerals and store.progress("ladder")["2"] == 1
    assert (played(store), store.unfinished()[0].moves, store.saving_off) == (5, 5, False)


@pytest.mark.parametrize(
    ("owner", "call", "code"),
    [(Path, "open", errno.EROFS), (_disk, "_sync", errno.ENOSPC), (Path, "replace", errno.EACCES)],
)
def test_play_goes_on_while_writes_fail_and_the_disk_catches_up(
    whole, home, window, monkeypatch, owner, call, code
):
    real = getattr(owner, call)

    def failing(subject, *arguments, **keywords):
        if "rb" in (*arguments, keywords.get("mode")):
            return real(subject, *arguments, **keywords)
        raise OSError(code, os.strerror(code))

    store = window()
    with monkeypatch.context() as patch:
        patch.setattr(owner, call, failing)
        store.save(play(store.open(GAME)))
        store.save(ended(8))
        store.change(numerals=True)
        store.advance("ladder", "2", 1)
        store.flush()
        assert store.saving_off
        in_memory = contents(store)
        assert (played(store), len(in_memory["history"])) == (6, 7)
        with pytest.raises(RefusedError, match=os.strerror(code)):
            store.export(ended(1))
    assert contents(window()) == in_memory
    assert not store.saving_off
    assert [*home.glob("exports/*"), *home.glob("games/*.tmp"), *set_aside(home)] == []


def test_a_folder_that_cannot_be_made_is_tried_again_unasked(home, window, monkeypatch):
    monkeypatch.setattr(_writer, "RETRY_SECONDS", 0.01)
    home.write_text("in the way")
    store = window()
    fill(store)
    store.flush()
    in_memory = contents(store)
    assert (store.saving_off, played(store), told(store)) == (True, 4, [])
    home.unlink()
    for _ in range(3000):
        if store.saving_off:
            threading.Event().wait(0.01)
    assert not store.saving_off
    assert contents(window()) == in_memory


def test_a_file_that_cannot_be_read_is_not_replaced(whole, window, monkeypatch):
    real = _disk.read

    def failing(path):
        if path.name.startswith("progress"):
            raise OSError(errno.EIO, "no answer")
        return real(path)

    store = window()
    with monkeypatch.context() as patch:
        patch.setattr(_disk, "read", failing)
        store.advance("ladder", "2", 1)
        store.save(session := start())
        assert session.notes.id in ids(window().unfinished())
        assert store.saving_off
    assert window().progress("ladder") == {"1": 3, "2": 1}


def test_a_crash_keeps_the_save_and_leaves_a_log(store, home):
    store.save(session := play(start(), 2))
    with pytest.raises(RuntimeError) as caught:
        raise RuntimeError("odd \ud800")
    log = store.log_crash(caught.value)
    assert log.parent == home / "logs"
    for wanted in (__version__, "Python 3", "Traceback", "RuntimeError: odd \\ud800"):
        assert wanted in log.read_text()
    assert records.load(home / "games" / f"{session.notes.id}.json").moves == session.moves


def test_a_log_goes_to_the_temporary_folder_or_nowhere(store, home, tmp_path, monkeypatch):
    home.write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert store.log_crash(RuntimeError()).parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert store.log_crash(RuntimeError()) is None
