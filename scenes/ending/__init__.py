"""The parts of the scene that ends a game."""
