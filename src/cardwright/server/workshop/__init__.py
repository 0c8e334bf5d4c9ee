"""The Workshop's routes, and the slow work behind them."""
