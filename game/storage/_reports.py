"""Files for people to read: exported games and crash logs. Neither ever replaces a file."""

import json
import platform
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from importlib import metadata
from itertools import count
from pathlib import Path

from game import __version__, records
from game.errors import RefusedError
from game.session import AnySession
from game.storage import _disk


def export(folder: Path, session: AnySession) -> Path:
    lines = [
        f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}"
        for key, value in records.write(session).items()
    ]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    try:
        return _create(folder, session.game.name, ".json", text)
    except OSError as error:
        raise RefusedError("storage.no_export", cause=error.strerror) from None


def log_crash(home: Path, error: BaseException) -> Path | None:
    lines = [f"Tally Arcade {__version__}", f"Python {sys.version}", platform.platform()]
    with suppress(metadata.PackageNotFoundError):
        lines.append(f"pygame-ce {metadata.version('pygame-ce')}")
    text = "\n".join([*lines, "", "".join(traceback.format_exception(error))])
    with suppress(OSError):
        return _create(home / "logs", "crash", ".log", text)
    with suppress(OSError):
        return _create(Path(tempfile.gettempdir()), "tally-arcade-crash", ".log", text)
    return None


def _create(folder: Path, title: str, suffix: str, text: str) -> Path:
    _disk.make_folder(folder)
    stem = f"{title}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    for attempt in count(1):
        path = folder / (f"{stem}-{attempt}{suffix}" if attempt > 1 else stem + suffix)
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        # A lone surrogate comes out as its escape, which JSON reads back.
        _disk.write([path], text.encode(errors="backslashreplace"))
    except OSError:
        _disk.discard(path)
        raise
    return path
