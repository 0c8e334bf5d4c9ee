"""Playing a rulebook that has been read. All of this is compiled."""
