"""The box of Monster Fighters."""

from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.engine.options import Option, max_turns
from cardwright.games.monster_fighters.bot.tactics import FightersTactics
from cardwright.games.monster_fighters.cards.art import STYLE
from cardwright.games.monster_fighters.cards.extras import extras
from cardwright.games.monster_fighters.cards.revisions import edition
from cardwright.games.monster_fighters.cards.sheet import SHEET, at_hand
from cardwright.games.monster_fighters.experiment import MonsterFightersExperiment
from cardwright.games.monster_fighters.positions import FightersPositions
from cardwright.games.monster_fighters.rules.constants import MOST_SLOTS, MOST_SPOTS
from cardwright.games.monster_fighters.text.narrator import FightersNarrator

VERSUS, COOP = ("mode", "versus"), ("mode", "coop")

BOX = Box(
    name="monster-fighters",
    title="Monster Fighters",
    blurb="Build a deck and battle monsters that you can't see: as rivals, or together against the 5th God.",
    players=range(1, 5),
    default_players=2,
    score_name="Level",
    options=(
        Option("mode", "versus", "Rivals, or all together", words=("versus", "coop"), alone="coop"),
        Option("difficulty", 1, "Difficulty: Amethyst Scholars in each quest deck", numbers=range(6), only_if=COOP),
        Option("boss_scales", True, "The boss gains 10 power for each of your levels", only_if=COOP),
        Option("monsters_to_win", 3, "Monsters that win the game", numbers=range(1, 11), only_if=VERSUS),
        Option("quests", 6, "Spots on the quest board", numbers=range(1, MOST_SPOTS + 1)),
        Option("track", 3, "Monsters on the track", numbers=range(1, MOST_SLOTS + 1)),
        max_turns(600),
    ),
    game=edition,
    narrator=FightersNarrator(),
    folder=Path(__file__).parent,
    cards=Path(__file__).with_name("cards.csv"),
    sheet=SHEET,
    style=STYLE,
    extras=extras,
    at_hand=at_hand,
    tactics=FightersTactics,
    experiment=MonsterFightersExperiment,
    positions=FightersPositions(),
    lesson=Path(__file__).with_name("lesson.toml"),
    revision=2,
    variants=({}, {"mode": "coop"}),
)
