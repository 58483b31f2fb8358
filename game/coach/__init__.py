"""The coach: what each move was worth and why, for every game. docs/coach.md describes it."""
