"""Mosh Pit's box."""

from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.engine.options import Option, max_turns
from cardwright.games.mosh_pit.art import STYLE
from cardwright.games.mosh_pit.cards.sheet import SHEET
from cardwright.games.mosh_pit.experiment import MoshPitExperiment
from cardwright.games.mosh_pit.extras import extras
from cardwright.games.mosh_pit.narrator import MoshPitNarrator
from cardwright.games.mosh_pit.positions import MoshPitPositions
from cardwright.games.mosh_pit.rules import MoshPit
from cardwright.games.mosh_pit.tactics import MoshPitTactics

BOX = Box(
    name="mosh-pit",
    title="The Lords of Rock: Mosh Pit",
    blurb="Peek, flip and shove your secret fans to the front of the stage.",
    credit="Published by SolarFlare Games",
    players=range(2, 7),
    min_age=8,
    minutes=10,
    score_name="Points",
    options=(
        Option("mode", "single", "One round, or a match to a target score", words=("single", "match")),
        Option("target", 7, "Points that win a match", numbers=range(1, 51), only_if=("mode", "match")),
        max_turns(2000),
    ),
    game=MoshPit,
    narrator=MoshPitNarrator(),
    cards=Path(__file__).with_name("cards.csv"),
    sheet=SHEET,
    style=STYLE,
    extras=extras,
    tactics=MoshPitTactics,
    experiment=MoshPitExperiment,
    positions=MoshPitPositions(),
    variants=({}, {"mode": "match"}),
)
