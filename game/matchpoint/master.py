"""Master's thinking: ever wider searches, and a proof once nothing is hidden."""

from contextlib import suppress
from math import inf
from typing import NamedTuple

from game.advice import Budget
from game.matchpoint.board import Option
from game.matchpoint.rules import Move, View
from game.matchpoint.search import (
    Line,
    OutOfTimeError,
    Search,
    Widths,
    horizon,
    seen_hands,
    turns_left,
)
from game.matchpoint.worth import POINTS_ONLY, Weights, solo_weights

Round = tuple[int | None, Widths]
"""How many of the best moves so far go on to this round, and how widely it searches."""

_SOLO_ROUNDS: list[Round] = [(24, (1, 1)), (6, (5, 1))]
_DUEL_ROUNDS: list[Round] = [(60, (1,)), (40, (2, 2)), (12, (4, 4, 2, 1))]
_CROWD_ROUNDS: list[Round] = [(60, (1,)), (20, (1,) * 6)]
_KEEP_STARS = Weights({"star": 6.0})
_PROVABLE_TURNS = {1: 2, 2: 3}
"""By seats. With more seats, a best move depends on whom the others choose to hinder."""


class Thought(NamedTuple):
    """The outcome of the last round that was finished."""

    best: Line
    asked: Line | None
    """The line after the move that was asked about, on the same scale as `best`."""
    exact: bool
    turns: int
    """How many turns the lines account for."""
    weights: Weights


def think(view: View, budget: Budget, asked: Move | None = None) -> Thought:
    left, seats = turns_left(view), len(view.hands)
    weights = weights_for(view)
    search = Search(view, weights, budget)
    rounds = {1: _SOLO_ROUNDS, 2: _DUEL_ROUNDS}.get(seats, _CROWD_ROUNDS)
    in_sight = sum(map(len, seen_hands(view))) == left
    if in_sight and left <= _PROVABLE_TURNS.get(seats, 1):
        rounds = [rounds[0], (None, (*[None] * (left - 2), 1))]
    everything = search.options()
    wanted = next((option for option in everything if option.move == asked), None)
    options = everything
    thought = Thought(_glance(options[0]), wanted and _glance(wanted), left == 1, 1, weights)
    with suppress(OutOfTimeError):
        for most, widths in rounds if left > 1 else ():
            tried = options[:most] if most else list(dict.fromkeys(options + everything))
            lines = ranked(search, tried, widths, prune=seats == 2 and len(widths) > 1)
            options = [line.options[0] for line in lines]
            line = wanted and search.line(wanted, widths)
            best = line if line and line.value >= lines[0].value else lines[0]
            thought = Thought(best, line, most is None, horizon(view, 1 + len(widths)), weights)
    return thought


def ranked(search: Search, options: list[Option], widths: Widths, prune: bool) -> list[Line]:
    """Each option's line, the best first."""
    lines: list[Line] = []
    floor = -inf
    for option in options:
        lines.append(search.line(option, widths, floor))
        if prune:
            floor = max(floor, lines[-1].value - _NEAR)
    return sorted(lines, key=lambda line: -line.value)


_NEAR = 5


def weights_for(view: View) -> Weights:
    left, seats = turns_left(view), len(view.hands)
    if seats == 1:
        return solo_weights(view.table.advanced, left - horizon(view, left))
    return _KEEP_STARS if view.pile_size > seats else POINTS_ONLY


def _glance(option: Option) -> Line:
    return Line(option.lay.gain, (option,))
