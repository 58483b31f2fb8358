"""What release 1.0 understands. It moves or misreads all else, so that is kept out of its sight."""

from game.storage._shelf import Document

_MODES = {"solo", "duel", "custom", "puzzle", "daily", "board", "retry", "imported"}
_KINDS = {
    "mattix": (_MODES | {"ladder"}, {"level1", "level2", "level3", "level4", "level5", "own"}),
    "matchpoint": (_MODES, {"basic", "advanced"}),
}
_NOTES = {
    *("mode", "challenge", "code", "assisted", "opening", "tally", "carried"),
    *("id", "started", "first_place", "redo"),
}
_CODE_LENGTH = 11
_FIRST_YEAR = "1971"


def knows_kind(game: str, mode: str, variant: str) -> bool:
    modes, variants = _KINDS.get(game, ((), ()))
    return mode in modes and variant in variants


def keeps_whole(game: Document) -> bool:
    """Whether 1.0 can open this game and save it again without changing what it means."""
    notes = game["arcade"]
    people = [seat for seat in game["players"] if not seat.get("computer")]
    # It drops faces and players. That does no harm where the one person is the first player.
    plain = not any(seat.get("face") or seat.get("player") for seat in people)
    return (
        knows_kind(game["game"], notes["mode"], game["stored"]["variant"])
        and notes.keys() <= _NOTES
        and len(notes["code"]) <= _CODE_LENGTH
        and notes["started"] >= _FIRST_YEAR
        and (plain or (len(people) == 1 and "player" in people[0]))
    )
