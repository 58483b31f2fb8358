"""Runs the speech program from a thread, so that no frame waits for it."""

import subprocess
import threading
import time
from contextlib import suppress

from scenes.kit.speech.engines import Engine, plain

LONGEST_TEXT = 1000
"""It also keeps a text inside a pipe's buffer, so that writing it never blocks."""
LETTERS_A_SECOND = 13
"""For an engine that does not tell when it has finished."""
PARTING_SECONDS = 0.2
NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Voice:
    """Says one thing at a time. New speech cuts off the old."""

    def __init__(self, engine: Engine) -> None:
        self.failed = False
        """The program could not be run, or ended with an error."""
        self._engine = engine
        self._signal = threading.Condition()
        self._waiting: tuple[str, str] | None = None
        self._starting = self._closed = False
        self._process: subprocess.Popen[bytes] | None = None
        self._locale = ""
        self._quiet_at = 0.0
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def speaking(self) -> bool:
        if self._waiting or self._starting:
            return True
        running = bool((process := self._process) and process.poll() is None)
        return running and (not self._engine.streams or time.monotonic() < self._quiet_at)

    def say(self, text: str, locale: str) -> None:
        """Returns at once. An empty text only cuts off what is being said."""
        with self._signal:
            self._waiting = plain(text[:LONGEST_TEXT]), locale
            self._signal.notify()

    def close(self) -> None:
        """Falls silent, and returns when the speech program has ended."""
        with self._signal:
            self._closed = True
            self._signal.notify()
        self._thread.join()

    def _run(self) -> None:
        while request := self._next_request():
            try:
                self._speak(*request)
            except (OSError, subprocess.SubprocessError):
                self.failed = True
                self._stop()
            self._starting = False
        self._stop()

    def _next_request(self) -> tuple[str, str] | None:
        with self._signal:
            self._signal.wait_for(lambda: self._waiting or self._closed)
            self._starting = not self._closed
            request, self._waiting = self._waiting, None
            return None if self._closed else request

    def _speak(self, text: str, locale: str) -> None:
        engine, process = self._engine, self._process
        self.failed |= bool(process and process.poll())
        if not (engine.streams and locale == self._locale and process and process.poll() is None):
            self._stop()
            if not text:
                return
            process = self._start(locale)
        assert process.stdin
        process.stdin.write(engine.encode(text))
        process.stdin.flush()
        self._quiet_at = time.monotonic() + len(text) / LETTERS_A_SECOND
        if not engine.streams:
            process.stdin.close()

    def _start(self, locale: str) -> "subprocess.Popen[bytes]":
        self._locale = locale
        self._process = process = subprocess.Popen(
            self._engine.command(locale),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=NO_CONSOLE,
        )
        assert process.stdin
        process.stdin.write(self._engine.greeting(locale))
        return process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if not process or not process.stdin:
            return
        if self._engine.streams:  # Its server would finish the sentence without it.
            with suppress(OSError, subprocess.TimeoutExpired):
                process.communicate(self._engine.encode(""), PARTING_SECONDS)
        with suppress(OSError):
            process.stdin.close()
        process.kill()
        process.wait()
