"""The bars above and below a game."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol, Unpack

from pygame import FRect

from game.modes import LESSON
from scenes.kit import layout, text, theme
from scenes.kit.actions import Action
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import Offer, prompts
from scenes.kit.widgets import Button, Label, Picture, Style, Widget
from scenes.play.host import Host

BUTTON_WIDTH, GAP = 132, 10


class Playing(Protocol):
    """What the bars need of the play scene."""

    app: App
    host: Host
    game: str
    offers_lesson: bool

    @property
    def may_move(self) -> bool: ...
    @property
    def prompts(self) -> str: ...

    def button(
        self, key: str, rect: FRect, on_press: Callable[[], object], **style: Unpack[Style]
    ) -> Button: ...
    def caption(self) -> tuple[str, theme.Colour]: ...
    def rebuild(self) -> None: ...
    def ask_hint(self) -> None: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...
    def open_rules(self) -> None: ...
    def open_pause(self) -> None: ...
    def open_results(self) -> None: ...


def top_bar(scene: Playing, rect: FRect) -> Iterator[Widget]:
    app, host, session = scene.app, scene.host, scene.host.session
    commands = [
        ("play.hint", Action.HINT, scene.ask_hint, host.play.can_hint),
        ("play.undo", Action.UNDO, scene.undo, host.play.can_undo),
        ("play.redo", Action.REDO, scene.redo, host.play.can_redo),
        ("play.rules", Action.RULES, scene.open_rules, True),
        ("play.pause", Action.PAUSE, scene.open_pause, True),
    ]
    if not host.mode.saved:
        skip = ("lesson.skip", Action.BACK, app.stack.pop, True)
        commands = [] if host.ends_at_any_input else [commands[3], skip]
    if app.canvas.tall:
        heading, row = layout.rows(rect, [REST, 52], 4)
        places = layout.columns(row, 5, GAP)[5 - len(commands) :]
    else:
        heading, *places = layout.columns(rect, [REST] + [BUTTON_WIDTH] * len(commands), GAP)
    name = app.say(f"{scene.game}.title")
    title, details = layout.columns(heading, [app.canvas.measure(name, 30, True), REST], 18)
    yield Label(name, title, 30, align=text.LEFT, title=True)
    code = (
        app.say("play.code", code=session.notes.code)
        if session.notes.code and host.mode.saved
        else ""
    )
    notes = [code, app.say("assisted") if session.notes.assisted else ""]
    lines = [line for parts in (host.heading(), notes) if (line := " · ".join(filter(None, parts)))]
    block = layout.centred(details, details.width, 24 * len(lines))
    for line, place in zip(lines, layout.rows(block, len(lines)), strict=True):
        yield Label(line, place, 18, theme.DIM, text.LEFT)
    for (key, action, on_press, enabled), place in zip(commands, places, strict=True):
        place = layout.centred(place, place.width, 46)
        yield scene.button(
            key, place, on_press, size=18, shortcut=action, enabled=enabled, focusable=False
        )


def footer(scene: Playing, rect: FRect) -> Iterator[Widget]:
    app, host = scene.app, scene.host
    offer = host.footer_offer()
    if scene.host.session.state.over and host.mode.saved:
        offer = Offer("play.results", scene.open_results)
    if offer:
        rect, place = layout.columns(rect, [REST, 230], 16)
        place = layout.centred(place, place.width, 52)
        yield scene.button(offer.key, place, offer.on_press, shortcut=Action.CONFIRM)
    elif scene.offers_lesson:
        rect, place, no = layout.columns(rect, [REST, 230, 52], GAP)
        yield from _lesson_offer(scene, *(layout.centred(it, it.width, 52) for it in (place, no)))
    if not offer and not host.ends_at_any_input:
        rect, below = layout.rows(rect, [REST, 44 if app.canvas.tall else 22])
        yield Picture(below, partial(_draw_prompts, scene))
    yield Picture(rect, partial(_draw_caption, scene))


def _lesson_offer(scene: Playing, place: FRect, no: FRect) -> Iterator[Button]:
    """It is no dialog, so that it never stands between the player and the game."""
    app = scene.app

    def decline() -> None:
        LESSON.tick_off(app.store, scene.host.session.game)
        scene.offers_lesson = False
        scene.rebuild()

    yield scene.button(
        "lesson.offer",
        place,
        partial(app.navigate.lesson, scene.game),
        size=18,
        accent=theme.GOLD,
        marked=True,
        shortcut=Action.LESSON,
        focusable=False,
    )
    yield Button("lesson.decline", no, "", decline, icon="cross", focusable=False)


def _draw_caption(scene: Playing, canvas: Canvas, rect: FRect) -> None:
    if not scene.app.toasts.showing:  # A toast lies on the words, and would leave their ends.
        words, colour = scene.caption()
        canvas.text(words, rect, 21, colour)


def _draw_prompts(scene: Playing, canvas: Canvas, rect: FRect) -> None:
    if not scene.app.toasts.showing:
        prompts(scene.app, rect, scene.prompts).draw(canvas)
