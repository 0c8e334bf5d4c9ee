import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import FlattenObservation, RecordEpisodeStatistics

import cardwright
from cardwright.adapters.batch import Batch
from cardwright.adapters.gymnasium import env as seat_env
from cardwright.adapters.gymnasium import vector_env
from tests.adapters.test_batch import any_legal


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
    with pytest.raises(cardwright.CardwrightError, match="reset"):
        table.step(0)


@pytest.mark.parametrize("name", ["sonic-boom", "kuhn-poker"])
def test_gymnasiums_own_checker_passes_once_an_illegal_move_loses(name):
    table = gymnasium.make("cardwright/Seat-v0", game=name, opponents="random", on_illegal="lose").unwrapped
    check_env(table)
    table.reset(seed=0)
    assert table.action_masks()[table.action_space.sample(table.action_masks())]


def test_workers_with_neighbouring_seeds_share_no_deal_and_repeat_their_own():
    def openings(seed):
        table = seat_env("hearts", opponents="random")
        return [table.reset(seed=None if at else seed)[0].tobytes() for at in range(5)]

    assert len({*openings(0), *openings(1), *openings(2)}) == 15
    assert openings(1) == openings(1)


def test_resetting_in_the_next_step_shows_the_last_sight_and_then_ignores_a_move():
    later = vector_env("mosh-pit", 1, opponents="random", autoreset_mode="NextStep")
    at_once, terminated = vector_env("mosh-pit", 1, opponents="random"), [False]
    FlattenObservation(later).reset(seed=2)
    at_once.reset(seed=2)
    while not terminated[0]:
        moves = later.action_masks().argmax(axis=1)
        last, _, terminated, _, _ = later.step(moves)
        first, _, _, _, infos = at_once.step(moves)
    assert (last["observation"][0] == infos["final_obs"][0]["observation"]).all()
    seen, rewards, terminated, _, _ = later.step(np.array([-1]))
    assert (seen["observation"] == first["observation"]).all()
    assert (rewards[0], terminated[0]) == (0, False)


def test_reset_takes_decks_and_refuses_any_other_option():
    table = seat_env("sonic-boom", render_mode="ansi")
    decks = list(table.batch.game.ready_decks)[:2]
    wanted = Batch("sonic-boom", 1, seed=1, opponents="normal", decks=decks).observations[0]
    assert (table.reset(seed=1)[0] != wanted).any()
    assert (table.reset(seed=1, options={"decks": decks})[0] == wanted).all()
    assert "hand" in table.render()
    with pytest.raises(cardwright.CardwrightError, match="reset_mask"):
        table.reset(options={"reset_mask": [True]})
