"""What an ending shows of the badges, faces and bests that a game has brought."""

from functools import partial

from pygame import FRect

from game.players.prizes import news
from game.session import AnySession
from scenes import seats
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.play.outcome import Prize
from scenes.players import medals


def prizes_of(app: App, session: AnySession) -> list[Prize]:
    """Faces first, as they are the rarest. With several people, each says whose it is."""
    names, faces, badges = seats.names(app, session.seats), [], []

    def kind(key: str, seat: int) -> str:
        several = len(session.people) > 1
        return app.say(f"{key}.for", name=names[seat]) if several else app.say(key)

    for new in news(app.store, session):
        for face in new.faces:
            title = kind("players.new_face", new.seat)
            faces.append(Prize(app.say(f"face.{face}"), title, partial(_face, face)))
        for key in new.badges:
            title = kind("players.new_badge", new.seat)
            badges.append(Prize(app.say(f"badge.{key}"), title, partial(medals.badge, key)))
    return faces + badges


def new_best(app: App, session: AnySession) -> bool:
    return any(new.best for new in news(app.store, session))


def _face(face: str, canvas: Canvas, rect: FRect) -> None:
    canvas.avatar(face, rect.center, min(rect.size), mood="cheer")
