"""The Mattix computer: its moves at five levels, its hints and its verdicts."""

from contextlib import suppress
from random import Random

from game.advice import Advice, Budget, Verdict
from game.language import Message
from game.mattix.rules import Position, Square

_DEPTHS = {"rookie": 1, "casual": 2, "clever": 3, "expert": 4, "master": 64}
_ENDLESS = 1 << 14


class _OutOfTimeError(Exception):
    pass


class MattixBrain:
    def choose(self, view: Position, level: str, budget: Budget, rng: Random) -> Advice[Square]:
        values, exact = _deepen(view, _DEPTHS[level], budget)
        best = max(values, key=values.__getitem__)
        return Advice(best, exact, values[best] if exact else None)

    def hint(self, view: Position, budget: Budget) -> Advice[Square]:
        advice = self.choose(view, "master", budget, Random())
        reason = Message("hint.mattix.best", piece=view.pieces[advice.move])
        return Advice(advice.move, advice.exact, advice.value, reason)

    def appraise(self, view: Position, played: Square, budget: Budget) -> Verdict[Square]:
        values, exact = _deepen(view, _DEPTHS["master"], budget)
        best = max(values, key=values.__getitem__)
        lead = view.totals[view.mover] - view.totals[1 - view.mover]
        return Verdict(best, values[best] - values[played], exact, lead + values[played])

    def ponder(self, view: Position, budget: Budget) -> None:
        """This search keeps nothing between moves, so it has no use for the time."""


def _deepen(view: Position, deepest: int, budget: Budget) -> tuple[dict[Square, int], bool]:
    budget = budget.share(0.9)

    def search(position: Position, depth: int, alpha: int, beta: int) -> int:
        if budget.spent():
            raise _OutOfTimeError
        moves = position.legal_moves() if depth else []
        best = -_ENDLESS if moves else 0
        for move in moves:
            piece = position.board[move.row][move.column] or 0
            reply = search(position.play(move), depth - 1, piece - beta, piece - max(alpha, best))
            best = max(best, piece - reply)
            if best >= beta:
                break
        return best

    values = {move: view.pieces[move] for move in view.legal_moves()}
    exact = False
    with suppress(_OutOfTimeError):
        for depth in range(min(deepest, len(view.pieces))):
            values = {
                move: view.pieces[move] - search(view.play(move), depth, -_ENDLESS, _ENDLESS)
                for move in values
            }
            exact = depth + 1 == len(view.pieces)
    return values, exact
