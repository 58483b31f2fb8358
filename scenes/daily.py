"""Today's deal: the streak, the result so far, and the way in."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from pygame import FRect

from game.challenges import daily
from game.modes import DAILY
from scenes import seats
from scenes.kit import layout, theme
from scenes.kit.actions import Action
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.pages import BUTTON_HEIGHT, GAP, Dialog, Offer, buttons
from scenes.kit.widgets import Label, Picture, Widget
from scenes.play.challenges import daily_line, daily_result

DAYS_SHOWN = 7


class DailyScene(Dialog):
    accent = theme.GOLD

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.today = game, daily.today()
        self._played = DAILY.results(app.store, game)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.today != daily.today():  # It has been left open past midnight.
            self.today = daily.today()
            self.rebuild()

    def size(self) -> tuple[float, float]:
        return 680, 440

    def fill(self, body: FRect) -> Iterator[Widget]:
        app, say, day = self.app, self.app.say, str(self.today)
        title, when, week, streak, result, row = layout.rows(
            body, [50, 28, layout.REST, 32, 56, BUTTON_HEIGHT], GAP
        )
        yield Label(say("mode.daily"), title, 40, self.accent, title=True)
        yield Label(f"{say(f'{self.game}.name')} · {day}", when, 20, theme.DIM)
        yield Picture(week, self._draw_week)
        yield Label(say("daily.streak", count=daily.streak(self._played, self.today)), streak, 24)
        if day in self._played:
            words = say("daily.done", result=daily_result(app, self.game, day))
            copy = partial(app.copy, daily_line(app, self.game, day))
            offers = [Offer("daily.copy", copy), Offer("results.same_deal", self._play)]
        else:
            words, offers = say("daily.waiting"), [Offer("daily.play", self._play)]
        yield Label(words, result, 20, theme.DIM)
        *places, back = layout.columns(row, [*[layout.REST] * len(offers), 150], GAP)
        yield from buttons(self, offers, places)
        yield self.button("back", back, app.stack.pop, size=19, shortcut=Action.BACK)

    def _play(self) -> None:
        app = self.app
        with app.explaining():
            app.navigate.play(DAILY.start_today(app.store, self.game, seats.person(app)))

    def _draw_week(self, canvas: Canvas, rect: FRect) -> None:
        places = layout.columns(layout.centred(rect, 76 * DAYS_SHOWN, 84), DAYS_SHOWN, 10)
        for ago, place in enumerate(reversed(places)):
            day = self.today - timedelta(ago)
            star, number = layout.rows(place.inflate(0, -12), [layout.REST, 24])
            canvas.box(place, theme.WELL, theme.EDGE if ago else theme.GOLD, 12)
            if str(day) in self._played:
                canvas.icon("star", star.center, 40, theme.GOLD)
            else:
                canvas.icon("no_star", star.center, 40, theme.OUTLINE)
            canvas.text(str(day.day), number, 18, theme.DIM)
