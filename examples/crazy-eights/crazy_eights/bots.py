"""A bot, which the entry point in pyproject.toml names `eager`."""

from cardwright import Bot, Window


class Eager(Bot):
    """Plays a card whenever it can, in any game that has the word."""

    def choose(self, window: Window) -> int:
        plays = [move for move in window.moves if window.say(move).startswith("play ")]
        return self.rng.choice(plays or window.moves)
