"""The game that the menu plays when it is left alone."""

from game.deals import Deal
from scenes import seats
from scenes.front import Front
from scenes.kit.app import App
from scenes.play.host import Host


class DemoHost(Host):
    counts = False
    ends_at_any_input = True
    pause_before_move = 0.5

    def __init__(self, app: App, front: Front) -> None:
        table = [seats.computer(app, level) for level in ("clever", "casual")]
        super().__init__(app, Deal(front.game.name, front.usual_variant).start(table))

    def heading(self) -> list[str]:
        return [self.app.say("demo.heading")]

    def caption(self) -> str:
        return self.app.say("demo.caption")

    def finish(self) -> bool:
        self.app.stack.pop()
        return False
