"""What a finished game adds to a player's progress."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Award:
    """A value to keep under a key, such as 3 stars under stage "7" of the kind "ladder"."""

    kind: str
    key: str
    value: int
    first_only: bool = False
    """Keeps the first value for the key. Otherwise the highest is kept."""
    seat: int | None = None
    """The seat that earned it, or None for the player whose game it is."""


@dataclass(frozen=True)
class Badge:
    """Something worth doing once in a game."""

    name: str
    icon: str
    earned: Callable[[Sequence[Any], int], bool]
    """Whether a seat has done it, given every position of a finished game."""
