"""Two indexes over a player's games: the order they came in, and which ones "Continue" offers."""

from collections.abc import Iterator
from itertools import islice

from game import fields
from game.storage import _games, _profiles
from game.storage._games import Entry
from game.storage._profiles import released
from game.storage._shelf import LARGEST, Document, Draft

PAGE = 100


def add(draft: Draft, folder: str, game_id: str) -> None:
    head = _head(draft, folder)
    if game_id not in head["ids"]:
        _put_pages(draft, folder, head["pages"], [*head["ids"], game_id])


def newest_first(draft: Draft, folder: str) -> Iterator[str]:
    """The id of every game, deleted or not. A page is read only when its turn comes."""
    head, seen = _head(draft, folder), set[str]()
    for page in reversed(range(head["pages"] + 1)):
        name = released(folder, f"history/{page}")
        part = head if page == head["pages"] else draft.get(name, _check_ids)
        for game_id in reversed(_rebuild(draft, folder) if part is None else part["ids"]):
            if game_id not in seen:
                seen.add(game_id)
                yield game_id
        if part is None:
            return


def page(
    draft: Draft, folder: str, skip: int, count: int, gaps: frozenset[str]
) -> tuple[list[Entry], set[str]]:
    """Some entries, and the ids among them without a usable game: later pages' `gaps`."""
    entries: list[Entry] = []
    new_gaps, hidden = set(), gaps | deleted(draft, folder)
    listed = (game_id for game_id in newest_first(draft, folder) if game_id not in hidden)
    for game_id in islice(listed, skip, None):
        if len(entries) >= count:
            break
        if game := _games.get(draft, game_id):
            entries.append(_games.entry(game))
        else:
            new_gaps.add(game_id)
    return entries, new_gaps


def offer(draft: Draft, folder: str, game: Document) -> None:
    """Makes this the game to continue for its kind and mode, or withdraws it if it is over."""
    slots, slot, game_id = _slots(draft, folder), _slot(game), game["arcade"]["id"]
    offered = slots.get(slot) == game_id
    if game["stored"]["over"] and (offered or _same_challenge(draft, slots.get(slot), game)):
        del slots[slot]
    elif not game["stored"]["over"] and not offered:
        slots[slot] = game_id
    else:
        return
    draft.put(released(folder, "continue"), {"slots": slots}, _check_slots)


def unfinished(draft: Draft, folder: str) -> list[Entry]:
    hidden = deleted(draft, folder)
    ids = [game_id for game_id in _slots(draft, folder).values() if game_id not in hidden]
    games = filter(None, (_games.get(draft, game_id) for game_id in ids))
    entries = map(_games.entry, sorted(games, key=_saved, reverse=True))
    return [entry for entry in entries if not entry.over]


def deleted(draft: Draft, folder: str) -> set[str]:
    return set((draft.get(_profiles.own(folder, "deleted"), _check_ids) or {"ids": []})["ids"])


def set_deleted(draft: Draft, folder: str, game_id: str, gone: bool) -> None:
    before = deleted(draft, folder)
    if gone != (game_id in before):
        draft.put(_profiles.own(folder, "deleted"), {"ids": sorted(before ^ {game_id})}, _check_ids)


def _head(draft: Draft, folder: str) -> Document:
    name = released(folder, "history")
    if draft.get(name, _check_head) is None:
        _rebuild(draft, folder)
    return draft.get(name, _check_head) or {"pages": 0, "ids": []}


def _rebuild(draft: Draft, folder: str) -> list[str]:
    ids = [game["arcade"]["id"] for game in _games.everything(draft, folder)]
    if ids:
        _put_pages(draft, folder, 0, ids)
    return ids


def _put_pages(draft: Draft, folder: str, pages: int, ids: list[str]) -> None:
    while len(ids) > PAGE:
        draft.put(released(folder, f"history/{pages}"), {"ids": ids[:PAGE]}, _check_ids)
        pages, ids = pages + 1, ids[PAGE:]
    draft.put(released(folder, "history"), {"pages": pages, "ids": ids}, _check_head)


def start(draft: Draft, folder: str) -> None:
    """Writes a new folder's indexes, or each read would take them for lost and read every game."""
    if draft.get(released(folder, "history"), _check_head) is None:
        _put_pages(draft, folder, 0, [])
        draft.put(released(folder, "continue"), {"slots": {}}, _check_slots)


def _slots(draft: Draft, folder: str) -> dict[str, str]:
    name = released(folder, "continue")
    if index := draft.get(name, _check_slots):
        return dict(index["slots"])
    games = sorted(_games.everything(draft, folder), key=_saved)
    latest = {_slot(game): game for game in games}
    slots = {
        slot: game["arcade"]["id"] for slot, game in latest.items() if not game["stored"]["over"]
    }
    if games:
        draft.put(name, {"slots": slots}, _check_slots)
    return slots


def _same_challenge(draft: Draft, other_id: str | None, game: Document) -> bool:
    """A puzzle that is solved in one move is never unfinished, but still ends an earlier try."""
    other = game["arcade"]["challenge"] and other_id and _games.get(draft, other_id)
    return bool(other and other["arcade"]["challenge"] == game["arcade"]["challenge"])


def _slot(game: Document) -> str:
    return f"{game['game']}.{game['arcade']['mode']}"


def _saved(game: Document) -> int:
    return int(game["stored"]["saved"])


def _check_ids(page: Document) -> None:
    for game_id in fields.items(page["ids"]):
        _games.checked_id(game_id)


def _check_head(head: Document) -> None:
    fields.whole(head["pages"], 0, LARGEST)
    _check_ids(head)


def _check_slots(index: Document) -> None:
    for game_id in index["slots"].values():
        _games.checked_id(game_id)
