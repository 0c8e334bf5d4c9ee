"""What a card says: the sheet it is read from, the grammar of its text, and the script that runs."""
