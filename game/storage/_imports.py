"""Which stored game a record that the player brings is, if any."""

from itertools import islice

from game.storage import _games, _history
from game.storage._shelf import Document, Draft

RECENT = 100
"""A record that has lost its notes is looked for among this many of the latest games."""


def identify(draft: Draft, folder: str, record: Document) -> str:
    """The id of the player's game that holds all of `record`, or else an id that is free."""
    table, moves = _table(record), record["moves"]

    def holds_it(game: Document | None) -> bool:
        if game is None or folder not in _games.owners(game):
            return False
        return _table(game) == table and _games.begins(_games.line(game), moves)

    if holds_it(_games.get(draft, record["arcade"]["id"])):
        return str(record["arcade"]["id"])
    # The id follows from the content, so the same record always leads to the same game.
    import_id = _games.derived_id(table, moves)
    while game := _games.get(draft, import_id):
        if holds_it(game):
            return import_id
        import_id = _games.derived_id(import_id)
    for game_id in islice(_history.newest_first(draft, folder), RECENT):
        if (game := _games.get(draft, game_id)) and game["moves"] == moves and holds_it(game):
            return game_id
    return import_id


def _table(record: Document) -> Document:
    """The game, the players and the deal."""
    table = {key: record[key] for key in record.keys() - {"format", "moves", "arcade", "stored"}}
    seats = [
        {key: seat[key] for key in seat.keys() - {"face", "player"}} for seat in table["players"]
    ]
    return table | {"players": seats}
