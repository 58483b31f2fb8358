"""Language catalogues. Every sentence that a player reads is a key in assets/lang/."""

import gettext
import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from game import ASSETS

DEFAULT = "en"
FOLDER = ASSETS / "lang"


class Message:
    """A sentence that has no language yet: a key, and values that may be messages too."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def __str__(self) -> str:
        """In English, and with the hyphen for a minus sign that a terminal expects."""
        return catalogue(DEFAULT).say(self, plain=True)


class Catalogue:
    """One language. An entry is a template, or a list of plural forms chosen by `count`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.entries: dict[str, Any] = json.loads((FOLDER / f"{code}.json").read_bytes())
        self._plural_form = gettext.c2py(self.entries["language.plural"])

    def __call__(self, key: str, /, **values: Any) -> str:
        return self._fill(key, values, plain=False)

    def say(self, message: Message, plain: bool = False) -> str:
        """Negative numbers get a true minus sign, or with `plain` a hyphen."""
        return self._fill(message.key, message.values, plain)

    def _fill(self, key: str, values: dict[str, Any], plain: bool) -> str:
        template: str | list[str] = self.entries.get(key) or catalogue(DEFAULT).entries[key]
        if isinstance(template, list):
            template = template[min(self._plural_form(abs(values["count"])), len(template) - 1)]
        return template.format_map({name: self._spell(it, plain) for name, it in values.items()})

    def _spell(self, value: object, plain: bool) -> object:
        if isinstance(value, Message):
            return self.say(value, plain)
        return number(value) if isinstance(value, int) and value < 0 and not plain else value


def number(value: int, signed: bool = False) -> str:
    """The number with a true minus sign. With `signed`, a positive one gets a plus."""
    return (f"{value:+}" if signed and value else str(value)).replace("-", "−")


@cache
def catalogue(code: str) -> Catalogue:
    return Catalogue(code)


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def best_language(wishes: Iterable[str]) -> str:
    """The first wish that there is a catalogue for."""
    available = languages()
    return next((code for code in wishes if code in available), DEFAULT)
