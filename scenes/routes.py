"""The ways from one screen to another.

A screen is imported only when a route to it is taken. That keeps it out of the time to the first
frame, and lets it import this module.
"""

from collections.abc import Callable
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.deals import Deal
from game.session import AnySession, Notes, Session
from scenes.catalog import COVERS
from scenes.kit.app import App
from scenes.kit.pages import Offer
from scenes.kit.scene import Scene

if TYPE_CHECKING:
    from game.imports import Imported
    from scenes.front import Front
    from scenes.play.scene import PlayScene


def front(game: str) -> "Front":
    found: Front = import_module(f"scenes.{game}.front").FRONT
    return found


def visit(app: App, page: str, game: str = "") -> None:
    """Opens one of the menu's pages."""
    from scenes import history, scores, settings, setup

    pages: dict[str, Callable[[App], Scene]] = {
        "solo": lambda app: front(game).solo(app),
        "more": lambda app: setup.SetupScene(app, front(game)),
        "continue": history.ContinueScene,
        "history": history.HistoryScene,
        "scores": scores.ScoresScene,
        "settings": settings.SettingsScene,
    }
    app.stack.push(pages[page](app))


def duel(app: App, game: str) -> None:
    from scenes import seats

    people = [seats.person(app, number) for number in range(2)]
    play(app, Deal(game, front(game).usual_variant).start(people, Notes("duel")))


def demonstrate(app: App, game: str) -> None:
    from scenes.play.demo import DemoHost

    app.stack.push(front(game).scene(app, DemoHost(app, front(game))))


def play(app: App, session: AnySession, aside: bool = False) -> None:
    """Takes the place of the game that is on, which stays in the history, unless it is `aside`."""
    from scenes.play.challenges import host_for

    solid = [depth for depth, scene in enumerate(app.stack.scenes, 1) if not scene.overlay]
    depth = solid[-1] if aside else max(_games(app), default=solid[-1])
    app.stack.cut_to(depth, front(session.game.name).scene(app, host_for(app, session)))


def take_up(app: App, session: AnySession) -> None:
    """Goes on with a game, or reviews it if it is over."""
    from scenes.review import ReviewScene

    if session.state.over:
        app.stack.push(ReviewScene(app, session))
    else:
        play(app, session)


def teach(app: App, game: str) -> None:
    """Over whatever is on, but in the place of another lesson."""
    from scenes.play.lesson import LessonHost

    lessons = [depth for depth, scene in _games(app).items() if not scene.host.counts]
    depth = min(lessons, default=len(app.stack.scenes))
    app.stack.cut_to(depth, front(game).scene(app, LessonHost(app, game, 0)))


def after_lesson(app: App, game: str) -> None:
    """Back to the game that was waiting, or else on to the solo challenge."""
    if waiting := [depth for depth, scene in _games(app).items() if scene.host.counts]:
        app.stack.cut_to(waiting[-1] + 1)
    else:
        app.stack.cut_to(1, front(game).solo(app))


def explain(app: App) -> None:
    """Opens the rules of the game that the player is busy with."""
    from scenes.rules import RulesScene

    games = [*reversed(COVERS), *(scene.game for scene in app.stack.scenes if scene.game)]
    app.stack.push(RulesScene(app, games[-1]))


def bring(app: App, content: Path | str) -> None:
    """Opens whatever was dropped on the window or pasted into it."""
    from game import imports

    with app.explaining():
        brought = (
            imports.read_file(content) if isinstance(content, Path) else imports.read_text(content)
        )
        to_menu(app)
        receive(app, brought)


def receive(app: App, brought: "Imported") -> None:
    """The code of today's deal leads to the daily, which playing it elsewhere would spoil."""
    from game.challenges import progress
    from scenes.daily import DailyScene
    from scenes.mattix.editor import EditorScene
    from scenes.setup import SetupScene

    if isinstance(brought, Session):
        take_up(app, app.store.adopt(brought))
    elif not isinstance(brought, Deal):
        app.stack.push(EditorScene(app, brought))
    elif progress.is_waiting_daily(app.store, brought, date.today()):
        app.stack.push(DailyScene(app, brought.game))
    else:
        app.stack.push(SetupScene(app, front(brought.game), brought))


def to_menu(app: App) -> None:
    app.stack.cut_to(1)


def ways_back(app: App) -> list[Offer]:
    """Out of the game that is on: to the screen that it was started from, and to the menu."""
    depth = max(_games(app))
    key = app.stack.scenes[depth - 1].way_back
    nearer = [Offer(key, partial(app.stack.cut_to, depth))] if key else []
    return [*nearer, Offer("to_menu", partial(to_menu, app))]


def _games(app: App) -> dict[int, "PlayScene[Any, Any]"]:
    """The play scenes on the stack, by their depth."""
    from scenes.play.scene import PlayScene

    return {at: scene for at, scene in enumerate(app.stack.scenes) if isinstance(scene, PlayScene)}
