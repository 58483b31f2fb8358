"""Players, saved games, scores, progress and settings. docs/data.md describes the files."""

from game.storage._games import Entry
from game.storage._players import Players
from game.storage._profiles import Player
from game.storage._scores import TOP, Result, Standing
from game.storage._settings import AIDS, COUNTING, Settings
from game.storage._store import Store
from game.storage._tables import Meeting, Rivalry, Row, Table, TableKind, rank

__all__ = [
    "AIDS",
    "COUNTING",
    "TOP",
    "Entry",
    "Meeting",
    "Player",
    "Players",
    "Result",
    "Rivalry",
    "Row",
    "Settings",
    "Standing",
    "Store",
    "Table",
    "TableKind",
    "rank",
]
