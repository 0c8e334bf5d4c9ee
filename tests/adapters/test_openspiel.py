import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import cardwright
import cardwright.adapters.openspiel
from cardwright.catalogue.games import coded_names

every_game = pytest.mark.parametrize("name", [f"cardwright_{n.replace('-', '_')}" for n in cardwright.game_names()])


def dealt(game, dice):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(dice.choice(state.legal_actions()))
    return state


@every_game
def test_it_passes_openspiels_random_sim_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name, {"max_turns": 8}), num_sims=2, serialize=True, verbose=False)


@every_game
def test_openspiels_ismcts_plays_it(name):
    game, dice = pyspiel.load_game(name, {"max_turns": 4}), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, dice), 2.0, 4, random_state=dice)
    state, moves = dealt(game, dice), 0
    while not state.is_terminal():
        state.apply_action(bot.step(state))
        moves += 1
    is_coded = name.removeprefix("cardwright_").replace("_", "-") in coded_names()
    assert moves >= 4 or (not is_coded and any(state.returns()))
    assert len(state.returns()) == game.num_players()


def test_resampling_keeps_a_players_information_and_changes_the_rest():
    dice = np.random.RandomState(1)
    state = dealt(pyspiel.load_game("cardwright_hearts"), dice)
    for _ in range(20):
        state.apply_action(dice.choice(state.legal_actions()))
    world = state.resample_from_infostate(2, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    assert world.information_state_string(2) == state.information_state_string(2)
    assert world.observation_tensor(2) == state.observation_tensor(2)
    assert world.observation_string(1) != state.observation_string(1)
    assert world.history() == []


def test_players_and_options_are_parameters():
    game = pyspiel.load_game("cardwright_mosh_pit(players=5,mode=match)")
    assert game.num_players() == 5
    assert "target: 7" in dealt(game, np.random.RandomState(0)).observation_string(0)
