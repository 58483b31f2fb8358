"""Each player's profile, and the folder that holds what is theirs.

The first player's history, scores, progress and play aids lie at the top of the data folder, where
release 1.0 put them. So nothing of 1.0 is ever moved, and that player exists without a profile.
"""

import re
from dataclasses import dataclass, field, replace

from game import fields
from game.faces import FACES
from game.session import Seat
from game.storage import _settings
from game.storage._shelf import Document, Draft, number

FIRST = "first"


@dataclass(frozen=True)
class Player:
    """One person who plays here."""

    id: str
    name: str
    """Empty until they type one: they then go by their face's name."""
    face: str
    number: int = 1
    """Tells apart players who go by the name of the same face."""
    added: int = 0
    removed: bool = False
    folder: str = field(default="", repr=False)
    """Where their games and progress are. A reset starts a new folder."""
    earlier: str = field(default="", repr=False)
    """The folder from before the last reset."""

    def seat(self, usual_name: str = "") -> Seat:
        """Their seat at a table. `usual_name` stands in for a name that they have not typed."""
        return Seat(self.name or usual_name, face=self.face, player=self.id)


def released(folder: str, name: str) -> str:
    """A player's copy of a document that release 1.0 has too."""
    return name if folder == FIRST else own(folder, name)


def own(folder: str, name: str) -> str:
    """A player's document, where release 1.0 never looks."""
    return f"players/{folder}/{name}"


def get(draft: Draft, player_id: str) -> Player | None:
    if is_word(player_id) and (profile := draft.get(f"players/{player_id}", _player)):
        return replace(_player(profile), id=player_id)
    if player_id != FIRST:
        return None
    names = _settings.read(draft).names
    return Player(FIRST, names[0] if names else "", FACES[0], folder=FIRST)


def everyone(draft: Draft) -> list[Player]:
    """In the order in which they came, the removed ones too."""
    ids = {FIRST, *(name.removeprefix("players/") for name in draft.names("players"))}
    players = filter(None, (get(draft, player_id) for player_id in ids))
    return sorted(players, key=lambda player: (player.added, player.id))


def folder_of(draft: Draft, player_id: str) -> str:
    """Empty for a guest, or for a player of another computer."""
    player = get(draft, player_id)
    return player.folder if player else ""


def edit(draft: Draft, player: Player, changes: Document) -> None:
    """Writes only the fields that change, so that two windows can each change another."""
    name = f"players/{player.id}"
    stored = draft.get(name, _player)
    if changes or not stored:
        draft.put(name, (stored or vars(player)) | changes, _player)


def is_word(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[a-z0-9]{1,32}", value))


def checked_folder(value: object) -> str:
    if not is_word(value):
        raise ValueError(f"not a player's folder: {value!r}")
    return str(value)


def _player(profile: Document) -> Player:
    face, earlier = fields.text(profile["face"]), fields.text(profile["earlier"])
    return Player(
        id=fields.text(profile["id"]),
        name=fields.text(profile["name"]),
        face=face if face in FACES else FACES[0],  # A later release may have more.
        number=number(profile, "number"),
        added=number(profile, "added"),
        removed=fields.flag(profile["removed"]),
        folder=checked_folder(profile["folder"]),
        earlier=earlier and checked_folder(earlier),
    )
