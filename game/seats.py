"""The seats that the arcade fills by itself."""

from game.language import Message
from game.session import Seat


def rival(level: str) -> Seat:
    """A computer, under its English name. Screens show that in the player's language."""
    return Seat(str(Message(f"level.{level}")), level)
