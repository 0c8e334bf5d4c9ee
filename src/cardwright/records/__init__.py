"""Saved games and scenarios."""
