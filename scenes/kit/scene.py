"""One screen, and the stack of them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Unpack

from pygame import FRect

from scenes.kit import theme
from scenes.kit.actions import Action, Brought, Input, Press
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.motion import Clip, Timeline, ease_out
from scenes.kit.sprites import Effects
from scenes.kit.widgets import Button, Control, Style, Widget

if TYPE_CHECKING:
    from scenes.kit.app import App

ARRIVAL_SECONDS, RISE, VEIL = 0.22, 36, 0.7


class Scene:
    """Most scenes only override build(). Only the top one gets input and time."""

    overlay = False
    """The scene below shows through."""
    shade = 0.0
    """How much an overlay darkens the scene below."""
    typing = False
    """Letter keys type, and are no shortcuts."""
    game = ""
    """The game that it is about, if any."""
    way_back = ""
    """The catalogue key of a button that returns here from a game, if there should be one."""
    accent = theme.CYAN

    def __init__(self, app: "App") -> None:
        self.app = app
        self.timeline = Timeline()
        self.effects = Effects(app.canvas, app.settings.reduced_motion)
        self.controls = Controls(self.timeline, app.speaker)
        self.widgets: list[Widget] = []

    def enter(self) -> None:
        """It has been put on the stack. resume() follows."""

    def resume(self) -> None:
        """It is now on top."""

    def pause(self) -> None:
        """It is no longer on top. Time stops for it, so nothing may hang in mid-air."""
        self.timeline.skip()
        self.effects.clear()

    def leave(self) -> None:
        """It has been taken off the stack, after pause()."""

    def interrupt(self) -> None:
        """The player has lost sight or hold of it: the window is hidden, or their pad is gone."""

    def build(self, area: FRect) -> Iterable[Widget]:
        """The widgets for an area of this size, back to front."""
        return ()

    def button(
        self, key: str, rect: FRect, on_press: Callable[[], object], **style: Unpack[Style]
    ) -> Button:
        """In the scene's colour, and with the label that the catalogue has for `key`."""
        style.setdefault("accent", self.accent)
        return Button(key, rect, self.app.say(key), on_press, **style)

    def rebuild(self) -> None:
        self.widgets = list(self.build(self.app.canvas.area.copy()))
        self.controls.replace(it for it in self.widgets if isinstance(it, Control))
        self.app.redraw()

    def restyle(self) -> None:
        """The window's size, the language or a setting has changed."""
        self.effects = Effects(self.app.canvas, self.app.settings.reduced_motion)
        self.rebuild()

    def takes(self, brought: Brought) -> bool:
        """Offers it what was pasted or dropped, which is otherwise opened as a game."""
        return False

    def handle(self, done: Input) -> None:
        if not self.controls.handle(done) and isinstance(done, Press):
            self.act(done.action)

    def act(self, action: Action) -> None:
        """An action that no control took."""
        if action is Action.BACK:
            self.app.speaker.play("back")
            self.app.stack.pop()
        elif action is Action.RULES:
            self.app.on_rules()

    @property
    def moving(self) -> bool:
        return self.timeline.moving or bool(self.effects)

    def update(self, seconds: float) -> None:
        self.animate(seconds)

    def animate(self, seconds: float) -> None:
        self.timeline.advance(seconds * self.app.speed)
        self.effects.update(seconds * self.app.speed)

    def draw(self, canvas: Canvas) -> None:
        """Changes no state."""
        for widget in self.widgets:
            if isinstance(widget, Control):
                cap = self.app.cap(widget.shortcut) if widget.shortcut else ""
                widget.draw(canvas, self.controls.light(widget), cap)
            else:
                widget.draw(canvas)


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._arrival = Clip(Timeline())
        self._veil = self._drop = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        solid = [depth for depth, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[max(solid, default=0) :]

    def push(self, scene: Scene) -> None:
        self.cut_to(len(self.scenes), scene)

    def pop(self) -> None:
        self.cut_to(len(self.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        self.cut_to(len(self.scenes) - 1, scene)

    def cut_to(self, depth: int, scene: Scene | None = None) -> None:
        """Keeps the lowest `depth` scenes, and puts `scene` on them."""
        left = self.top if self.scenes else None
        below = self.visible if left else []
        if left:
            left.pause()
        while len(self.scenes) > depth:
            self.scenes.pop().leave()
        if scene:
            self.scenes.append(scene)
            scene.enter()
        if self.scenes:
            self.top.resume()
            self.top.rebuild()
        if self.scenes and left:
            self._arrive(left, was_visible=self.top in below)

    def draw(self, canvas: Canvas) -> None:
        arrived = self._arrival.step(0, ARRIVAL_SECONDS)
        for scene in self.visible:
            arriving = 1 - ease_out(arrived) if scene is self.top else 0
            if scene.overlay:
                canvas.cover(scene.shade * (1 if self._veil else 1 - arriving))
            with canvas.shifted((0, self._drop * arriving)):
                scene.draw(canvas)
            scene.effects.draw(canvas)
        if arrived < 1:
            canvas.veil(self._veil, arrived)

    def _arrive(self, left: Scene, was_visible: bool) -> None:
        """An overlay rises into place, and a veil lifts from any other scene.

        A cross-fade would cost a copy and a blend of the whole screen, which 4K cannot afford.
        """
        self._drop = RISE if self.top.overlay and not was_visible else 0
        self._veil = left.shade if was_visible else 0 if self.top.overlay else VEIL
        self._arrival = Clip(self.top.timeline, 0 if self.top.effects.calm else ARRIVAL_SECONDS)
