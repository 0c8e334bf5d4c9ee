"""All that a game in another package needs. See docs/plugins.md."""

from cardwright.bots.tactics import Tactics
from cardwright.catalogue.box import PLUGIN_VERSION, Box
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.narrator import Narrator, Offer
from cardwright.engine.options import Option, max_turns
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, Card, Zone, only
from cardwright.faces.playing_cards import PLAYING_CARDS

__all__ = [
    "EVERYONE",
    "NO_CARD",
    "PLAYING_CARDS",
    "PLUGIN_VERSION",
    "Box",
    "Card",
    "Face",
    "Game",
    "Narrator",
    "Offer",
    "Option",
    "Setup",
    "State",
    "Tactics",
    "Zone",
    "max_turns",
    "only",
]
