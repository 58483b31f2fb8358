"""What the scenes of all games share: turns, the top bar, pause, results and lessons."""
