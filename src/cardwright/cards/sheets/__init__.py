"""The steps from a file to cards, each in its own module. `cards.sheet` puts them together."""
