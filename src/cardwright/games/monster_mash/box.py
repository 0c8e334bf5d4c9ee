"""Monster Mash's box."""

from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.engine.options import Option, max_turns
from cardwright.games.monster_mash import tactics
from cardwright.games.monster_mash.art import STYLE
from cardwright.games.monster_mash.experiment import MonsterMashExperiment
from cardwright.games.monster_mash.extras import extras
from cardwright.games.monster_mash.narrator import MonsterMashNarrator
from cardwright.games.monster_mash.positions import MonsterMashPositions
from cardwright.games.monster_mash.rules import MonsterMash
from cardwright.games.monster_mash.sheet import MOST_PLAYERS, SHEET

BOX = Box(
    name="monster-mash",
    title="Monster Mash",
    blurb="Spot three alike and mash the monster first. No reading needed.",
    players=range(2, MOST_PLAYERS + 1),
    min_age=6,
    minutes=20,
    score_name="Cards",
    options=(
        Option("first", "random", "Who flips first", words=("random",), numbers=range(MOST_PLAYERS), is_seat=True),
        Option(
            "last_card",
            "wins",
            "Whether your last card wins at once, or must survive a chance to mash",
            words=("wins", "must-survive"),
        ),
        max_turns(2000),
    ),
    game=MonsterMash,
    narrator=MonsterMashNarrator(),
    cards=Path(__file__).with_name("cards.csv"),
    sheet=SHEET,
    style=STYLE,
    extras=extras,
    tactics=tactics.MonsterMashTactics,
    bots={"easy": tactics.easy, "normal": tactics.normal, "hard": tactics.hard},
    experiment=MonsterMashExperiment,
    positions=MonsterMashPositions(),
    variants=({}, {"last_card": "must-survive", "first": 1}),
)
