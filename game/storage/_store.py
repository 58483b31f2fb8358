"""The one door to everything that is kept between runs."""

import os
import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from game import records
from game.awards import Award
from game.errors import RefusedError
from game.language import Message
from game.session import AnySession
from game.storage import (
    _ahead,
    _disk,
    _games,
    _history,
    _imports,
    _progress,
    _saves,
    _scores,
    _settings,
)
from game.storage._games import Entry
from game.storage._scores import Standing
from game.storage._settings import Settings
from game.storage._shelf import Shelf
from game.storage._writer import Writer


def _token() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class _Sitting:
    """One time that a game was started or opened, and the moves that it had then."""

    base: list[Any] = field(default_factory=list)
    token: str = field(default_factory=_token)


class Store:
    """Used from one thread. Changes return at once, and every later read sees them."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or _disk.default_home()
        self._shelf = Shelf(self.home)
        self._writer = Writer(self._shelf)
        self._window = _token()
        self._last_saved = 0
        self._sittings: WeakKeyDictionary[AnySession, _Sitting] = WeakKeyDictionary()
        self._gaps: set[str] = set()
        _ahead.recover(self._shelf, self._writer)

    def save(
        self,
        session: AnySession,
        won: bool | None = None,
        awards: Iterable[Award] = (),
        if_assisted: Iterable[Award] | None = None,
    ) -> None:
        """Keeps a game, and counts it the first time that it is over.

        Unless `won` says otherwise, it is won if no computer is among the winners.
        """
        game_id = _games.checked_id(session.notes.id)
        sitting = self._sittings.setdefault(session, _Sitting())
        now = self._last_saved = max(time.time_ns() // 1000, self._last_saved + 1)
        outcome = _scores.outcome(session, won)
        save = _games.snapshot(session, origin=game_id, window=self._window, added=now, saved=now)
        save["save"] = {"sitting": sitting.token, "base": sitting.base, "outcome": outcome}
        save["save"]["awards"] = [vars(award) for award in awards]
        _ahead.submit(self._shelf, self._writer, save)

    def refresh(self, session: AnySession) -> bool:
        """Marks a live game as assisted if its stored copy is. True if that is news."""
        game = self._writer.read(partial(_games.get, game_id=session.notes.id))
        if session.notes.assisted or not (game and game["arcade"]["assisted"]):
            return False
        session.mark_assisted()
        return True

    def mark_assisted(self, id: str) -> None:
        """Marks a stored game as assisted, unless it is over."""
        self._writer.submit(("assisted", id), partial(_saves.mark_assisted, game_id=id))

    def mark_deal_assisted(self, deal: AnySession | str) -> None:
        """Marks the other unfinished games with this game's deal, or this code, as assisted."""
        code, own = (deal, "") if isinstance(deal, str) else (deal.notes.code, deal.notes.id)
        for entry in self.unfinished():
            if code and entry.code == code and entry.id != own:
                self.mark_assisted(entry.id)

    def restore_awards(self, awards_of: Callable[[AnySession], Iterable[Award]]) -> None:
        """Gives the awards that the latest finished games have earned, if they are missing."""
        for entry in reversed(self.history(0, 10)):
            if entry.over:
                for award in awards_of(self.open(entry.id)):
                    self._writer.submit(award, partial(_progress.give, award=award))

    def unfinished(self) -> list[Entry]:
        """The game to continue for each kind and mode, the last played first."""
        return self._writer.read(_history.unfinished)

    def history(self, skip: int, count: int) -> list[Entry]:
        """A page of all the games, the last started or imported first."""
        if not skip:
            self._gaps.clear()
        entries, gaps = self._writer.read(
            partial(_history.page, skip=skip, count=count, gaps=frozenset(self._gaps))
        )
        self._gaps |= gaps
        return entries

    def open(self, id: str) -> AnySession:
        """A stored game, whole. Raises RefusedError if it cannot be had."""
        game = _games.is_id(id) and self._writer.read(partial(_games.get_playable, game_id=id))
        if not game:
            raise RefusedError("storage.no_game")
        session = records.read(game)
        self._sittings[session] = _Sitting(_games.line(game))
        return session

    def adopt(self, session: AnySession) -> AnySession:
        """Takes in a record that the player brought, and returns the session to go on with."""
        game_id = self._writer.read(partial(_imports.identify, record=records.write(session)))
        try:
            return self.open(game_id)
        except RefusedError:
            notes = replace(session.notes, id=game_id, mode="imported", challenge="")
        adopted = session.branch(len(session.moves), notes)
        adopted.undone = list(session.undone)
        self.save(adopted)
        return adopted

    def export(self, session: AnySession) -> Path:
        """Writes a record to a new file. Raises RefusedError if it cannot."""
        from game.storage import _reports  # Its imports would slow every start.

        return _reports.export(self.home, session)

    def standings(self) -> list[Standing]:
        return self._writer.read(_scores.standings)

    def standing(self, game: str, mode: str, variant: str) -> Standing:
        return self._writer.read(partial(_scores.standing, game=game, mode=mode, variant=variant))

    def progress(self, kind: str) -> Mapping[str, int]:
        return self._writer.read(partial(_progress.read, kind=kind))

    def advance(self, kind: str, key: str, value: int) -> None:
        """Keeps `value` if it is the highest yet for `key`."""
        change = partial(_progress.advance, kind=kind, key=key, value=int(value))
        self._writer.submit(("progress", kind, key, value), change)

    @cached_property
    def settings(self) -> Settings:
        """Read once: what another window changes shows at the next start."""
        return self._writer.read(_settings.read)

    def change(self, **fields: object) -> None:
        """Changes settings. Raises ValueError for a value that its field cannot have."""
        values = {name: _settings.checked(name, value) for name, value in fields.items()}
        before = self.settings.setups
        self.settings = replace(self.settings, **values)
        values.pop("setups", None)
        for name, value in values.items():
            self._writer.submit(("setting", name), partial(_settings.write, name=name, value=value))
        for key in {key for key, _ in before.items() ^ self.settings.setups.items()}:
            change = partial(_settings.write_setup, key=key, choices=self.settings.setups.get(key))
            self._writer.submit(("setup", key), change)

    def take_notices(self) -> list[Message]:
        """What the player has not yet been told about the files."""
        notices: list[Message] = []
        while self._shelf.notices:
            if (notice := self._shelf.notices.popleft()) not in notices:
                notices.append(notice)
        return notices

    @property
    def saving_off(self) -> bool:
        """True while writes fail. Changes then wait in memory, and are tried again."""
        return self._writer.failing

    def flush(self) -> None:
        """Waits until every change is on disk, or has failed to get there."""
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()

    def log_crash(self, error: BaseException) -> Path | None:
        """Secures the saves and writes a log. None if there was nowhere to write it."""
        from game.storage import _reports

        self.flush()
        return _reports.log_crash(self.home, error)
