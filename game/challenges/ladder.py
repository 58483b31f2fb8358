"""The Mattix ladder alone. `Game.stages` and game.modes.ladder serve every game's."""

from game import stages
from game.deals import Deal
from game.mattix import MATTIX


class Stage(stages.Stage):
    """A stage of the Mattix ladder, which can deal itself."""

    def deal(self) -> Deal:
        """A fresh deal for a player in seat 0. On levels 1 to 3, all its stars can be forced."""
        options = MATTIX.challenge_options.intersection(MATTIX.options_for(self.level))
        return Deal(MATTIX.name, self.level, options)


STAGES = tuple(Stage(**vars(stage)) for stage in MATTIX.stages)
