"""Things to come back for: the ladder, puzzles, daily deals and matches."""
