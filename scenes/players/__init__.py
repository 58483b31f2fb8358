"""Who is playing: the chooser, a player's page, and the pictures of what they have earned."""
