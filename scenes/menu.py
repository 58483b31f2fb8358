"""The first screen."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface
from pygame.math import clamp

from game.deals import Deal
from game.session import Notes
from scenes import routes, seats
from scenes.catalog import FRONTS
from scenes.front import Front
from scenes.history import ContinueScene, HistoryScene
from scenes.kit import art, layout, text, theme
from scenes.kit.actions import Action, Input
from scenes.kit.app import App
from scenes.kit.cache import cached
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import Offer, prompts
from scenes.kit.scene import Scene
from scenes.kit.widgets import Button, Label, Picture, Widget
from scenes.play.demo import DemoHost
from scenes.scores import ScoresScene
from scenes.settings import SettingsScene
from scenes.setup import SetupScene

LOGO = {"T": theme.CYAN, "A": theme.GOLD, "L": theme.PINK, "l": theme.GREEN, "Y": theme.ORANGE}
DEMO_AFTER = 30.0
CARD_SIZE = (440, 392)


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seconds = self._idle = 0.0
        self._demos = 0
        self._can_continue = False

    def resume(self) -> None:
        self._idle = 0
        self._can_continue = bool(self.app.store.unfinished())

    def build(self, area: FRect) -> Iterator[Widget]:
        tall, (width, height), games = self.app.canvas.tall, CARD_SIZE, len(FRONTS)
        frame = layout.centred(area.inflate(-48, -16), 1232, 1260 if tall else 780)
        logo, middle, links, foot = layout.rows(frame, [190, REST, 104 if tall else 46, 24], 12)
        if tall:
            cards = layout.rows(layout.centred(middle, 560, games * (height + 28)), games, 20)
        else:
            cards = layout.columns(layout.centred(middle, games * (width + 16), height), games, 32)
        yield Picture(logo, self._draw_logo)
        for front, card in zip(FRONTS.values(), cards, strict=True):
            yield from self._card(front, card)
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
            front = list(FRONTS.values())[self._demos % len(FRONTS)]
            self._demos += 1
            self.app.stack.push(front.scene(self.app, DemoHost(self.app, front)))

    @property
    def _alive(self) -> bool:
        return self.app.settings.animation != "off" and not self.effects.calm

    def _card(self, front: Front, rect: FRect) -> Iterator[Widget]:
        app, game = self.app, front.game.name
        title, motto, emblem, ways = layout.rows(rect.inflate(-72, -44), [44, 28, REST, 164], 2)
        offers = [
            Offer("menu.solo", lambda: app.stack.push(front.solo(app))),
            Offer("menu.duel", partial(self._duel, front)),
            Offer("menu.more", lambda: app.stack.push(SetupScene(app, front))),
        ]
        yield Picture(rect, partial(self._draw_panel, front))
        yield Label(app.say(f"{game}.title"), title, 38, front.accent, title=True)
        yield Label(app.say(f"{game}.motto"), motto.inflate(40, 0), 19, theme.DIM)
        yield Picture(emblem, lambda canvas, place: front.emblem(canvas, place, self._seconds))
        for (key, on_press), place in zip(offers, layout.rows(ways, 3, 10), strict=True):
            yield Button(f"{game}.{key}", place, app.say(key), on_press, accent=front.accent)

    def _links(self, rect: FRect) -> Iterator[Widget]:
        app, push = self.app, self.app.stack.push
        offers = [
            Offer("menu.continue", lambda: push(ContinueScene(app))),
            Offer("menu.rules", app.on_rules),
            Offer("menu.scores", lambda: push(ScoresScene(app))),
            Offer("menu.history", lambda: push(HistoryScene(app))),
            Offer("menu.settings", lambda: push(SettingsScene(app))),
            Offer("menu.quit", app.quit),
        ][0 if self._can_continue else 1 :]
        if app.canvas.tall:
            places = layout.grid(layout.centred(rect, 620, rect.height), 3, 2, 12)
        else:
            places = layout.columns(layout.centred(rect, 176 * len(offers), 46), len(offers), 12)
        for (key, on_press), place in zip(offers, places, strict=False):
            urged = key == "menu.continue"
            yield Button(
                key,
                place,
                app.say(key),
                on_press,
                size=20,
                accent=theme.GOLD,
                quiet=not urged,
                marked=urged,
            )

    def _duel(self, front: Front) -> None:
        people = [seats.person(self.app, number) for number in range(2)]
        routes.play(
            self.app, Deal(front.game.name, front.usual_variant).start(people, Notes("duel"))
        )

    def _draw_panel(self, front: Front, canvas: Canvas, rect: FRect) -> None:
        inside = [it for it in self.controls.by_key.values() if rect.contains(it.rect)]
        canvas.panel(rect, front.accent, sum(map(self.controls.light, inside)) if inside else 0)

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
