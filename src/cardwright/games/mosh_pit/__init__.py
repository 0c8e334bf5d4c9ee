"""The Lords of Rock: Mosh Pit."""
