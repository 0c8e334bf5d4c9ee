"""A player with no account: who a browser is, and what the server keeps for them."""
