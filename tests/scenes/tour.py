"""Visits every screen, each with as much on it as it gets.

Each module in tours/ that has a `tour(player)` is a leg. They are walked in the order of their
names, on one data folder, and each starts at the menu.
"""

from importlib import import_module
from pathlib import Path

NAMES = sorted(path.stem for path in Path(__file__).with_name("tours").glob("*.py"))
MODULES = {name: import_module(f"tests.scenes.tours.{name}") for name in NAMES}
LEGS = {name: module.tour for name, module in MODULES.items() if hasattr(module, "tour")}


def tour(player, legs=LEGS):
    """Yields a name whenever the player is at another screen."""
    for leg in legs:
        for name in LEGS[leg](player):
            player.settle()
            yield name
        player.app.stack.cut_to(1)
