"""One folder a game, and the shelf that finds them."""
