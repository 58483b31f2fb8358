"""The settings."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.language import catalogue, languages
from scenes import seats
from scenes.kit import layout
from scenes.kit.motion import SPEEDS
from scenes.kit.pages import Page
from scenes.kit.sound import FULL_VOLUME
from scenes.kit.widgets import Button, Choice, Slider, Widget

ROWS = 11
SWITCHES = ("reduced_motion", "numerals", "high_contrast", "score_preview", "full_screen")


class SettingsScene(Page):
    width = 760

    def title(self) -> str:
        return self.app.say("menu.settings")

    def fill(self, body: FRect) -> Iterator[Widget]:
        say, settings = self.app.say, self.app.settings
        rows = iter(layout.rows(layout.centred(body, body.width, ROWS * 68), ROWS, 8))
        names = {code: catalogue(code)("language.name") for code in languages()}
        yield self._choice("language", next(rows), {"": say("settings.system")} | names)
        for name in ("effects_volume", "music_volume"):
            label, value = say(f"settings.{name}"), getattr(settings, name)
            yield Slider(name, next(rows), label, value, FULL_VOLUME, self._setter(name))
        yield self._choice("muted", next(rows), {False: say("on"), True: say("off")})
        yield self._choice("animation", next(rows), {it: say(f"speed.{it}") for it in SPEEDS})
        for name in SWITCHES:
            yield self._choice(name, next(rows), {False: say("off"), True: say("on")})
        name = seats.person(self.app).name
        label = say("settings.name", name=seats.shown(self.app, name))
        rename = partial(seats.ask_name, self.app, name, partial(self._rename, name))
        yield Button("name", next(rows), label, rename, icon="pencil", size=21)

    def _choice(self, name: str, rect: FRect, options: dict[Any, str]) -> Choice[Any]:
        value = getattr(self.app.settings, name)
        value = value if value in options else ""  # A language that has been taken away.
        return Choice(
            name, rect, self.app.say(f"settings.{name}"), options, value, self._setter(name)
        )

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.app.change(**{name: value})

    def _rename(self, old: str, new: str) -> None:
        seats.rename(self.app, self.app.store.players.current, new)
        seats.remember(self.app, [new], forgotten=old)
