from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardwright
from cardwright.adapters.observation import Observer
from cardwright.adapters.pettingzoo import env, observe
from cardwright.catalogue.games import coded_names
from cardwright.testing.walks import moments

every_game = pytest.mark.parametrize("name", cardwright.game_names())


def play(environment, dice):
    """Play randomly to the end, and return all that the agents were shown."""
    shown = []
    for agent in environment.agent_iter():
        observation, reward, terminated, truncated, _ = environment.last()
        shown.append((agent, observation["observation"].tobytes(), reward, terminated, truncated))
        environment.step(None if terminated or truncated else dice.choice(observation["action_mask"].nonzero()[0]))
    return shown


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_passes_pettingzoos_own_tests(name):
    api_test(env(name), num_cycles=100)
    seed_test(lambda: env(name), num_cycles=100)


@every_game
def test_reseeding_a_used_environment_equals_a_fresh_one(name):
    used, fresh = env(name, options={"max_turns": 20}), env(name, options={"max_turns": 20})
    used.reset(seed=1)
    play(used, Random(1))
    for seed in (5, None):
        used.reset(seed=seed)
        fresh.reset(seed=seed)
        assert play(used, Random(2)) == play(fresh, Random(2))


@every_game
def test_an_observation_holds_nothing_that_its_seat_cannot_know(name):
    game = cardwright.load(name, options={"max_turns": 30})
    observer = Observer(game)
    for state in moments(game, 3, 8):
        for seat in range(game.players):
            assert observer.observe(state, seat) == observer.observe(state.determinize(seat, 9), seat)


@every_game
def test_a_bot_is_shown_just_what_the_environment_shows(name):
    environment, dice = env(name), Random(0)
    environment.reset(seed=2)
    for _ in range(18):
        shown, state = environment.last()[0], environment.game_state
        if state.over and name not in coded_names():
            break
        seen = observe(cardwright.Window(state, state.to_act[0]))
        assert all(np.array_equal(seen[key], shown[key]) for key in shown)
        environment.step(dice.choice(shown["action_mask"].nonzero()[0]))


def test_an_observation_is_laid_out_as_its_names_say():
    hearts = env("hearts")
    hearts.reset(seed=4)
    seen = dict(zip(hearts.observation_names(), hearts.observe("player_2")["observation"], strict=True))
    hand = {card["name"] for card in hearts.game_state.view(2)["zones"]["p2.hand"]["cards"]}
    assert {name[-2:] for name, count in seen.items() if name.startswith("+0 hand") and count == 1} == hand
    assert (seen["I am p2"], seen["+1 hand: count"]) == (1, 13)


def test_the_mask_is_int8_and_marks_the_engines_own_move_numbers():
    pit = env("mosh-pit", players=3)
    pit.reset(seed=7)
    state = cardwright.load("mosh-pit", 3).start(7)
    mask = pit.last()[0]["action_mask"]
    assert mask.dtype == np.int8
    assert list(mask.nonzero()[0]) == sorted(state.legal(state.to_act[0]))
    with pytest.raises(cardwright.IllegalMove):
        pit.step(0)


def test_max_turns_truncates_with_no_reward():
    pit = env("mosh-pit", options={"max_turns": 2})
    pit.reset(seed=0)
    assert [ending[2:] for ending in play(pit, Random(0))[-2:]] == [(0.0, False, True)] * 2


def test_rewards_are_shared_in_co_op():
    coop = env("monster-fighters", players=2, options={"mode": "coop", "difficulty": 5})
    coop.reset(seed=0)
    assert [ending[2:] for ending in play(coop, Random(0))[-2:]] == [(-1.0, True, False)] * 2


def test_it_renders_as_text():
    pit = env("mosh-pit", render_mode="ansi")
    pit.reset(seed=0)
    assert "Peek at a face-down card." in pit.render()
