"""What may be shown of a stored game, and what it costs to take its record out of the arcade."""

from game.modes.catalog import keep
from game.session import AnySession
from game.storage import Store


def replay_shows_hands(session: AnySession) -> bool:
    """Whether a replay may show the cards that were held. They may still be in play."""
    return bool(session.state.over)


def disclose(store: Store, session: AnySession) -> bool:
    """Call before a record is copied or saved. Tells whether that has made the game assisted.

    It does if the game is unfinished and its record shows something that is still to come.
    """
    state = session.state
    if state.over or session.notes.assisted or not session.game.has_secrets(state):
        return False
    session.mark_assisted()
    keep(store, session)
    return True
