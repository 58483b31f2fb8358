"""The steps from a typed or pasted text to a board. `game.mattix.grid` puts them together."""
