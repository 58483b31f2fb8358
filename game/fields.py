"""Checked access to parsed JSON. Each refusal says what was wanted and what was found."""

import json
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any, TypeVar

from game.errors import MalformedError, located

T = TypeVar("T")
QUOTE_LENGTH = 30
EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)
LATEST = datetime(2999, 12, 31, 23, 59, 59, tzinfo=UTC)


def quote(value: object) -> str:
    """A value as its file spells it, cut short and safe to print on one line."""
    text = printable(json.dumps(value, ensure_ascii=False)[: QUOTE_LENGTH + 1])
    return text if len(text) <= QUOTE_LENGTH else text[: QUOTE_LENGTH - 3] + "..."


def printable(text: str) -> str:
    """Spells out line breaks, control codes and all else that has no shape of its own."""
    return "".join(sign if sign.isprintable() else json.dumps(sign)[1:-1] for sign in text)


def whole(value: object, low: int, high: int) -> int:
    # Not isinstance(): true is not 1.
    if type(value) is not int or not low <= value <= high:
        raise MalformedError("error.whole", low=low, high=high, found=quote(value))
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise MalformedError("error.flag", found=quote(value))
    return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise MalformedError("error.text", found=quote(value))
    return value


def items(value: object) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedError("error.list", found=quote(value))
    return value


def pair(value: object) -> tuple[int, int]:
    if not isinstance(value, list) or [type(number) for number in value] != [int, int]:
        raise MalformedError("error.pair", found=quote(value))
    return value[0], value[1]


def moment(value: object) -> datetime:
    """A time in ISO 8601, with its zone, as UTC."""
    try:
        found = datetime.fromisoformat(str(value))
    except ValueError:
        found = None
    if found is None or found.tzinfo is None or not EARLIEST.year <= found.year <= LATEST.year:
        raise MalformedError("error.moment", found=quote(value))
    return usable(found)


def usable(time: datetime) -> datetime:
    """The nearest time that `moment` reads, as UTC. A clock can say anything."""
    return min(max(time, EARLIEST), LATEST).astimezone(UTC)


def keyword(value: object, choices: Iterable[str]) -> str:
    """One of `choices`, whatever its letter case and spacing."""
    word = "".join(value.casefold().split()) if isinstance(value, str) else None
    if word is None or word not in choices:
        raise MalformedError("error.keyword", choices=", ".join(choices), found=quote(value))
    return word


class Fields:
    """A JSON object. Keys are found in any letter case, and unknown ones are ignored."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise MalformedError("error.object", found=quote(value))
        self._values = {key.casefold(): item for key, item in value.items()} | value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def read(self, key: str, check: Callable[..., T], *limits: object) -> T:
        if key not in self:
            raise MalformedError("error.missing", key=key)
        with located("place.key", key=key):
            return check(self._values[key], *limits)

    def optional(self, key: str, default: T, check: Callable[..., T], *limits: object) -> T:
        return self.read(key, check, *limits) if key in self else default
