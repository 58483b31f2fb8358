"""A player's answers, by day and by kind of sum."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import date
from enum import StrEnum

from game import fields
from game.counting.sums import Kind
from game.errors import MalformedError
from game.storage import Player, Store

DOCUMENT = "sums"
MOST = 1_000_000


class Outcome(StrEnum):
    RIGHT = "right"
    HELPED = "helped"
    """Right, after asking for help."""
    WRONG = "wrong"


def add(
    store: Store, player: Player | None, day: date, game_id: str, kind: Kind, outcome: Outcome
) -> None:
    """Each game has a key of its own, so that two windows never overwrite each other."""
    key, name = f"{day.isoformat()} {game_id[:8]}", f"{kind} {outcome}"
    counts = store.document(DOCUMENT, player, _check).get(key, {})
    store.keep(DOCUMENT, {key: counts | {name: counts.get(name, 0) + 1}}, player)


def by_day(store: Store, player: Player | None = None) -> dict[Kind, dict[date, Counter[Outcome]]]:
    """For each kind, the days on which it was asked, the earliest first."""
    days: dict[Kind, dict[date, Counter[Outcome]]] = {kind: defaultdict(Counter) for kind in Kind}
    for day, kind, outcome, count in sorted(_entries(store.document(DOCUMENT, player, _check))):
        days[kind][day][outcome] += count
    return {kind: dict(it) for kind, it in days.items()}


def _entries(document: Mapping[str, object]) -> Iterator[tuple[date, Kind, Outcome, int]]:
    """Raises ValueError if it is damaged. A kind of sum from a later release is passed over."""
    names = {f"{kind} {outcome}": (kind, outcome) for kind in Kind for outcome in Outcome}
    for key, counts in document.items():
        day = date.fromisoformat(key[:10])
        if not isinstance(counts, dict):
            raise MalformedError("error.object", found=fields.quote(counts))
        for name in names.keys() & counts.keys():
            yield day, *names[name], fields.whole(counts[name], 1, MOST)


def _check(document: Mapping[str, object]) -> object:
    return list(_entries(document))
