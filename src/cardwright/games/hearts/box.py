"""Hearts' box."""

from cardwright.catalogue.box import Box
from cardwright.engine.options import max_turns
from cardwright.faces.playing_cards import PLAYING_CARDS
from cardwright.games.hearts.narrator import HeartsNarrator
from cardwright.games.hearts.rules import Hearts, deck
from cardwright.games.hearts.tactics import HeartsTactics

BOX = Box(
    name="hearts",
    title="Hearts",
    blurb="Dodge the hearts and the queen of spades, or take every one of them.",
    credit="A traditional game",
    players=range(4, 5),
    score_name="Points",
    options=(max_turns(1000),),
    game=Hearts,
    narrator=HeartsNarrator(),
    cards=deck(),
    style=PLAYING_CARDS,
    tactics=HeartsTactics,
)
