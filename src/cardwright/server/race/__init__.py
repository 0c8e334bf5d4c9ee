"""Games in which seats race."""
