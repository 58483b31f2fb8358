"""Seeded generators of the shipped assets. Run one with `python -m assets.make.NAME`."""
