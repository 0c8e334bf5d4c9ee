from collections import Counter

import numpy as np

from cardwright.engine.face import Face
from cardwright.lab.compare import Comparison, Edit, Measure, edits_between, paired_change
from cardwright.lab.runner import run
from cardwright.lab.stats import critical
from tests.lab.high_card import BOX, DIE, cards

EVEN = cards([0] * 10)


def compare(old: list[Face], new: list[Face], games: int = 600):
    twins = run(Comparison(BOX.build(old), BOX.build(new), ["random"]), games)
    return twins, {change.measure.name: change for change in twins.changes()}


def test_reordered_rows_and_a_new_name_change_no_game():
    old = cards(range(0, 1000, 100))
    twins, changes = compare(old, cards(range(0, 1000, 100), ["Renamed"])[::-1], 100)
    assert twins.differed == 0
    assert changes["Wins going first"].difference.reach == 0


def test_a_small_edit_shows_in_few_games_because_the_seeds_are_shared():
    _, changes = compare(EVEN, cards([100] + [0] * 9))
    assert [name for name, change in changes.items() if change.real] == ["Wins with Card 0"]
    difference = changes["Wins with Card 0"].difference
    # A lead of a tenth of the die wins 1 - 0.9² / 2 of games.
    assert difference.low < 0.095 < difference.high
    # Two separate runs of this size would be unsure by 11 points.
    assert difference.reach < 0.06


def test_an_edit_too_small_to_see_is_noise():
    twins, changes = compare(EVEN, cards([8] + [0] * 9))
    assert twins.differed
    assert not any(change.real for change in changes.values())


def test_an_added_card_is_set_against_any_player_before():
    change = compare(EVEN, cards([0] * 10 + [DIE]), 200)[1]["Wins with Card 10"]
    assert (change.old, change.new, change.real) == (0.5, 1.0, True)


def test_twins_that_differ_only_by_chance_are_called_real_no_more_often_than_stated():
    rng, alarms = np.random.default_rng(0), 0
    for _ in range(1000):
        games = rng.multinomial(150, [0.45, 0.05, 0.05, 0.45]).tolist()
        pairs = Counter({((at // 2, 1), (at % 2, 1)): count for at, count in enumerate(games)})
        alarms += paired_change(Measure("Wins"), pairs, critical(1)).real
    assert 20 <= alarms <= 65


def test_edits_are_listed_and_flavour_does_not_matter():
    old = [Face({"name": "A", "cost": 2}), Face({"name": "B"}), Face({"name": "C"})]
    new = [Face({"name": "A", "cost": 3}), Face({"name": "C", "flavour": "Hi"}), Face({"name": "D"})]
    assert edits_between(old, new) == [
        Edit("B", "removed"),
        Edit("A", "cost 2 → 3"),
        Edit("C", "flavour (none) → Hi", matters=False),
        Edit("D", "added"),
    ]
