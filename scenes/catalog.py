"""The games on the menu."""

from scenes import matchpoint, mattix

FRONTS = {front.game.name: front for front in (mattix.FRONT, matchpoint.FRONT)}
