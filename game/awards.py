"""What a finished game adds to a player's progress."""

from dataclasses import dataclass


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
