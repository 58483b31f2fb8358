"""Runs one job at a time in a spawned process, so that thinking never holds up a frame."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from game.advice import Budget

T = TypeVar("T")
Job = Callable[[Budget], T]
"""Must pickle: a partial of a function in game.jobs."""

RESTARTS = 2
PATIENCE_SECONDS = 10.0
"""How long past its budget a worker may stay silent before it counts as dead."""
FALLBACK_SECONDS = 0.05


@dataclass
class _Question:
    number: int
    job: Job[Any]
    seconds: float
    on_answer: Callable[[Any], None]
    restarts: int = 0
    overdue_at: float = 0.0


class Thinker:
    """Hands jobs to the worker process and polls for answers. It restarts a worker that dies."""

    def __init__(self) -> None:
        self._process: Any = None
        self._pipe: Any = None
        self._question: _Question | None = None
        self._asked = 0

    @property
    def busy(self) -> bool:
        return self._question is not None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> None:
        """Starts the process ahead of the first job, which would otherwise do so."""
        with suppress(OSError):  # The first job tries again.
            if self._process is None:
                self._start()

    def ask(self, job: Job[T], seconds: float, on_answer: Callable[[T], None]) -> None:
        """Cancels the job in hand and starts this one. A later poll() calls `on_answer`."""
        self._asked += 1
        self._question = _Question(self._asked, job, seconds, on_answer)
        self._send(self._question)

    def cancel(self) -> None:
        if self._question and self._pipe:
            with suppress(OSError):  # A dead worker has stopped thinking too.
                self._pipe.send(None)
        self._question = None

    def poll(self) -> bool:
        """Delivers the answer if it has come, and tells whether it had."""
        question = self._question
        if question is None:
            return False
        try:
            answers = self._receive(question)
        except (EOFError, OSError):
            answers = self._recover(question)
        for answer in answers:
            self._question = None
            question.on_answer(answer)
        return bool(answers)

    def close(self) -> None:
        self._question = None
        self._stop()

    def _send(self, question: _Question) -> None:
        question.overdue_at = time.monotonic() + question.seconds + PATIENCE_SECONDS
        self.start()
        with suppress(OSError):  # The next poll finds the pipe dead, and recovers.
            if self._pipe:
                self._pipe.send((question.number, question.job, question.seconds))

    def _receive(self, question: _Question) -> list[Any]:
        while self._pipe and self._pipe.poll():
            number, answer = self._pipe.recv()
            if number == question.number:
                return [answer]
        if not self._pipe or time.monotonic() > question.overdue_at:
            raise EOFError
        return []

    def _recover(self, question: _Question) -> list[Any]:
        self._stop()
        if question.restarts == RESTARTS:
            # A weaker move, thought up here, is better than a game that never goes on.
            return [question.job(Budget(FALLBACK_SECONDS))]
        question.restarts += 1
        self._send(question)
        return []

    def _start(self) -> None:
        import multiprocessing  # Late, to keep it out of the time to the first frame.

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
        self._process, self._pipe = process, ours

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = self._pipe = None


def _serve(pipe: Any) -> None:
    """Anything that arrives on the pipe ends the job in hand, and so does the window's death."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # On a busy machine, frames come first.
    with suppress(EOFError, OSError):
        while True:
            question = pipe.recv()
            if question and not pipe.poll():
                number, job, seconds = question
                pipe.send((number, job(Budget(seconds, cancelled=pipe.poll))))
