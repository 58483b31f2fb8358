"""All that differs between systems: where data lives, durable writes, and the lock."""

import errno
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

T = TypeVar("T")
LOCK_SECONDS = 5.0
SHARING_SECONDS = 1.0
WAIT_SECONDS = 0.05
POLL_SECONDS = 0.002
UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.ENOLCK)

# A POSIX lock keeps out other processes, but not other threads.
_one_thread = threading.Lock()


def default_home() -> Path:
    if chosen := os.environ.get("TALLY_ARCADE_HOME"):
        return _expanded(chosen)
    if sys.platform == "win32":
        return _expanded(os.environ.get("APPDATA") or "~/AppData/Roaming") / "Tally Arcade"
    if sys.platform == "darwin":
        return _expanded("~/Library/Application Support/Tally Arcade")
    shared = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (shared if shared.is_absolute() else _expanded("~/.local/share")) / "tally-arcade"


def read(path: Path) -> bytes:
    """Does not wait for a file that is held: its other copy may be free."""
    return path.read_bytes()


def write(paths: Sequence[Path], data: bytes) -> None:
    """Gives files in one folder the same content. Each is at all times wholly old or new."""
    make_folder(paths[0].parent)
    drafts = [path.with_name(f"{path.name}.tmp") for path in paths]
    try:
        for draft in drafts:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                _sync(file.fileno())
        for draft, path in zip(drafts, paths, strict=True):
            move(draft, path)
    except OSError:
        for draft in drafts:
            discard(draft)
        raise
    _sync_folder(paths[0].parent)


def move(source: Path, target: Path) -> None:
    when_free(lambda: source.replace(target))


def discard(path: Path) -> None:
    with suppress(OSError):
        when_free(path.unlink)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(PermissionError):  # The parent of the data folder need not be ours to read.
            _sync_folder(folder.parent)


def list_folder(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """Keeps other windows from writing. The system lifts the lock if its process dies."""
    make_folder(home)
    with _one_thread, (home / "lock").open("ab") as file:
        file.seek(0)
        _retry(lambda: _lock(file.fileno()), LOCK_SECONDS)
        try:
            yield
        finally:
            if sys.platform == "win32":  # Windows may take its time over a lock left to close().
                msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        # Not flock(), which a forked worker would inherit and keep alive.
        with _where_supported():
            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        with suppress(OSError):  # There, fsync() alone leaves the data in the drive's cache.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    with _where_supported():
        os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _where_supported() -> Iterator[None]:
    """Some network drives can neither lock nor sync. Saving without is better than not saving."""
    try:
        yield
    except OSError as error:
        if error.errno not in UNSUPPORTED:
            raise


def when_free(action: Callable[[], T]) -> T:
    """Windows refuses a file for the moment that another window or a virus scanner has it."""
    return _retry(action, SHARING_SECONDS) if sys.platform == "win32" else action()


def _retry(action: Callable[[], T], seconds: float) -> T:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(PermissionError, BlockingIOError):
            return action()
        time.sleep(POLL_SECONDS)
    return action()


def _expanded(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:  # An account without a home folder.
        return Path(path)
