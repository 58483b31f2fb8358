"""Gives finished games the awards, table rows and records that they lack.

That covers all that release 1.0 stored, and whatever it adds later. Each step can be repeated, and
a mark says how far it has come, so a kill at any point loses nothing and counts nothing twice.
"""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from game import fields, records
from game.awards import Award
from game.errors import RefusedError
from game.session import AnySession
from game.storage import _games, _history, _profiles, _progress, _saves, _scores, _tables
from game.storage._shelf import Document, Draft
from game.storage._writer import Writer

AT_ONCE = 10
"""So many of the latest games are seen to before the first frame. The others wait for a thread."""
BATCH = 20
PAUSE_SECONDS = 0.002
"""After each game, so that the thread never keeps a frame waiting."""

AwardsOf = Callable[[AnySession], Iterable[Award]]


class _Finish(NamedTuple):
    time: int
    id: str
    counted: bool
    """It is one of the games that the score sheets have counted."""


class Restorer:
    """Goes through each player's finished games that have not been checked yet."""

    def __init__(self, writer: Writer, awards_of: AwardsOf) -> None:
        self._writer = writer
        self._awards_of = awards_of
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, folder: str) -> None:
        """Sees to this player's latest games now, and to all else in the background."""
        latest = self._writer.read(
            lambda draft: list(islice(_history.newest_first(draft, folder), AT_ONCE + 1))
        )
        if len(latest) <= AT_ONCE:
            self._restore(folder, pause=0)
        else:
            self._give_latest(folder, latest[:AT_ONCE])
        self._thread = threading.Thread(target=self._run, name="restore", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def stop(self) -> None:
        self._stopped.set()
        self.wait()

    def _run(self) -> None:
        with self._writer.reporting():
            for player in self._writer.read(_profiles.everyone):
                if not (player.removed or self._stopped.is_set()):
                    self._restore(player.folder, PAUSE_SECONDS)

    def _give_latest(self, folder: str, ids: list[str]) -> None:
        _, until = self._writer.read(partial(_progress.checked, folder=folder))
        for game in filter(None, map(self._game, ids)):
            if game["stored"]["saved"] > until and _kept_awards(game) is None:
                # Which game came first is not known until all have been read.
                awards = [award for award in self._awards(game) if not award.first_only]
                if awards:
                    change = partial(_saves.give, game=game, awards=awards)
                    self._writer.submit(change, change)

    def _restore(self, folder: str, pause: float) -> None:
        played = sum(
            it.played for it in self._writer.read(partial(_scores.standings, folder=folder))
        )
        checked, until = self._writer.read(partial(_progress.checked, folder=folder))
        finishes = self._unchecked(folder, played - checked, until, pause)
        remaining = sum(finish.counted for finish in finishes)
        for start in range(0, len(finishes), BATCH):
            batch = []
            for finish in finishes[start : start + BATCH]:
                if self._stopped.wait(pause):
                    return
                if game := self._game(finish.id):
                    batch.append((game, self._awards(game)))
                remaining -= finish.counted
            mark = played - remaining, finish.time
            change = partial(_credit, folder=folder, batch=batch, mark=mark)
            self._writer.submit(change, change)
            if pause:
                self._writer.flush()
                if self._writer.failing:
                    return

    def _unchecked(self, folder: str, due: int, until: int, pause: float) -> list[_Finish]:
        """The finishes since `until`, oldest first; or all, unless exactly `due` are found."""
        found: list[_Finish] = []
        ids = _history.newest_first(self._writer.reader(), folder)
        for seen, game_id in enumerate(ids):
            if seen >= AT_ONCE and not due:
                break
            if seen % BATCH == BATCH - 1 and self._stopped.wait(pause):
                return []
            if (game := self._game(game_id)) and (finish := _finish(game)):
                found.append(finish)
                due -= finish.counted and finish.time > until
        return sorted(finish for finish in found if due or finish.time > until)

    def _game(self, game_id: str) -> Document | None:
        return _games.get(self._writer.reader(), game_id)

    def _awards(self, game: Document) -> list[Award]:
        if (kept := _kept_awards(game)) is not None:
            return kept
        with suppress(RefusedError):
            if game["stored"]["over"]:
                return list(self._awards_of(records.read(game)))
        return []


def _finish(game: Document) -> _Finish | None:
    if outcome := _scores.filed_outcome(game):
        time = fields.moment(outcome["results"][0]["when"]).timestamp()
        return _Finish(round(time * 1_000_000), game["arcade"]["id"], True)
    if game["stored"]["over"]:
        return _Finish(game["stored"]["saved"], game["arcade"]["id"], False)
    return None


def _kept_awards(game: Document) -> list[Award] | None:
    """None if the game was stored without its awards."""
    outcome = _scores.filed_outcome(game) or {}
    if "awards" not in outcome:
        return None
    return list(map(_progress.read_award, outcome["awards"]))


def _credit(
    draft: Draft, folder: str, batch: list[tuple[Document, list[Award]]], mark: tuple[int, int]
) -> None:
    for game, awards in batch:
        _saves.give(draft, game, awards)
        if outcome := _scores.filed_outcome(game):
            _tables.count(draft, game, outcome)
    _progress.set_checked(draft, folder, mark)  # Last, as it is written last.
