"""How one save reaches the games, the indexes and the scores, in an order that survives a crash.

A save is a game's snapshot with one more key, "save":
  sitting  tells apart the times that a game was opened
  base     the moves that it had when it was opened
  outcome  what it adds to the scores, if it is over
  host     the folder of the player who was playing in that window
  awards, if_assisted
           what it has earned, and what it gets if another window turns out to have helped
"""

from collections.abc import Iterable

from game import fields
from game.awards import Award
from game.rules import ModeName
from game.storage import _assistance, _games, _history, _profiles, _progress, _scores, _tables
from game.storage._shelf import Document, Draft


def file(draft: Draft, save: Document) -> None:
    """Writes the game after all that it has earned, so a finished game never lacks any of that."""
    own_id, extras = save["arcade"]["id"], save["save"]
    game_id = _place(draft, save)
    before, first = _games.get(draft, game_id), _games.get(draft, own_id)
    helped = _assistance.known(draft, own_id, extras["sitting"])
    # Where a game came from, when it was added and how it first ended never change.
    lasting = _lasting(first, "origin") | _lasting(before, "added", "outcome")
    game = {key: value for key, value in save.items() if key != "save"}
    game["arcade"] = save["arcade"] | {"id": game_id}
    game["stored"] = save["stored"] | lasting | _seating(draft, save, before or first)
    if (
        before
        and _same_window(before, save)
        and before["stored"]["saved"] > save["stored"]["saved"]
    ):
        game = before
    if helped or save["arcade"]["assisted"]:
        game = game | {"arcade": game["arcade"] | {"assisted": True}}
        if game["stored"]["origin"] != game_id:
            _assistance.mark(draft, game["stored"]["origin"])
    for folder in _games.owners(game):
        if before is None or folder not in _games.owners(before):
            _history.add(draft, folder, game_id)
    surprised = helped and not save["arcade"]["assisted"]
    awards = extras.get("if_assisted" if surprised else "awards")
    give(draft, game, map(_progress.read_award, awards or ()))
    if finish := extras["outcome"]:
        finish = finish | {"assisted": finish["assisted"] or helped}
        game = _count(draft, game, finish if awards is None else finish | {"awards": awards})
    _games.put(draft, game)
    for folder in _games.owners(game):
        _history.offer(draft, folder, game)


def give(draft: Draft, game: Document, awards: Iterable[Award]) -> None:
    for award in awards:
        if folder := recipient(game, award):
            _progress.give(draft, folder, award)


def recipient(game: Document, award: Award) -> str:
    """The folder that an award goes to. Empty if a guest or a computer has earned it."""
    if award.seat is None:
        return _games.owners(game)[0]
    return dict(enumerate(_games.folders(game))).get(award.seat, "")


def check(save: Document) -> None:
    extras = save["save"]
    _games.check(save)
    fields.text(extras["sitting"])
    fields.items(extras["base"])
    _profiles.checked_folder(extras.get("host", _profiles.FIRST))
    for award in (*extras.get("awards", ()), *extras.get("if_assisted", ())):
        _progress.read_award(award)
    if extras["outcome"]:
        _scores.checked_outcome(extras["outcome"])


def _seating(draft: Draft, save: Document, stored: Document | None) -> Document:
    """A game belongs to every player at its table, or else to the host. Nobody ever loses one."""
    host = save["save"].get("host", _profiles.FIRST)
    seated = [_profiles.folder_of(draft, seat.get("player", "")) for seat in save["players"]]
    players = list(filter(None, seated))
    if save["arcade"]["mode"] == ModeName.IMPORTED:  # Its ids may be another computer's.
        players = []
    owners = [*(_games.owners(stored) if stored else ()), *players] or [host]
    return {"owners": list(dict.fromkeys(owners)), "seated": seated}


def _place(draft: Draft, save: Document) -> str:
    """The game's own id, unless that would wipe out moves made in another window."""
    game_id: str = save["arcade"]["id"]
    branch_id = _games.derived_id(game_id, save["save"]["sitting"])
    stored = _games.get(draft, game_id)
    if _games.get(draft, branch_id):
        return branch_id
    if stored is None or _same_window(stored, save):
        return game_id
    theirs = _games.line(stored)
    harmless = theirs == save["save"]["base"] or _games.begins(_games.line(save), theirs)
    return game_id if harmless else branch_id


def _count(draft: Draft, game: Document, finish: Document) -> Document:
    """A game and its branches count as one: the file of the first holds their one outcome."""
    game_id, origin_id = game["arcade"]["id"], game["stored"]["origin"]
    origin = game if origin_id == game_id else _games.get(draft, origin_id)
    if _scores.filed_outcome(origin):
        return game
    finish = finish | {"results": [result | {"id": game_id} for result in finish["results"]]}
    for folder in _games.owners(game):
        finish = _scores.count(draft, folder, game, finish)
    _tables.count(draft, game, finish)
    if origin:
        origin = origin | {"stored": origin["stored"] | {"outcome": finish}}
        _games.put(draft, origin)
    return origin if origin and origin_id == game_id else game


def _lasting(game: Document | None, *keys: str) -> Document:
    return {key: game["stored"][key] for key in keys if key in game["stored"]} if game else {}


def _same_window(game: Document, other: Document) -> bool:
    return bool(game["stored"]["window"] == other["stored"]["window"])
