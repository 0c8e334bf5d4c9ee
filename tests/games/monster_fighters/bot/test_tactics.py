import pytest

import cardwright
from cardwright.bots.driver import play_out
from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot
from tests.games.monster_fighters.realm import names, position

REVEALED_TROLL = {"card": "Troll", "revealed": True}


def turn_of_normal(state):
    """Its moves until the turn passes."""
    bot, moves = make_bot("normal", state.game, 1), []
    while state.to_act == (0,) and "end" not in moves:
        move = bot.choose(Window(state, 0))
        moves.append(state.say(0, move))
        state.apply(0, move)
    return moves


def test_normal_spends_little_more_than_a_known_monster_needs():
    state = position({"p0": {"field": ["Dot", "Big", "Big", "Red"]}, "track": [REVEALED_TROLL]})
    turn_of_normal(state)
    assert (names(state, "p0.tucked"), names(state, "p0.field")) == (["Troll"], ["Dot", "Red"])


def test_normal_draws_rather_than_lose_a_battle():
    state = position({"p0": {"field": ["Big"], "deck": ["Dot"] * 3}, "track": [REVEALED_TROLL]})
    assert turn_of_normal(state) == ["draw", "end"]


def test_normal_flips_its_token_to_win():
    mine = {"field": ["Big"], "deck": ["Big", "Dot"]}
    state = position({"p0": mine, "track": [REVEALED_TROLL]}, monsters_to_win=1)
    assert turn_of_normal(state)[:3] == ["draw", "token", "battle"]
    assert state.winners == (0,)


def test_normal_rallies_for_the_battle_that_needs_it():
    state = position({"p0": {"field": ["Big", "Dot", "War Drum"], "deck": ["Dot"] * 3}, "track": [REVEALED_TROLL]})
    assert turn_of_normal(state)[:2] == ["activate War Drum", "battle"]


def test_normal_wins_most_coop_games_at_the_easiest_level():
    game, wins = cardwright.load("monster-fighters", 2, {"mode": "coop", "difficulty": 0}), 0
    for seed in range(30):
        play_out(state := game.start(seed), [make_bot("normal", game, seed + seat) for seat in (0, 1)])
        wins += bool(state.winners)
    assert wins >= 22


def test_normal_destroys_an_amethyst_and_piles_its_monster():
    mine = {"field": ["Purge", "Amethyst", "Big", "Big"], "deck": ["Dot"] * 3}
    purge = "Purge,mystic,basic,,1,1,,Destroy a card in your field."
    state = position({"p0": mine, "track": [REVEALED_TROLL], "board": ["Big"]}, purge, mode="coop")
    assert {"choose Amethyst", "pile"} <= set(turn_of_normal(state))


@pytest.mark.parametrize("seed", range(4))
def test_normal_beats_random_from_either_seat(seed):
    game = cardwright.load("monster-fighters")
    state = game.start(seed)
    play_out(state, [make_bot("normal" if seat == seed % 2 else "random", game, seed) for seat in range(2)])
    assert state.winners == (seed % 2,)
