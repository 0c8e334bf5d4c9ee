"""The shortcuts and gauges give just what the core would."""

from random import Random

import pytest

from cardwright.effects.queries import holds, measure
from cardwright.rulebooks.play.rules import BY_THE_CORE
from cardwright.testing.walks import random_move
from tests.rulebooks.tables import game_of

GAMES = ["high-water", "lantern-court", "market-day", "go-fish", "kuhn-poker", "picnic", "hedge-war", "lighthouse"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_the_same_way_with_no_shortcuts(name):
    quick, slow = game_of(name, max_turns=25), game_of(name, max_turns=25)
    for plan in (plan for plans in slow.plans for plan in plans):
        plan.way, plan.by_face = BY_THE_CORE, False
    for seed in range(4):
        one, other, dice = quick.start(seed, events=[]), slow.start(seed, events=[]), Random(seed)
        while not one.over:
            seat, move = random_move(one, dice)
            assert (one.legal(seat), one.numbers, one.zones) == (other.legal(seat), other.numbers, other.zones)
            one.apply(seat, move)
            other.apply(seat, move)
        assert [it.view(0) for it in one.events] == [it.view(0) for it in other.events]


@pytest.mark.parametrize("name", GAMES)
def test_gauges_read_what_the_core_measures(name):
    game, dice = game_of(name, max_turns=12), Random(1)
    plans, state = [plan for plans in game.plans for plan in plans], game.start(1)
    tests = [it.test for it in (*plans, *game.rules.watches) if it.test]
    while not state.over:
        frame = state.text_frame(0, dice.randrange(game.players))
        frame.player, frame.it = dice.randrange(game.players), dice.randrange(len(state.face))
        assert [it.holds(state, frame, frame.player) for it in tests] == [
            holds(state, it.condition, frame) for it in tests
        ]
        assert all(it.gauge.of(state, frame, frame.player) == measure(state, it.gauge.amount, frame) for it in plans)
        state.apply(*random_move(state, dice))
