"""The pause menu."""

from collections.abc import Iterator

from pygame import FRect

from scenes import routes, sharing
from scenes.kit import layout, theme
from scenes.kit.actions import Action
from scenes.kit.app import App
from scenes.kit.pages import BUTTON_HEIGHT, GAP, Dialog, Offer, buttons
from scenes.kit.widgets import Label, Widget
from scenes.play.host import Host


class PauseScene(Dialog):
    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self.host = host

    def size(self) -> tuple[float, float]:
        return 600, 490

    def fill(self, body: FRect) -> Iterator[Widget]:
        app, stack, session = self.app, self.app.stack, self.host.session
        title, first, *pairs, last, note = layout.rows(body, [52, *[BUTTON_HEIGHT] * 5, 30], GAP)
        offers = [
            Offer("pause.resume", stack.pop),
            Offer("menu.rules", app.on_rules),
            Offer("menu.settings", lambda: routes.visit(app, "settings")),
            *sharing.offers(app, session),
            Offer("pause.again", self._start_again),
            Offer("to_menu", lambda: routes.to_menu(app)),
            Offer("menu.quit", app.quit),
        ]
        halves = [half for row in pairs for half in layout.columns(row, 2, GAP)]
        yield Label(app.say("pause.title"), title, 40, title=True)
        yield from buttons(self, offers, [first, *halves, last])
        saved = "toast.saving_off" if app.store.saving_off else "pause.saved"
        yield Label(app.say(saved), note, 18, theme.DIM)

    def act(self, action: Action) -> None:
        super().act(Action.BACK if action is Action.PAUSE else action)

    def _start_again(self) -> None:
        if self.host.session.moves:
            self.app.toasts.show(self.app.say("pause.kept"))
        routes.play(self.app, self.host.again())
