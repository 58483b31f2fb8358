"""The parts of the puzzle, run and daily screens."""
