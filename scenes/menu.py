"""The first screen."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from pygame import FRect, Surface
from pygame.math import clamp

from game.catalog import GAMES
from game.rules import ModeName
from scenes.catalog import COVERS
from scenes.kit import art, layout, text, theme
from scenes.kit.actions import Action, Input
from scenes.kit.app import App
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import Offer, prompts
from scenes.kit.scene import Scene
from scenes.kit.widgets import Button, Label, Picture, Widget

LOGO = {"T": theme.CYAN, "A": theme.GOLD, "L": theme.PINK, "l": theme.GREEN, "Y": theme.ORANGE}
DEMO_AFTER = 30.0
CARD_SIZE = (440, 392)
WAYS_IN = {
    ModeName.SOLO: "menu.solo",
    ModeName.LADDER: "menu.solo",
    ModeName.DUEL: "menu.duel",
    ModeName.CUSTOM: "menu.more",
}
"""The modes that get a button on a game's card, if the game has them."""


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seconds = self._idle = 0.0
        self._demos = cycle(COVERS)
        self._can_continue = False

    def enter(self) -> None:
        self.controls.focus = "menu.continue"  # If there is nothing to continue, it moves on.

    def resume(self) -> None:
        self._idle = 0
        self._can_continue = bool(self.app.store.unfinished())

    def build(self, area: FRect) -> Iterator[Widget]:
        tall, (width, height), games = self.app.canvas.tall, CARD_SIZE, len(COVERS)
        frame = layout.centred(area.inflate(-48, -16), 1232, 1260 if tall else 780)
        logo, middle, links, foot = layout.rows(frame, [190, REST, 104 if tall else 46, 24], 12)
        if tall:
            cards = layout.rows(
                layout.centred(middle, 280 * games, games * (height + 28)), games, 20
            )
        else:
            cards = layout.columns(layout.centred(middle, games * (width + 16), height), games, 32)
        yield Picture(logo, self._draw_logo)
        for game, card in zip(COVERS, cards, strict=True):
            yield from self._card(game, card)
        yield from self._links(links)
        yield prompts(self.app, foot)

    def handle(self, done: Input) -> None:
        self._idle = 0
        super().handle(done)

    def act(self, action: Action) -> None:
        if action is Action.BACK:  # One press too many on the way out of a game must not quit.
            self.controls.move_focus("menu.quit")
        else:
            super().act(action)

    @property
    def moving(self) -> bool:
        return self._alive or super().moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._alive and not self.app.hidden:
            self._seconds += seconds
            self._idle += seconds
        if self._idle > DEMO_AFTER:
            self.app.navigate.demo(next(self._demos))

    @property
    def _alive(self) -> bool:
        return self.app.settings.animation != "off" and not self.effects.calm

    def _card(self, game: str, rect: FRect) -> Iterator[Widget]:
        app, cover = self.app, COVERS[game]
        split = layout.rows if rect.height > 360 else layout.columns
        about, ways = split(rect.inflate(-72, -44), [REST, 164 if rect.height > 360 else 270], 2)
        title, motto, emblem = layout.rows(about, [44, 28, REST], 2)
        modes = {WAYS_IN[mode]: mode for mode in GAMES[game].modes if mode in WAYS_IN}
        offers = [Offer(key, partial(app.navigate.mode, game, it)) for key, it in modes.items()]
        yield Picture(rect, partial(self._draw_panel, cover.accent))
        yield Label(app.say(f"{game}.title"), title, 38, cover.accent, title=True)
        yield Label(app.say(f"{game}.motto"), motto.inflate(40, 0), 19, theme.DIM)
        yield Picture(emblem, lambda canvas, place: cover.emblem(canvas, place, self._seconds))
        for (key, on_press), place in zip(offers, layout.rows(ways, 3, 10), strict=False):
            yield Button(f"{game}.{key}", place, app.say(key), on_press, accent=cover.accent)

    def _links(self, rect: FRect) -> Iterator[Widget]:
        app = self.app
        offers = [
            Offer("menu.continue", app.navigate.unfinished),
            Offer("menu.rules", app.navigate.rules),
            Offer("menu.scores", app.navigate.scores),
            Offer("menu.history", app.navigate.history),
            Offer("menu.settings", app.navigate.settings),
            Offer("menu.quit", app.quit),
        ][0 if self._can_continue else 1 :]
        if app.canvas.tall:
            places = layout.grid(layout.centred(rect, 620, rect.height), 3, 2, 12)
        else:
            places = layout.columns(layout.centred(rect, 176 * len(offers), 46), len(offers), 12)
        for (key, on_press), place in zip(offers, places, strict=False):
            urged = key == "menu.continue"
            yield self.button(
                key, place, on_press, size=20, accent=theme.GOLD, quiet=not urged, marked=urged
            )

    def _draw_panel(self, accent: theme.Colour, canvas: Canvas, rect: FRect) -> None:
        inside = [it for it in self.controls.by_key.values() if rect.contains(it.rect)]
        canvas.panel(rect, accent, min(1, sum(map(self.controls.light, inside))))

    def _draw_logo(self, canvas: Canvas, rect: FRect) -> None:
        tiles, word = layout.rows(rect, [REST, 46])
        places = layout.columns(layout.centred(tiles, 580, 108), len(LOGO), 10)
        for number, ((letter, colour), place) in enumerate(zip(LOGO.items(), places, strict=True)):
            bob = 5 * math.sin(self._seconds * 1.7 + number * 1.3)
            into_wave = (self._seconds - 0.11 * number) % 7 - 5
            turned = clamp(abs(into_wave) / 0.25 - 0.4, 0, 1)
            face = _letter(
                letter.upper(), canvas.pixels(place.width), colour, (4, -3, 2)[number % 3]
            )
            canvas.flip(face, place.move(0, bob).center, turned)
        canvas.text("A R C A D E", word, 38, title=True)


@cached
def _letter(letter: str, size: int, colour: theme.Colour, tilt: int) -> Surface:
    picture = art.svg(art.slab_shape(colour), (size, size))
    text.stamp(picture, letter, 0.72, theme.INK, 0.48)
    return art.tilted(picture, tilt)
