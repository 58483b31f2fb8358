"""The choices for a new game, which the set-up screen remembers."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from game import fields
from game.advice import LEVELS
from game.challenges.matches import mode_for
from game.deals import Deal
from game.rules import Game
from game.session import AnySession, Notes, Seat

BY_LOT = -1


@dataclass(frozen=True)
class Setup:
    """A variant, its options, the seats and who starts."""

    variant: str
    options: frozenset[str]
    seats: tuple[Seat, ...]
    starter: int = 0
    """A seat, or BY_LOT. Play goes round from there."""

    @classmethod
    def usual(cls, game: Game[Any, Any], variant: str) -> "Setup":
        """A person against as few computers as the game allows, but against one if it can."""
        count = min(game.seat_counts, key=lambda count: abs(count - 2))
        return cls(variant, frozenset(), (Seat(""), *[Seat("", "casual")] * (count - 1)))

    def with_seats(self, seats: Sequence[Seat]) -> "Setup":
        return replace(self, seats=tuple(seats), starter=min(self.starter, len(seats) - 1))

    def deal(self, game: Game[Any, Any]) -> Deal:
        options = self.options.intersection(game.options_for(self.variant))
        return Deal(game.name, self.variant, options)

    def start(self, deal: Deal) -> AnySession:
        first = Random().randrange(len(self.seats)) if self.starter == BY_LOT else self.starter
        notes = Notes(mode_for(self.seats), first_place=first)
        return deal.start(self.seats[first:] + self.seats[:first], notes)

    def dumps(self) -> str:
        """People's names are kept with the settings, for both games, so they are not in this."""
        levels = [seat.computer for seat in self.seats]
        choices = {"variant": self.variant, "options": sorted(self.options)}
        return json.dumps(choices | {"seats": levels, "starter": self.starter})

    @classmethod
    def loads(cls, game: Game[Any, Any], text: str) -> "Setup | None":
        """With nameless seats. None if the text is no set-up for this game."""
        try:
            kept = json.loads(text)
            levels = [level and fields.keyword(level, LEVELS) for level in kept["seats"]]
            setup = cls(
                fields.keyword(kept["variant"], game.variants),
                frozenset(kept["options"]).intersection(game.options),
                tuple(Seat("", level or None) for level in levels),
                fields.whole(kept["starter"], BY_LOT, len(levels) - 1),
            )
        except (ValueError, KeyError, TypeError):
            return None
        return setup if len(levels) in game.seat_counts else None
