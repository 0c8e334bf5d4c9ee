"""The shapes that all games' sentences share. Each gives a piece of a program, with its pronouns still to settle."""
