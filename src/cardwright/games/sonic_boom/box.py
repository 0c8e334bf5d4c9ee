"""Sonic Boom's box."""

from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.engine.options import Option, max_turns
from cardwright.games.sonic_boom.bot.tactics import SonicBoomTactics
from cardwright.games.sonic_boom.cards.art import STYLE
from cardwright.games.sonic_boom.cards.extras import extras
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.games.sonic_boom.experiment import SonicBoomExperiment
from cardwright.games.sonic_boom.positions import SonicBoomPositions
from cardwright.games.sonic_boom.rules.game import SonicBoom
from cardwright.games.sonic_boom.text.narrator import SonicBoomNarrator

BOX = Box(
    name="sonic-boom",
    title="Sonic Boom: Monster Madness",
    blurb="Bring a deck of monsters, aliens and tricks, and knock your rival down to zero.",
    players=range(2, 3),
    score_name="Health",
    options=(
        Option("mode", "constructed", "Bring a deck, or build one from sealed packs", words=("constructed", "sealed")),
        Option("packs", 3, "Packs that each player opens", numbers=range(2, 13), only_if=("mode", "sealed")),
        Option("health", 100, "Health at the start", numbers=range(1, 1000)),
        Option("passive_damage", True, "A fight with a passive creature hurts the loser's player"),
        Option(
            "recovery",
            "to-half",
            "A resting creature heals up to half its printed attack, or by that half",
            words=("to-half", "add-half"),
        ),
        max_turns(500),
    ),
    game=SonicBoom,
    narrator=SonicBoomNarrator(),
    folder=Path(__file__).parent,
    cards=Path(__file__).with_name("cards.csv"),
    sheet=SHEET,
    style=STYLE,
    extras=extras,
    tactics=SonicBoomTactics,
    experiment=SonicBoomExperiment,
    positions=SonicBoomPositions(),
    lesson=Path(__file__).with_name("lesson.toml"),
    ladder=Path(__file__).with_name("ladder.toml"),
    variants=({}, {"health": 30, "passive_damage": False, "recovery": "add-half"}, {"mode": "sealed"}),
)
