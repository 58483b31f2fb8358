"""The player's preferences. Each field is read, checked and written on its own."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game import fields
from game.errors import MalformedError
from game.storage._shelf import Document, Draft

ANIMATIONS = ("normal", "fast", "off")
COUNTING = ("off", "pick", "type")
AIDS = ("numerals", "score_preview", "counting", "read_aloud")
"""The settings that each player has for themselves."""
SHARED = "settings"
LOUDEST = 10
WIDEST = 32_768


@dataclass(frozen=True)
class Settings:
    """The preferences of this computer, and the play aids of one player."""

    language: str = ""
    """Empty to follow the system."""
    names: tuple[str, ...] = ()
    effects_volume: int = 8
    music_volume: int = 4
    muted: bool = False
    animation: str = "normal"
    reduced_motion: bool = False
    numerals: bool = False
    high_contrast: bool = False
    score_preview: bool = True
    window_size: tuple[int, int] | None = None
    full_screen: bool = False
    setups: Mapping[str, str] = field(default_factory=dict)
    """Free text for each key: the last choices made on a screen."""
    maximised: bool = False
    counting: str = "off"
    """Whether the player does their own sums: by picking from three answers, or by typing."""
    read_aloud: bool = False


def checked(name: str, value: object) -> Any:
    """The value as `Settings` holds it. Raises MalformedError if the field cannot have it."""
    return _CHECKS[name](list(value) if isinstance(value, tuple) else value)


def read(draft: Draft, document: str = SHARED) -> Settings:
    stored, values = _stored(draft, document), {}
    for name in _CHECKS.keys() & stored.keys():
        with suppress(MalformedError):
            values[name] = checked(name, stored[name])
    return Settings(**values)


def write(draft: Draft, name: str, value: object, document: str = SHARED) -> None:
    draft.put(document, _stored(draft, document) | {name: value}, dict)


def last_player(draft: Draft) -> str:
    return str(_stored(draft, SHARED).get("player", ""))


def write_setup(draft: Draft, key: str, choices: str | None) -> None:
    setups = {**read(draft).setups, key: choices}
    write(draft, "setups", {key: text for key, text in setups.items() if text is not None})


def _stored(draft: Draft, document: str) -> Document:
    return draft.get(document, dict) or {}


def _size(value: object) -> tuple[int, ...] | None:
    if value is None:
        return None
    return tuple(fields.whole(side, 1, WIDEST) for side in fields.pair(value))


def _setups(value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        raise MalformedError("error.object", found=fields.quote(value))
    return {key: text for key, text in value.items() if isinstance(text, str)}


_CHECKS: dict[str, Callable[[object], object]] = {
    "language": fields.text,
    "names": lambda value: tuple(map(fields.text, fields.items(value))),
    "effects_volume": lambda value: fields.whole(value, 0, LOUDEST),
    "music_volume": lambda value: fields.whole(value, 0, LOUDEST),
    "muted": fields.flag,
    "animation": lambda value: fields.keyword(value, ANIMATIONS),
    "reduced_motion": fields.flag,
    "numerals": fields.flag,
    "high_contrast": fields.flag,
    "score_preview": fields.flag,
    "window_size": _size,
    "full_screen": fields.flag,
    "setups": _setups,
    "maximised": fields.flag,
    "counting": lambda value: fields.keyword(value, COUNTING),
    "read_aloud": fields.flag,
}
