import numpy as np
import pytest

from cardwright.catalogue.experiment import Experiment
from cardwright.lab.card_effects import UNKNOWN, Columns, Holdings, card_effects
from cardwright.lab.stats import rate
from tests.lab.helpers import balance
from tests.lab.high_card import BOX, DIE, cards

FACES = 24
RUNS = 200
# With a true rate of 5%, more than this many of 200 runs raise an alarm about once in a hundred.
MOST_ALARMS = 18


def trial_of(players: int) -> Experiment:
    return Experiment(BOX.build(cards([0] * FACES), players))


def holdings_of(hands: np.ndarray, won: np.ndarray) -> Holdings:
    holdings = Holdings(hands.shape[1], Columns(FACES))
    winners = [tuple(seat for seat, flag in enumerate(row) if flag) for row in won.tolist()]
    holdings.count(list(zip(hands.tolist(), winners, strict=True)))
    return holdings


def dealt(rng: np.random.Generator, games: int, players: int, hand: int) -> np.ndarray:
    return rng.random((games, FACES)).argsort()[:, : players * hand].reshape(games, players, hand)


def test_a_planted_card_ranks_first_with_its_true_effect():
    figures = balance(BOX.build(cards([0] * 6 + [DIE] + [0] * 3)), 2500)
    best = figures.effects[0]
    assert figures.name(best.face) == "Card 6"
    # Its holder always wins. With another card in its place, the rival has it 2 times in 8, and else it is even.
    assert best.change.low < 1 - 6 / 8 / 2 < best.change.high
    assert best.change.reach < 0.06
    assert best.change.low > figures.effects[1].change.high


@pytest.mark.parametrize(
    ("players", "hand", "together", "chance"),
    [(2, 12, False, 0), (4, 2, False, 0), (3, 4, True, 0.5), (2, 1, True, 0.95)],
    ids=["all cards dealt", "four rivals", "co-op", "rare cards and rare losses"],
)
def test_identical_cards_raise_false_alarms_no_more_often_than_stated(players, hand, together, chance):
    experiment, alarms = trial_of(players), 0
    for seed in range(RUNS):
        rng = np.random.default_rng(seed)
        won = rng.integers(players, size=(200, 1)) == np.arange(players)
        if together:
            won = np.repeat(rng.random((200, 1)) < chance, players, axis=1)
        hands = dealt(rng, 200, players, hand)
        effects = card_effects(holdings_of(hands, won), experiment)
        assert all(effect.measured for effect in effects)
        alarms += any(effect.change.beyond(0) for effect in effects)
    assert alarms <= MOST_ALARMS


def test_intervals_are_no_wider_than_they_need_to_be():
    experiment, values, reaches = trial_of(2), [], []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        won = rng.integers(2, size=(500, 1)) == np.arange(2)
        for effect in card_effects(holdings_of(dealt(rng, 500, 2, 12), won), experiment):
            values.append(effect.change.value)
            reaches.append(effect.change.reach)
    # 3.08 standard errors leave 5% over 24 cards.
    assert np.mean(reaches) / np.std(values) == pytest.approx(3.08, rel=0.1)


def test_a_card_that_only_the_favoured_seat_can_get_is_not_credited_with_the_seat():
    rng = np.random.default_rng(0)
    hands = np.stack([rng.integers(0, 13, (4000, 1)), rng.integers(11, FACES, (4000, 1))], axis=1)
    won = (rng.random((4000, 1)) < 0.8) == np.array([True, False])
    effects = card_effects(holdings_of(hands, won), trial_of(2))
    assert all(effect.measured and not effect.change.beyond(0) for effect in effects)


def test_with_prices_a_card_is_judged_against_its_cost():
    experiment, rng = trial_of(2), np.random.default_rng(0)
    experiment.prices = {face: face // 4 for face in range(FACES)}
    worth = np.array([0.06 * price for price in experiment.prices.values()])
    worth[0] += 0.15
    hands = dealt(rng, 20_000, 2, 1)
    won = (rng.random((20_000, 1)) < 0.5 + worth[hands[:, 0]] - worth[hands[:, 1]]) == np.array([True, False])
    best, *rest = card_effects(holdings_of(hands, won), experiment)
    assert best.face == 0
    assert best.change.low < 0.15 < best.change.high
    assert all(effect.change.low < 0 for effect in rest)


def test_a_card_is_compared_only_with_its_group_when_each_group_has_fixed_slots():
    rng = np.random.default_rng(0)
    hands = np.stack([rng.integers(0, 4, (2000, 2)), rng.integers(4, FACES, (2000, 2))], axis=2)
    holdings, experiment = holdings_of(hands, rng.integers(2, size=(2000, 1)) == np.arange(2)), trial_of(2)
    assert not any(effect.measured for effect in card_effects(holdings, experiment))
    experiment.groups = {face: "few" if face < 4 else "many" for face in range(FACES)}
    assert all(effect.measured for effect in card_effects(holdings, experiment))


def test_too_few_games_measure_nothing():
    assert {effect.change for effect in balance(BOX.build(cards([0] * 10)), 12).effects} == {UNKNOWN}


def test_a_rate_has_wilsons_interval():
    assert tuple(vars(rate(81, 263)).values()) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert rate(0, 20).high == pytest.approx(0.1611, abs=1e-4)
