import pytest

from tests.scenes.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_raises_nothing_and_never_gets_stuck(arcade, seed):
    monkey = Monkey(arcade(), seed)
    monkey.run(1500)
    assert monkey.player.at == "Menu"
    assert len(monkey.visits) >= 6
    assert {"ladder", "daily"} <= monkey.finished.keys()
    assert monkey.visits["Joker"] >= 10
