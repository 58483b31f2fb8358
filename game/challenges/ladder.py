"""The Mattix ladder: fifteen stages that climb the five levels against ever stronger computers."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.deals import Deal
from game.mattix import MATTIX


@dataclass(frozen=True)
class Stage:
    number: int
    level: str
    opponent: str
    margins: tuple[int, int, int]
    """The lead that each star takes. The first is 1: any win."""

    def deal(self) -> Deal:
        """A fresh deal for a player in seat 0. On levels 1 to 3, all its stars can be forced."""
        options = frozenset({"winnable"}).intersection(MATTIX.options_for(self.level))
        return Deal(MATTIX.name, self.level, options)

    def stars(self, totals: Sequence[int]) -> int:
        return sum(totals[0] - totals[1] >= margin for margin in self.margins)


STAGES = (
    Stage(1, "level1", "rookie", (1, 3, 6)),
    Stage(2, "level1", "rookie", (1, 5, 8)),
    Stage(3, "level1", "casual", (1, 5, 8)),
    Stage(4, "level2", "casual", (1, 4, 8)),
    Stage(5, "level2", "casual", (1, 6, 12)),
    Stage(6, "level2", "clever", (1, 5, 10)),
    Stage(7, "level3", "clever", (1, 4, 8)),
    Stage(8, "level3", "clever", (1, 5, 10)),
    Stage(9, "level3", "clever", (1, 6, 12)),
    Stage(10, "level4", "clever", (1, 5, 10)),
    Stage(11, "level4", "expert", (1, 4, 8)),
    Stage(12, "level4", "expert", (1, 6, 12)),
    Stage(13, "level5", "expert", (1, 6, 12)),
    Stage(14, "level5", "expert", (1, 8, 15)),
    Stage(15, "level5", "master", (1, 2, 4)),
)
