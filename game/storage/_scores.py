"""Statistics and top-ten tables, in which every game counts exactly once.

Each game, mode and variant has a sheet of its own, so a finish costs the same however many there
are. An index lists the sheets. The first player has a second index, for the kinds of game that
release 1.0 could not show.
"""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

from game import fields
from game.advice import LEVELS
from game.rules import ModeName
from game.session import AnySession
from game.storage import _games, _profiles, _progress, _released
from game.storage._shelf import LARGEST, MISSHAPEN, Document, Draft, number

TOP = 10
LONGEST_NAME = 80
KIND = ("game", "mode", "variant")
COUNTS = ("played", "won", "streak", "best_streak")
TABLES = ("top", "top_assisted")


@dataclass(frozen=True)
class Result:
    name: str
    total: int
    when: datetime
    id: str
    against: str | None
    """The strongest computer level at the table."""


@dataclass(frozen=True)
class Standing:
    """One player's counts and top totals for one game, mode and variant."""

    game: str
    mode: str
    variant: str
    played: int = 0
    won: int = 0
    best: int | None = None
    """The highest total without undo or hints."""
    streak: int = 0
    best_streak: int = 0
    top: tuple[Result, ...] = ()
    top_assisted: tuple[Result, ...] = ()


def outcome(session: AnySession, won: bool | None) -> Document | None:
    """What a game adds to the scores, if it is over and counts."""
    if not session.state.over or not session.people or session.notes.mode == ModeName.IMPORTED:
        return None
    levels = [seat.computer for seat in session.seats if seat.computer]
    shared = {
        "when": fields.usable(datetime.now(UTC)).isoformat(),
        "id": session.notes.id,
        "against": max(levels, key=LEVELS.index) if levels else None,
    }
    return {
        "won": set(session.winners) <= set(session.people) if won is None else bool(won),
        "assisted": session.notes.assisted,
        "totals": list(session.state.totals),
        "results": [
            {"name": session.seats[seat].name, "total": session.state.totals[seat]} | shared
            for seat in session.people
        ],
    }


def count(draft: Draft, folder: str, game: Document, finish: Document) -> Document:
    """Counts a finish for a player, and returns the outcome to keep in the file of its origin.

    The scores are written before that file. They hold on to an outcome for as long as the file
    lacks it, so a crash between the two writes cannot make a game count again.
    """
    book, name, origin = _book(folder, **_kind(game)), _sheet_name(game), game["stored"]["origin"]
    listed, path = _index(draft, folder, book), f"{book}/{name}"
    sheet = _sheet(draft, folder, book, name) if name in listed else draft.get(path, _check_sheet)
    unfiled = sheet["unfiled"] if sheet else {}
    if origin not in unfiled:
        unfiled = {
            game_id: earlier
            for game_id, earlier in unfiled.items()
            if not filed_outcome(_games.get(draft, game_id))
        } | {origin: finish}
        draft.put(path, _with_outcome(sheet, game, finish) | {"unfiled": unfiled}, _check_sheet)
    if name not in listed:
        draft.put(book, {"sheets": sorted([*listed, name])}, _check_index)
    return dict(unfiled[origin])


def start(draft: Draft, folder: str) -> None:
    """Writes a new folder's index, or each read would take it for lost and read every game."""
    if draft.get(book := _profiles.own(folder, "scores"), _check_index) is None:
        draft.put(book, {"sheets": []}, _check_index)


def filed_outcome(game: Document | None) -> Document | None:
    try:
        return checked_outcome(game["stored"]["outcome"]) if game else None
    except MISSHAPEN:
        return None


def checked_outcome(finish: Document) -> Document:
    fields.flag(finish["won"])
    fields.flag(finish["assisted"])
    first, *others = finish["results"]
    for result in (first, *others):
        _result(result)
    for seat in range(len(fields.items(finish.get("totals", [])))):
        number(finish["totals"], seat)
    for award in fields.items(finish.get("awards", [])):
        _progress.read_award(award)
    return finish


def standings(draft: Draft, folder: str) -> list[Standing]:
    books = {_profiles.released(folder, "scores"), _profiles.own(folder, "scores")}
    listed = sorted((name, book) for book in books for name in _index(draft, folder, book))
    sheets = (_sheet(draft, folder, book, name) for name, book in listed)
    return [_standing(sheet) for sheet in sheets if sheet]


def standing(draft: Draft, folder: str, game: str, mode: str, variant: str) -> Standing:
    book, name = _book(folder, game, mode, variant), _name(game, mode, variant)
    sheet = _sheet(draft, folder, book, name) if name in _index(draft, folder, book) else None
    return _standing(sheet) if sheet else Standing(game, mode, variant)


def counted(document: Document, key: str) -> int:
    return fields.whole(document[key], 0, LARGEST)


def _book(folder: str, game: str, mode: str, variant: str) -> str:
    """The index that lists this kind of game, which is also the folder of its sheets."""
    place = _profiles.released if _released.knows_kind(game, mode, variant) else _profiles.own
    return place(folder, "scores")


def _index(draft: Draft, folder: str, book: str) -> list[str]:
    if index := draft.get(book, _check_index):
        return list(index["sheets"])
    if book != _profiles.released(folder, "scores"):  # Its absence is normal, and no loss.
        return sorted(name.removeprefix(f"{book}/") for name in draft.names(book))
    games = _games.everything(draft, folder)
    finished = [game for game in games if filed_outcome(game)]
    names = sorted({_sheet_name(it) for it in finished if _book(folder, **_kind(it)) == book})
    if games:
        draft.put(book, {"sheets": names}, _check_index)
    return names


def _sheet(draft: Draft, folder: str, book: str, name: str) -> Document | None:
    """A sheet that the index lists. If it is lost, it is made again from the games."""
    path = f"{book}/{name}"
    if (sheet := draft.get(path, partial(_check_sheet, name=name))) or path in draft.shelf.unknown:
        return sheet
    games = [game for game in _games.everything(draft, folder) if _sheet_name(game) == name]
    finishes = [(game, finish) for game in games if (finish := filed_outcome(game))]
    for game, finish in sorted(finishes, key=lambda pair: pair[1]["results"][0]["when"]):
        sheet = _with_outcome(sheet, game, finish)
    if sheet:
        draft.put(path, sheet, partial(_check_sheet, name=name))
    else:
        others = [other for other in _index(draft, folder, book) if other != name]
        draft.put(book, {"sheets": others}, _check_index)
    return sheet


def _with_outcome(sheet: Document | None, game: Document, finish: Document) -> Document:
    if sheet is None:
        sheet = _kind(game) | dict.fromkeys(COUNTS, 0) | {table: [] for table in TABLES}
        sheet["unfiled"] = {}
    streak = sheet["streak"] + 1 if finish["won"] else 0
    table = "top_assisted" if finish["assisted"] else "top"
    return sheet | {
        "played": sheet["played"] + 1,
        "won": sheet["won"] + finish["won"],
        "streak": streak,
        "best_streak": max(streak, sheet["best_streak"]),
        # The sort is stable, so of equal totals the earlier stays ahead.
        table: sorted(sheet[table] + finish["results"], key=lambda result: -result["total"])[:TOP],
    }


def _kind(game: Document) -> Document:
    entry = _games.entry(game)
    return {key: getattr(entry, key) for key in KIND}


def _sheet_name(game: Document) -> str:
    return _name(**_kind(game))


def _name(game: str, mode: str, variant: str) -> str:
    return plain(f"{game}-{mode}-{variant}")


def plain(name: str) -> str:
    return re.sub("[^a-z0-9]", "-", name)[:LONGEST_NAME]


def _standing(sheet: Document) -> Standing:
    values: Document = {key: fields.text(sheet[key]) for key in KIND}
    values |= {key: counted(sheet, key) for key in COUNTS}
    values |= {table: tuple(map(_result, fields.items(sheet[table]))) for table in TABLES}
    return Standing(**values, best=max((result.total for result in values["top"]), default=None))


def _result(result: Document) -> Result:
    return Result(
        name=fields.text(result["name"]),
        total=number(result, "total"),
        when=fields.moment(result["when"]),
        id=_games.checked_id(result["id"]),
        against=None if result["against"] is None else _games.known(result["against"], LEVELS),
    )


def _check_sheet(sheet: Document, name: str = "") -> None:
    game, mode = _games.known_kind(sheet["game"], sheet["mode"])
    variant = _games.known_variant(game, sheet["variant"])
    if name and name != _name(game, mode, variant):
        raise ValueError(f"not the sheet {name}")
    _standing(sheet)
    for game_id, finish in sheet["unfiled"].items():
        _games.checked_id(game_id)
        checked_outcome(finish)


def _check_index(index: Document) -> None:
    for name in fields.items(index["sheets"]):
        if name != plain(name):
            raise ValueError(f"not the name of a sheet: {name!r}")
