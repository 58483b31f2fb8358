"""The highest value reached for each key: ladder stars, solved puzzles, daily scores, lessons."""

from game.awards import Award
from game.storage._shelf import Document, Draft, number


def read(draft: Draft, kind: str) -> dict[str, int]:
    return dict(_progress(draft)["kinds"].get(kind, {}))


def advance(draft: Draft, kind: str, key: str, value: int) -> None:
    progress, reached = _progress(draft), read(draft, kind)
    if key not in reached or value > reached[key]:
        kinds = progress["kinds"] | {kind: reached | {key: value}}
        draft.put("progress", progress | {"kinds": kinds}, _check)


def give(draft: Draft, award: Award) -> None:
    if not (award.first_only and award.key in read(draft, award.kind)):
        advance(draft, award.kind, award.key, int(award.value))


def _progress(draft: Draft) -> Document:
    return draft.get("progress", _check) or {"kinds": {}}


def _check(progress: Document) -> None:
    for reached in progress["kinds"].values():
        for key in dict.keys(reached):
            number(reached, key)
