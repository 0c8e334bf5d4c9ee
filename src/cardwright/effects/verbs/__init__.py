"""The verbs that every game has, if it has the places and numbers that they use."""
