"""A stored game: its record, plus under "stored" what a list shows without replaying it."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from game import fields, records
from game.advice import LEVELS
from game.catalog import GAMES
from game.session import MODES, AnySession, Seat
from game.storage import _released
from game.storage._profiles import FIRST, checked_folder, is_word
from game.storage._shelf import Document, Draft, UnknownWordError, number

FOLDERS = ("games-2", "games")
"""Games that release 1.0 must not find, and those that it may."""
OWN_VARIANT = "own"
"""What any game calls a position that none of its variants deals."""


@dataclass(frozen=True)
class Entry:
    """What a list shows of a stored game."""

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
    head_start: tuple[int, ...] = ()


def snapshot(session: AnySession, **stored: object) -> Document:
    facts = {"variant": session.variant, **records.summary(session), **stored}
    del facts["points"]
    return records.write(session) | {"stored": facts}


def entry(game: Document) -> Entry:
    notes, stored = game["arcade"], game["stored"]
    name, mode = known_kind(game["game"], notes["mode"])
    seats = tuple(map(_seat, game["players"]))
    return Entry(
        id=checked_id(notes["id"]),
        game=name,
        variant=known_variant(name, stored["variant"]),
        mode=mode,
        challenge=fields.text(notes["challenge"]),
        seats=seats,
        totals=tuple(number(stored["totals"], seat) for seat in range(len(seats))),
        moves=len(fields.items(game["moves"])),
        over=fields.flag(stored["over"]),
        winners=tuple(fields.whole(seat, 0, len(seats) - 1) for seat in stored["winners"]),
        assisted=fields.flag(notes["assisted"]),
        started=fields.moment(notes["started"]),
        code=fields.text(notes["code"]),
        head_start=tuple(
            number(notes["head_start"], seat) for seat in range(len(seats)) if "head_start" in notes
        ),
    )


def known(value: object, words: Collection[str]) -> str:
    """One of `words`. Raises UnknownWordError for another word, and ValueError for all else."""
    if isinstance(value, str) and value in words:
        return value
    if isinstance(value, str) and re.fullmatch(r"[\w.-]+", value):
        raise UnknownWordError(value)
    raise ValueError(f"not a word: {value!r}")


def known_kind(game: object, mode: object) -> tuple[str, str]:
    return known(game, GAMES), known(mode, MODES)


def known_variant(game: str, variant: object) -> str:
    return known(variant, (*GAMES[game].variants, OWN_VARIANT))


def owners(game: Document) -> list[str]:
    """The folders of the players whose game this is."""
    return list(game["stored"].get("owners", [FIRST]))


def folders(game: Document) -> list[str]:
    """For each seat, the folder of its player, or "" for a guest or a computer.

    A game that names no player, as in release 1.0, has its owner in the first person's place.
    """
    seats, first_place = game["players"], game["arcade"].get("first_place", 0)
    if any(seated := game["stored"].get("seated", ())):
        return list(seated)
    by_place = sorted(range(len(seats)), key=lambda seat: (seat + first_place) % len(seats))
    free = (it for it in by_place if not (seats[it].get("computer") or seats[it].get("face")))
    own = next(free, None)
    return [owners(game)[0] if seat == own else "" for seat in range(len(seats))]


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


def get(draft: Draft, game_id: str, playable: bool = False) -> Document | None:
    """`playable` is slower: it replays the moves, and turns to the other copy if they fail."""
    copies = (draft.get(f"{it}/{game_id}", _check_moves if playable else check) for it in FOLDERS)
    return next(filter(None, copies), None)


def put(draft: Draft, game: Document) -> None:
    hidden, shared = (f"{folder}/{game['arcade']['id']}" for folder in FOLDERS)
    may_share = owners(game) == [FIRST] and _released.keeps_whole(game)
    draft.put(shared if may_share and not draft.get(hidden, check) else hidden, game, check)


def everything(draft: Draft, folder: str) -> list[Document]:
    """Reads every game of a player, oldest first. Only for rebuilding an index that is lost."""
    places = FOLDERS if folder == FIRST else FOLDERS[:1]
    ids = {name.partition("/")[2] for place in places for name in draft.names(place)}
    games = [game for it in ids if (game := get(draft, it)) and folder in owners(game)]
    return sorted(games, key=lambda game: (game["stored"]["added"], game["arcade"]["id"]))


def check(game: Document) -> None:
    stored, listed = game["stored"], entry(game)
    line(game)
    number(stored, "added")
    number(stored, "saved")
    checked_id(stored["origin"])
    fields.text(stored["window"])
    fields.whole(game["arcade"].get("first_place", 0), 0, len(listed.seats) - 1)
    for folder in (owners(game)[0], *owners(game), *filter(None, folders(game))):
        checked_folder(folder)
    seats = len(listed.seats)
    if seats not in GAMES[listed.game].seat_counts or seats != len(folders(game)):
        raise ValueError("the wrong number of seats")
    if listed.over != bool(listed.winners):
        raise ValueError("a game has winners once it is over")


def _seat(seat: Document) -> Seat:
    level = None if seat.get("computer") is None else known(seat["computer"], LEVELS)
    face, player = (seat[key] if is_word(seat.get(key)) else "" for key in ("face", "player"))
    return Seat(fields.text(seat["name"]), level, face, player)


def _check_moves(game: Document) -> None:
    check(game)
    records.read(game)
