import pytest

import cardwright
from cardwright.bots.driver import play_out
from cardwright.games.monster_mash.rules import FIRST_HAND, MASH


def played(levels, seed):
    game = cardwright.load("monster-mash", len(levels))
    state = game.start(seed)
    play_out(state, [cardwright.make_bot(level, game, 10 * seed + seat) for seat, level in enumerate(levels)])
    return state


@pytest.mark.parametrize("levels", [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(levels):
    assert sum(played(levels, seed).winners == (0,) for seed in range(10)) >= 8


@pytest.mark.parametrize("players", [2, 8])
def test_real_play_ends_far_below_the_turn_limit(players):
    for seed in range(4):
        state = played(["normal"] * players, seed)
        assert state.turns < state.game.max_turns / 3


def test_a_bot_misses_some_matches_and_mashes_on_some_that_are_not():
    game = cardwright.load("monster-mash")
    bot = cardwright.make_bot("easy", game, 1)
    mashed = {True: [], False: []}
    for seed in range(500):
        state = game.start(seed)
        state.apply(state.turn, 0)
        if state.racing():
            mashed[bool(state.match())].append(bot.choose(cardwright.Window(state, 0)) == MASH)
    assert 0.3 < sum(mashed[True]) / len(mashed[True]) < 0.8
    assert 0 < sum(mashed[False]) / len(mashed[False]) < 0.1


def test_hard_gives_the_biggest_stack_to_the_rival_nearest_to_winning():
    game = cardwright.load("monster-mash", 3, {"first": 0})
    for seed in range(200):
        state = game.start(seed)
        state.apply(0, state.parse(0, "flip 2"))
        if state.racing() and state.match():
            break
    state.take_top(FIRST_HAND + 2, FIRST_HAND + 1)
    state.apply(0, MASH)
    assert state.say(0, cardwright.make_bot("hard", game).choose(cardwright.Window(state, 0))) == "give 2 to p2"
