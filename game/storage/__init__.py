"""Saved games, scores, progress and settings. docs/data.md describes the files."""

from game.storage._games import Entry
from game.storage._scores import TOP, Result, Standing
from game.storage._settings import Settings
from game.storage._store import Store

__all__ = ["TOP", "Entry", "Result", "Settings", "Standing", "Store"]
