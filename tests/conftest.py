from datetime import date

import pytest

from game.challenges import daily

TODAY = date(2027, 3, 1)


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Pins the arcade's date. Calling it moves the date to another day."""

    def turn_to(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    turn_to(TODAY)
    return turn_to
