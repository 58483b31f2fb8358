"""A player's score tables, and their record against each opponent.

Both list the games that they have counted, so counting one again changes nothing.
"""

from dataclasses import dataclass
from datetime import datetime

from game import fields
from game.advice import LEVELS
from game.catalog import GAMES
from game.rules import ModeName
from game.storage import _games, _profiles, _progress, _scores
from game.storage._shelf import Check, Document, Draft, number

RECENT = 12
"""How many meetings are kept for each game, mode and variant."""
VERDICTS = ("won", "drawn", "lost")


@dataclass(frozen=True)
class TableKind:
    """What games must share for their results to be compared."""

    game: str
    mode: str
    variant: str
    seats: int
    against: str = ""
    """The strongest computer level at the table, if any."""
    stage: str = ""


@dataclass(frozen=True)
class Row:
    """One person's result in one game."""

    id: str
    seat: int
    name: str
    face: str
    player: str
    """The player's id. Empty for a guest."""
    total: int
    best_other: int | None
    """The highest of the other totals. None in a game alone."""
    assisted: bool
    when: datetime

    @property
    def lead(self) -> int:
        """The total less the best opponent's. In a solo game, just the total."""
        return self.total - (self.best_other or 0)


@dataclass(frozen=True)
class Table:
    """One player's best rows of one kind, with those of their guests."""

    kind: TableKind
    rows: tuple[Row, ...]
    played: int
    won: int
    streak: int
    best_streak: int


@dataclass(frozen=True)
class Meeting:
    """A finished game of two seats. Each pair of numbers starts with the seat that was asked."""

    id: str
    game: str
    mode: str
    variant: str
    totals: tuple[int, int]
    head_start: tuple[int, int]
    assisted: bool
    when: datetime


@dataclass(frozen=True)
class Rivalry:
    """How one seat has done against another in one game and mode."""

    game: str
    mode: str
    won: int
    drawn: int
    lost: int
    recent: tuple[Meeting, ...]


def rank(row: Row) -> tuple[int, int, datetime]:
    """Sorts by the lead, then by the total, and then the earlier result first."""
    return -row.lead, -row.total, row.when


def count(draft: Draft, game: Document, finish: Document) -> None:
    """Adds a game's first finish to the tables and records of everyone at the table."""
    totals = _totals(game, finish)
    if totals is None:
        return
    entry, folders = _games.entry(game), _games.folders(game)
    token = _games.derived_id(game["stored"]["origin"])[:10]
    levels = [seat.computer for seat in entry.seats if seat.computer]
    strongest = max(levels, key=LEVELS.index, default="")
    stage = entry.challenge if entry.mode == ModeName.LADDER else ""
    kind = TableKind(entry.game, entry.mode, entry.variant, len(totals), strongest, stage)
    starts = entry.head_start or (0,) * len(totals)
    scores = [total + start for total, start in zip(totals, starts, strict=True)]
    sides = [side(it.computer, at, it.face) for it, at in zip(entry.seats, folders, strict=True)]
    result = finish["results"][0]
    shared = {"id": result["id"], "when": result["when"], "assisted": finish["assisted"]}
    for seat, person in enumerate(entry.seats):
        if person.computer:
            continue
        folder = folders[seat] or _games.owners(game)[0]
        others = [other for other in range(len(totals)) if other != seat]
        row = shared | {"seat": seat, "name": person.name, "face": person.face}
        row |= {"own": bool(folders[seat]), "total": totals[seat]}
        row["best_other"] = max((totals[other] for other in others), default=None)
        won = all(scores[seat] > scores[other] for other in others) if others else finish["won"]
        _add_row(draft, folder, kind, row, token, won)
        if len(others) == 1 and (folders[seat] or not folders[others[0]]):
            other = others[0]
            meeting = shared | {"game": kind.game, "mode": kind.mode, "variant": kind.variant}
            meeting["totals"] = [totals[seat], totals[other]]
            meeting["head_start"] = [starts[seat], starts[other]]
            lead = scores[seat] - scores[other]
            verdict = "won" if lead > 0 else "lost" if lead < 0 else "drawn"
            _add_meeting(draft, folder, f"{sides[seat]}-{sides[other]}", meeting, token, verdict)


def side(level: str | None, folder: str, face: str) -> str:
    """What a record knows a seat by. Guests are told apart by their faces."""
    return level or folder or f"guest{face if _profiles.is_word(face) else ''}"


def tables(draft: Draft, player: _profiles.Player, kind: TableKind | None) -> list[Table]:
    names = [_table_name(player.folder, kind)] if kind else sorted(_names(draft, player.folder))
    found = (_get(draft, player.folder, name, _table) for name in names)
    return [_table(table, player.id) for table in found if table]


def kinds(draft: Draft, folders: list[str]) -> list[TableKind]:
    """It reads one table of each kind, however many players have one."""
    found: dict[str, TableKind] = {}
    for folder in folders:
        for name in _names(draft, folder):
            title = name.rpartition("/")[2]
            if title not in found and (table := _get(draft, folder, name, _table)):
                found[title] = _table(table).kind
    return list(found.values())


def rivalries(draft: Draft, folder: str, pair: str) -> list[Rivalry]:
    return _rivalries(_get(draft, folder, _pair_name(folder, pair), _rivalries) or {"kinds": []})


def _totals(game: Document, finish: Document) -> list[int] | None:
    """None if release 1.0 stored the finish and it was then undone: it kept only some totals."""
    entry = _games.entry(game)
    totals: list[int] = finish.get("totals") or list(entry.totals)
    people = [total for total, seat in zip(totals, entry.seats, strict=False) if not seat.computer]
    same = people == [result["total"] for result in finish["results"]]
    return totals if same and len(totals) == len(entry.seats) else None


def _get(draft: Draft, folder: str, name: str, check: Check) -> Document | None:
    document = draft.get(name, check)
    if document is None and draft.lost(name):
        _progress.set_checked(draft, folder, None)  # The next start counts every game again.
    return document


def _add_row(
    draft: Draft, folder: str, kind: TableKind, row: Document, token: str, won: bool
) -> None:
    name = _table_name(folder, kind)
    empty = {"kind": vars(kind), "rows": [], "played": "", "won": 0, "streak": 0, "best_streak": 0}
    before: Document = _get(draft, folder, name, _table) or empty
    table = before
    if row["own"] and token not in table["played"]:
        streak = table["streak"] + 1 if won else 0
        table = table | {"played": f"{table['played']}{token} ", "won": table["won"] + won}
        table |= {"streak": streak, "best_streak": max(streak, table["best_streak"])}
    if not any((it["id"], it["seat"]) == (row["id"], row["seat"]) for it in table["rows"]):
        ranked = sorted([*table["rows"], row], key=lambda it: rank(_row(it, "")))
        unaided = [it for it in ranked if not it["assisted"]][: _scores.TOP]
        table = table | {"rows": unaided + [it for it in ranked if it["assisted"]][: _scores.TOP]}
    if table != before:
        draft.put(name, table, _table)


def _add_meeting(
    draft: Draft, folder: str, pair: str, meeting: Document, token: str, verdict: str
) -> None:
    name, wanted = _pair_name(folder, pair), {key: meeting[key] for key in ("game", "mode")}
    known = (_get(draft, folder, name, _rivalries) or {"kinds": []})["kinds"]
    empty: Document = wanted | dict.fromkeys(VERDICTS, "") | {"recent": []}
    kind = next((it for it in known if wanted.items() <= it.items()), empty)
    if any(token in kind[each] for each in VERDICTS):
        return
    alike = [it for it in kind["recent"] if it["variant"] == meeting["variant"]]
    recent = [it for it in kind["recent"] if it not in alike]
    recent += sorted([*alike, meeting], key=lambda it: it["when"])[-RECENT:]
    counted = kind | {verdict: f"{kind[verdict]}{token} ", "recent": recent}
    draft.put(name, {"kinds": [*(it for it in known if it is not kind), counted]}, _rivalries)


def _names(draft: Draft, folder: str) -> set[str]:
    return draft.names(_profiles.own(folder, "tables"))


def _table_name(folder: str, kind: TableKind) -> str:
    title = "-".join(str(part) for part in vars(kind).values() if part)
    return _profiles.own(folder, f"tables/{_scores.plain(title)}")


def _pair_name(folder: str, pair: str) -> str:
    return _profiles.own(folder, f"against/{pair}")


def _table(table: Document, player_id: str = "") -> Table:
    stored = table["kind"]
    game, mode = _games.known_kind(stored["game"], stored["mode"])
    kind = TableKind(
        game,
        mode,
        _games.known_variant(game, stored["variant"]),
        fields.whole(stored["seats"], 1, GAMES[game].seat_counts[-1]),
        stored["against"] and _games.known(stored["against"], LEVELS),
        fields.text(stored["stage"]),
    )
    rows = tuple(_row(row, player_id) for row in fields.items(table["rows"]))
    counts = (_scores.counted(table, key) for key in ("won", "streak", "best_streak"))
    return Table(kind, rows, fields.text(table["played"]).count(" "), *counts)


def _row(row: Document, player_id: str) -> Row:
    return Row(
        id=_games.checked_id(row["id"]),
        seat=_scores.counted(row, "seat"),
        name=fields.text(row["name"]),
        face=fields.text(row["face"]),
        player=player_id if fields.flag(row["own"]) else "",
        total=number(row, "total"),
        best_other=None if row["best_other"] is None else number(row, "best_other"),
        assisted=fields.flag(row["assisted"]),
        when=fields.moment(row["when"]),
    )


def _rivalries(pair: Document) -> list[Rivalry]:
    return [
        Rivalry(
            game=fields.text(kind["game"]),
            mode=fields.text(kind["mode"]),
            recent=tuple(map(_meeting, fields.items(kind["recent"]))),
            **{verdict: fields.text(kind[verdict]).count(" ") for verdict in VERDICTS},
        )
        for kind in fields.items(pair["kinds"])
    ]


def _meeting(meeting: Document) -> Meeting:
    return Meeting(
        id=_games.checked_id(meeting["id"]),
        game=fields.text(meeting["game"]),
        mode=fields.text(meeting["mode"]),
        variant=fields.text(meeting["variant"]),
        totals=fields.pair(meeting["totals"]),
        head_start=fields.pair(meeting["head_start"]),
        assisted=fields.flag(meeting["assisted"]),
        when=fields.moment(meeting["when"]),
    )
