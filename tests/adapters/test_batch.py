import copy
import pickle

import numpy as np
import pytest

import cardwright
from cardwright.adapters.batch import Batch
from cardwright.adapters.pettingzoo import env
from cardwright.bots.driver import play_out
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


class First(cardwright.Bot):
    def choose(self, window):
        return np.int64(window.moves[0])


@pytest.mark.parametrize("opponents", [First, f"{__name__}:First"])
def test_ones_own_bot_can_be_the_opponent_and_answer_with_a_numpy_integer(opponents):
    batch, state = (
        Batch(cardwright.load("hearts"), 1, seed=4, opponents=opponents, seat=3),
        cardwright.load("hearts").start(4),
    )
    while state.to_act[0] != 3:
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert batch.view(0) == state.view(3)
    play_out(state, [First(state.game, 0)] * 4)
    assert state.over


def test_decks_hold_for_later_deals_and_bad_ones_change_nothing():
    game = cardwright.load("sonic-boom")
    decks = list(game.ready_decks)[:2]
    batch = Batch(game, 1, decks=decks)
    with pytest.raises(cardwright.CardwrightError, match="nonsense"):
        batch.reset(decks=["nonsense", None])
    assert batch.masks.any()
    batch.reset(5)
    state = game.start(5, decks)
    assert batch.view(0) == state.view(state.to_act[0])


def test_an_illegal_move_can_lose_its_game_alone():
    batch, twin = Batch("hearts", 2, on_illegal="lose"), Batch("hearts", 2)
    moves, mover = batch.masks.argmax(axis=1), batch.seats[1]
    batch.step([moves[0], -1])
    twin.step(moves)
    assert batch.done.tolist() == [False, True]
    assert batch.returns[1].tolist() == [-1 if seat == mover else 0 for seat in range(4)]
    assert (batch.observations[0] == twin.observations[0]).all()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"seat": 1}, "you play every seat"),
        ({"seat": 4, "opponents": "easy"}, "from 0 to 3"),
        ({"opponents": ["easy"] * 3}, "one bot for all"),
        ({"on_illegal": "loose"}, "Did you mean lose?"),
    ],
)
def test_a_bad_argument_says_what_would_work(arguments, advice):
    with pytest.raises(cardwright.CardwrightError, match=advice):
        Batch("hearts", 2, **arguments)
