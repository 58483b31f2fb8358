"""What each move of a finished game cost, and what Master makes of the same deal."""

from functools import partial
from typing import Any

from game import jobs
from game.advice import Advice, Verdict
from game.rules import State
from game.session import AnySession
from game.thinker import Thinker

VERDICT_SECONDS = 1.0
MASTER_SECONDS = 0.5
TURNING_POINTS = 3


class Review:
    """Filled in as answers come, from the last move back: a solved ending speeds up the rest."""

    def __init__(self, session: AnySession) -> None:
        self.session = session
        self.verdicts: dict[int, Verdict[Any]] = {}
        # Analysing a game that is still on would be a hint that nobody marks as assisted.
        self.turns = range(session.notes.opening, len(session.moves) if session.state.over else 0)
        self.seat = next(iter(session.people), 0)
        """The seat from whose side the graph is drawn."""

    @property
    def progress(self) -> float:
        return len(self.verdicts) / len(self.turns) if self.turns else 1.0

    def run(self, thinker: Thinker, then: "MasterRun | None" = None) -> None:
        waiting = [turn for turn in self.turns if turn not in self.verdicts]
        if waiting:
            turn, session = waiting[-1], self.session
            job = jobs.appraise(session.game.name, session.states[turn], session.moves[turn])
            thinker.ask(job, VERDICT_SECONDS, partial(self._note, thinker, then, turn))
        elif then:
            then.run(thinker)

    def cost(self, turn: int) -> int:
        return round(self.verdicts[turn].cost) if turn in self.verdicts else 0

    @property
    def forecasts(self) -> bool:
        """Whether the graph shows the expected result, or else the lead so far."""
        return bool(self.turns) and len(self.session.seats) <= 2

    def graph(self) -> dict[int, float]:
        """For each number of moves played: how the game stands for `seat`."""
        states = self.session.states
        if not self.forecasts:
            return {played: self._lead(state) for played, state in enumerate(states)}
        return {
            turn + 1: verdict.outlook * (1 if states[turn].mover == self.seat else -1)
            for turn, verdict in sorted(self.verdicts.items())
        }

    def turning_points(self) -> list[int]:
        """People's costliest turns, those that changed the winner first."""
        people, states = self.session.people, self.session.states
        slips = [turn for turn in self.verdicts if self.cost(turn) and states[turn].mover in people]
        slips.sort(key=lambda turn: (self._changed_winner(turn), self.cost(turn)), reverse=True)
        return sorted(slips[:TURNING_POINTS])

    def _changed_winner(self, turn: int) -> bool:
        verdict = self.verdicts[turn]
        return verdict.outlook <= 0 <= verdict.outlook + verdict.cost

    def _lead(self, state: State) -> int:
        others = [total for seat, total in enumerate(state.totals) if seat != self.seat]
        return state.totals[self.seat] - max(others, default=0)

    def _note(
        self, thinker: Thinker, then: "MasterRun | None", turn: int, verdict: Verdict[Any]
    ) -> None:
        self.verdicts[turn] = verdict
        self.run(thinker, then)


class MasterRun:
    """Master plays a solo game's deal, seeing no more of it than the player did."""

    def __init__(self, played: AnySession) -> None:
        self.session = played.branch(played.notes.opening, played.notes)
        self._length = len(played.moves)

    @classmethod
    def of(cls, played: AnySession) -> "MasterRun | None":
        wanted = len(played.seats) == 1 and played.state.over and played.notes.mode != "puzzle"
        return cls(played) if wanted else None

    @property
    def progress(self) -> float:
        return len(self.session.moves) / self._length

    @property
    def total(self) -> int | None:
        return self.session.state.totals[0] if self.session.state.over else None

    def run(self, thinker: Thinker) -> None:
        if self.total is None:
            session = self.session
            job = jobs.choose(session.game.name, session.state, "master", len(session.moves))
            thinker.ask(job, MASTER_SECONDS, partial(self._play, thinker))

    def _play(self, thinker: Thinker, advice: Advice[Any]) -> None:
        self.session.play(advice.move)
        self.run(thinker)
