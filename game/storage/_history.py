"""Two indexes over the games: the order they came in, and which ones "Continue" offers."""

from collections.abc import Iterator
from itertools import islice

from game import fields
from game.storage import _games
from game.storage._games import Entry
from game.storage._shelf import LARGEST, Document, Draft

PAGE = 100


def add(draft: Draft, game_id: str) -> None:
    head = _head(draft)
    if game_id not in head["ids"]:
        _put_pages(draft, head["pages"], [*head["ids"], game_id])


def newest_first(draft: Draft) -> Iterator[str]:
    """The id of every game. A page is read only when its turn comes."""
    head, seen = _head(draft), set[str]()
    for page in reversed(range(head["pages"] + 1)):
        part = head if page == head["pages"] else draft.get(f"history/{page}", _check_page)
        for game_id in reversed(_rebuild(draft) if part is None else part["ids"]):
            if game_id not in seen:
                seen.add(game_id)
                yield game_id
        if part is None:
            return


def page(draft: Draft, skip: int, count: int, gaps: frozenset[str]) -> tuple[list[Entry], set[str]]:
    """Some entries, and the ids among them without a usable game: later pages' `gaps`."""
    entries: list[Entry] = []
    new_gaps = set()
    listed = (game_id for game_id in newest_first(draft) if game_id not in gaps)
    for game_id in islice(listed, skip, None):
        if len(entries) >= count:
            break
        if game := _games.get(draft, game_id):
            entries.append(_games.entry(game))
        else:
            new_gaps.add(game_id)
    return entries, new_gaps


def offer(draft: Draft, game: Document) -> None:
    """Makes this the game to continue for its kind and mode, or withdraws it if it is over."""
    slots, slot, game_id = _slots(draft), _slot(game), game["arcade"]["id"]
    offered = slots.get(slot) == game_id
    if game["stored"]["over"] and (offered or _same_challenge(draft, slots.get(slot), game)):
        del slots[slot]
    elif not game["stored"]["over"] and not offered:
        slots[slot] = game_id
    else:
        return
    draft.put("continue", {"slots": slots}, _check_slots)


def unfinished(draft: Draft) -> list[Entry]:
    games = filter(None, (_games.get(draft, game_id) for game_id in _slots(draft).values()))
    entries = map(_games.entry, sorted(games, key=_saved, reverse=True))
    return [entry for entry in entries if not entry.over]


def _head(draft: Draft) -> Document:
    if draft.get("history", _check_head) is None:
        _rebuild(draft)
    return draft.get("history", _check_head) or {"pages": 0, "ids": []}


def _rebuild(draft: Draft) -> list[str]:
    ids = [game["arcade"]["id"] for game in _games.everything(draft)]
    if ids:
        _put_pages(draft, 0, ids)
    return ids


def _put_pages(draft: Draft, pages: int, ids: list[str]) -> None:
    while len(ids) > PAGE:
        draft.put(f"history/{pages}", {"ids": ids[:PAGE]}, _check_page)
        pages, ids = pages + 1, ids[PAGE:]
    draft.put("history", {"pages": pages, "ids": ids}, _check_head)


def _slots(draft: Draft) -> dict[str, str]:
    if index := draft.get("continue", _check_slots):
        return dict(index["slots"])
    games = sorted(_games.everything(draft), key=_saved)
    latest = {_slot(game): game for game in games}
    slots = {
        slot: game["arcade"]["id"] for slot, game in latest.items() if not game["stored"]["over"]
    }
    if games:
        draft.put("continue", {"slots": slots}, _check_slots)
    return slots


def _same_challenge(draft: Draft, other_id: str | None, game: Document) -> bool:
    """A puzzle that is solved in one move is never unfinished, but still ends an earlier try."""
    other = game["arcade"]["challenge"] and other_id and _games.get(draft, other_id)
    return bool(other and other["arcade"]["challenge"] == game["arcade"]["challenge"])


def _slot(game: Document) -> str:
    return f"{game['game']}.{game['arcade']['mode']}"


def _saved(game: Document) -> int:
    return int(game["stored"]["saved"])


def _check_page(page: Document) -> None:
    for game_id in fields.items(page["ids"]):
        _games.checked_id(game_id)


def _check_head(head: Document) -> None:
    fields.whole(head["pages"], 0, LARGEST)
    _check_page(head)


def _check_slots(index: Document) -> None:
    for game_id in index["slots"].values():
        _games.checked_id(game_id)
