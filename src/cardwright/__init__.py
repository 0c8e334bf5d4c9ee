"""Card games with their rules enforced. This module is the public interface: see docs/python.md."""

from cardwright.bots.bot import Bot
from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot
from cardwright.catalogue.games import game_names, load
from cardwright.engine.errors import CardwrightError, IllegalMove
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.state import State

__all__ = [
    "Bot",
    "CardwrightError",
    "Event",
    "Game",
    "IllegalMove",
    "State",
    "Window",
    "game_names",
    "load",
    "make_bot",
]
