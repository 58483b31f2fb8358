"""Saving to files that the player can find."""
