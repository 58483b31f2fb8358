"""Reads an ordinary screen: its text, and then the control in focus."""

from collections.abc import Sequence

from pygame import FRect

from game.language import Catalogue
from scenes.kit.canvas import Canvas
from scenes.kit.widgets import Button, Choice, Control, Option, Slider


def screen_text(canvas: Canvas, controls: Sequence[Control]) -> list[str]:
    """All that was drawn outside the controls, but for loose numbers and signs."""
    inside = {words for control in controls for words in _words_in(canvas, control.rect)}
    outside = (it.text for it in canvas.words if it.text not in inside)
    return [words for words in outside if sum(map(str.isalpha, words)) > 1]


def describe(control: Control, canvas: Canvas, say: Catalogue) -> str:
    """A control's name and value. A key that starts with a game's name says which game."""
    match control:
        case Button():
            parts = [control.label, control.note]
        case Option():
            parts = [control.label, say("speech.chosen") if control.chosen else ""]
        case Choice():
            parts = [control.label, control.options[control.value]]
        case Slider():
            parts = [control.label, str(control.value)]
        case _:
            parts = _words_in(canvas, control.rect)
    if not any(parts):
        parts = [_plain_entry(say, f"speech.{control.key}") or _plain_entry(say, control.key)]
    game = (
        _plain_entry(say, f"{control.key.partition('.')[0]}.name")
        if ".menu." in control.key
        else ""
    )
    return ", ".join(filter(None, [game, *parts]))


def _words_in(canvas: Canvas, rect: FRect) -> list[str]:
    area = FRect([side * canvas.scale for side in rect])
    return [it.text for it in canvas.words if area.collidepoint(it.rect.center)]


def _plain_entry(say: Catalogue, key: str) -> str:
    entry = say.entries.get(key)
    return entry if isinstance(entry, str) and "{" not in entry else ""
