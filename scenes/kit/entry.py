"""Typing a line of text, on a real keyboard or on one that any device can press."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.errors import RefusedError
from scenes.kit import fonts, layout, theme
from scenes.kit.actions import Action, Brought, Device, Input, Typed
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.pages import Dialog
from scenes.kit.widgets import Button, Label, Picture, Widget

_LETTERS = "abcdefghijklmnopqrstuvwxyz-'. "
NAME_KEYS = (_LETTERS.upper(), _LETTERS, "0123456789éèêëàâäçîïôöùûüñáíóú")
KEY_HEIGHT, KEY_GAP = 58, 8


class EntryScene(Dialog):
    typing = True

    def __init__(
        self,
        app: App,
        title: str,
        on_done: Callable[[str], object],
        layers: Sequence[str],
        longest: int,
        text: str = "",
    ) -> None:
        """`on_done` may raise RefusedError, and the player then gets to mend the text."""
        super().__init__(app)
        self.text, self.complaint = text, ""
        self._title, self._on_done, self._layers, self._longest = title, on_done, layers, longest
        self._layer = 0
        self._selected = bool(text)
        self.controls.focus = None if app.inputs.device is Device.PAD else "entry.done"

    def size(self) -> tuple[float, float]:
        return 780, 310 + 3 * (KEY_HEIGHT + KEY_GAP) + KEY_HEIGHT

    def fill(self, body: FRect) -> Iterator[Widget]:
        say, signs = self.app.say, self._layers[self._layer]
        heights = [44, 64, 44, layout.REST, KEY_HEIGHT]
        title, field, complaint, keys, last = layout.rows(body, heights, KEY_GAP + 4)
        yield Label(self._title, title, 30, title=True)
        yield Picture(field, self._draw_field)
        yield Label(self.complaint, complaint, 19, theme.CORAL)
        places = layout.grid(keys, ceil(len(signs) / 3), 3, KEY_GAP)
        for number, (sign, place) in enumerate(zip(signs, places, strict=False)):
            icon = "space" if sign == " " else ""
            yield Button(
                f"key.{number}", place, sign.strip(), partial(self._tap, sign), icon=icon, size=26
            )
        other, erase, cancel, done = layout.columns(last, 4, KEY_GAP)
        if len(self._layers) > 1:
            following = self._layers[(self._layer + 1) % len(self._layers)]
            label = following[:3] if following[0].isalpha() else f"{following[1:3]}{following[10]}"
            yield Button("entry.layer", other, label, self._next_layer)
        else:
            yield self.button("paste", other, self.app.paste)
        yield Button("entry.erase", erase, "", self._erase, icon="erase")
        yield Button("back", cancel, say("cancel"), self.app.stack.pop, shortcut=Action.BACK)
        yield self.button("entry.done", done, self._finish, marked=True)

    def takes(self, brought: Brought) -> bool:
        if isinstance(brought.content, str):
            self.handle(Typed(brought.content.strip()[: self._longest]))
        return isinstance(brought.content, str)

    def handle(self, done: Input) -> None:
        if isinstance(done, Typed):
            self.controls.move_focus("entry.done")
            self._write(fonts.plain(done.text))
        else:
            super().handle(done)

    def act(self, action: Action) -> None:
        if action in (Action.ERASE, Action.TURN):
            self._erase()
        elif action is Action.PAUSE:
            self._finish()
        else:
            super().act(action)

    def _tap(self, sign: str) -> None:
        if len(self._layers) > 1 and self._layer == 0:
            self._layer = 1  # One capital is what a name wants.
        self._write(sign)

    def _write(self, signs: str) -> None:
        self._set(("" if self._selected else self.text) + signs)

    def _erase(self) -> None:
        self._set("" if self._selected else self.text[:-1])

    def _set(self, text: str) -> None:
        self.text, self._selected, self.complaint = text[: self._longest], False, ""
        self.rebuild()

    def _next_layer(self) -> None:
        self._layer = (self._layer + 1) % len(self._layers)
        self.rebuild()

    def _finish(self) -> None:
        try:
            self._on_done(self.text.strip())
        except RefusedError as error:
            self.complaint = self.app.say.say(error.message)
            self.app.speaker.play("refuse")
            self.rebuild()
        else:
            if self.app.stack.top is self:
                self.app.stack.pop()

    def _draw_field(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.INK, self.accent, 14)
        line = layout.centred(rect.inflate(-40, 0), canvas.measure(self.text, 32) + 4, 44)
        if self._selected:
            canvas.box(line.inflate(12, 0), theme.BUTTON, radius=8)
        canvas.text(self.text, line, 32)
        canvas.box(layout.around(line.move(3, 0).midright, 3, 38), self.accent, radius=1)
