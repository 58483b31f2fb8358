import json
from dataclasses import asdict, replace

import pytest

from game.storage import Settings

CHANGED = Settings(
    "nl", ("Ann", "Bo"), 0, 10, True, "off", True, True, True, False, (800, 600), True, {"a": "b"}
)


def test_every_setting_is_kept(store, window):
    assert store.settings == Settings()
    store.change(**asdict(CHANGED))
    assert store.settings == window().settings == CHANGED
    store.change(**asdict(Settings()))
    assert window().settings == Settings()


@pytest.mark.parametrize("name", asdict(CHANGED))
def test_a_wrong_value_costs_only_its_field_and_unknown_keys_stay(home, window, name):
    home.mkdir()
    path = home / "settings.json"
    path.write_text(json.dumps({"format": 1, **asdict(CHANGED), name: [11], "later": [1]}))
    store = window()
    assert store.settings == replace(CHANGED, **{name: getattr(Settings(), name)})
    store.change(music_volume=2)
    store.flush()
    assert json.loads(path.read_text()).items() >= {"later": [1], "music_volume": 2}.items()


@pytest.mark.parametrize("wrong", [{"music_volume": 11}, {"muted": 1}, {"window_size": (0, 5)}])
def test_a_wrong_change_is_refused_whole(store, wrong):
    with pytest.raises(ValueError, match="expected"):
        store.change(numerals=True, **wrong)
    assert store.settings == Settings()


def test_two_windows_merge_by_field(window):
    first, second = window(), window()
    assert first.settings == second.settings
    first.change(muted=True, setups={"duel": "1"})
    second.change(language="fr", setups={"solo": "2"})
    merged = Settings(muted=True, language="fr", setups={"duel": "1", "solo": "2"})
    assert window().settings == merged


def test_progress_keeps_the_highest_of_all_windows(window):
    first, second = window(), window()
    for store, key, value in [(first, "a", -5), (first, "b", 3), (first, "b", 1), (second, "b", 2)]:
        store.advance("daily.mattix", key, value)
    second.advance("ladder", "a", 0)
    assert first.progress("daily.mattix") == {"a": -5, "b": 3}
    store = window()
    assert store.progress("daily.mattix") == {"a": -5, "b": 3}
    assert (store.progress("ladder"), store.progress("lessons")) == ({"a": 0}, {})
