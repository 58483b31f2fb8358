"""What every game's solo screen leads on to."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from scenes import routes
from scenes.daily import DailyScene
from scenes.kit import layout
from scenes.kit.layout import REST
from scenes.kit.pages import GAP, Offer, Page, buttons
from scenes.kit.widgets import Widget
from scenes.puzzles import PuzzlesScene
from scenes.setup import ask_for_code


class Hub(Page):
    """A game's own challenge, above a row of other things to do alone."""

    mode: str

    def challenge(self, rect: FRect) -> Iterator[Widget]:
        raise NotImplementedError

    def extras(self) -> Sequence[Offer]:
        return ()

    def resume(self) -> None:
        entries = self.app.store.unfinished()
        self._unfinished = [it.id for it in entries if (it.game, it.mode) == (self.game, self.mode)]

    def fill(self, body: FRect) -> Iterator[Widget]:
        app, tall = self.app, self.app.canvas.tall
        offers = [
            *(Offer("menu.continue", partial(self._go_on, it)) for it in self._unfinished),
            Offer("hub.puzzles", lambda: app.stack.push(PuzzlesScene(app, self.game))),
            Offer("mode.daily", lambda: app.stack.push(DailyScene(app, self.game))),
            Offer("setup.code", partial(ask_for_code, app)),
            *self.extras(),
        ]
        down = 2 if tall and len(offers) > 3 else 1
        main, row = layout.rows(body, [REST, 66 * down - GAP], 22)
        yield from self.challenge(main)
        yield from buttons(self, offers, layout.grid(row, -(-len(offers) // down), down, GAP))

    def _go_on(self, game_id: str) -> None:
        with self.app.explaining():
            routes.take_up(self.app, self.app.store.open(game_id))
