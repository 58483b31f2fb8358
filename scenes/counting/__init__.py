"""Count it yourself, on screen: the question, its help, and how a player is doing."""
