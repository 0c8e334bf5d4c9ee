"""What a rulebook adds to the card language: its own nouns, and the shapes that rules need."""
