"""Everything on screen. Nothing in this package decides a rule or a score."""
