"""What Mosh Pit's cards can say, and what that does."""
