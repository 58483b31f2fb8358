"""The highest value reached for each key: ladder stars, solved puzzles, daily scores, badges."""

from game import fields
from game.awards import Award
from game.storage import _profiles
from game.storage._shelf import Document, Draft, number


def read(draft: Draft, folder: str, kind: str) -> dict[str, int]:
    return dict(_progress(draft, folder)["kinds"].get(kind, {}))


def give(draft: Draft, folder: str, award: Award) -> bool:
    """True if the award has changed anything."""
    progress, reached = _progress(draft, folder), read(draft, folder, award.kind)
    if award.key in reached and (award.first_only or award.value <= reached[award.key]):
        return False
    kinds = progress["kinds"] | {award.kind: reached | {award.key: award.value}}
    draft.put(_name(folder), progress | {"kinds": kinds}, _check)
    return True


def checked(draft: Draft, folder: str) -> tuple[int, int]:
    """How many finishes have been checked for missing awards, and the time of the last."""
    return fields.pair(_progress(draft, folder).get("checked") or [0, 0])


def set_checked(draft: Draft, folder: str, mark: tuple[int, int] | None) -> None:
    # The mark lies with the progress, so that losing the one loses the other.
    if checked(draft, folder) != (mark or (0, 0)):
        progress = _progress(draft, folder) | {"checked": mark and list(mark)}
        draft.put(_name(folder), progress, _check)


def write_award(award: Award) -> Document:
    """Raises ValueError for an award that could not be read back."""
    return vars(read_award(vars(award) | {"value": int(award.value)}))


def read_award(award: Document) -> Award:
    return Award(
        fields.text(award["kind"]),
        fields.text(award["key"]),
        number(award, "value"),
        fields.flag(award["first_only"]),
        None if award["seat"] is None else number(award, "seat"),
    )


def _name(folder: str) -> str:
    return _profiles.released(folder, "progress")


def _progress(draft: Draft, folder: str) -> Document:
    return draft.get(_name(folder), _check) or {"kinds": {}}


def _check(progress: Document) -> None:
    fields.pair(progress.get("checked") or [0, 0])
    for reached in progress["kinds"].values():
        for key in dict.keys(reached):
            number(reached, key)
