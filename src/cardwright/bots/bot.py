"""What a bot is, and the simplest one."""

from __future__ import annotations

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import seeded


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Bot:
    """Plays one seat of one game. With the same seed, it makes the same choices."""

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.rng = seeded(seed, 1)

    def choose(self, window: Window) -> int:
        """One of `window.moves`."""
        raise NotImplementedError

    def build_deck(self, cards: Sequence[str]) -> list[str] | None:
        """A legal deck from these cards, for sealed play. With None, one is built for it as `normal` would."""
        return None

    def reaction_ms(self, window: Window, move: int) -> float:
        """How long the chosen move took, where seats race. Unless a bot says, about as long as a person."""
        return 600.0 + 600.0 * self.rng.fraction()


@mypyc_attr(serializable=True)
class RandomBot(Bot):
    def choose(self, window: Window) -> int:
        return self.rng.choice(window.moves)

    def build_deck(self, cards: Sequence[str]) -> list[str] | None:
        return self.game.names_of(self.game.any_deck(self.game.faces_named(cards), self.rng))
