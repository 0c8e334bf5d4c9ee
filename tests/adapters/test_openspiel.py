import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import cardwright
import cardwright.adapters.openspiel
from cardwright.catalogue.games import coded_names, open_box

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


def test_the_information_state_tensor_remembers_a_seats_own_moves():
    game, dice = pyspiel.load_game("cardwright_hearts"), np.random.RandomState(1)
    state = dealt(game, dice)
    seat, move = state.current_player(), state.legal_actions()[0]
    state.apply_action(move)
    size, tensor = game.observation_tensor_size(), state.information_state_tensor(seat)
    assert len(tensor) == game.information_state_tensor_size()
    assert tensor[:size] == state.observation_tensor(seat)
    assert np.flatnonzero(tensor[size:]).tolist() == [move, game.num_distinct_actions()]
    assert not any(state.information_state_tensor((seat + 1) % 4)[size:-4])
    world = state.resample_from_infostate(seat, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
    assert world.information_state_tensor(seat) == tensor


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    "load",
    [
        lambda seat: pyspiel.load_game(f"cardwright_monster_mash(first={seat},players=3)"),
        lambda seat: pyspiel.load_game("cardwright_monster_mash", {"first": seat}),
        lambda seat: pyspiel.load_game("cardwright_monster_mash", {"first": str(seat)}),
        lambda seat: pyspiel.load_game(f"cardwright_monster_mash(first=p{seat})"),
    ],
)
def test_a_game_with_a_first_seat_is_serialized(load, seat):
    game = load(seat)
    state = dealt(game, np.random.RandomState(0))
    _, twin = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert twin.current_player() == state.current_player() == seat
    assert pyspiel.load_game(str(game)).get_parameters() == game.get_parameters()


def test_a_random_first_seat_and_openspiels_own_games_load_as_ever():
    assert pyspiel.load_game("cardwright_monster_mash(first=random)").get_parameters()["first"] == "random"
    assert pyspiel.load_game("kuhn_poker(players=3)").num_players() == 3
    assert pyspiel.load_game("kuhn_poker", {"players": 4}).num_players() == 4


def test_an_edited_sheet_is_read_again_and_an_earlier_game_keeps_its_cards(tmp_path):
    sheet, starter = tmp_path / "cards.csv", open_box("sonic-boom").cards.read_text()
    sheet.write_text(starter)
    before = pyspiel.load_game("cardwright_sonic_boom", {"cards": str(sheet)})
    sheet.write_text(starter + starter.splitlines()[1].replace(",", " Again,", 1) + "\n")
    after = pyspiel.load_game("cardwright_sonic_boom", {"cards": str(sheet)})
    assert after.num_distinct_actions() > before.num_distinct_actions()
    assert len(dealt(before, np.random.RandomState(0)).observation_tensor(0)) == before.observation_tensor_size()
