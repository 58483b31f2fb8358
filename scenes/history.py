"""Lists of stored games: the ones to continue, and all of them."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.challenges.puzzles import puzzles
from game.rules import ModeName
from game.session import AnySession
from game.storage import Entry
from scenes import seats
from scenes.catalog import COVERS
from scenes.kit import layout, text, theme
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import GAP, Book
from scenes.kit.widgets import Button, Label, Tile, Widget
from scenes.play.host import score_line, verdict

ROWS = 7


class GameList(Book):
    width = 1000
    key: str

    def fetch(self, skip: int, count: int) -> list[Entry]:
        raise NotImplementedError

    def open(self, session: AnySession) -> None:
        raise NotImplementedError

    def resume(self) -> None:
        self._entries = self.fetch(self.leaf * ROWS, ROWS + 1)

    def turn(self, step: int) -> None:
        self._entries = self.fetch((self.leaf + step) * ROWS, ROWS + 1)
        super().turn(step)

    def title(self) -> str:
        return self.app.say(f"menu.{self.key}")

    def fill(self, body: FRect) -> Iterator[Widget]:
        say, more = self.app.say, len(self._entries) > ROWS
        listed, last = layout.rows(layout.centred(body, body.width, 760), [REST, 48], GAP)
        for entry, row in zip(self._entries, layout.rows(listed, ROWS, 9), strict=False):
            accent = COVERS[entry.game].accent
            paint, press = partial(self._draw_entry, entry), partial(self._open, entry)
            yield Tile(entry.id, row, paint, press, accent=accent)
        if not self._entries:
            yield Label(say(f"{self.key}.empty"), listed, 26, theme.DIM)
        paste, turner, _ = layout.columns(last, [170, REST, 170], GAP)
        if more or self.leaf:
            yield from self.turner(turner, more, say("page", number=self.leaf + 1))
        yield Button("paste", paste, say("history.paste"), self.app.paste, size=19)

    def _open(self, entry: Entry) -> None:
        with self.app.explaining():
            self.open(self.app.store.open(entry.id))

    def _draw_entry(self, entry: Entry, canvas: Canvas, rect: FRect) -> None:
        say, names = self.app.say, seats.names(self.app, entry.seats)
        inside, started = layout.centred(rect, rect.width - 36, 58), entry.started.astimezone()
        kind, players, when = layout.columns(inside, [REST, inside.width * 0.44, 150], 12)
        note = f"{say('assisted')} · {started:%H:%M}" if entry.assisted else f"{started:%H:%M}"
        cells = [
            (kind, say(f"{entry.game}.name"), self._kind(entry), COVERS[entry.game].accent),
            (players, " · ".join(names), self._status(entry, names), theme.TEXT),
            (when, f"{started:%Y-%m-%d}", note, theme.TEXT),
        ]
        canvas.box(rect, theme.PANEL, theme.EDGE, 14)
        for cell, main, minor, colour in cells:
            above, below = layout.rows(cell, [REST, 24])
            align = text.RIGHT if cell is when else text.LEFT
            canvas.text(main, above, 22, colour, align)
            canvas.text(minor, below, 17, theme.DIM, align)

    def _kind(self, entry: Entry) -> str:
        say = self.app.say
        if entry.mode == ModeName.PUZZLE:
            numbers = [it.number for it in puzzles(entry.game) if it.id == entry.challenge]
            return say("puzzle.number", number=numbers[0]) if numbers else say("mode.puzzle")
        stage = entry.mode == ModeName.LADDER and say("ladder.stage", number=entry.challenge)
        return f"{stage or say(f'mode.{entry.mode}')} · {say(f'variant.{entry.variant}')}"

    def _status(self, entry: Entry, names: list[str]) -> str:
        say = self.app.say
        if not entry.over:
            status = say("history.unfinished", count=entry.moves)
        elif len(names) == 1:
            status = say("history.finished")
        else:
            status = verdict(self.app, names, entry.winners)
        return f"{score_line(entry.totals)} · {status}"


class ContinueScene(GameList):
    key = "continue"
    accent = theme.GOLD

    def fetch(self, skip: int, count: int) -> list[Entry]:
        return self.app.store.unfinished()[skip : skip + count]

    def open(self, session: AnySession) -> None:
        self.app.navigate.take_up(session)


class HistoryScene(GameList):
    key = "history"

    def fetch(self, skip: int, count: int) -> list[Entry]:
        return self.app.store.history(skip, count)

    def open(self, session: AnySession) -> None:
        self.app.navigate.review(session)
