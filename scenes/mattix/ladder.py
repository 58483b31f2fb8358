"""The map of the Mattix ladder."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.challenges import progress
from game.challenges.ladder import STAGES, Stage
from game.session import AnySession
from scenes import seats
from scenes.hub import Hub
from scenes.kit import layout, text, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.widgets import Button, Label, Panel, Picture, Style, Tile, Widget
from scenes.play.host import STARS, Host
from scenes.play.ladder import LadderHost, star_task

__all__ = ["LadderHost", "LadderScene", "draw_stars", "host_for", "star_task", "start"]

STAGES_A_LEVEL = 3


def host_for(app: App, session: AnySession) -> Host:
    stage = progress.stage_of(session)
    return LadderHost(app, session, stage) if stage else Host(app, session)


def start(app: App, stage: Stage) -> AnySession:
    return progress.start_stage(stage, seats.person(app), seats.computer(app, stage.opponent))


def draw_stars(canvas: Canvas, rect: FRect, earned: int, of: int = STARS) -> None:
    for number, place in enumerate(layout.columns(rect, STARS)[:of]):
        icon, colour = ("star", theme.GOLD) if number < earned else ("no_star", theme.FADED)
        canvas.icon(icon, place.center, place.width - 2, colour)


class LadderScene(Hub):
    game, mode = "mattix", "ladder"
    way_back = "ladder.map"

    def resume(self) -> None:
        super().resume()
        self._stars = progress.ladder_stars(self.app.store)
        self.chosen = self._highest = progress.highest_open_stage(self.app.store)
        self.controls.focus = "ladder.play"

    def title(self) -> str:
        return self.app.say("ladder.title", stars=sum(self._stars), most=STARS * len(STAGES))

    def challenge(self, rect: FRect) -> Iterator[Widget]:
        split = layout.rows if self.app.canvas.tall else layout.columns
        chart, card = split(rect, [REST, 370], 22)
        yield from self._card(card)
        yield from self._map(chart)

    def _map(self, rect: FRect) -> Iterator[Widget]:
        levels = layout.columns(rect.inflate(-24, -24), len(STAGES) // STAGES_A_LEVEL)
        places: list[FRect] = []
        yield Panel(rect)
        for number, column in enumerate(levels):
            heading, *cells = layout.rows(column, [36, *[REST] * STAGES_A_LEVEL])
            first = STAGES[number * STAGES_A_LEVEL]
            yield Label(self.app.say(f"variant.{first.level}"), heading, 21, _colour(first))
            places += [layout.centred(cell, 104, 100) for cell in cells[:: 1 if number % 2 else -1]]
        yield Picture(rect, partial(self._draw_path, places))
        for stage, place in zip(STAGES, places, strict=True):
            paint, choose = partial(self._draw_stage, stage), partial(self._choose, stage)
            yield Tile(f"stage.{stage.number}", place, paint, choose)

    def _card(self, rect: FRect) -> Iterator[Widget]:
        app, say, stage = self.app, self.app.say, self.chosen
        inside = layout.centred(rect.inflate(-52, -36), 420, 440)
        title, against, *tasks, note, play = layout.rows(
            inside, [46, 32, REST, REST, REST, 52, 58], 4
        )
        level, name = say(f"variant.{stage.level}"), say(f"level.{stage.opponent}")
        yield Panel(rect, self.accent)
        yield Label(say("ladder.stage", number=stage.number), title, 38, self.accent, title=True)
        yield Label(say("ladder.against", level=level, name=name), against, 20, theme.DIM)
        for count, (margin, row) in enumerate(zip(stage.margins, tasks, strict=True), 1):
            stars, words = layout.columns(row, [96, REST], 14)
            earned = count if self._stars[stage.number - 1] >= count else 0
            yield Picture(stars, partial(draw_stars, earned=earned, of=count))
            yield Label(star_task(app, margin), words, 22, align=text.LEFT)
        yield Label(
            say("ladder.assisted" if self._is_open(stage) else "ladder.locked"), note, 18, theme.DIM
        )
        style: Style = {"size": 26, "marked": True, "enabled": self._is_open(stage)}
        yield Button("ladder.play", play, say("play"), self._play, **style)

    def _is_open(self, stage: Stage) -> bool:
        return stage.number <= self._highest.number

    def _choose(self, stage: Stage) -> None:
        if stage is self.chosen and self._is_open(stage):
            self._play()
        else:
            self.chosen = stage
            self.rebuild()

    def _play(self) -> None:
        self.app.navigate.play(start(self.app, self.chosen))

    def _draw_path(self, places: Sequence[FRect], canvas: Canvas, _: FRect) -> None:
        for stage, (here, there) in zip(STAGES[1:], pairwise(places), strict=True):
            link = FRect(here.center, Vector2(there.center) - here.center)
            link.normalize()
            canvas.box(
                link.inflate(10, 10), self.accent if self._is_open(stage) else theme.EDGE, radius=5
            )

    def _draw_stage(self, stage: Stage, canvas: Canvas, rect: FRect) -> None:
        chosen, is_open = stage is self.chosen, self._is_open(stage)
        edge = (
            theme.GOLD if chosen else theme.mix(theme.WELL, _colour(stage), 1 if is_open else 0.45)
        )
        canvas.box(rect, theme.BUTTON if is_open else theme.WELL, edge, 14, 5 if chosen else 2)
        number, below = layout.rows(rect.inflate(-20, -16), [REST, 30])
        canvas.text(
            str(stage.number), number, 38, theme.TEXT if is_open else theme.FADED, title=True
        )
        if is_open:
            draw_stars(canvas, below, self._stars[stage.number - 1])
        else:
            canvas.icon("lock", below.center, 26, theme.FADED)


def _colour(stage: Stage) -> theme.Colour:
    return theme.VALUES[1 + (stage.number - 1) // STAGES_A_LEVEL]
