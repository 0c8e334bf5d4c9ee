from collections import Counter

import pytest

import cardwright
from cardwright.catalogue.games import open_box
from cardwright.engine.rng import seeded
from cardwright.lab.balance import Balance
from cardwright.lab.examples import replay
from cardwright.lab.plan import Kind, experiment
from cardwright.lab.runner import run
from cardwright.lab.tally import Census
from cardwright.sheets.sheet import read_text
from tests.lab.helpers import balance


def experiment_for(name: str, **options: object):
    return open_box(name).experiment(cardwright.load(name, options=options))


@pytest.mark.parametrize("name", cardwright.game_names())
def test_every_part_of_every_games_run_plays_and_can_be_shown(name):
    plan = experiment(cardwright.load(name, options={"max_turns": 6}), ["random"])
    for part in plan.parts.copy():
        plan.divide([part], watched=10)
        tally = run(Census(plan), 2)
        assert Balance(plan, tally).parts[part.name].games == 2
        measures_heroes = name == "monster-fighters" and part.kind is Kind.MATCHUPS
        assert tally.holdings.games == (2 if part.kind is Kind.CARDS or measures_heroes else 0)
        assert tally.sides.total() == (2 * plan.game.players if part.kind is Kind.MATCHUPS else 0)
        assert replay(plan, 0).lines


def test_a_planted_sonic_boom_card_ranks_first():
    box = open_box("sonic-boom")
    rows = [f"Twin {n},creature,animal,1,1," for n in range(36)] + [
        f"Gust {n},chaos,,,,Gain 1 health." for n in range(7)
    ]
    rows.insert(9, "Meteor,sorcery,,,,Deal 100 damage to your opponent.")
    faces = read_text("\n".join(["name,type,species,attack,defense,text", *rows]), box.sheet).playable()
    figures = balance(box.build(faces, options={"max_turns": 8}), 500)
    best = figures.effects[0]
    assert figures.name(best.face) == "Meteor"
    assert best.change.low > 0
    assert len(figures.measured) == len(faces)


def test_fighters_gifts_are_in_the_decks_and_differ_between_seats():
    experiment = experiment_for("monster-fighters")
    for seed in range(10):
        plain, given = (deal(seed, seeded(seed), None) for deal in (experiment.match, experiment.allot))
        assert not set(given.held[0][:3]) & set(given.held[1][:3])
        for seat, faces in enumerate(given.held):
            zones = [zone for zone, owner in experiment.owned if owner == seat]
            before, after = (
                Counter(deal.state.face[card] for zone in zones for card in deal.state.zones[zone])
                for deal in (plain, given)
            )
            assert after - before == Counter(faces)
            assert [experiment.groups[face] for face in faces] == ["market card"] * 3 + ["starting card"]
            assert experiment.game.faces[plain.held[seat][0]].word("character") == plain.sides[seat]


def test_fighters_characters_go_by_lot_and_every_one_is_drawn():
    experiment = experiment_for("monster-fighters")
    assert len({experiment.match(1, seeded(lots), None).sides[0] for lots in range(15)}) == 3
    assert len({side for seed in range(50) for side in experiment.match(seed, seeded(seed), None).sides}) == 12


def test_an_edited_card_is_given_in_every_game_when_it_is_the_focus():
    experiment = experiment_for("monster-fighters")
    experiment.focus = [experiment.market[5]]
    holders = [
        [experiment.market[5] in faces for faces in experiment.allot(n, seeded(n), None).held] for n in range(12)
    ]
    assert set(map(tuple, holders)) == {(True, False), (False, True)}


def test_any_mosh_pit_card_can_be_backed_and_it_bears_its_backers_logo():
    experiment, backed = experiment_for("mosh-pit"), set()
    for seed in range(40):
        deal = experiment.allot(seed, seeded(seed), None)
        (face,) = deal.held[0]
        (token,) = deal.state.view(0)["zones"]["p0.token"]["cards"]
        assert deal.state.game.faces[face].word("logo") == token["name"]
        backed.add(face)
    assert backed == set(range(9))
