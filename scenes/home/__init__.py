"""The parts of the menu."""
