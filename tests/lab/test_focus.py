import numpy as np
import pytest

import cardwright
from cardwright.catalogue.experiment import Experiment
from cardwright.catalogue.games import open_box
from cardwright.lab.balance import Balance
from cardwright.lab.card_effects import Columns, Holdings, card_effects, columns_for
from cardwright.lab.card_pairs import Together
from cardwright.lab.deck_search import strongest_deck
from cardwright.lab.findings import is_suspect, is_unfair
from cardwright.lab.plan import experiment
from cardwright.lab.runner import Runner, run
from cardwright.lab.stats import Estimate
from cardwright.lab.study import games_for
from cardwright.lab.tally import Census
from cardwright.sheets.sheet import read_text
from tests.cli.running import cardwright as command
from tests.lab.high_card import BOX, cards

HEADER = "name,type,species,attack,defense,text"
QUICK = ("--games", 90, "--bots", "random", "--workers", 1, "--option", "max_turns=2", "--json")


def among_blanks(*rows, blanks=27, **options):
    """Sonic Boom in which nothing but these cards does anything."""
    box = open_box("sonic-boom")
    others = [f"Dud {n},sorcery,,,," for n in range(blanks)] + [f"Gust {n},chaos,,,," for n in range(5)]
    return box.build(read_text("\n".join([HEADER, *rows, *others]), box.sheet).playable(), options=options)


def tossed(faces, games, chance_of):
    """Games in which each of two seats has 8 random cards. `chance_of` their hands is the first one's."""
    rng = np.random.default_rng(0)
    hands = rng.random((games, 2, faces)).argpartition(8)[:, :, :8]
    won = rng.random(games) < chance_of(hands)
    return [(hand, (int(not first),)) for hand, first in zip(hands.tolist(), won, strict=True)]


def test_the_focus_is_by_default_what_a_later_sheet_added_or_changed(tmp_path):
    sheet = tmp_path / "more.csv"
    rows = ["Newt,creature,animal,1,1,", "Minotaur,creature,monster,2,2,", "Bog Troll,creature,monster,14,6,"]
    sheet.write_text("\n".join([HEADER, *rows]))
    found = command("balance", "sonic-boom", "--cards", "starter", "--cards", sheet, *QUICK).json["cards"]
    assert sorted(card["name"] for card in found) == ["Minotaur", "Newt"]
    assert [list(card) for card in found] == [["name", "effect", "low", "high"]] * 2


def test_one_focus_flag_takes_several_names():
    found = command("balance", "sonic-boom", "--focus", "minotaur", "Fire Imp,Bog Troll", *QUICK).json["cards"]
    assert sorted(card["name"] for card in found) == ["Bog Troll", "Fire Imp", "Minotaur"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sonic-boom", "--focus", "Minotor"), "Did you mean Minotaur?"),
        (("sonic-boom", "Minotaur"), "put --focus before"),
        (("sonic-boom", "--focus", "Minotaur", "--decks", "random,random"), "its own decks"),
        (("monster-fighters", "--focus", "Ambush"), "can't give Ambush"),
    ],
)
def test_a_focus_that_cant_be_measured_is_refused(arguments, message):
    assert message in command("balance", *arguments).err


@pytest.mark.parametrize(("name", "card"), [("sonic-boom", "Minotaur"), ("monster-fighters", "Fire Giant")])
def test_each_seat_gets_a_focused_card_about_half_the_time_whatever_its_rival_got(name, card):
    plan = experiment(cardwright.load(name, options={"max_turns": 1}), ["random"], focus=[card])
    deals = [plan.play(number).deal for number in range(120)]
    holders = [tuple(plan.focus[0] in faces for faces in deal.held) for deal in deals]
    assert all(10 < holders.count((one, other)) < 55 for one in (True, False) for other in (True, False))


def test_a_focus_gets_more_games_where_its_cards_are_dealt_less_often():
    game = cardwright.load("monster-fighters")
    assert games_for(experiment(game, focus=["Fire Giant"])) == 20_000
    mixed = experiment(game, focus=["Fire Giant", "Brakka"])
    assert 25_000 < games_for(mixed) < 45_000
    assert 30 < sum(mixed.deal(number).deal.rigged for number in range(100)) < 50


def test_a_card_that_the_lab_handed_out_had_no_chance_to_be_bought():
    plan = experiment(cardwright.load("monster-fighters", options={"max_turns": 1}), ["random"], focus=["Fire Giant"])
    tally = run(Census(plan), 40)
    assert tally.seen[plan.focus[0]] < 5 < tally.holdings.copies(plan.focus[0])


def test_fighters_starting_cards_heroes_and_monsters_are_measured():
    plan = experiment(cardwright.load("monster-fighters"), focus=["Fire Giant", "Villager", "Brakka"])
    figures = Balance(plan, run(Census(plan), 30))
    held = {plan.experiment.groups[effect.face] for effect in figures.effects if effect.held}
    assert held == {"market card", "starting card", "hero"}
    assert figures.foes
    assert {foe.name for foe in figures.foes} <= {plan.game.faces[face].name for face in plan.game.monsters}


@pytest.mark.parametrize("focus", [(), (0, 299)], ids=["in blocks", "with a focus"])
def test_pooling_the_other_cards_gives_the_effects_that_one_regression_would(focus):
    trial = Experiment(BOX.build(cards([0] * 300)))
    trial.prices = {face: face % 5 for face in range(300)}
    worth = np.array([0.01 * price for price in trial.prices.values()])
    worth[0] += 0.3
    games = tossed(300, 4000, lambda hands: 0.5 + worth[hands[:, 0]].sum(1) - worth[hands[:, 1]].sum(1))
    whole = Columns(256)
    whole.size, whole.slot, whole.pooled = 300, np.arange(300), np.zeros((300, 0))
    effects = []
    for columns, tested in ((columns_for(trial, focus), focus), (whole, ())):
        holdings = Holdings(2, columns)
        holdings.count(games)
        effects.append({effect.face: effect.change for effect in card_effects(holdings, trial, tested)})
    pooled, exact = effects
    assert next(iter(pooled)) == 0
    assert pooled[0].low < 0.3 < pooled[0].high
    assert [it.value for it in pooled.values()] == pytest.approx([exact[face].value for face in pooled], abs=0.04)


def test_ten_times_the_cards_take_ten_times_the_room():
    small, large = (Holdings(2, columns_for(Experiment(BOX.build(cards([0] * size))))) for size in (480, 4800))
    assert large.seats.nbytes == 10 * small.seats.nbytes


def test_only_cards_that_help_each_other_are_a_strong_pair():
    def chance_of(hands):
        has = [(hands == face).any(axis=2) for face in range(4)]
        strength = 0.25 * (has[0] & has[1]) + 0.1 * has[2] + 0.1 * has[3]
        return 0.5 + strength[:, 0] - strength[:, 1]

    together = Together(range(20))
    together.count(tossed(20, 3000, chance_of))
    (pair,) = together.strong_pairs()
    assert pair.faces == (0, 1)
    assert pair.extra.low < 0.25 < pair.extra.high
    assert not together.strong_pairs({2})


def test_the_deck_search_finds_a_card_that_the_bots_think_little_of():
    # Planets all look alike to the bots when they build, and 29 other cards here look better.
    traps = [f'Trap {n},sorcery,,,,"When a creature attacks, gain 1 health."' for n in range(29)]
    sun = 'Sun,planet,,,,"When you play this, deal 100 damage to your opponent."'
    game = among_blanks(*traps, sun, blanks=30, max_turns=10)
    with Runner() as runner:
        deck = strongest_deck(runner, experiment(game), [], 400)
    assert "Sun" in deck.cards
    assert len(game.read_deck(deck.cards)) == 30


def test_a_lucky_estimate_is_only_a_suspect_until_its_whole_interval_is_far_out():
    lucky, sure = Estimate(0.08, 0.01, 0.15), Estimate(-0.08, -0.1, -0.06)
    assert (is_unfair(lucky, 0), is_suspect(lucky, 0)) == (False, True)
    assert (is_unfair(sure, 0), is_suspect(sure, 0)) == (True, False)
