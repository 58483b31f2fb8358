"""A stored game: its record, plus under "stored" what a list shows without replaying it."""

import json
import re
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from game import fields, records
from game.catalog import GAMES
from game.session import MODES, AnySession, Seat
from game.storage._shelf import Document, Draft, number


@dataclass(frozen=True)
class Entry:
    id: str
    game: str
    variant: str
    mode: str
    challenge: str
    seats: tuple[Seat, ...]
    totals: tuple[int, ...]
    moves: int
    over: bool
    winners: tuple[int, ...]
    assisted: bool
    started: datetime
    code: str


def snapshot(session: AnySession, **stored: object) -> Document:
    facts = {"variant": session.variant, **records.summary(session), **stored}
    del facts["points"]
    return records.write(session) | {"stored": facts}


def entry(game: Document) -> Entry:
    notes, stored = game["arcade"], game["stored"]
    seats = tuple(Seat(fields.text(seat["name"]), seat.get("computer")) for seat in game["players"])
    return Entry(
        id=checked_id(notes["id"]),
        game=fields.keyword(game["game"], GAMES),
        variant=fields.text(stored["variant"]),
        mode=fields.keyword(notes["mode"], MODES),
        challenge=fields.text(notes["challenge"]),
        seats=seats,
        totals=tuple(number(stored["totals"], seat) for seat in range(len(seats))),
        moves=len(fields.items(game["moves"])),
        over=fields.flag(stored["over"]),
        winners=tuple(fields.whole(seat, 0, len(seats) - 1) for seat in stored["winners"]),
        assisted=fields.flag(notes["assisted"]),
        started=datetime.fromisoformat(notes["started"]),
        code=fields.text(notes["code"]),
    )


def line(game: Document) -> list[Any]:
    """Every move that a record holds: those played, and then those that redo would play."""
    return fields.items(game["moves"]) + fields.items(game["arcade"]["redo"])


def begins(longer: list[Any], start: list[Any]) -> bool:
    return longer[: len(start)] == start


def is_id(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch("[0-9a-f]{32}", value))


def checked_id(value: object) -> str:
    if not is_id(value):  # An id becomes a file name.
        raise ValueError(f"not a game id: {value!r}")
    return str(value)


def derived_id(*sources: object) -> str:
    import hashlib  # It loads OpenSSL, which would slow every start.

    return hashlib.sha256(json.dumps(sources, sort_keys=True).encode()).hexdigest()[:32]


def get(draft: Draft, game_id: str) -> Document | None:
    return draft.get(f"games/{game_id}", check)


def get_playable(draft: Draft, game_id: str) -> Document | None:
    """Slower than `get`: it also replays the moves, and turns to the other copy if they fail."""
    return draft.get(f"games/{game_id}", _check_moves)


def put(draft: Draft, game: Document) -> None:
    draft.put(f"games/{game['arcade']['id']}", game, check)


def everything(draft: Draft) -> list[Document]:
    """Reads every game, oldest first. Only for rebuilding an index that is lost."""
    games = filter(None, (draft.get(name, check) for name in draft.names("games")))
    return sorted(games, key=lambda game: (game["stored"]["added"], game["arcade"]["id"]))


def check(game: Document) -> None:
    stored = game["stored"]
    entry(game)
    line(game)
    number(stored, "added")
    number(stored, "saved")
    checked_id(stored["origin"])
    fields.text(stored["window"])


def _check_moves(game: Document) -> None:
    check(game)
    records.read(game)
