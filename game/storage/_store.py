"""Reads and writes everything that is kept between runs."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from game import records
from game.awards import Award
from game.errors import RefusedError
from game.language import Message
from game.rules import ModeName
from game.session import AnySession, Seat
from game.storage import (
    _ahead,
    _assistance,
    _disk,
    _documents,
    _games,
    _history,
    _imports,
    _progress,
    _scores,
    _tables,
)
from game.storage._games import Entry
from game.storage._players import Players
from game.storage._preferences import Preferences
from game.storage._profiles import Player
from game.storage._restore import AwardsOf, Restorer
from game.storage._scores import Standing
from game.storage._settings import Settings
from game.storage._shelf import Check, Document, Shelf
from game.storage._tables import Rivalry, Table, TableKind
from game.storage._writer import Writer


def _token() -> str:
    return os.urandom(8).hex()


@dataclass(frozen=True)
class _Sitting:
    """One time that a game was started or opened, and the moves that it had then."""

    base: list[Any] = field(default_factory=list)
    token: str = field(default_factory=_token)


class Store:
    """The data folder: players, games, scores, progress and settings.

    Use it from one thread. Changes return at once, and every later read sees them. A call is
    about `players.current`, unless it is given another player.
    """

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or _disk.default_home()
        self._shelf = Shelf(self.home)
        self._writer = Writer(self._shelf, self._log)
        self.players = Players(self._writer)
        self._window = _token()
        self._last_time = 0
        self._sittings: WeakKeyDictionary[AnySession, _Sitting] = WeakKeyDictionary()
        self._gaps: set[str] = set()
        self._preferences = Preferences(self._writer)
        self._restorer: Restorer | None = None
        _ahead.recover(self._shelf, self._writer)

    def save(
        self,
        session: AnySession,
        won: bool | None = None,
        awards: Iterable[Award] = (),
        if_assisted: Iterable[Award] | None = None,
    ) -> None:
        """Keeps a game with its awards, and counts it the first time that it is over.

        Unless `won` says otherwise, it is won if no computer is among the winners. `if_assisted`
        takes the place of `awards` if the game turns out to have been helped in another window.
        """
        game_id, now = _games.checked_id(session.notes.id), self._now()
        sitting = self._sittings.setdefault(session, _Sitting())
        save = _games.snapshot(session, origin=game_id, window=self._window, added=now, saved=now)
        save["save"] = {"sitting": sitting.token, "base": sitting.base, "host": self._folder()}
        save["save"]["outcome"] = _scores.outcome(session, won)
        earned = list(map(_progress.write_award, awards))
        if earned or if_assisted is not None:
            helped = earned if if_assisted is None else map(_progress.write_award, if_assisted)
            save["save"] |= {"awards": earned, "if_assisted": list(helped)}
        _ahead.submit(self._shelf, self._writer, save)

    def refresh(self, session: AnySession) -> bool:
        """Marks a live game as assisted if it was helped elsewhere. True if that is news."""
        token = self._sittings.setdefault(session, _Sitting()).token
        query = partial(_assistance.known, game_id=session.notes.id, sitting=token)
        if session.notes.assisted or not self._writer.read(query):
            return False
        session.mark_assisted()
        return True

    def mark_assisted(self, id: str) -> None:
        """Marks a stored game as assisted, unless it is over."""
        change = partial(_assistance.mark, game_id=_games.checked_id(id))
        self._writer.submit(("assisted", id), change)

    def mark_deal_assisted(self, deal: AnySession | str) -> None:
        """Marks the player's other unfinished games of this game's deal, or of this code."""
        change = partial(
            _assistance.show,
            folder=self._folder(),
            deals=_assistance.names(deal),
            when=self._now(),
            shown_in="" if isinstance(deal, str) else deal.notes.id,
        )
        self._writer.submit(change, change)

    def has_seen_deal(self, deal: AnySession | str) -> bool:
        """Whether `mark_deal_assisted` was ever called for this player with the same deal."""
        query = partial(_assistance.was_seen, folder=self._folder(), deals=_assistance.names(deal))
        return self._writer.read(query)

    def restore_awards(self, awards_of: AwardsOf) -> None:
        """Gives stored games the awards and table rows that they lack, as after release 1.0.

        It returns after the latest few. A thread does the rest, so `awards_of` must use no store.
        """
        if self._restorer:
            self._restorer.stop()
        self._restorer = Restorer(self._writer, awards_of)
        self._restorer.start(self._folder())

    def unfinished(self) -> list[Entry]:
        """The game to continue for each kind and mode, the last played first."""
        return self._writer.read(partial(_history.unfinished, folder=self._folder()))

    def history(self, skip: int, count: int) -> list[Entry]:
        """A page of all the games, the last started or imported first."""
        if not skip:
            self._gaps.clear()
        gaps = frozenset(self._gaps)
        entries, new_gaps = self._writer.read(
            partial(_history.page, folder=self._folder(), skip=skip, count=count, gaps=gaps)
        )
        self._gaps |= new_gaps
        return entries

    def delete(self, id: str) -> None:
        """Takes a game off the player's History and Continue. What it earned stays."""
        self._set_deleted(id, True)

    def undelete(self, id: str) -> None:
        self._set_deleted(id, False)

    def open(self, id: str) -> AnySession:
        """A stored game, whole. Raises RefusedError if it cannot be had."""
        query = partial(_games.get, game_id=id, playable=True)
        if not (game := _games.is_id(id) and self._writer.read(query)):
            raise RefusedError("storage.no_game")
        session = records.read(game)
        self._sittings[session] = _Sitting(_games.line(game))
        self.refresh(session)
        return session

    def record(self, id: str) -> dict[str, Any] | None:
        """A stored game for `records.read`, with its moves unchecked. None if it is missing."""
        return self._writer.read(partial(_games.get, game_id=_games.checked_id(id)))

    def replaying(self, id: str) -> Iterator[AnySession]:
        """A stored game to look at, as `records.replaying` yields it. Nothing if it is missing."""
        return records.replaying(game) if (game := self.record(id)) else iter(())

    def adopt(self, session: AnySession, seated: bool = False) -> AnySession:
        """Takes in a record that the player brought, and returns the session to go on with.

        Its seats lose their players, who may be another computer's, unless it was `seated` here.
        """
        query = partial(_imports.identify, folder=self._folder(), record=records.write(session))
        game_id = self._writer.read(query)
        try:
            adopted = self.open(game_id)
        except RefusedError:
            notes = replace(session.notes, id=game_id, mode=ModeName.IMPORTED.value, challenge="")
            adopted = session.branch(len(session.moves), notes)
            if not seated:
                adopted.seats = tuple(replace(seat, player="") for seat in session.seats)
            adopted.undone = list(session.undone)
            self.save(adopted)
        else:
            self.undelete(game_id)
        return adopted

    def export(self, session: AnySession, folder: Path | None = None) -> Path:
        """Writes a record to a new file, by default in exports/. May raise RefusedError."""
        from game.storage import _reports  # Its imports would slow every start.

        return _reports.export(folder or self.home / "exports", session)

    def standings(self) -> list[Standing]:
        """Counts and top totals for each game, mode and variant, whoever the opponents were."""
        return self._writer.read(partial(_scores.standings, folder=self._folder()))

    def standing(self, game: str, mode: str, variant: str) -> Standing:
        return self._writer.read(
            partial(_scores.standing, folder=self._folder(), game=game, mode=mode, variant=variant)
        )

    def tables(self, player: Player | None = None, kind: TableKind | None = None) -> list[Table]:
        """A player's best results: a table for each kind of game, or only that of `kind`."""
        query = partial(_tables.tables, player=player or self.players.current, kind=kind)
        return self._writer.read(query)

    def table_kinds(self) -> list[TableKind]:
        """The kinds of game that any player has a table of."""
        folders = [player.folder for player in self.players.all()]
        return self._writer.read(partial(_tables.kinds, folders=folders))

    def rivalries(self, seat: Seat, other: Seat) -> list[Rivalry]:
        """How a person has done against another seat, in each game and mode.

        Ask for a player against a guest, not the other way round.
        """
        folders = [it.folder if (it := self.players.of(each)) else "" for each in (seat, other)]
        sides = map(_tables.side, (None, other.computer), folders, (seat.face, other.face))
        folder, pair = folders[0] or self._folder(), "-".join(sides)
        return self._writer.read(partial(_tables.rivalries, folder=folder, pair=pair))

    def progress(self, kind: str, player: Player | None = None) -> Mapping[str, int]:
        return self._writer.read(partial(_progress.read, folder=self._folder(player), kind=kind))

    def advance(self, kind: str, key: str, value: int, player: Player | None = None) -> None:
        """Keeps `value` if it is the highest yet for `key`."""
        folder = self._folder(player)
        award = _progress.read_award(_progress.write_award(Award(kind, key, value)))
        self._writer.submit((folder, award), partial(_progress.give, folder=folder, award=award))

    def document(
        self, name: str, player: Player | None = None, check: Check | None = None
    ) -> Document:
        """A copy of what `keep` has kept under a name such as "sums" or "reviews/ID", or else {}.

        If `check` raises ValueError, TypeError or LookupError, the file counts as damaged.
        """
        name = _documents.name_of(self._folder(player), name)
        return self._writer.read(partial(_documents.read, name=name, check=check))

    def keep(self, name: str, values: Mapping[str, object], player: Player | None = None) -> None:
        """Sets these keys of a document to JSON values, and leaves the others. None removes one."""
        name, changes = _documents.name_of(self._folder(player), name), _documents.copied(values)
        self._writer.submit((name, *changes), partial(_documents.merge, name=name, changes=changes))

    @property
    def settings(self) -> Settings:
        """Read once: what another window changes shows at the next start."""
        return self._preferences.of(self.players.current.id)

    @settings.setter
    def settings(self, settings: Settings) -> None:
        """Changes the settings in memory, and does not save them."""
        self._preferences.set(self.players.current.id, vars(settings))

    def aids(self, seat: Seat) -> Settings:
        """The settings with the play aids of a seat's player. Cheap enough for every frame.

        A guest or a computer has the current player's, but is never asked to count.
        """
        if player := self.players.of(seat):
            return self._preferences.of(player.id)
        if seat.computer or seat.face:
            return replace(self.settings, counting="off")
        return self.settings

    def change(self, **fields: object) -> None:
        """Changes settings. Raises ValueError for a value that its field cannot have."""
        self.change_for(self.players.current, **fields)

    def change_for(self, player: Player, /, **fields: object) -> None:
        """As `change`, but any play aids among the fields are this player's."""
        self._preferences.change(player.id, fields)
        if "names" in fields:
            self.players.all()  # The first player may go by the first of them.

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
        if self._restorer:
            self._restorer.wait()
        self._writer.flush()

    def close(self) -> None:
        if self._restorer:
            self._restorer.stop()
        self._writer.close()

    def log_crash(self, error: BaseException) -> Path | None:
        """Secures the saves and writes a log. None if there was nowhere to write it."""
        self._writer.flush()
        return self._log(error)

    def _log(self, error: BaseException) -> Path | None:
        from game.storage import _reports

        return _reports.log_crash(self.home, error)

    def _now(self) -> int:
        """Microseconds, and never the same twice."""
        self._last_time = max(time.time_ns() // 1000, self._last_time + 1)
        return self._last_time

    def _folder(self, player: Player | None = None) -> str:
        return (player or self.players.current).folder

    def _set_deleted(self, id: str, gone: bool) -> None:
        folder, id = self._folder(), _games.checked_id(id)
        change = partial(_history.set_deleted, folder=folder, game_id=id, gone=gone)
        self._writer.submit(("deleted", folder, id), change)
