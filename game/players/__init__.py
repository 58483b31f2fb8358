"""What a player has achieved: badges, faces, records and score tables."""
