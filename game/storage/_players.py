"""The calls behind `Store.players`."""

import os
import time
from dataclasses import replace
from functools import partial
from itertools import count

from game import fields
from game.errors import RefusedError
from game.faces import FACES, OPEN_FACES
from game.records import LONGEST_NAME
from game.session import Seat
from game.storage import _history, _profiles, _scores, _settings
from game.storage._profiles import FIRST, Player
from game.storage._shelf import Draft
from game.storage._writer import Writer


class Players:
    """Who plays here, and who is playing in this window. There is always at least one.

    No call destroys anything, so each can be taken back. An unknown id raises RefusedError.
    """

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._current: Player | None = None
        self._known: dict[str, Player | None] = {}

    @property
    def current(self) -> Player:
        """The player whom the store's calls are about. At a start: whoever played last."""
        if self._current is None:
            self._current = self._writer.read(_last_player)
        return self._current

    def all(self) -> list[Player]:
        """Everyone who is not removed, in the order in which they came."""
        return [player for player in self._everyone() if not player.removed] or [self.current]

    def removed(self) -> list[Player]:
        return [player for player in self._everyone() if player.removed]

    def get(self, id: str) -> Player | None:
        """Cheap enough for every frame: what another window changes shows after `all()`."""
        if id not in self._known:
            self._known[id] = self._writer.read(partial(_profiles.get, player_id=id))
        return self._known[id]

    def of(self, seat: Seat) -> Player | None:
        """The player in a seat. None for a computer or a guest."""
        return self.get(seat.player) if seat.player and not seat.computer else None

    def switch(self, id: str) -> None:
        self._current = self._must_get(id)
        self._writer.submit("player", partial(_settings.write, name="player", value=id))

    def add(self, face: str = "", name: str = "") -> Player:
        """Adds a player, by default with the face that is least used. It does not switch."""
        players = self._everyone()
        used = [player.face for player in players if not player.removed]
        face = fields.keyword(face or min(OPEN_FACES, key=used.count), FACES)
        id, added = os.urandom(6).hex(), max(time.time_ns() // 1000, players[-1].added + 1)
        self.keep_first_name()
        self._start(id)
        return self._edit(
            Player(id, _tidy(name), face, self._free_number(id, face), added, folder=id)
        )

    def rename(self, id: str, name: str) -> Player:
        """An empty name goes back to the face's."""
        return self._edit(self._must_get(id), name=_tidy(name))

    def set_face(self, id: str, face: str) -> Player:
        face = fields.keyword(face, FACES)
        return self._edit(self._must_get(id), face=face, number=self._free_number(id, face))

    def reset(self, id: str) -> Player:
        """Starts the player afresh, with the same name, face and play aids."""
        player = self._must_get(id)
        self._start(folder := os.urandom(6).hex())
        return self._edit(player, folder=folder, earlier=player.folder)

    def undo_reset(self, id: str) -> Player:
        """Swaps what the player has now for what they had before. A second call swaps back."""
        player = self._must_get(id)
        if not player.earlier:
            return player
        return self._edit(player, folder=player.earlier, earlier=player.folder)

    def remove(self, id: str) -> Player:
        """Hides the player. Raises RefusedError for the only one."""
        player, others = self._must_get(id), [it for it in self.all() if it.id != id]
        if not others:
            raise RefusedError("players.last")
        if id == self.current.id:
            self.switch(others[0].id)
        return self._edit(player, removed=True)

    def bring_back(self, id: str) -> Player:
        return self._edit(self._must_get(id), removed=False)

    def keep_first_name(self) -> None:
        """Until this is called, the first player goes by the first of `Settings.names`."""
        self._edit(self._must_get(FIRST))

    def _everyone(self) -> list[Player]:
        players = self._writer.read(_profiles.everyone)
        self._known = {player.id: player for player in players}
        self._current = self._known.get(self.current.id) or self._current
        return players

    def _start(self, folder: str) -> None:
        self._writer.submit(("history", folder), partial(_history.start, folder=folder))
        self._writer.submit(("scores", folder), partial(_scores.start, folder=folder))

    def _must_get(self, id: str) -> Player:
        self._known.pop(id, None)
        if player := self.get(id):
            return player
        raise RefusedError("players.unknown")

    def _free_number(self, id: str, face: str) -> int:
        alike = [it for it in self._everyone() if it.face == face and it.id != id]
        taken = {it.number for it in alike if not it.name}
        return next(number for number in count(1) if number not in taken)

    def _edit(self, player: Player, **changes: object) -> Player:
        change = partial(_profiles.edit, player=player, changes=changes)
        self._writer.submit(("profile", player.id, *changes), change)
        player = self._known[player.id] = replace(player, **changes)  # type: ignore[arg-type]
        if player.id == self.current.id:
            self._current = player
        return player


def _last_player(draft: Draft) -> Player:
    last = _profiles.get(draft, _settings.last_player(draft) or FIRST)
    if last and not last.removed:
        return last
    return min(_profiles.everyone(draft), key=lambda player: player.removed)


def _tidy(name: str) -> str:
    return fields.text(name).strip()[:LONGEST_NAME]
