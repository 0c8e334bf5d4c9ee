"""Live tables: their seats, their games, and who is watching."""
