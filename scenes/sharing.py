"""Gets a game out of the arcade."""

from functools import partial

from game import records
from game.session import AnySession
from scenes.kit.app import App
from scenes.kit.pages import Offer


def copy(app: App, session: AnySession) -> None:
    app.copy(records.dumps(session))


def offers(app: App, session: AnySession) -> list[Offer]:
    return [
        Offer("share.copy", partial(copy, app, session)),
        Offer("share.save", partial(_save, app, session)),
    ]


def _save(app: App, session: AnySession) -> None:
    with app.explaining():
        app.toasts.show(app.say("share.saved", path=app.store.export(session)))
