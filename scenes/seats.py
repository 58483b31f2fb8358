"""Who sits at the table, and what they are called on screen."""

from collections.abc import Callable, Sequence
from functools import cache

from game.advice import LEVELS
from game.faces import FACES, OPEN_FACES, RIVALS
from game.language import Message, catalogue, languages
from game.session import AnySession, Seat
from scenes.kit import fonts, theme
from scenes.kit.app import App
from scenes.kit.entry import NAME_KEYS, EntryScene

LONGEST_NAME = 20
MOST_SEATS = len(theme.SEATS)


def person(app: App, number: int = 0) -> Seat:
    """The first, second or later person at this screen, by the name that they last used."""
    names = app.settings.names
    return Seat(names[number] if number < len(names) and names[number] else usual_name(app, number))


def named(app: App, table: Sequence[Seat]) -> list[Seat]:
    """Gives the people the names that were used last, or else those of their seats."""
    known = iter(app.settings.names)
    return [
        computer(app, seat.computer)
        if seat.computer
        else Seat(next(known, "") or usual_name(app, number))
        for number, seat in enumerate(table)
    ]


def newcomer(app: App, table: Sequence[Seat], number: int) -> Seat:
    """A person for a seat, by a name that is not yet at the table."""
    usual = (usual_name(app, it) for it in (number, *range(MOST_SEATS)))
    return next(Seat(it) for it in (*app.settings.names, *usual) if it and Seat(it) not in table)


def remember(app: App, names: Sequence[str], forgotten: str = "") -> None:
    """These come first from now on. A usual name is not kept, so that it follows the language."""
    usual = {usual_name(app, number) for number in range(MOST_SEATS)}
    kept = ["" if name in usual else name for name in names]
    absent = [name for name in app.settings.names if name not in ("", forgotten, *kept)]
    app.store.change(names=(*kept, *absent)[:MOST_SEATS])


def ask_name(app: App, name: str, on_done: Callable[[str], None]) -> None:
    app.stack.push(
        EntryScene(app, app.say("entry.name"), on_done, NAME_KEYS, LONGEST_NAME, shown(app, name))
    )


def computer(app: App, level: str) -> Seat:
    return Seat(app.say(f"level.{level}"), level)


def colours(session: AnySession) -> list[theme.Colour]:
    return [theme.SEATS[place] for place in session.places]


def usual_name(app: App, number: int) -> str:
    return app.say("seat.number", number=number + 1)


def shown(app: App, name: str, number: int = 0) -> str:
    """A name that is short, and that can be seen. A default name follows the language."""
    if default := _default_names().get(name):
        return app.say.say(default)
    name = " ".join(fonts.plain(name).split()) or usual_name(app, number)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def names(app: App, seats: Sequence[Seat]) -> list[str]:
    """Seats of one name, such as two Masters, are told apart by a number."""
    plain = [shown(app, seat.name, number) for number, seat in enumerate(seats)]
    return [
        f"{name} {plain[: number + 1].count(name)}" if plain.count(name) > 1 else name
        for number, name in enumerate(plain)
    ]


def faces(table: Sequence[Seat]) -> list[str]:
    """A computer has its rival's face. A person who chose none gets one that is still free."""
    spare = [face for face in OPEN_FACES if all(seat.face != face for seat in table)]
    # By name, so that everyone keeps their face when a rematch changes the order.
    faceless = [number for number, seat in enumerate(table) if seat.face not in FACES]
    people = sorted(
        (it for it in faceless if not table[it].computer), key=lambda it: table[it].name
    )
    given = dict(zip(people, spare, strict=False))
    return [
        RIVALS[seat.computer] if seat.computer else given.get(number, seat.face)
        for number, seat in enumerate(table)
    ]


@cache
def _default_names() -> dict[str, Message]:
    """What each name that the arcade gives stands for, whatever the language it was given in."""
    names = [Message(f"level.{level}") for level in LEVELS]
    names += [Message("seat.number", number=number + 1) for number in range(MOST_SEATS)]
    names += [Message(f"face.{it}") for it in FACES if f"face.{it}" in catalogue("en").entries]
    return {catalogue(code).say(name): name for code in languages() for name in names}
