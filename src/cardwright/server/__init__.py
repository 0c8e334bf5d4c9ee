"""The server: live games and their seats, how they are stored, and the routes that reach them."""
