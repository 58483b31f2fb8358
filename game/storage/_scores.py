"""Statistics and top-ten tables, in which every game counts exactly once.

Each game, mode and variant has a sheet of its own, so a finish costs the same however many there
are. An index lists the sheets.
"""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from game import fields
from game.advice import LEVELS
from game.session import AnySession
from game.storage import _games
from game.storage._shelf import MISSHAPEN, Document, Draft, number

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
    if not session.state.over or not session.people or session.notes.mode == "imported":
        return None
    levels = [seat.computer for seat in session.seats if seat.computer]
    shared = {
        "when": datetime.now(UTC).isoformat(),
        "id": session.notes.id,
        "against": max(levels, key=LEVELS.index) if levels else None,
    }
    return {
        "won": set(session.winners) <= set(session.people) if won is None else bool(won),
        "assisted": session.notes.assisted,
        "results": [
            {"name": session.seats[seat].name, "total": session.state.totals[seat]} | shared
            for seat in session.people
        ],
    }


def count(draft: Draft, game: Document, finish: Document) -> Document:
    """Counts a finish, and returns the outcome to keep in the file of the game's origin.

    The scores are written before that file. They hold on to an outcome for as long as the file
    lacks it, so a crash between the two writes cannot make a game count again.
    """
    name, origin, listed = _sheet_name(game), game["stored"]["origin"], _index(draft)
    sheet = _sheet(draft, name) if name in listed else draft.get(f"scores/{name}", _check_sheet)
    unfiled = sheet["unfiled"] if sheet else {}
    if origin not in unfiled:
        unfiled = {
            game_id: earlier
            for game_id, earlier in unfiled.items()
            if not filed_outcome(_games.get(draft, game_id))
        } | {origin: finish}
        sheet = _with_outcome(sheet, game, finish) | {"unfiled": unfiled}
        draft.put(f"scores/{name}", sheet, _check_sheet)
    if name not in listed:
        draft.put("scores", {"sheets": sorted([*listed, name])}, _check_index)
    return dict(unfiled[origin])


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
    return finish


def standings(draft: Draft) -> list[Standing]:
    return [_standing(sheet) for name in _index(draft) if (sheet := _sheet(draft, name))]


def standing(draft: Draft, game: str, mode: str, variant: str) -> Standing:
    name = _name(game, mode, variant)
    sheet = _sheet(draft, name) if name in _index(draft) else None
    return _standing(sheet) if sheet else Standing(game, mode, variant)


def _index(draft: Draft) -> list[str]:
    if index := draft.get("scores", _check_index):
        return list(index["sheets"])
    games = _games.everything(draft)
    names = sorted({_sheet_name(game) for game in games if filed_outcome(game)})
    if games:
        draft.put("scores", {"sheets": names}, _check_index)
    return names


def _sheet(draft: Draft, name: str) -> Document | None:
    """A sheet that the index lists. If it is lost, it is made again from the games."""
    if sheet := draft.get(f"scores/{name}", _check_sheet):
        return sheet
    games = [game for game in _games.everything(draft) if _sheet_name(game) == name]
    finishes = [(game, finish) for game in games if (finish := filed_outcome(game))]
    for game, finish in sorted(finishes, key=lambda pair: pair[1]["results"][0]["when"]):
        sheet = _with_outcome(sheet, game, finish)
    if sheet:
        draft.put(f"scores/{name}", sheet, _check_sheet)
    else:
        others = [other for other in _index(draft) if other != name]
        draft.put("scores", {"sheets": others}, _check_index)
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
    return _plain(f"{game}-{mode}-{variant}")


def _plain(name: str) -> str:
    return re.sub("[^a-z0-9]", "-", name)[:LONGEST_NAME]


def _standing(sheet: Document) -> Standing:
    values: Document = {key: fields.text(sheet[key]) for key in KIND}
    values |= {key: number(sheet, key) for key in COUNTS}
    values |= {table: tuple(map(_result, fields.items(sheet[table]))) for table in TABLES}
    return Standing(**values, best=max((result.total for result in values["top"]), default=None))


def _result(result: Document) -> Result:
    return Result(
        name=fields.text(result["name"]),
        total=number(result, "total"),
        when=datetime.fromisoformat(result["when"]),
        id=_games.checked_id(result["id"]),
        against=None if result["against"] is None else fields.keyword(result["against"], LEVELS),
    )


def _check_sheet(sheet: Document) -> None:
    _standing(sheet)
    for game_id, finish in sheet["unfiled"].items():
        _games.checked_id(game_id)
        checked_outcome(finish)


def _check_index(index: Document) -> None:
    for name in fields.items(index["sheets"]):
        if name != _plain(name):
            raise ValueError(f"not the name of a sheet: {name!r}")
