"""Games play as they did in the last release. CARDWRIGHT_GOLDEN=200 plays all that were recorded."""

import json
import os
from pathlib import Path

import pytest

from cardwright.catalogue.games import open_box
from tests.golden.playthrough import TABLES, digest, table
from tests.golden.released import released_set

RECORDED = json.loads(Path(__file__).with_name("612749b.json").read_text())
SEEDS = range(int(os.environ.get("CARDWRIGHT_GOLDEN", "12")))


@pytest.mark.parametrize("name", TABLES)
def test_seeded_games_give_the_released_moves_events_views_and_observations(name):
    games = [open_box(name).build(released_set(name), *table(name, seed), revision=1) for seed in SEEDS]
    assert [digest(game, seed) for seed, game in enumerate(games)] == RECORDED[name].split()[: len(SEEDS)]
