"""The cast: a face for each computer level, and the faces that people choose from."""

from game.advice import LEVELS

RIVALS = dict(zip(LEVELS, ("chick", "frog", "fox", "owl", "robot"), strict=True))
OPEN_FACES = ("bear", "bunny", "cat", "dog", "panda", "pig", "mouse", "koala")
EARNED_FACES = ("penguin", "tiger", "lion", "unicorn", "dragon", "alien")
"""Stars and badges unlock these, in this order."""
FACES = OPEN_FACES + EARNED_FACES
