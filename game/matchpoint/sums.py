"""Match Point's sum: what the card that was just laid scores."""

from game.counting.sums import Kind, Step, Sum, added
from game.matchpoint.rules import Move, Position
from game.matchpoint.scoring import SQUARE_BONUS, Score

LONGEST_ADDED = 2
"""A group of more cells than this is a multiplication."""


def sum_of(state: Position, move: Move) -> Sum | None:
    """None for a card that matches nothing. The working begins with one step for each group."""
    score = state.table.score(move)
    if not score.groups:
        return None
    times = score.multiplier > 1 or any(len(it.cells) > LONGEST_ADDED for it in score.groups)
    return Sum(Kind.TIMES if times else Kind.ADDING, "", _working(score), _slips(score))


def _working(score: Score) -> tuple[Step, ...]:
    steps = [
        Step(
            f"{len(it.cells)} × {it.value}"
            if len(it.cells) > LONGEST_ADDED
            else added(*[it.value] * len(it.cells)),
            it.points,
        )
        for it in score.groups
    ]
    points = [step.result for step in steps]
    total = sum(points)
    if len(points) > 1:
        steps.append(Step(added(*points), total))
    if score.multiplier > 1:
        steps.append(Step(f"{total} × {score.multiplier}", total := total * score.multiplier))
    if score.squares:
        steps.append(Step(added(total, *[SQUARE_BONUS] * len(score.squares)), score.points))
    return tuple(steps)


def _slips(score: Score) -> tuple[int, ...]:
    answer, times, groups = score.points, score.multiplier, score.groups
    bonus, richest = SQUARE_BONUS * len(score.squares), groups[0]
    plain = sum(group.points for group in groups)
    slips = (
        answer - bonus,  # Forgot the bonus.
        plain + bonus,  # Forgot to multiply.
        (plain + bonus) * times,  # Multiplied the bonus too.
        answer - richest.value * times,  # Missed a cell.
        answer + richest.value * times,  # Counted a cell twice.
        answer - groups[-1].points * times,  # Missed a group.
        sum(len(group.cells) for group in groups) * times + bonus,  # Counted cells, not pips.
        answer + groups[-1].points * times,  # Counted a group twice.
    )
    return tuple(slip for slip in slips if slip > 0)
