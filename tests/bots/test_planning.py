from random import Random

import pytest

import cardwright
from cardwright import Window, make_bot
from cardwright.bots.driver import play_out
from cardwright.bots.fitted import Network
from cardwright.bots.planning import Plan
from cardwright.catalogue.bots import tactics_for
from cardwright.engine.rng import seeded
from tests.games.sonic_boom.duel import position

DECK_GAMES = ["sonic-boom", "monster-fighters"]
ROWS = """\
Brute,creature,monster,13,6,
Fox,creature,animal,9,4,
Pup,creature,animal,3,9,
Blast,sorcery,,,,Destroy all creatures. Deal 30 damage to your opponent.
Gamble,sorcery,,,,"Roll a die. On 4 or more, deal 30 damage to your opponent. Otherwise, lose 30 health."
"""


def after_a_turn_by(name, state, seed=0):
    state, bot = state.clone(), make_bot(name, state.game, seed)
    while state.to_act == (0,):
        state.apply(0, bot.choose(Window(state, 0)))
    return state


def blast_in_hand(their_health):
    ours, theirs = {"hand": ["Blast"], "field": ["Brute"]}, {"health": their_health, "field": ["Fox"]}
    return position(ROWS, p0=ours | {"deck": ["Pup"] * 9}, p1=theirs | {"deck": ["Pup"] * 9})


def test_the_tactics_finish_a_plans_turn_without_the_moves_that_it_shuns():
    state = blast_in_hand(their_health=30)
    bot, shield, blast = (
        make_bot("hard", state.game),
        state.parse(0, "stance Brute shield"),
        state.parse(0, "play Blast"),
    )
    assert bot.play_out(state, 0, Plan([shield], []), 1, seeded(0)) == 1
    assert bot.play_out(state, 0, Plan([shield], [blast]), 1, seeded(0)) < 1


def test_a_plan_finds_a_win_whose_moves_normal_makes_in_the_wrong_order():
    state = blast_in_hand(their_health=34)
    assert not after_a_turn_by("normal", state).over
    assert after_a_turn_by("hard", state).winners == (0,)


@pytest.mark.parametrize("seed", range(6))
def test_a_plan_that_was_lucky_in_one_world_loses_the_race(seed):
    ahead = {"hand": ["Gamble"], "field": ["Brute", "Fox"], "health": 30, "deck": ["Pup"] * 15}
    state = position(ROWS, p0=ahead, p1={"health": 30, "deck": ["Pup"] * 15})
    assert state.say(0, make_bot("hard", state.game, seed).choose(Window(state, 0))) != "play Gamble"


@pytest.mark.parametrize("name", DECK_GAMES)
def test_with_a_budget_for_long_plans_hard_still_sees_only_what_its_seat_knows(name):
    state, dice, asked = cardwright.load(name, 2).start(5), Random(5), 0
    while asked < 4:
        seat = state.to_act[0]
        if state.turns > 4 + asked and len(state.legal(seat)) > 3:
            bots, asked = [make_bot("hard", state.game, asked) for _ in range(2)], asked + 1
            seen = []
            for bot, world in zip(bots, (state, state.determinize(seat, asked)), strict=True):
                bot.simulations = 60
                seen.append((bot.choose(Window(world, seat)), bot.simulated))
            assert seen[0] == seen[1]
        state.apply(seat, dice.choice(state.legal(seat)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_seats_chances_of_winning_come_to_about_one(players):
    state = cardwright.load("monster-fighters", players).start(1)
    bot = make_bot("normal", state.game)
    while max(state.scores) < 2 or state.mid_move():
        state.apply(state.to_act[0], bot.choose(Window(state, state.to_act[0])))
    chances = [(1 + tactics_for(state.game).value(state, seat)) / 2 for seat in range(players)]
    assert sum(chances) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("name", DECK_GAMES)
def test_the_value_was_fitted_to_todays_summary(name):
    state = cardwright.load(name, 2).start(0)
    tactics = tactics_for(state.game)
    assert {len(unit) for unit in tactics.network.units} == {2 * len(tactics.summary(state, 0)) + 2}


def test_only_the_first_unit_of_a_network_counts_below_zero():
    network = Network([[1.0, 0.5, 1.0], [2.0, -1.0, 3.0]])
    assert (network.on([-1.0]), network.on([1.0])) == (-0.5, 4.5)


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("sonic-boom", 2, {"health": 20}),
        ("monster-fighters", 4, {"monsters_to_win": 1}),
        ("monster-fighters", 1, {"mode": "coop"}),
    ],
)
def test_hard_plays_to_the_end_at_tables_that_its_value_never_saw(name, players, options):
    state = cardwright.load(name, players, options).start(0)
    bots = [make_bot("hard", state.game), *(make_bot("normal", state.game, seat) for seat in range(1, players))]
    bots[0].simulations = 4
    play_out(state, bots)
    assert bots[0].simulated > 0
    assert not state.unfinished
