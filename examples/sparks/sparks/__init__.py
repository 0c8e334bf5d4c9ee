"""Sparks: a duel in which every card does what its text says."""
