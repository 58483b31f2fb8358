"""The daily deal: the same game for everyone, of which the first finish counts."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial

from game.awards import Award
from game.catalog import GAMES
from game.challenges import daily, matches
from game.deals import Deal
from game.errors import RefusedError
from game.language import Message
from game.modes.base import FollowUp, Mode
from game.modes.free import GAMES_REMEMBERED, mark_if_known
from game.rules import ModeName, margin
from game.seats import rival
from game.session import AnySession, Notes, Seat
from game.storage import Store


class Daily(Mode):
    """A try at one day's deal. Its session's challenge is the date."""

    name = ModeName.DAILY

    def start_today(self, store: Store, game: str, player: Seat) -> AnySession:
        """The game of the day on which this is called."""
        rule = GAMES[game].daily
        seats = [player, rival(rule.opponent)] if rule and rule.opponent else [player]
        return self.start(store, game, daily.today(), seats)

    def start(self, store: Store, game: str, day: date, seats: Sequence[Seat]) -> AnySession:
        """Goes on with the day's game if it was begun. Playing it again counts as assisted."""
        for entry in store.unfinished():
            if (entry.game, entry.mode, entry.challenge) == (game, self.name, str(day)):
                return store.open(entry.id)
        finished = str(day) in self.results(store, game)
        session = daily.deal(game, day).start(seats, Notes(self.name, str(day), assisted=finished))
        mark_if_known(store, session)
        return session

    def results(self, store: Store, game: str) -> Mapping[str, int]:
        """For each day that was played to the end: the total, or the lead over the computer."""
        return store.progress(f"daily.{game}")

    def day_of(self, session: AnySession) -> date | None:
        """None if the game names no day, as a record from elsewhere may not."""
        try:
            return date.fromisoformat(session.notes.challenge) if session.game.daily else None
        except ValueError:
            return None

    def first_finish(self, store: Store, game: str, day: str) -> AnySession | None:
        """The game whose result counts for the day, while it is among the latest in History."""
        wanted = game, self.name, day, self.results(store, game).get(day)
        for it in reversed(store.history(0, GAMES_REMEMBERED)):
            if it.over and (it.game, it.mode, it.challenge, margin(it.totals)) == wanted:
                with suppress(RefusedError):
                    return store.open(it.id)
        return None

    def was_assisted(self, store: Store, game: str, day: str) -> bool:
        return bool(store.progress(f"daily.{game}.assisted").get(day))

    def streak(self, store: Store, game: str) -> int:
        return daily.streak(self.results(store, game), daily.today())

    def is_waiting(self, store: Store, deal: Deal, day: date) -> bool:
        """Whether this is that day's deal, and the player has not finished it."""
        return daily.is_deal_of(day, deal) and str(day) not in self.results(store, deal.game)

    def awards(self, session: AnySession) -> list[Award]:
        kind, day = f"daily.{session.game.name}", session.notes.challenge
        return [
            Award(kind, day, margin(session.state.totals), first_only=True),
            Award(f"{kind}.assisted", day, int(session.notes.assisted), first_only=True),
        ]

    def cost_of_help(self, session: AnySession) -> Message | None:
        return None if session.notes.assisted else Message("cost.daily")

    def restarts(self, session: AnySession) -> list[FollowUp]:
        return [FollowUp("results.same_deal", partial(self._again, session))]

    def follow_ups(self, session: AnySession) -> list[FollowUp]:
        return self.restarts(session)

    def _again(self, session: AnySession) -> AnySession:
        """Once its day is past, the deal is an ordinary one and earns nothing."""
        again = matches.same_deal(session)
        if session.notes.challenge != str(daily.today()):
            again.notes = replace(again.notes, mode=matches.mode_for(again.seats), challenge="")
        return again
