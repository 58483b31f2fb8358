"""Statistics and the top tens, for each game, mode and variant that has been played."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.modes import DUEL, ranked_standings
from game.storage import TOP, Result, Standing
from scenes import seats
from scenes.kit import layout, text, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.pages import GAP, Page
from scenes.kit.widgets import Choice, Label, Panel, Tile, Widget


class ScoresScene(Page):
    width = 1100
    accent = theme.GOLD

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.standings = ranked_standings(app.store)
        latest = [(it.game, it.mode, it.variant) for it in app.store.history(0, 1)]
        kinds = [(it.game, it.mode, it.variant) for it in self.standings]
        self.shown = next((number for number, kind in enumerate(kinds) if kind in latest), 0)

    def title(self) -> str:
        return self.app.say("menu.scores")

    def fill(self, body: FRect) -> Iterator[Widget]:
        say = self.app.say
        if not self.standings:
            yield Label(say("scores.empty"), body, 26, theme.DIM)
            return
        standing = self.standings[self.shown]
        picker, figures, tables = layout.rows(body, [50, 84, REST], GAP)
        sheets = dict(enumerate(map(self._name, self.standings)))
        picker = layout.centred(picker, 720, 50)
        yield Choice("sheet", picker, "", sheets, self.shown, self._show, accent=self.accent)
        keys = ["played", "best"]
        if standing.mode != DUEL.name:  # There, some person always wins.
            keys += ["won", "streak", "best_streak"]
        for key, place in zip(keys, layout.columns(figures, len(keys), GAP), strict=True):
            value = getattr(standing, key)
            number, label = layout.rows(place.inflate(-16, -14), [REST, 24])
            yield Panel(place)
            yield Label("–" if value is None else text.number(value), number, 36)
            yield Label(say(f"scores.{key}"), label, 17, theme.DIM)
        split = layout.rows if self.app.canvas.tall else layout.columns
        for key, place in zip(("top", "top_assisted"), split(tables, 2, GAP), strict=True):
            yield from self._table(key, getattr(standing, key), place)

    def _name(self, standing: Standing) -> str:
        keys = f"{standing.game}.name", f"mode.{standing.mode}", f"variant.{standing.variant}"
        return " · ".join(map(self.app.say, keys))

    def _show(self, number: int) -> None:
        self.shown = number
        self.rebuild()

    def _table(self, key: str, results: Sequence[Result], rect: FRect) -> Iterator[Widget]:
        heading, *rows = layout.rows(rect.inflate(-36, -24), [34, *[REST] * TOP], 1)
        yield Panel(rect)
        yield Label(self.app.say(f"scores.{key}"), heading, 21, self.accent)
        if not results:
            yield Label(self.app.say("scores.none"), rows[0].unionall(rows), 19, theme.DIM)
        for rank, (result, row) in enumerate(zip(results, rows, strict=False), 1):
            paint, review = partial(self._draw_result, rank, result), partial(self._review, result)
            yield Tile(f"{key}.{rank}", row, paint, review, accent=self.accent)

    def _review(self, result: Result) -> None:
        with self.app.explaining():
            self.app.navigate.take_up(self.app.store.open(result.id))

    def _draw_result(self, rank: int, result: Result, canvas: Canvas, rect: FRect) -> None:
        say = self.app.say
        canvas.box(rect, theme.WELL if rank % 2 else theme.PANEL, radius=10)
        place, name, against, when, total = layout.columns(
            rect.inflate(-20, 0), [28, REST, 126, 100, 62], 6
        )
        canvas.text(str(rank), place, 18, theme.GOLD if rank == 1 else theme.DIM, text.LEFT)
        canvas.text(seats.shown(self.app, result.name), name, 19, align=text.LEFT)
        if result.against:
            words = say("scores.against", name=say(f"level.{result.against}"))
            canvas.text(words, against, 16, theme.DIM)
        canvas.text(f"{result.when.astimezone():%Y-%m-%d}", when, 16, theme.DIM)
        canvas.text(text.number(result.total), total, 22, align=text.RIGHT)
