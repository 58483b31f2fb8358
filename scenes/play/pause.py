"""The pause menu."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from scenes import sharing
from scenes.kit import layout, theme
from scenes.kit.actions import Action
from scenes.kit.app import App
from scenes.kit.pages import BUTTON_HEIGHT, GAP, Dialog, Offer, buttons
from scenes.kit.widgets import Label, Widget
from scenes.play.exits import ways_back
from scenes.play.host import Host


class PauseScene(Dialog):
    def __init__(self, app: App, host: Host, secret: bool) -> None:
        """A `secret` game cannot be copied from here, because a record shows every card."""
        super().__init__(app)
        self.host = host
        rows = [
            [Offer("pause.resume", app.stack.pop)],
            [
                Offer("menu.rules", app.navigate.rules),
                Offer("menu.settings", app.navigate.settings),
            ],
            [] if secret else sharing.offers(app, host.session),
            [Offer(key, partial(self._restart, start)) for key, start in host.restarts()],
            [*ways_back(app), Offer("menu.quit", app.quit)],
        ]
        self._rows = list(filter(None, rows))

    def size(self) -> tuple[float, float]:
        return 640, 150 + len(self._rows) * (BUTTON_HEIGHT + GAP)

    def fill(self, body: FRect) -> Iterator[Widget]:
        say, heights = self.app.say, [52, *[BUTTON_HEIGHT] * len(self._rows), 30]
        title, *rows, note = layout.rows(body, heights, GAP)
        yield Label(say("pause.title"), title, 40, title=True)
        for offers, row in zip(self._rows, rows, strict=True):
            yield from buttons(self, offers, layout.columns(row, len(offers), GAP))
        saved = "toast.saving_off" if self.app.store.saving_off else "pause.saved"
        code = self.host.session.notes.code
        words = f"{say(saved)}  {say('play.code', code=code)}" if code else say(saved)
        yield Label(words, note, 18, theme.DIM)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.PAUSE else action)

    def _restart(self, start: Callable[[], object]) -> None:
        if len(self.host.session.moves) > self.host.session.notes.opening:
            self.app.toasts.show(self.app.say("pause.kept"))
        start()
