"""The cards: their sheet, their words and their look."""
