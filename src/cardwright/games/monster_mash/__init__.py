"""Monster Mash."""
