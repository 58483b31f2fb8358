"""The settings in memory: those of this computer, joined with each player's play aids."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.storage import _profiles, _settings
from game.storage._settings import AIDS, SHARED, Settings
from game.storage._shelf import Document
from game.storage._writer import Writer


class Preferences:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._by_player: dict[str, Settings] = {}

    def of(self, player_id: str) -> Settings:
        """Reads the files at the first call for each player."""
        if player_id not in self._by_player:
            document = _profiles.released(player_id, SHARED)
            own = self._writer.read(partial(_settings.read, document=document))
            shared = own if player_id == _profiles.FIRST else self.of(_profiles.FIRST)
            self._by_player[player_id] = replace(shared, **{it: getattr(own, it) for it in AIDS})
        return self._by_player[player_id]

    def set(self, player_id: str, values: Document) -> None:
        """Changes the settings in memory only."""
        self._by_player[player_id] = replace(self.of(player_id), **values)
        shared = {name: value for name, value in values.items() if name not in AIDS}
        self._by_player = {id: replace(it, **shared) for id, it in self._by_player.items()}

    def change(self, player_id: str, fields: Mapping[str, object]) -> None:
        """Writes each field, and each set-up, on its own, so that two windows merge."""
        values = {name: _settings.checked(name, value) for name, value in fields.items()}
        before = self.of(player_id).setups
        self.set(player_id, values)
        after = values.pop("setups", before)
        for name, value in values.items():
            document = _profiles.released(player_id, SHARED) if name in AIDS else SHARED
            write = partial(_settings.write, name=name, value=value, document=document)
            self._writer.submit((document, name), write)
        for key in {key for key, _ in before.items() ^ after.items()}:
            change = partial(_settings.write_setup, key=key, choices=after.get(key))
            self._writer.submit(("setup", key), change)
