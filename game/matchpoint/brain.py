"""Match Point's computer player."""

from random import Random

from game.advice import Advice, Budget, Verdict
from game.language import Message
from game.matchpoint.rules import Move, View


class MatchPointBrain:
    def choose(self, view: View, level: str, budget: Budget, rng: Random) -> Advice[Move]:
        return Advice(_richest(view))

    def hint(self, view: View, budget: Budget) -> Advice[Move]:
        move = _richest(view)
        points = view.table.score(move).points
        return Advice(move, reason=Message("hint.matchpoint.most", count=points))

    def appraise(self, view: View, played: Move, budget: Budget) -> Verdict[Move]:
        best = _richest(view)
        points = view.table.score(played).points
        others = [total for seat, total in enumerate(view.totals) if seat != view.mover]
        outlook = view.totals[view.mover] + points - max(others, default=0)
        return Verdict(best, view.table.score(best).points - points, False, outlook)

    def ponder(self, view: View, budget: Budget) -> None:
        """Does nothing: the next card laid and the next card drawn undo any work done ahead."""


def _richest(view: View) -> Move:
    hand = [card for card in view.hands[view.mover] if card]
    return max(view.table.moves(hand), key=lambda move: view.table.score(move).points)
