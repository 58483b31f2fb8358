"""What a record or a replay gives away, and what that costs."""

from game.modes.catalog import keep
from game.session import AnySession
from game.storage import Store


def replay_shows_hands(session: AnySession) -> bool:
    """Whether a replay may show the cards that were held. They may still be in play."""
    return bool(session.state.over)


def bring_in(store: Store, record: AnySession) -> AnySession:
    """Stores a record from elsewhere. It gives away the deal of any game that is still open."""
    session = store.adopt(record)
    store.mark_deal_assisted(session)
    return session


def disclose(store: Store, session: AnySession) -> bool:
    """Call before a record is copied or saved. Tells whether that has made the game assisted.

    It does if the game is unfinished and its record shows something that is still to come.
    """
    state = session.state
    if state.over or session.notes.assisted or not session.game.has_secrets(state):
        return False
    session.mark_assisted()
    keep(store, session)
    store.mark_deal_assisted(session)
    return True
