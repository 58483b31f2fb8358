"""Which gamepad belongs to which seat."""

from collections.abc import Container


class PadOwners:
    """A seat keeps the pad that it moves with, so nobody else's pad can move for it."""

    def __init__(self) -> None:
        self.in_use: int | None = None
        """The pad that the latest input came from, if it came from one."""
        self._by_seat: dict[int, int] = {}

    def claim(self, seat: int) -> None:
        if self.in_use is not None:
            self._by_seat[seat] = self.in_use

    def is_anothers(self, seat: int, connected: Container[int | None]) -> bool:
        """Whether the pad in use is another seat's, while this seat still has its own."""
        own = self._by_seat.get(seat)
        return self.in_use in self._by_seat.values() and own in connected and own != self.in_use
