"""The parts of the review, and the screens that open from it."""
