"""Versioned JSON documents, each kept twice, and what is done when a copy is bad."""

import json
import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

from game import fields
from game.language import Message
from game.storage import _disk

FORMAT = 1
LARGEST = 2**63
PATIENCE_SECONDS = 2.0
"""How long one run waits, in all, for files that another program holds."""

Document = dict[str, Any]
Check = Callable[[Document], object]
"""Raises one of MISSHAPEN if a document is not what its name promises."""
MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class UnknownWordError(ValueError):
    """A document names a game, mode, variant or level that a later release might have."""


class Fault(Enum):
    MISSING = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNKNOWN = auto()


def load(path: Path, check: Check) -> Document | Fault:
    try:
        document: Document = json.loads(_disk.read(path))
        if fields.whole(document["format"], 1, LARGEST) > FORMAT:
            return Fault.NEWER
        check(document)
    except (FileNotFoundError, NotADirectoryError):
        return Fault.MISSING
    except UnknownWordError:
        return Fault.UNKNOWN
    except MISSHAPEN:
        return Fault.DAMAGED
    except OSError:
        if not path.is_dir():
            raise
        return Fault.DAMAGED
    return document


def encode(document: Document) -> bytes:
    return json.dumps({"format": FORMAT} | document, separators=(",", ":")).encode()


def number(document: Any, key: str | int) -> int:
    return fields.whole(document[key], -LARGEST, LARGEST)


class Shelf:
    """The data folder. Anyone may read it at any time; writing takes the lock."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[Message] = deque()
        self._told: set[tuple[str, str]] = set()
        self._stand_ins: dict[str, Document | None] = {}
        """What this run uses in place of files from a newer release."""
        self.unknown: set[str] = set()
        """The documents that were skipped for a word that this release does not know."""
        self._patience = PATIENCE_SECONDS

    def read(self, name: str, check: Check) -> tuple[Document | None, bool]:
        """The best copy there is, and whether the files need mending."""
        if name in self._stand_ins:
            return self._stand_ins[name], False
        while True:
            try:
                return self._read_copies(name, check)
            except (PermissionError, BlockingIOError):
                if self._patience <= 0:
                    raise
                self._patience -= _disk.WAIT_SECONDS
                time.sleep(_disk.WAIT_SECONDS)

    def _read_copies(self, name: str, check: Check) -> tuple[Document | None, bool]:
        faults: list[Fault] = []
        refusal = None
        for path in self._copies(name):
            try:
                found = load(path, check)
            except OSError as error:
                refusal = error
                continue
            if found is Fault.NEWER:
                self.tell(name, "storage.newer")
                return None, False
            if not isinstance(found, Fault):
                if Fault.DAMAGED in faults or Fault.UNKNOWN in faults:
                    self.tell(name, "storage.restored")
                return found, bool(faults)
            faults.append(found)
        if refusal:
            raise refusal
        if Fault.UNKNOWN in faults:  # A later release would have written the word in both copies.
            self.unknown.add(name)
            return None, False
        if Fault.DAMAGED in faults:
            self.tell(name, "storage.set_aside")
        return None, Fault.DAMAGED in faults

    def write(self, name: str, document: Document | None, check: Check) -> None:
        """Sets damaged copies aside, and then writes `document`, if there is one."""
        found = {path: _disk.when_free(partial(load, path, check)) for path in self._copies(name)}
        faults = {copy for copy in found.values() if isinstance(copy, Fault)}
        has_good_copy = any(isinstance(copy, dict) for copy in found.values())
        if Fault.NEWER in faults or (Fault.UNKNOWN in faults and not has_good_copy):
            self.tell(name, "storage.newer")
            self._stand_ins[name] = document
            return
        for path in found:
            if found[path] in (Fault.DAMAGED, Fault.UNKNOWN):
                self.set_aside(path)
                if has_good_copy:
                    self.tell(name, "storage.restored")
        if document is not None:
            _disk.write(list(found), encode(document))

    def set_aside(self, path: Path) -> None:
        folder = self.home / "set-aside"
        _disk.make_folder(folder)
        _disk.move(path, folder / f"{path.name}.{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}")

    def _copies(self, name: str) -> list[Path]:
        return [self.home / f"{name}.json", self.home / f"{name}.json.bak"]

    def tell(self, name: str, key: str) -> None:
        """Gives the player a notice, once for each document."""
        if (name, key) not in self._told:
            self._told.add((name, key))
            self.notices.append(Message(key))


class Draft:
    """The shelf as it would be after some changes. Documents are replaced, never altered."""

    def __init__(self, shelf: Shelf, for_writing: bool) -> None:
        self.shelf = shelf
        self.edits = 0
        self.afterwards: list[Callable[[], None]] = []
        """What to do once the changes are on disk."""
        # A reader can do without a file that it cannot reach. A writer would overwrite it.
        self._tolerated = () if for_writing else (OSError,)
        self._seen: dict[tuple[str, Check], Document | None] = {}
        self._changes: dict[str, tuple[Document | None, Check]] = {}

    def get(self, name: str, check: Check) -> Document | None:
        if name in self._changes:
            return self._changes[name][0]
        if (name, check) not in self._seen:
            document, needs_mending = None, False
            with suppress(*self._tolerated):
                document, needs_mending = self.shelf.read(name, check)
            if needs_mending:
                self.put(name, document, check)
            self._seen[name, check] = document
        return self._seen[name, check]

    def lost(self, name: str) -> bool:
        """Whether `get` has just found the document damaged, with no good copy."""
        return name in self._changes and self._changes[name][0] is None

    def put(self, name: str, document: Document | None, check: Check) -> None:
        self._changes.pop(name, None)
        self._changes[name] = document, check
        self.edits += 1

    def names(self, folder: str) -> set[str]:
        names = {name for name in self._changes if name.startswith(f"{folder}/")}
        with suppress(*self._tolerated):
            for path in _disk.list_folder(self.shelf.home / folder):
                if path.name.endswith((".json", ".json.bak")):
                    names.add(f"{folder}/{path.name.partition('.')[0]}")
        return names

    def commit(self) -> None:
        """Writes the documents in the order in which they were put."""
        for name, (document, check) in self._changes.items():
            self.shelf.write(name, document, check)
        for action in self.afterwards:
            action()
