"""More ways to play: the variant, the seats, who starts, and a deal code."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from pygame import FRect

from game.advice import LEVELS
from game.deals import ALPHABET, Deal
from game.session import Seat
from game.setups import BY_LOT, Setup
from scenes import routes, seats
from scenes.catalog import COVERS
from scenes.front import Front
from scenes.kit import layout, theme
from scenes.kit.app import App
from scenes.kit.entry import EntryScene
from scenes.kit.layout import REST
from scenes.kit.pages import Page
from scenes.kit.widgets import Button, Choice, Label, Widget

ROW_GAP = 9
LONGEST_TYPED_CODE = 24


def ask_for_code(app: App) -> None:
    def use(typed: str) -> None:
        deal = Deal.from_code(typed)
        app.stack.pop()
        if isinstance(app.stack.top, SetupScene):
            app.stack.pop()
        app.stack.push(SetupScene(app, routes.front(deal.game), deal))

    app.stack.push(EntryScene(app, app.say("setup.type_code"), use, [ALPHABET], LONGEST_TYPED_CODE))


class SetupScene(Page):
    width = 780

    def __init__(self, app: App, front: Front, deal: Deal | None = None) -> None:
        super().__init__(app)
        self.front, self.deal, self.game = front, deal, front.game.name
        self.accent = COVERS[self.game].accent
        usual = Setup(front.usual_variant, frozenset(), (Seat(""), Seat("", "casual")))
        kept = Setup.loads(front.game, app.settings.setups.get(self.game, "")) or usual
        people = count()
        self.setup = kept.with_seats(
            [
                seats.computer(app, seat.computer)
                if seat.computer
                else seats.person(app, next(people))
                for seat in kept.seats
            ]
        )
        self.controls.focus = "setup.start"

    def title(self) -> str:
        return self.app.say(f"{self.game}.title")

    def fill(self, body: FRect) -> Iterator[Widget]:
        table, counts = self.setup.seats, self.front.game.seat_counts
        choices = 2 + len(self.front.options) + (len(counts) > 1)
        lines = choices + len(table) + 1
        body = layout.centred(body, body.width, lines * (56 + ROW_GAP) + 20)
        places = layout.rows(body, [*[REST] * (lines - 1), 6, REST], ROW_GAP)
        rows = iter(places)
        yield from self._deal_choices(rows)
        if len(counts) > 1:
            numbers = {number: str(number) for number in counts}
            yield self._choice("setup.players", next(rows), numbers, len(table), self._resize)
        for number in range(len(table)):
            yield from self._seat(number, next(rows))
        starters = dict(enumerate(seats.names(self.app, table))) | {
            BY_LOT: self.app.say("setup.by_lot")
        }
        on_change = lambda starter: self._change(replace(self.setup, starter=starter))  # noqa: E731
        yield self._choice(
            "setup.starter", next(rows), starters, self.setup.starter, on_change, len(table) > 1
        )
        yield from self._last_row(places[-1])

    def _choice(
        self,
        key: str,
        rect: FRect,
        options: dict[Any, str],
        value: Any,
        on_change: Any,
        enabled: bool = True,
    ) -> Choice[Any]:
        return Choice(
            key,
            rect,
            self.app.say(key),
            options,
            value,
            on_change,
            accent=self.accent,
            enabled=enabled,
        )

    def _deal_choices(self, rows: Iterator[FRect]) -> Iterator[Widget]:
        say, game, setup, free = self.app.say, self.front.game, self.setup, self.deal is None
        shown = self.deal or setup.deal(game)
        variants = {it: say(f"setup.{it}") for it in game.variants}
        yield self._choice(
            f"{self.game}.variant", next(rows), variants, shown.variant, self._vary, free
        )
        for option in self.front.options:
            key, allowed = f"option.{option}", option in game.options_for(shown.variant)
            values = {False: say(f"{key}.off"), True: say(f"{key}.on")}
            on_change = partial(self._toggle, option)
            yield self._choice(
                key, next(rows), values, option in shown.options, on_change, free and allowed
            )

    def _seat(self, number: int, rect: FRect) -> Iterator[Widget]:
        app, seat, colour = self.app, self.setup.seats[number], theme.SEATS[number]
        badge, name, kind, up = layout.columns(
            rect, [40, REST, rect.width * 0.54 - 65, 56], ROW_GAP
        )
        kinds = {"": app.say("seat.person")} | {
            it: app.say("seat.computer", level=app.say(f"level.{it}")) for it in LEVELS
        }
        label, rename = seats.names(app, self.setup.seats)[number], partial(self._ask_name, number)
        yield Label(str(number + 1), badge, 28, colour, title=True)
        yield Button(
            f"name.{number}",
            name,
            label,
            rename,
            accent=colour,
            icon="" if seat.computer else "pencil",
            enabled=not seat.computer,
        )
        yield Choice(
            f"kind.{number}",
            kind,
            "",
            kinds,
            seat.computer or "",
            partial(self._change_kind, number),
            shares_row=True,
            accent=colour,
        )
        yield Button(
            f"up.{number}",
            up,
            "",
            partial(self._move_up, number),
            icon="up",
            accent=colour,
            enabled=number > 0,
        )

    def _last_row(self, rect: FRect) -> Iterator[Widget]:
        say = self.app.say
        code, start = layout.columns(rect, [REST, rect.width * 0.54], ROW_GAP)
        if self.deal:
            words = say("play.code", code=self.deal.code)
            yield Button(
                "setup.code",
                code,
                words,
                self._drop_code,
                icon="cross",
                accent=theme.GOLD,
                marked=True,
            )
        else:
            yield Button(
                "setup.code",
                code,
                say("setup.code"),
                partial(ask_for_code, self.app),
                accent=self.accent,
            )
        yield Button(
            "setup.start",
            start,
            say("setup.start"),
            self._start,
            size=26,
            accent=self.accent,
            marked=True,
        )

    def _change(self, setup: Setup) -> None:
        self.setup = setup
        seats.remember(self.app, [seat.name for seat in setup.seats if not seat.computer])
        self.app.store.change(setups={**self.app.settings.setups, self.game: setup.dumps()})
        self.rebuild()

    def _reseat(self, table: Sequence[Seat]) -> None:
        self._change(self.setup.with_seats(table))

    def _replace_seat(self, number: int, seat: Seat) -> None:
        self._reseat([*self.setup.seats[:number], seat, *self.setup.seats[number + 1 :]])

    def _newcomer(self) -> Seat:
        people = (seats.person(self.app, number) for number in count())
        return next(person for person in people if person not in self.setup.seats)

    def _vary(self, variant: str) -> None:
        self._change(replace(self.setup, variant=variant))

    def _toggle(self, option: str, _: bool) -> None:
        self._change(replace(self.setup, options=self.setup.options ^ {option}))

    def _resize(self, wanted: int) -> None:
        self._reseat(self.setup.seats[:wanted])
        while len(self.setup.seats) < wanted:
            self._reseat([*self.setup.seats, self._newcomer()])

    def _change_kind(self, number: int, level: str) -> None:
        self._replace_seat(number, seats.computer(self.app, level) if level else self._newcomer())

    def _move_up(self, number: int) -> None:
        table = list(self.setup.seats)
        table[number - 1], table[number] = table[number], table[number - 1]
        self.controls.focus = f"up.{max(1, number - 1)}"
        self._reseat(table)

    def _ask_name(self, number: int) -> None:
        def rename(name: str) -> None:
            self._replace_seat(number, Seat(name or seats.usual_name(self.app, number)))

        seats.ask_name(self.app, self.setup.seats[number].name, rename)

    def _drop_code(self) -> None:
        self.deal = None
        self.rebuild()

    def _start(self) -> None:
        routes.play(self.app, self.setup.start(self.deal or self.setup.deal(self.front.game)))
