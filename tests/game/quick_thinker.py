from itertools import count

from game.advice import Budget

PATIENT = 10**6
"""Enough looks at the clock to finish a small search."""


class QuickThinker:
    """Thinks in this process, on the next frame, for a fixed number of looks at the clock."""

    def __init__(self, ticks=12):
        self.ticks = ticks
        self._question = None

    @property
    def busy(self):
        return self._question is not None

    def ask(self, job, seconds, on_answer):
        self._question = job, on_answer

    def poll(self):
        if not self._question:
            return False
        (job, on_answer), self._question = self._question, None
        on_answer(job(Budget(1, clock=(tick / self.ticks for tick in count()).__next__)))
        return True

    def cancel(self):
        self._question = None

    close = cancel
