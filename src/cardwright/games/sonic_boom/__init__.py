"""Sonic Boom: Monster Madness."""
