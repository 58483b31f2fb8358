"""What every scene is built from. Nothing here knows either game."""
