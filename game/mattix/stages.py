"""The Mattix ladder: fifteen stages that climb the five levels against ever stronger computers."""

from game.mattix import solved
from game.stages import Stage


def _stage(
    number: int, level: str, opponent: str, margins: tuple[int, int, int], lesson: str = ""
) -> Stage:
    """On the levels that have solved deals, all its stars can be forced."""
    options = frozenset({"winnable"} if level in solved.LEVELS else ())
    return Stage(number, level, opponent, margins, options=options, lesson=lesson)


STAGES = (
    _stage(1, "level1", "rookie", (1, 3, 6)),
    _stage(2, "level1", "rookie", (1, 5, 8)),
    _stage(3, "level1", "casual", (1, 5, 8)),
    _stage(4, "level2", "casual", (1, 4, 8)),
    _stage(5, "level2", "casual", (1, 6, 12)),
    _stage(6, "level2", "clever", (1, 5, 10)),
    _stage(7, "level3", "clever", (1, 4, 8), lesson="negatives"),
    _stage(8, "level3", "clever", (1, 5, 10)),
    _stage(9, "level3", "clever", (1, 6, 12)),
    _stage(10, "level4", "clever", (1, 5, 10)),
    _stage(11, "level4", "expert", (1, 4, 8)),
    _stage(12, "level4", "expert", (1, 6, 12)),
    _stage(13, "level5", "expert", (1, 6, 12)),
    _stage(14, "level5", "expert", (1, 8, 15)),
    _stage(15, "level5", "master", (1, 2, 4)),
)
