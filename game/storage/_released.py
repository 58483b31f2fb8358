"""What release 1.0 understands. It moves or misreads all else, so that is kept out of its sight."""

import json
from functools import cache

from game import ASSETS
from game.storage._shelf import Document

_NOTES = {
    *("mode", "challenge", "code", "assisted", "opening", "tally", "carried"),
    *("id", "started", "first_place", "redo"),
}
_CODE_LENGTH = 11
_FIRST_YEAR = "1971"


def knows_kind(game: str, mode: str, variant: str) -> bool:
    known = _games().get(game)
    return bool(known and mode in known["modes"] and variant in known["variants"])


def keeps_whole(game: Document) -> bool:
    """Whether 1.0 can open this game and save it again without changing what it means."""
    notes = game["arcade"]
    people = [seat for seat in game["players"] if not seat.get("computer")]
    # It drops faces and players. That does no harm where the one person is the first player.
    plain = not any(seat.get("face") or seat.get("player") for seat in people)
    return (
        knows_kind(game["game"], notes["mode"], game["stored"]["variant"])
        and notes.keys() <= _NOTES
        and len(notes["code"]) <= _CODE_LENGTH
        and notes["started"] >= _FIRST_YEAR
        and (plain or (len(people) == 1 and "player" in people[0]))
    )


@cache
def _games() -> Document:
    return dict(json.loads((ASSETS / "releases" / "1.0.json").read_bytes()))
