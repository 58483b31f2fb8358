"""A host runs one kind of game: who moves next, what is at stake, and what comes after."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game import jobs
from game.advice import MOVE_SECONDS
from game.challenges import matches, progress
from game.session import AnySession
from scenes import routes, seats
from scenes.kit import text
from scenes.kit.app import App
from scenes.kit.pages import Offer

PONDER_SECONDS = 8.0
STARS = 3


@dataclass
class Outcome:
    headline: str
    happy: bool
    lines: list[str] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    stars: int | None = None


class Host:
    """An ordinary game. The challenges, the lessons and the demo change parts of it."""

    counts = True
    """The game is saved, and has hints, undo, a pause and results."""
    ends_at_any_input = False
    pause_before_move = 0.3
    goal: int | None = None
    """The points to make alone, if they are not the rulebook's."""

    def __init__(self, app: App, session: AnySession) -> None:
        self.app, self.session = app, session

    @property
    def names(self) -> list[str]:
        return seats.names(self.app, self.session.seats)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(self.session.state.totals)

    @property
    def persons_turn(self) -> bool:
        return not (self.session.state.over or self.session.computer_to_move)

    @property
    def badge(self) -> str:
        """What the mover's panel says."""
        if self.persons_turn:
            return self.app.say("play.your_turn")
        thinking = self.session.computer_to_move and not self.footer_offer()
        return self.app.say("play.busy") if thinking else ""

    def heading(self) -> list[str]:
        say, notes = self.app.say, self.session.notes
        parts = [say(f"mode.{notes.mode}"), say(f"variant.{self.session.variant}")]
        if notes.carried:
            return [say("match.second_leg", totals=self._scores(notes.carried))]
        if any(notes.tally):
            parts[0] = say("match.wins", wins=self._scores(notes.tally))
        deal = matches.deal_of(self.session)
        return [*parts, say("option.fair.on")] if deal and "fair" in deal.options else parts

    def caption(self) -> str:
        """Says what to do, in place of the game's own words."""
        return ""

    def pointer(self) -> Any:
        """A move to point out."""
        return None

    def footer_offer(self) -> Offer | None:
        return None

    def objection(self, move: Any) -> str:
        """Why a legal move is not wanted here."""
        return ""

    def direct(self, plan: Callable[[Any], None]) -> None:
        """Called after every change. Gives `plan` the next move if no person is to make it."""
        session, thinker = self.session, self.app.thinker
        game, state = session.game.name, session.state
        if level := session.computer_to_move:
            thinker.ask(jobs.choose(game, state, level), MOVE_SECONDS, lambda it: plan(it.move))
        elif not state.over and any(seat.computer == "master" for seat in session.seats):
            thinker.ask(jobs.ponder(game, state), PONDER_SECONDS, lambda _: None)

    def undo(self) -> bool:
        return self.session.undo()

    def keep(self) -> None:
        if self.counts:
            progress.keep(self.app.store, self.session)

    def finish(self) -> bool:
        """The last move has been shown. Tells whether the results should follow."""
        return self.counts

    def restarts(self) -> list[Offer]:
        same = self.offer("results.same_deal", matches.same_deal)
        anew = self.offer("results.new_deal", matches.new_deal)
        return [anew, same] if matches.deal_of(self.session) else [same]

    def outcome(self) -> Outcome:
        session, say = self.session, self.app.say
        winners = matches.match_winners(session)
        headline = verdict(self.app, self.names, winners)
        outcome = Outcome(headline, happy=bool(set(winners) & set(session.people)))
        if session.notes.carried:
            first, second = self._scores(session.notes.carried), self._scores(self.totals)
            outcome.lines.append(say("match.both_legs", first=first, second=second))
        if any(session.notes.tally):
            outcome.lines.append(say("match.wins", wins=self._scores(matches.tally(session))))
        rematch = "results.rematch" if matches.deal_of(session) else "results.play_again"
        outcome.offers.append(self.offer(rematch, matches.rematch))
        if matches.can_return(session):
            outcome.offers.append(self.offer("results.return", matches.return_match))
        return outcome

    def offer(self, key: str, following: Callable[[AnySession], AnySession]) -> Offer:
        return Offer(key, partial(self._go_on, following))

    def _scores(self, per_seat: Sequence[int]) -> str:
        return score_line(self.session.by_place(per_seat))

    def _go_on(self, following: Callable[[AnySession], AnySession]) -> None:
        notes, session = self.session.notes, following(self.session)
        if self.session.notes != notes and self.session.moves:
            self.keep()
        routes.play(self.app, session)


def verdict(app: App, names: Sequence[str], winners: Sequence[int]) -> str:
    if len(winners) == 1:
        return app.say("results.wins", name=names[winners[0]])
    return app.say("results.draw" if len(winners) == len(names) else "results.shared")


def score_line(totals: Iterable[int]) -> str:
    return " : ".join(map(text.number, totals))
