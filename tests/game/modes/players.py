"""People for games with no window."""

from game.advice import Budget
from game.session import Seat

ANN, BOB = Seat("Ann"), Seat("Bob")


def first(state):
    return state.legal_moves()[0]


def perfect(game):
    brain = game.new_brain()
    return lambda state: brain.hint(state.view(), Budget(60)).move


def play_out(play, pick=first):
    while play.persons_turn:
        play.move(pick(play.session.state))
        play.wait()
    assert play.session.state.over
    return play.session


def follow(play, key):
    options = play.mode.follow_ups(play.session) + play.mode.restarts(play.session)
    return play.follow(next(it for it in options if it.key == key))
