"""The rulebook's solo game: its screen, and the host that rates it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.matchpoint import MATCH_POINT, scoring
from game.modes import SOLO
from game.session import AnySession
from scenes import seats
from scenes.hub import Hub
from scenes.kit import layout, text, theme
from scenes.kit.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.layout import REST
from scenes.kit.widgets import Button, Label, Panel, Picture, Widget
from scenes.play.host import Host, Outcome


def host_for(app: App, session: AnySession) -> Host:
    return SoloHost(app, session) if len(session.seats) == 1 else Host(app, session)


def personal_best(app: App, variant: str) -> int | None:
    return SOLO.best(app.store, MATCH_POINT.name, variant)


class ChallengeScene(Hub):
    game, mode = MATCH_POINT.name, SOLO.name
    accent = theme.PINK
    width = 1040

    def resume(self) -> None:
        super().resume()
        self._bests = {
            variant: personal_best(self.app, variant) for variant in MATCH_POINT.variants
        }

    def title(self) -> str:
        return self.app.say("menu.solo")

    def challenge(self, rect: FRect) -> Iterator[Widget]:
        split = layout.rows if self.app.canvas.tall else layout.columns
        for variant, card in zip(MATCH_POINT.variants, split(rect, 2, 22), strict=True):
            yield from self._card(variant, card)

    def _card(self, variant: str, rect: FRect) -> Iterator[Widget]:
        say, best = self.app.say, self._bests[variant]
        inside = layout.centred(rect.inflate(-64, -40), 460, 460)
        title, about, ratings, record, play = layout.rows(inside, [46, 60, REST, 44, 58], 6)
        marks = scoring.marks(variant == "advanced")
        yield Panel(rect)
        yield Label(say(f"variant.{variant}"), title, 36, self.accent, title=True)
        yield Label(say(f"solo.{variant}"), about, 20, theme.DIM)
        rows = layout.rows(layout.centred(ratings, 340, 48 * len(marks)), len(marks))
        for (rating, mark), row in zip(reversed(marks.items()), rows, strict=True):
            star, name, points = layout.columns(row, [40, REST, 90], 10)
            yield Picture(star, partial(_draw_star, (best or 0) >= mark))
            yield Label(say(f"rating.{rating}"), name, 23, align=text.LEFT)
            yield Label(f"{mark}+", points, 25, theme.GOLD, text.RIGHT)
        yield Label(
            say("solo.no_best") if best is None else say("solo.best", total=best), record, 22
        )
        key, start = f"play.{variant}", partial(self._play, variant)
        yield Button(key, play, say("play"), start, size=26, accent=self.accent, marked=True)

    def _play(self, variant: str) -> None:
        self.app.navigate.play(SOLO.start(self.game, variant, seats.person(self.app)))


class SoloHost(Host):
    def __init__(self, app: App, session: AnySession) -> None:
        super().__init__(app, session)
        self._best = personal_best(app, session.variant)
        """From before this game."""

    def heading(self) -> list[str]:
        best = [] if self._best is None else [self.app.say("solo.best", total=self._best)]
        return super().heading() + best

    def outcome(self) -> Outcome:
        say, state = self.app.say, self.session.state
        total, advanced = state.totals[0], state.table.advanced
        offers = self.offers(self.mode.follow_ups(self.session))
        if not (marks := self.mode.goals(self.session)):
            return Outcome(say("history.finished"), True, [], offers)
        headline = say("solo.rated", rating=say(f"rating.{scoring.rating(total, advanced)}"))
        outcome = Outcome(headline, self.mode.stars(self.session) > 0, [], offers)
        outcome.lines.append(say("solo.best_card", count=max(self.session.points)))
        if ahead := [mark for mark in marks if mark > total]:
            outcome.lines.append(say("solo.short", count=ahead[0] - total, mark=ahead[0]))
        best = personal_best(self.app, self.session.variant)
        if best != self._best and not self.session.notes.assisted:
            outcome.lines.append(say("solo.new_best"))
            outcome.happy = True
        elif best is not None:
            outcome.lines.append(say("solo.best", total=best))
        return outcome


def _draw_star(earned: bool, canvas: Canvas, rect: FRect) -> None:
    canvas.icon("star" if earned else "no_star", rect.center, 32, theme.GOLD)
