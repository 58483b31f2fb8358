"""The end of a game: who won and why, and what to do next."""

import random
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.challenges import matches
from game.review import MasterRun
from scenes import seats
from scenes.kit import layout, text, theme
from scenes.kit.actions import Action, Input, Press
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.motion import Clip, ease_out, overshoot
from scenes.kit.pages import BUTTON_HEIGHT, GAP, Dialog, Offer, buttons
from scenes.kit.widgets import Label, Picture, Widget
from scenes.play.exits import ways_back
from scenes.play.host import STARS, Host
from scenes.play.master import master_line

COUNT_SECONDS, STAR_SECONDS = 0.7, 0.3
GUARD_SECONDS = 0.8
"""For so long, a press that was meant for the last move does not start another game."""


class ResultsScene(Dialog):
    def __init__(self, app: App, host: Host, ending: str) -> None:
        super().__init__(app)
        self.host, self.ending, self.outcome = host, ending, host.outcome()
        self.master = MasterRun.of(host.session)
        self._colours, winners = seats.colours(host.session), matches.match_winners(host.session)
        self.accent = theme.GOLD if self.outcome.happy else self._colours[winners[0]]
        self._age = 0.0
        self._reveal = Clip(self.timeline, COUNT_SECONDS + STARS * STAR_SECONDS)

    def enter(self) -> None:
        self.app.speaker.play("win" if self.outcome.happy else "lose")
        for star in range(self.outcome.stars or 0):
            self.timeline.cue(
                COUNT_SECONDS + star * STAR_SECONDS, partial(self.app.speaker.play, "star")
            )
        for volley in range(5 * self.outcome.happy):
            self.timeline.cue(0.1 + 0.25 * volley, self._firework)

    def resume(self) -> None:
        if self.master:
            self.master.run(self.app.thinker)

    def pause(self) -> None:
        super().pause()
        self.app.thinker.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds

    def handle(self, done: Input) -> None:
        if isinstance(done, Press) and done.action is Action.CONFIRM and self._age < GUARD_SECONDS:
            self.timeline.skip()
        else:
            self._age += GUARD_SECONDS * isinstance(done, Press)  # They are choosing.
            super().handle(done)

    def size(self) -> tuple[float, float]:
        heights = self._heights()
        return 780, sum(heights) + GAP * (len(heights) - 1) + 52

    def fill(self, body: FRect) -> Iterator[Widget]:
        app, outcome = self.app, self.outcome
        headline, ending, totals, notes, first, second = layout.rows(body, self._heights(), GAP)
        yield Label(outcome.headline, headline, 46, self.accent, title=True)
        yield Label(self.ending, ending, 20, theme.DIM)
        yield Picture(totals, self._draw_totals)
        lines = self._lines()
        places = layout.rows(notes, [height for _, height in lines])
        for (line, _), place in zip(lines, places, strict=True):
            yield Label(line, place, 21)
        yield from buttons(self, outcome.offers, layout.columns(first, len(outcome.offers), GAP))
        leaving = [
            Offer("results.review", partial(app.navigate.review, self.host.session, self.master)),
            Offer("results.look", app.stack.pop),
            *ways_back(app),
        ]
        yield from buttons(self, leaving, layout.columns(second, len(leaving), GAP), 20)

    def _lines(self) -> list[tuple[str, float]]:
        lines = [
            *self.outcome.lines,
            *([master_line(self.app, self.master)] if self.master else []),
        ]
        return [(line, 54 if len(line) > 58 else 30) for line in lines if line]

    def _heights(self) -> list[float]:
        totals = 128 if self.outcome.stars is None else 204
        notes = sum(height for _, height in self._lines()) or 1
        return [58, 50, totals, notes, BUTTON_HEIGHT, BUTTON_HEIGHT]

    def _draw_totals(self, canvas: Canvas, rect: FRect) -> None:
        names, session = self.host.names, self.host.session
        totals = matches.match_totals(session) if session.notes.carried else self.host.totals
        winners = matches.match_winners(session)
        row = layout.centred(rect, 230 * len(names), 128).move_to(top=rect.top)
        counted = ease_out(self._reveal.step(0, COUNT_SECONDS))
        cards = layout.columns(row, len(names), 12)
        for seat, card in enumerate(cards[place] for place in session.places):
            won = seat in winners and len(winners) < len(names)
            canvas.box(card, theme.WELL, theme.GOLD if won else theme.EDGE, line=3 if won else 2)
            name, total = layout.rows(card.inflate(-16, -16), [32, layout.REST])
            canvas.text(names[seat], name, 22, self._colours[seat])
            canvas.text(text.number(round(totals[seat] * counted)), total, 62)
            if won:
                canvas.icon("star", card.move(-4, 2).topright, 34, theme.GOLD)
        for star in range(0 if self.outcome.stars is None else STARS):
            centre = (rect.centerx + 76 * (star - 1), rect.bottom - 32)
            canvas.icon("no_star", centre, 64, theme.OUTLINE)
            grown = self._reveal.step(COUNT_SECONDS + star * STAR_SECONDS, STAR_SECONDS)
            if grown and star < (self.outcome.stars or 0):
                canvas.icon("star", centre, 64, theme.GOLD, overshoot(grown))

    def _firework(self) -> None:
        area = self.app.canvas.area
        self.effects.burst((area.width * random.uniform(0.1, 0.9), area.height * 0.25), 22, 380)
