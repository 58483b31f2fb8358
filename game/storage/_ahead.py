"""Saves made while the drive is still busy with an earlier one.

Waiting for the drive would hold up a frame, and a save that waits in memory dies with the process.
So it is also handed to the system as a small file, without the lock and without a sync. The file
goes once the save is filed properly; the next start files any that are left.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.storage import _disk, _saves
from game.storage._shelf import Document, Draft, Fault, Shelf, encode, load
from game.storage._writer import Writer

FOLDER = "ahead"
SUFFIX = ".save"
"""Release 1.0 files whatever ends in .json here, and would drop the awards and the players."""


def submit(shelf: Shelf, writer: Writer, save: Document) -> None:
    if writer.busy and not writer.failing:
        path = shelf.home / FOLDER / _name(save)
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".tmp").write_bytes(encode(save))
            path.with_suffix(".tmp").replace(path)
    _queue(writer, save)


def recover(shelf: Shelf, writer: Writer) -> None:
    for path in _files(shelf):
        with suppress(OSError):
            if path.suffix == ".tmp":
                _disk.discard(path)
            elif path.suffix in (SUFFIX, ".json"):
                found = load(path, _saves.check)
                if not isinstance(found, Fault):
                    _queue(writer, found)
                elif found is Fault.DAMAGED:
                    shelf.tell(FOLDER, "storage.restored")
                    writer.submit(path, partial(_set_aside, path=path))
                elif found is Fault.NEWER:
                    shelf.tell(FOLDER, "storage.newer")


def _queue(writer: Writer, save: Document) -> None:
    # A finish has a key of its own, so that no later save takes its place before it counts.
    key = _name(save) if save["save"]["outcome"] else (save["arcade"]["id"], _sitting(save))
    writer.submit(key, partial(_file, save=save))


def _file(draft: Draft, save: Document) -> None:
    def clear() -> None:
        for path in _files(draft.shelf):
            if path.suffix != ".tmp" and _is_up_to(path, save):
                _disk.discard(path)

    _saves.file(draft, save)
    draft.afterwards.append(clear)


def _is_up_to(path: Path, save: Document) -> bool:
    """Whether the file holds this save, or an earlier one of its sitting."""
    return path.stem.endswith(f"-{_sitting(save)}") and path.stem <= Path(_name(save)).stem


def _set_aside(draft: Draft, path: Path) -> None:
    if path.exists():
        draft.afterwards.append(partial(draft.shelf.set_aside, path))


def _files(shelf: Shelf) -> Iterator[Path]:
    with suppress(OSError):
        yield from _disk.list_folder(shelf.home / FOLDER)


def _name(save: Document) -> str:
    return f"{save['stored']['saved']:020}-{_sitting(save)}{SUFFIX}"


def _sitting(save: Document) -> str:
    return str(save["save"]["sitting"])
