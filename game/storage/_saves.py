"""How one save reaches the games, the indexes and the scores, in an order that survives a crash.

A save is a game's snapshot with one more key, "save":
  sitting  tells apart the times that a game was opened
  base     the moves that it had when it was opened
  outcome  what it adds to the scores, if it is over
"""

from game import fields
from game.awards import Award
from game.storage import _games, _history, _progress, _scores
from game.storage._shelf import Document, Draft


def file(draft: Draft, save: Document) -> None:
    game_id = _place(draft, save)
    before = _games.get(draft, game_id)
    if before is None:
        _history.add(draft, game_id)
    # Where a game came from, when it was added and how it first ended never change.
    lasting = _lasting(_games.get(draft, save["arcade"]["id"]), "origin")
    lasting |= _lasting(before, "added", "outcome")
    game = {key: value for key, value in save.items() if key != "save"}
    game |= {"arcade": save["arcade"] | {"id": game_id}, "stored": save["stored"] | lasting}
    if (
        before
        and _same_window(before, save)
        and before["stored"]["saved"] > save["stored"]["saved"]
    ):
        game = before
    for award in save["save"].get("awards", ()):
        _progress.give(draft, Award(**award))
    if finish := save["save"]["outcome"]:
        game = _count(draft, game, finish)
    _games.put(draft, game)
    _history.offer(draft, game)


def mark_assisted(draft: Draft, game_id: str) -> None:
    if (game := _games.get(draft, game_id)) and not game["stored"]["over"]:
        _games.put(draft, game | {"arcade": game["arcade"] | {"assisted": True}})


def check(save: Document) -> None:
    _games.check(save)
    fields.text(save["save"]["sitting"])
    fields.items(save["save"]["base"])
    if save["save"]["outcome"]:
        _scores.checked_outcome(save["save"]["outcome"])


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
    finish = _scores.count(draft, game, finish)
    if origin:
        origin = origin | {"stored": origin["stored"] | {"outcome": finish}}
        _games.put(draft, origin)
    return origin if origin and origin_id == game_id else game


def _lasting(game: Document | None, *keys: str) -> Document:
    return {key: game["stored"][key] for key in keys if key in game["stored"]} if game else {}


def _same_window(game: Document, other: Document) -> bool:
    return bool(game["stored"]["window"] == other["stored"]["window"])
