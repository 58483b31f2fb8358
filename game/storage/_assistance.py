"""Once helped, always helped: in every window, in every branch, and by any way to see the deal."""

from game import fields, records
from game.deals import plain_code
from game.session import AnySession
from game.storage import _games, _history, _profiles
from game.storage._shelf import Document, Draft, number

_NOT_THE_DEAL = {"format", "players", "moves", "arcade", "stored", "save"}


def known(draft: Draft, game_id: str, sitting: str = "") -> bool:
    """Whether a stored game was helped, or its origin, or this sitting's branch of it."""
    game = _games.get(draft, game_id)
    if game is None:
        return False
    branch = _games.get(draft, _games.derived_id(game_id, sitting)) if sitting else None
    if game["arcade"]["assisted"] or (branch and branch["arcade"]["assisted"]):
        return True
    if game["stored"]["over"]:
        return False
    origin = _games.get(draft, game["stored"]["origin"])
    return bool(origin and origin["arcade"]["assisted"]) or _was_shown(draft, game)


def mark(draft: Draft, game_id: str) -> None:
    """Marks an unfinished game. Its branches learn of it through their origin."""
    game = _games.get(draft, game_id)
    for each in filter(None, (game, game and _games.get(draft, game["stored"]["origin"]))):
        if not (each["stored"]["over"] or each["arcade"]["assisted"]):
            _games.put(draft, each | {"arcade": each["arcade"] | {"assisted": True}})


def show(draft: Draft, folder: str, deals: list[str], when: int, shown_in: str) -> None:
    """Notes that a player has seen a deal, which helps each game of it that they began before."""
    for deal in deals:
        draft.put(_name(folder, deal), {"when": when, "game": shown_in}, _check)
    for entry in _history.unfinished(draft, folder):
        if not entry.assisted and known(draft, entry.id):
            mark(draft, entry.id)


def was_seen(draft: Draft, folder: str, deals: list[str]) -> bool:
    """Whether a player has ever been shown the deal that goes by any of these names."""
    return any(draft.get(_name(folder, deal), _check) for deal in deals)


def names(deal: AnySession | str) -> list[str]:
    """What the deal of a game, or of a code, is recognised by."""
    return code_names(deal) if isinstance(deal, str) else deals(records.write(deal))


def deals(record: Document) -> list[str]:
    """What a deal is recognised by: its code if it has one, and its cards or pieces."""
    dealt = _games.derived_id({key: record[key] for key in record.keys() - _NOT_THE_DEAL})
    return [dealt, *code_names(record["arcade"]["code"])]


def code_names(code: str) -> list[str]:
    return [_games.derived_id(plain_code(code))] if code else []


def _was_shown(draft: Draft, game: Document) -> bool:
    own_ids = game["arcade"]["id"], game["stored"]["origin"]
    notes = [_name(folder, deal) for deal in deals(game) for folder in _games.owners(game)]
    return any(
        shown["when"] > game["stored"]["added"] and shown["game"] not in own_ids
        for shown in filter(None, (draft.get(name, _check) for name in notes))
    )


def _name(folder: str, deal: str) -> str:
    return _profiles.own(folder, f"shown/{deal}")


def _check(shown: Document) -> None:
    number(shown, "when")
    fields.text(shown["game"])
