"""The lab finds a card that was planted to be too strong, with no help from the designer."""

import pytest

from tests.cli.running import cardwright
from tests.rulebooks.copies import copy_of

PLANTS = {
    "market-day": ("Gold Mine,good,2,3,0,Gain 2 coins. Gain 4 ribbons.", 90),
    "lantern-court": ("Assassin,1,4,Choose another player. They are out.", 1500),
}


@pytest.mark.parametrize("name", PLANTS)
def test_a_planted_card_comes_out_strongest(tmp_path, name):
    row, games = PLANTS[name]
    sheet = copy_of(name, tmp_path) / "cards.csv"
    sheet.write_text(f"{sheet.read_text().rstrip()}\n{row}\n")
    report = cardwright("balance", name, "--cards", sheet, "--games", games, "--workers", 1, "--json").json
    best = report["cards"][0]
    assert best["name"] == row.partition(",")[0]
    assert best["low"] > 0
