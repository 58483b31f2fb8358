"""The bars above and below a game."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.challenges.progress import LESSONS
from scenes import routes
from scenes.kit import layout, text, theme
from scenes.kit.actions import Action
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import Offer, prompts
from scenes.kit.widgets import Button, Label, Picture, Widget

if TYPE_CHECKING:
    from scenes.play.scene import PlayScene

BUTTON_WIDTH, GAP = 132, 10


def top_bar(scene: "PlayScene[Any, Any]", rect: FRect) -> Iterator[Widget]:
    app, host, session = scene.app, scene.host, scene.session
    commands = [
        ("play.hint", Action.HINT, scene.ask_hint, scene.may_move),
        ("play.undo", Action.UNDO, scene.undo, session.can_undo),
        ("play.redo", Action.REDO, scene.redo, session.can_redo),
        ("play.rules", Action.RULES, scene.open_rules, True),
        ("play.pause", Action.PAUSE, scene.open_pause, True),
    ]
    if not host.counts:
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
        app.say("play.code", code=session.notes.code) if session.notes.code and host.counts else ""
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


def footer(scene: "PlayScene[Any, Any]", rect: FRect) -> Iterator[Widget]:
    app, host = scene.app, scene.host
    offer = host.footer_offer()
    if scene.session.state.over and host.counts:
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


def _lesson_offer(scene: "PlayScene[Any, Any]", place: FRect, no: FRect) -> Iterator[Button]:
    """It is no dialog, so that it never stands between the player and the game."""
    app = scene.app

    def decline() -> None:
        app.store.advance(LESSONS, scene.game, 1)
        scene.offers_lesson = False
        scene.rebuild()

    yield scene.button(
        "lesson.offer",
        place,
        partial(routes.teach, app, scene.game),
        size=18,
        accent=theme.GOLD,
        marked=True,
        shortcut=Action.LESSON,
        focusable=False,
    )
    yield Button("lesson.decline", no, "", decline, icon="cross", focusable=False)


def _draw_caption(scene: "PlayScene[Any, Any]", canvas: Canvas, rect: FRect) -> None:
    if not scene.app.toasts.showing:  # A toast lies on the words, and would leave their ends.
        words, colour = scene.caption()
        canvas.text(words, rect, 21, colour)


def _draw_prompts(scene: "PlayScene[Any, Any]", canvas: Canvas, rect: FRect) -> None:
    if not scene.app.toasts.showing:
        prompts(scene.app, rect, scene.prompts).draw(canvas)
