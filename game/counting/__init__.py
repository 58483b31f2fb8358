"""Count it yourself: the players work out their own points. It never changes a score."""
