"""Step 1 of adding a game. In Ends, the mover takes the number at either end of a row."""

from dataclasses import dataclass, replace

from game import fields
from game.advice import Advice, Verdict
from game.errors import IllegalMoveError
from game.rules import Game, ModeName, shuffled

ENDS = (0, -1)


@dataclass(frozen=True)
class Take:
    seat: int
    points: int


@dataclass(frozen=True)
class Row:
    numbers: tuple
    totals: tuple
    mover: int = 0
    last: Take | None = None

    @property
    def over(self):
        return not self.numbers

    def legal_moves(self):
        return [] if self.over else list(ENDS)

    def play(self, end):
        if self.over:
            raise IllegalMoveError("illegal.over")
        totals = list(self.totals)
        totals[self.mover] += self.numbers[end]
        return replace(
            self,
            numbers=self.numbers[:-1] if end else self.numbers[1:],
            totals=tuple(totals),
            mover=(self.mover + 1) % len(totals),
            last=Take(self.mover, self.numbers[end]),
        )

    def view(self):
        return self


class Greedy:
    def choose(self, view, level, budget, rng):
        return self.hint(view, budget)

    def hint(self, view, budget):
        return Advice(max(ENDS, key=view.numbers.__getitem__))

    def appraise(self, view, played, budget):
        best = self.hint(view, budget).move
        return Verdict(best, view.numbers[best] - view.numbers[played], False, 0)

    def ponder(self, view, budget):
        pass


GAME = Game(
    name="ends",
    seat_counts=range(1, 3),
    variants=("six",),
    options=(),
    options_for=lambda variant: (),
    deal=lambda variant, options, seats, rng: Row(tuple(shuffled(range(6), rng)), (0,) * seats),
    variant_of=lambda start: "six",
    read_deal=lambda record, seats: Row(tuple(record.read("row", fields.items)), (0,) * seats),
    write_deal=lambda start: {"row": list(start.numbers)},
    read_move=lambda value: fields.whole(value, -1, 0),
    write_move=int,
    new_brain=Greedy,
    modes=(ModeName.SOLO, ModeName.DUEL, ModeName.CUSTOM),
)
