import copy
import pickle

import numpy as np
import pytest
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import cardwright
from cardwright.adapters.batch import Batch
from cardwright.adapters.gymnasium import env as seat_env
from cardwright.adapters.gymnasium import vector_env
from cardwright.adapters.pettingzoo import env
from cardwright.catalogue.games import built_in

SHORT = {"max_turns": 6}
copiers = pytest.mark.parametrize("copied", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])


def any_legal(masks, dice):
    return (dice.random(masks.shape) * masks).argmax(axis=1)


@pytest.mark.parametrize("name", [*built_in(), "lantern-court"])
def test_a_batch_shows_what_pettingzoo_shows_through_the_ends_of_games(name):
    batch, dice = Batch(name, 3, seed=10, options=SHORT), np.random.default_rng(0)
    arrays = batch.observations, batch.masks, batch.seats, batch.returns, batch.done
    tables, seeds, ended = [env(name, options=SHORT) for _ in range(3)], iter(range(10, 99)), 0
    for table in tables:
        table.reset(seed=next(seeds))
    observations, masks, seats, returns, done = arrays
    while ended < 4:
        for at, table in enumerate(tables):
            seen = table.last()[0]
            assert table.agent_selection == f"player_{seats[at]}"
            assert (observations[at] == seen["observation"]).all()
            assert (masks[at] == seen["action_mask"]).all()
        moves = any_legal(masks, dice)
        batch.step(moves)
        for at, table in enumerate(tables):
            table.step(moves[at])
            state = table.game_state
            assert (done[at], batch.truncated[at]) == (state.over, state.unfinished)
            assert list(returns[at]) == pytest.approx(state.returns)
            if state.over:
                table.reset(seed=next(seeds))
                ended += 1


def test_bots_play_the_other_seats_and_beat_random_moves():
    batch, dice, results = Batch("sonic-boom", 4, opponents="normal", seat=1), np.random.default_rng(0), []
    while len(results) < 8:
        assert (batch.seats == 1).all()
        batch.step(any_legal(batch.masks, dice))
        results += batch.returns[batch.done, 1].tolist()
    assert np.mean(results) < -0.5


@pytest.mark.parametrize("spoil", [lambda moves: [*moves[:2], -1], lambda moves: moves[:2], lambda moves: moves * 1.0])
def test_one_bad_move_changes_no_game(spoil):
    batch, twin = Batch("hearts", 3), Batch("hearts", 3)
    moves = batch.masks.argmax(axis=1)
    with pytest.raises(cardwright.IllegalMove):
        batch.step(spoil(moves))
    assert (batch.masks == twin.masks).all()
    batch.step(moves)
    twin.step(moves)
    assert (batch.observations == twin.observations).all()


@copiers
def test_a_copied_batch_plays_on_by_itself(copied):
    batch = Batch("sonic-boom", 2, opponents="normal")
    twin, before, moves = copied(batch), batch.observations.copy(), batch.masks.argmax(axis=1)
    twin.step(moves)
    assert (batch.observations == before).all()
    batch.step(moves)
    assert (twin.observations == batch.observations).all()
    assert (twin.observations != before).any()


@copiers
def test_a_pettingzoo_environment_can_be_copied(copied):
    table = env("monster-fighters")
    table.reset(seed=1)
    twin, move = copied(table), table.last()[0]["action_mask"].argmax()
    twin.step(move)
    table.step(move)
    assert (twin.last()[0]["observation"] == table.last()[0]["observation"]).all()


def test_the_vector_environment_keeps_to_its_spaces_and_reports_episodes():
    tables = RecordEpisodeStatistics(vector_env("mosh-pit", 4, opponents="random"))
    (seen, _), dice, episodes = tables.reset(seed=0), np.random.default_rng(0), 0
    assert (seen["observation"] == Batch("mosh-pit", 4, opponents="random").observations).all()
    while episodes < 6:
        seen, rewards, terminated, truncated, infos = tables.step(any_legal(seen["action_mask"], dice))
        assert seen in tables.observation_space
        assert not rewards[~terminated].any()
        for at in np.flatnonzero(terminated | truncated):
            assert infos["final_obs"][at] in tables.single_observation_space
            assert infos["episode"]["r"][at] == rewards[at]
            episodes += 1


def test_the_single_environment_plays_the_batchs_game_and_ends_on_its_last_sight():
    table, batch = seat_env("sonic-boom", seat=1), Batch("sonic-boom", 1, seed=3, opponents="normal", seat=1)
    (seen, _), dice, terminated = table.reset(seed=3), np.random.default_rng(0), False
    while not terminated:
        assert seen in table.observation_space
        assert (seen == batch.observations[0]).all()
        moves = any_legal(table.action_masks()[None], dice)
        seen, reward, terminated, truncated, _ = table.step(moves[0])
        batch.step(moves)
    assert (reward, truncated) == (-1.0, False)
    assert (seen == batch.final_observations(1)[0]).all()
