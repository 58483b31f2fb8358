import pytest

from game.storage import Store


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def window(home):
    """Opens a store on `home`, after those that are open have written what they had."""
    stores = []

    def open_window():
        for store in stores:
            store.flush()
        stores.append(Store(home))
        return stores[-1]

    yield open_window
    for store in stores:
        store.close()


@pytest.fixture
def store(window):
    return window()
