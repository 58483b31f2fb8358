"""Changes wait in memory, where reads see them, until a thread has put them on disk."""

import atexit
import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from game.storage import _disk
from game.storage._shelf import Draft, Shelf

T = TypeVar("T")
RETRY_SECONDS = 2.0
FLUSH_SECONDS = 15.0

Change = Callable[[Draft], object]
"""Runs on whatever is stored by then, which is how windows merge. Running it twice is harmless."""


class Writer:
    """Queues changes, and writes them in order on its own thread, under the lock."""

    def __init__(self, shelf: Shelf, on_error: Callable[[Exception], object]) -> None:
        """`on_error` hears of the first error that is not the drive's."""
        self._on_error: Callable[[Exception], object] | None = on_error
        self.failing = False
        self._shelf = shelf
        self._waiting: dict[Hashable, Change] = {}
        self._asked = self._answered = 0
        self._signal = threading.Condition()
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def submit(self, key: Hashable, change: Change) -> None:
        """A change replaces one with the same key that still waits, so no backlog builds up."""
        with self._signal:
            self._waiting.pop(key, None)
            self._waiting[key] = change
            self._wake()

    def reader(self) -> Draft:
        """The folder as it will be once every waiting change is written."""
        draft = Draft(self._shelf, for_writing=False)
        for _, change in self._backlog():
            with self.reporting():
                change(draft)
        return draft

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Stops an unexpected error from taking other changes, or the game, down with it."""
        try:
            yield
        except OSError:
            raise
        except Exception as error:
            on_error, self._on_error = self._on_error, None
            if on_error:
                on_error(error)

    def read(self, query: Callable[[Draft], T]) -> T:
        draft = self.reader()
        edits = draft.edits
        answer = query(draft)
        if draft.edits > edits:  # It had to mend or rebuild something: have that done for good.
            self.submit(query, query)
        return answer

    def flush(self) -> None:
        """Returns once every change so far has been written, or has failed once more."""
        with self._signal:
            if self._waiting:
                asked = self._wake()
                self._signal.wait_for(lambda: self._answered >= asked, FLUSH_SECONDS)

    def close(self) -> None:
        self.flush()
        atexit.unregister(self.close)
        with self._signal:
            thread, self._thread = self._thread, None
            self._signal.notify_all()
        if thread and not self.busy:
            thread.join()

    def _backlog(self) -> list[tuple[Hashable, Change]]:
        with self._signal:
            return list(self._waiting.items())

    def _wake(self) -> int:
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
            self._thread.start()
            atexit.register(self.close)
        self._asked += 1
        self._signal.notify_all()
        return self._asked

    def _run(self) -> None:
        while True:
            with self._signal:
                if self._thread is threading.current_thread() and self._asked == self._answered:
                    self._signal.wait(RETRY_SECONDS if self._waiting else None)
                if self._thread is not threading.current_thread():
                    return
                asked, backlog = self._asked, self._backlog()
            failures = [key for key, _ in backlog]
            with suppress(OSError), self.reporting():
                failures = [key for key, change in backlog if not self._write(key, change)]
            with self._signal:
                self.failing, self._answered = bool(failures), asked
                self._signal.notify_all()

    def _write(self, key: Hashable, change: Change) -> bool:
        """Raises OSError if the folder itself is out of reach. No later change may then be tried,
        or it would overtake this one if the folder came back just then."""
        with _disk.locked(self._shelf.home), suppress(OSError), self.reporting():
            draft = Draft(self._shelf, for_writing=True)
            change(draft)
            draft.commit()
            with self._signal:
                if self._waiting.get(key) is change:
                    del self._waiting[key]
            return True
        return False
