"""The shortcuts and gauges give just what the core would."""

from random import Random

import pytest

from cardwright.effects.game import IN_HAND
from cardwright.effects.program import UNSET
from cardwright.effects.queries import describes, holds, measure, pool_of, seats_meant
from cardwright.rulebooks.play.faces import goes_by_face
from cardwright.rulebooks.play.plans import BY_THE_CORE
from cardwright.testing.walks import random_move
from tests.rulebooks.tables import game_of

GAMES = ["high-water", "lantern-court", "market-day", "go-fish", "kuhn-poker", "picnic", "hedge-war", "lighthouse"]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_goes_the_same_way_with_no_shortcuts_and_with_no_listener(name):
    quick, slow = game_of(name, max_turns=25), game_of(name, max_turns=25)
    slow.plans.starts = [UNSET] * len(slow.faces)
    for plan in (plan for plans in slow.plans.steps for plan in plans):
        plan.way, plan.by_face, plan.by_one_face = BY_THE_CORE, False, False
    for seed in range(3):
        states, dice = [quick.start(seed, events=[]), slow.start(seed, events=[]), quick.start(seed)], Random(seed)
        while not states[0].over:
            seat, move = random_move(states[0], dice)
            one, other, unheard = [(it.legal(seat), it.numbers, it.zones, it.known, it.ruled_out) for it in states]
            assert one == other == unheard
            for state in states:
                state.apply(seat, move)
        assert [it.view(0) for it in states[0].events] == [it.view(0) for it in states[1].events]


@pytest.mark.parametrize("name", [*GAMES, "whist"])
def test_plans_read_the_table_as_the_core_does(name):
    game, dice = game_of(name, max_turns=10), Random(1)
    plans, state = [plan for plans in game.plans.steps for plan in plans], game.start(1)
    tests = [it.test for it in (*plans, *game.plans.watches) if it.test]
    narrowings = [it for action in game.plans.actions for it in action.narrowings]
    sieves = [it.sieve for it in (*plans, *narrowings) if goes_by_face(it.sieve.selector)]
    while not state.over:
        frame = state.text_frame(0, dice.randrange(game.players))
        frame.player, frame.it = dice.randrange(game.players), dice.randrange(len(state.face))
        they, card = frame.player, dice.choice(state.cards_in(IN_HAND, frame.seat) or [0])
        assert [it.holds(state, frame, they) for it in tests] == [holds(state, it.condition, frame) for it in tests]
        for plan in plans:
            assert plan.gauge.of(state, frame, they) == measure(state, plan.gauge.amount, frame)
            assert plan.players.of(state, frame, they) == seats_meant(state, plan.players.who, frame)
        for sieve in sieves:
            assert sieve.pool(state, frame) == pool_of(state, sieve.selector, frame)
            assert sieve.faces(state, frame) >> state.face[card] & 1 == describes(state, sieve.selector, card, frame)
        state.apply(*random_move(state, dice))
