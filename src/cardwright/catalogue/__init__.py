"""What a game offers the rest of Cardwright, and finding games, bots and card sets by name."""
