"""More ways to play: the variant, the seats, who starts, and a deal code."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.advice import LEVELS
from game.deals import ALPHABET, CODE_LENGTH, Deal
from game.imports import find_deal
from game.modes import CUSTOM
from game.session import Seat
from game.setups import BY_LOT, Setup
from scenes import seats
from scenes.catalog import COVERS
from scenes.front import Front
from scenes.kit import layout, theme
from scenes.kit.app import App
from scenes.kit.entry import EntryScene
from scenes.kit.layout import REST
from scenes.kit.pages import Page
from scenes.kit.widgets import Button, Choice, Label, Style, Widget

T = TypeVar("T")

ROW_GAP = 9
LONGEST_TYPED_CODE = 160
"""Room for a pasted message that has a code in it."""


def ask_for_code(app: App) -> None:
    def use(typed: str) -> None:
        deal = find_deal(typed) if len(typed) > 2 * CODE_LENGTH else Deal.from_code(typed)
        app.stack.pop()
        if isinstance(app.stack.top, SetupScene):
            app.stack.pop()
        app.navigate.receive(deal)

    app.stack.push(EntryScene(app, app.say("setup.type_code"), use, [ALPHABET], LONGEST_TYPED_CODE))


class SetupScene(Page):
    width = 780

    def __init__(self, app: App, front: Front, deal: Deal | None = None) -> None:
        super().__init__(app)
        self.front, self.deal, self.game = front, deal, front.game.name
        self.accent = COVERS[self.game].accent
        usual = Setup.usual(front.game, front.usual_variant)
        kept = Setup.loads(front.game, app.settings.setups.get(self.game, "")) or usual
        self.setup = kept.with_seats(seats.named(app, kept.seats))
        self.controls.focus = "setup.start"

    def title(self) -> str:
        return self.app.say(f"{self.game}.title")

    def fill(self, body: FRect) -> Iterator[Widget]:
        say, table, counts = self.app.say, self.setup.seats, self.front.game.seat_counts
        # Cut for a full table, so that no row moves away from under the pointer.
        lines = 3 + len(self.front.options) + (len(counts) > 1) + counts[-1]
        body = layout.centred(body, body.width, lines * (56 + ROW_GAP))
        rows = iter(layout.rows(body, lines, ROW_GAP))
        yield from self._deal_choices(rows)
        if len(counts) > 1:
            numbers = {number: str(number) for number in counts}
            yield self._choice("setup.players", next(rows), numbers, len(table), self._resize)
        for number in range(len(table)):
            yield from self._seat(number, next(rows))
        names = dict(enumerate(seats.names(self.app, table))) | {BY_LOT: say("setup.by_lot")}
        starter = self._choice("setup.starter", next(rows), names, self.setup.starter, self._lead)
        yield replace(starter, enabled=len(table) > 1)
        yield from self._last_row(next(rows).move(0, 6))

    def _choice(
        self, key: str, rect: FRect, options: dict[T, str], value: T, on_change: Callable[[T], None]
    ) -> Choice[T]:
        return Choice(key, rect, self.app.say(key), options, value, on_change, accent=self.accent)

    def _deal_choices(self, rows: Iterator[FRect]) -> Iterator[Widget]:
        say, game = self.app.say, self.front.game
        deal = self.deal or self.setup.deal(game)
        key, variants = f"{self.game}.variant", {it: say(f"setup.{it}") for it in game.variants}
        choice = self._choice(key, next(rows), variants, deal.variant, self._vary)
        yield replace(choice, enabled=not self.deal)
        for option in self.front.options:
            key, toggle = f"option.{option}", partial(self._toggle, option)
            values = {False: say(f"{key}.off"), True: say(f"{key}.on")}
            # A code may hold an option that only challenges choose.
            for unlisted in deal.options.difference(self.front.options):
                values[False] = str(say.entries.get(f"{key}.{unlisted}", values[False]))
            switch = self._choice(key, next(rows), values, option in deal.options, toggle)
            yield replace(
                switch, enabled=not self.deal and option in game.options_for(deal.variant)
            )

    def _seat(self, number: int, rect: FRect) -> Iterator[Widget]:
        say, level, colour = self.app.say, self.setup.seats[number].computer, theme.SEATS[number]
        widths = [40, REST, rect.width * 0.54 - 65, 56]
        badge, name, kind, up = layout.columns(rect, widths, ROW_GAP)
        yield Label(str(number + 1), badge, 28, colour, title=True)
        label, ask = seats.names(self.app, self.setup.seats)[number], partial(self._ask, number)
        style: Style = {"accent": colour, "icon": "" if level else "pencil", "enabled": not level}
        yield Button(f"name.{number}", name, label, ask, **style)
        kinds = {"": say("seat.person")}
        kinds |= {it: say("seat.computer", level=say(f"level.{it}")) for it in LEVELS}
        key, change = f"kind.{number}", partial(self._change_kind, number)
        yield Choice(key, kind, "", kinds, level or "", change, shares_row=True, accent=colour)
        key, move_up = f"up.{number}", partial(self._move_up, number)
        yield Button(key, up, "", move_up, icon="up", accent=colour, enabled=number > 0)

    def _last_row(self, rect: FRect) -> Iterator[Widget]:
        code, more, start = layout.columns(rect, [200, REST, 280], ROW_GAP)
        if self.deal:
            words, rect = self.app.say("play.code", code=self.deal.code), code.union(more)
            yield Button("setup.code", rect, words, self._drop_code, icon="cross", marked=True)
        else:
            yield self.button("setup.code", code, partial(ask_for_code, self.app), size=20)
            if self.front.solo:
                solo = partial(self.app.navigate.solo, self.game)
                yield self.button("setup.challenges", more, solo, size=20)
        yield self.button("setup.start", start, self._start, size=26, marked=True)

    def _change(self, setup: Setup) -> None:
        self.setup = setup
        seats.remember(self.app, [seat.name for seat in setup.seats if not seat.computer])
        self.app.store.change(setups={**self.app.settings.setups, self.game: setup.dumps()})
        self.rebuild()

    def _reseat(self, table: Sequence[Seat]) -> None:
        self._change(self.setup.with_seats(table))

    def _replace_seat(self, number: int, seat: Seat) -> None:
        self._reseat([*self.setup.seats[:number], seat, *self.setup.seats[number + 1 :]])

    def _newcomer(self, number: int) -> Seat:
        return seats.newcomer(self.app, self.setup.seats, number)

    def _lead(self, starter: int) -> None:
        self._change(replace(self.setup, starter=starter))

    def _vary(self, variant: str) -> None:
        self._change(replace(self.setup, variant=variant))

    def _toggle(self, option: str, _: bool) -> None:
        self._change(replace(self.setup, options=self.setup.options ^ {option}))

    def _resize(self, wanted: int) -> None:
        self._reseat(self.setup.seats[:wanted])
        while len(self.setup.seats) < wanted:
            self._reseat([*self.setup.seats, self._newcomer(len(self.setup.seats))])

    def _change_kind(self, number: int, level: str) -> None:
        self._replace_seat(
            number, seats.computer(self.app, level) if level else self._newcomer(number)
        )

    def _move_up(self, number: int) -> None:
        table = list(self.setup.seats)
        table[number - 1], table[number] = table[number], table[number - 1]
        self.controls.focus = f"up.{max(1, number - 1)}"
        self._reseat(table)

    def _ask(self, number: int) -> None:
        def rename(name: str) -> None:
            seats.remember(self.app, [], forgotten=self.setup.seats[number].name)
            self._replace_seat(number, Seat(name or seats.usual_name(self.app, number)))

        seats.ask_name(self.app, self.setup.seats[number].name, rename)

    def _drop_code(self) -> None:
        self.deal = None
        self.rebuild()

    def _start(self) -> None:
        if self.deal:
            session = CUSTOM.start_from_code(self.app.store, self.setup, self.deal)
        else:
            session = self.setup.start(self.setup.deal(self.front.game))
        self.app.navigate.play(session)
