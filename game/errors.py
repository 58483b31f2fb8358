"""Why something was refused, in words that a player can read in their own language."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.language import Message


class RefusedError(ValueError):
    """`str()` gives the reason in English; `message` gives it in any language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)

    def __str__(self) -> str:
        return str(self.message)


class MalformedError(RefusedError):
    """The input is not what its format describes."""


class NewerFormatError(MalformedError):
    """The input comes from a later release."""


class IllegalMoveError(RefusedError):
    """The move is well formed, but the rules forbid it."""


@contextmanager
def located(key: str, /, **values: object) -> Iterator[None]:
    """Puts a place, such as "move 7", in front of any refusal raised inside."""
    try:
        yield
    except RefusedError as error:
        error.message = Message("error.at", place=Message(key, **values), reason=error.message)
        raise
