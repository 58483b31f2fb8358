"""A try at one puzzle of a run. game/challenges/run.py keeps the run itself."""

from game.awards import Award
from game.challenges.run import Run
from game.modes.base import FollowUp
from game.modes.puzzle import PuzzleMode
from game.rules import ModeName
from game.session import AnySession
from game.storage import Store


class RunMode(PuzzleMode):
    """One try, with no help. The run is stored in place of the game, so History stays clear."""

    name = ModeName.RUN
    allows_undo = False
    allows_hints = False
    allows_export = False

    def keep(self, store: Store, session: AnySession) -> None:
        if session.state.over:
            Run(store, session.game.name).settle(session.notes.challenge, self.won(session))

    def refuted(self, store: Store, session: AnySession) -> None:
        """The life goes at once, so that leaving the game does not save it."""
        Run(store, session.game.name).settle(session.notes.challenge, solved=False)

    def awards(self, session: AnySession) -> list[Award]:
        return []

    def restarts(self, session: AnySession) -> list[FollowUp]:
        return []

    def follow_ups(self, session: AnySession) -> list[FollowUp]:
        """None from the session alone: Run.start() gives the next puzzle."""
        return []
