"""Small JSON objects that other parts of the arcade keep for a player."""

import json
import re
from collections.abc import Mapping

from game.storage import _profiles
from game.storage._shelf import Check, Document, Draft


def name_of(folder: str, name: str) -> str:
    if not re.fullmatch("[a-z0-9_-]{1,64}(/[a-z0-9_-]{1,64})?", name):  # It becomes a file name.
        raise ValueError(f"not a document's name: {name!r}")
    return _profiles.own(folder, f"documents/{name}")


def copied(values: Mapping[str, object]) -> Document:
    """The values as they will be read back. Raises TypeError or ValueError if they are not JSON."""
    return dict(json.loads(json.dumps(dict(values), allow_nan=False)))


def read(draft: Draft, name: str, check: Check | None = None) -> Document:
    def check_values(document: Document) -> None:
        _check(document)
        if check:
            check(document["values"])

    return copied((draft.get(name, check_values) or {"values": {}})["values"])


def merge(draft: Draft, name: str, changes: Document) -> None:
    values = (draft.get(name, _check) or {"values": {}})["values"] | changes
    kept = {key: value for key, value in values.items() if value is not None}
    draft.put(name, {"values": kept}, _check)


def _check(document: Document) -> None:
    if not isinstance(document["values"], dict):
        raise TypeError("not an object")
