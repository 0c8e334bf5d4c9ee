"""Running many games, and what they show."""
