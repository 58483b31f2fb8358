"""The illustrated rules of each game, and the controls."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.rules import ModeName
from scenes.catalog import COVERS
from scenes.fronts import front_of
from scenes.kit import layout, text, theme
from scenes.kit.actions import Action, Device, Input, Press
from scenes.kit.app import App
from scenes.kit.layout import REST
from scenes.kit.pages import GAP, Book
from scenes.kit.widgets import Button, Label, Panel, Picture, Widget

LOOK_SECONDS = 2.0
TURNS = {Action.LEFT: "earlier", Action.RIGHT: "later"}
SHARED_ACTIONS = [Action.HINT, Action.UNDO, Action.REDO, Action.RULES, Action.PAUSE]
SHARED_ACTIONS += [Action.MUTE, Action.FULL_SCREEN, Action.PASTE]


class RulesScene(Book):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.controls.focus = "later"
        self._open(game)

    def title(self) -> str:
        return self.app.say("menu.rules")

    def fill(self, body: FRect) -> Iterator[Widget]:
        app, pages = self.app, len(self._front.examples) + 1
        tabs, page, turner = layout.rows(body, [48, REST, 48], GAP)
        yield from self.turner(turner, self.leaf + 1 < pages, f"{self.leaf + 1} / {pages}")
        *places, lesson = layout.columns(layout.centred(tabs, 900, 48), len(COVERS) + 1, GAP)
        for (game, cover), place in zip(COVERS.items(), places, strict=True):
            label, switch = app.say(f"{game}.name"), partial(self._switch, game)
            yield Button(game, place, label, switch, accent=cover.accent, marked=game == self.game)
        if ModeName.LESSON in self._front.game.modes:
            teach = partial(app.navigate.lesson, self.game)
            yield self.button(
                "rules.lesson", lesson, teach, accent=theme.GOLD, shortcut=Action.LESSON
            )
        yield from self._example(page) if self.leaf + 1 < pages else self._controls(page)

    def turn(self, step: int) -> None:
        super().turn(step)
        self._set_up()

    def handle(self, done: Input) -> None:
        """On the page buttons, left and right turn the page."""
        way = TURNS.get(done.action) if isinstance(done, Press) else None
        if way is None or self.controls.focus not in TURNS.values():
            super().handle(done)
        elif way in self.controls.by_key:
            self.controls.move_focus(way)
            super().handle(Press(Action.CONFIRM))

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.RULES else action)

    def _open(self, game: str) -> None:
        self.game, self.leaf, self._front = game, 0, front_of(game)
        self.accent, self.board = COVERS[game].accent, self._front.board(self)
        self.board.explaining = True
        self._set_up()

    def _switch(self, game: str) -> None:
        self._open(game)
        self.rebuild()

    def _set_up(self) -> None:
        self.timeline.skip()
        self.effects.clear()
        for example in self._front.examples[self.leaf : self.leaf + 1]:
            self.board.show(example.before)
            self.board.mark(example.move)
            if self.app.settings.animation != "off":
                self.timeline.cue(LOOK_SECONDS, self._step)

    def _step(self) -> None:
        """Plays the example's move, or takes it back."""
        move = self.board.marked
        if move is None:
            self._set_up()
        else:
            self.timeline.skip()
            self.board.mark(None)
            self.board.advance(self.board.state.play(move))

    def _example(self, rect: FRect) -> Iterator[Widget]:
        say, key = self.app.say, self._front.examples[self.leaf].key
        split = layout.rows if self.app.canvas.tall else layout.columns
        picture, words = split(rect, [REST, 400 if self.app.canvas.tall else 540], 24)
        inside = layout.centred(words.inflate(-56, -44), words.width, 340)
        heading, body, again = layout.rows(inside, [48, REST, 48], 8)
        self.board.place(picture)
        yield Picture(picture, lambda canvas, _: self.board.draw(canvas))
        yield Panel(words)
        yield Label(say(key), heading, 30, self.accent, text.LEFT, title=True)
        yield Label(say(f"{key}.text"), body, 24, align=text.LEFT)
        yield self.button("rules.show", again, self._step, icon="turn")

    def _controls(self, rect: FRect) -> Iterator[Widget]:
        say, panel = self.app.say, layout.centred(rect, 900, 640)
        lines = [[say(f"controls.{it}") for it in ("title", "keyboard", "pad")]]
        for action in (*self._front.actions, *SHARED_ACTIONS):
            caps = [self.app.cap(action, it) or "–" for it in (Device.KEYBOARD, Device.PAD)]
            lines.append([say(f"controls.{action.name.lower()}"), *caps])
        yield Panel(panel)
        for line, row in zip(lines, layout.rows(panel.inflate(-64, -28), len(lines)), strict=True):
            colour = self.accent if line is lines[0] else theme.TEXT
            for words, place in zip(line, layout.columns(row, [REST, 150, 120], 8), strict=True):
                yield Label(words, place, 21, colour, text.LEFT)
