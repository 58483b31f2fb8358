"""Statistics and top-ten tables, in which every game counts exactly once."""

from dataclasses import dataclass
from datetime import UTC, datetime

from game import fields
from game.advice import LEVELS
from game.session import AnySession
from game.storage import _games
from game.storage._shelf import MISSHAPEN, Document, Draft, number

TOP = 10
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
    scores, origin = _scores(draft), game["stored"]["origin"]
    if origin not in scores["unfiled"]:
        unfiled = {
            game_id: earlier
            for game_id, earlier in scores["unfiled"].items()
            if not filed_outcome(_games.get(draft, game_id))
        }
        rows = _with_outcome(scores["standings"], game, finish)
        scores = scores | {"standings": rows, "unfiled": unfiled | {origin: finish}}
        draft.put("scores", scores, _check)
    return dict(scores["unfiled"][origin])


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
    return [_standing(row) for row in _scores(draft)["standings"]]


def _scores(draft: Draft) -> Document:
    if scores := draft.get("scores", _check):
        return scores
    games = _games.everything(draft)
    finishes = [(game, finish) for game in games if (finish := filed_outcome(game))]
    rows: list[Document] = []
    for game, finish in sorted(finishes, key=lambda pair: pair[1]["results"][0]["when"]):
        rows = _with_outcome(rows, game, finish)
    scores = {"standings": rows, "unfiled": {}}
    if games:
        draft.put("scores", scores, _check)
    return scores


def _with_outcome(rows: list[Document], game: Document, finish: Document) -> list[Document]:
    entry = _games.entry(game)
    kind: Document = {key: getattr(entry, key) for key in KIND}
    empty: Document = kind | dict.fromkeys(COUNTS, 0) | {table: [] for table in TABLES}
    row = next((row for row in rows if kind.items() <= row.items()), empty)
    streak = row["streak"] + 1 if finish["won"] else 0
    table = "top_assisted" if finish["assisted"] else "top"
    counted = row | {
        "played": row["played"] + 1,
        "won": row["won"] + finish["won"],
        "streak": streak,
        "best_streak": max(streak, row["best_streak"]),
        # The sort is stable, so of equal totals the earlier stays ahead.
        table: sorted(row[table] + finish["results"], key=lambda result: -result["total"])[:TOP],
    }
    rows = [counted, *(other for other in rows if other is not row)]
    return sorted(rows, key=lambda row: [row[key] for key in KIND])


def _standing(row: Document) -> Standing:
    values: Document = {key: fields.text(row[key]) for key in KIND}
    values |= {key: number(row, key) for key in COUNTS}
    values |= {table: tuple(map(_result, fields.items(row[table]))) for table in TABLES}
    return Standing(**values, best=max((result.total for result in values["top"]), default=None))


def _result(result: Document) -> Result:
    return Result(
        name=fields.text(result["name"]),
        total=number(result, "total"),
        when=datetime.fromisoformat(result["when"]),
        id=_games.checked_id(result["id"]),
        against=None if result["against"] is None else fields.keyword(result["against"], LEVELS),
    )


def _check(scores: Document) -> None:
    for row in fields.items(scores["standings"]):
        _standing(row)
    for game_id, finish in scores["unfiled"].items():
        _games.checked_id(game_id)
        checked_outcome(finish)
