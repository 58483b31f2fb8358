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
        return catalogue(DEFAULT).say(self)


class Catalogue:
    """One language. An entry is a template, or a list of plural forms chosen by `count`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.entries: dict[str, Any] = json.loads((FOLDER / f"{code}.json").read_bytes())
        self._plural_form = gettext.c2py(self.entries["language.plural"])

    def __call__(self, key: str, /, **values: Any) -> str:
        template: str | list[str] = self.entries.get(key) or catalogue(DEFAULT).entries[key]
        if isinstance(template, list):
            template = template[min(self._plural_form(abs(values["count"])), len(template) - 1)]
        return template.format_map({name: self._spell(value) for name, value in values.items()})

    def say(self, message: Message) -> str:
        return self(message.key, **message.values)

    def _spell(self, value: object) -> object:
        return self.say(value) if isinstance(value, Message) else value


@cache
def catalogue(code: str) -> Catalogue:
    return Catalogue(code)


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.json"))


def best_language(wishes: Iterable[str]) -> str:
    """The first wish that there is a catalogue for."""
    available = languages()
    return next((code for code in wishes if code in available), DEFAULT)
