import pytest

from game.session import Seat
from game.storage import Standing, _disk
from tests.game.storage.playing import ended, play, played, start

VERSUS = (Seat("Ann"), Seat("Max", "clever"))


def test_counts_and_streaks(store, window):
    for first, second in [(5, 1), (7, 1), (6, 2), (1, 9), (4, 4), (3, 0)]:
        store.save(ended(first, second, VERSUS, mode="solo"))
    [standing] = window().standings()
    assert standing == store.standing("mattix", "solo", standing.variant)
    assert (standing.played, standing.won, standing.best) == (6, 4, 7)
    assert (standing.streak, standing.best_streak) == (1, 3)
    assert [result.total for result in standing.top] == [7, 6, 5, 4, 3, 1]
    assert {(result.name, result.against) for result in standing.top} == {("Ann", "clever")}
    assert store.standing("mattix", "duel", "level1") == Standing("mattix", "duel", "level1")


def test_tables_hold_ten_with_assisted_games_apart_and_the_earlier_tie_first(store):
    sessions = [ended(total, -total) for total in (1, 2, 3, 4, 5, 6, 6)]
    for session in [*sessions, ended(50, 40, assisted=True)]:
        store.save(session)
    [standing] = store.standings()
    assert [result.total for result in standing.top] == [6, 6, 5, 4, 3, 2, 1, -1, -2, -3]
    assert standing.top[0].id == sessions[5].notes.id
    assert [(each.name, each.total) for each in standing.top_assisted] == [("Ann", 50), ("Bo", 40)]
    assert (standing.best, standing.played) == (6, 8)


def test_the_strongest_computer_is_named_and_the_caller_may_say_who_won(store):
    seats = (Seat("A", "rookie"), Seat("Ann"), Seat("B", "expert"), Seat("C", "casual"))
    store.save(play(start("matchpoint", seats=seats, mode="custom")), won=True)
    store.save(play(start("matchpoint", seats=seats[1:2], mode="solo")), won=False)
    assert [(row.won, row.top[0].against) for row in store.standings()] == [
        (1, "expert"),
        (0, None),
    ]


def test_computers_alone_do_not_count(store):
    store.save(ended(5, 1, (Seat("A", "rookie"), Seat("B", "master"))))
    assert (store.standings(), len(store.history(0, 9))) == ([], 1)


def test_only_the_first_finish_counts(store, window):
    session = play(start())
    best = max(session.state.totals)
    store.save(session)
    for _ in range(2):
        for _ in range(4):
            session.undo()
            store.save(session)
        store.save(play(session, pick=-1))
        store.save(ended(1, mode="duel"))
        store = window()
        session = store.open(session.notes.id)
    standing = store.standing("mattix", "custom", "level1")
    assert (standing.played, standing.best, standing.top_assisted) == (1, best, ())


@pytest.mark.parametrize("writes_before_the_crash", [0, 1, 2])
def test_a_crash_between_counting_and_saving_counts_once(
    store, window, monkeypatch, writes_before_the_crash
):
    session, real, allowed = start(), _disk.write, iter(range(writes_before_the_crash))
    store.save(session)
    store.standings()
    store.flush()

    def dying(paths, data):
        if next(allowed, None) is None:
            raise OSError
        real(paths, data)

    with monkeypatch.context() as patch:
        patch.setattr(_disk, "write", dying)
        store.save(play(session))
        store.close()
        store._writer._waiting.clear()  # Memory dies with the process.
    store = window()
    assert played(store) == (writes_before_the_crash == 2)  # A sheet shows once it is listed.
    for seed in range(3):
        store.save(play(start(seed=seed)))
    store.save(play(store.open(session.notes.id)))
    assert window().standing("mattix", "custom", "level1").played == 4
