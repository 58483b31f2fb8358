"""Lessons: short scripted games in the real play scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.challenges.progress import LESSONS
from game.session import Session
from scenes import routes, seats
from scenes.kit.app import App
from scenes.kit.pages import Offer
from scenes.play.host import Host


@dataclass(frozen=True)
class Chapter:
    """Its texts are `key`.0 before the first move, and so on until one after the last."""

    key: str
    start: Any
    moves: Sequence[Any]


class LessonHost(Host):
    counts = False

    def __init__(self, app: App, game: str, number: int) -> None:
        self._front, self._number = routes.front(game), number
        self._chapter = self._front.lesson[number]
        start = self._chapter.start
        table = [seats.person(app), seats.computer(app, "rookie")][: len(start.totals)]
        super().__init__(app, Session(self._front.game, table, start))
        app.store.advance(LESSONS, game, 1)

    @property
    def persons_turn(self) -> bool:
        return super().persons_turn and self._wanted() is not None

    def heading(self) -> list[str]:
        return [self.app.say("lesson.part", number=self._number + 1, parts=len(self._front.lesson))]

    def caption(self) -> str:
        return self.app.say(f"{self._chapter.key}.{len(self.session.moves)}")

    def pointer(self) -> Any:
        return self._wanted()

    def footer_offer(self) -> Offer | None:
        if self._wanted() is not None:
            # The computer waits, so that there is time to read what it is about to do.
            return Offer("lesson.next", self._reply) if self.session.computer_to_move else None
        if self._number + 1 < len(self._front.lesson):
            return Offer("lesson.next", self._next_chapter)
        return Offer("lesson.done", partial(routes.after_lesson, self.app, self._front.game.name))

    def objection(self, move: Any) -> str:
        state = self.session.state
        points, wanted = (state.play(it).last.points for it in (move, self._wanted()))
        alone = len(self.session.seats) == 1
        if move == self._wanted() or (alone and points >= wanted):
            return ""
        return self.app.say(f"{self.session.game.name}.lesson.other", points=points, wanted=wanted)

    def direct(self, plan: Callable[[Any], None]) -> None:
        self._plan = plan

    def _reply(self) -> None:
        self._plan(self._wanted())

    def _wanted(self) -> Any:
        return next(iter(self._chapter.moves[len(self.session.moves) :]), None)

    def _next_chapter(self) -> None:
        host = LessonHost(self.app, self.session.game.name, self._number + 1)
        self.app.stack.replace(self._front.scene(self.app, host))
