"""A move that may be taken back must have told its maker nothing, or they could peek and then play otherwise."""

import os
from random import Random

import pytest

from cardwright.catalogue.games import shipped_rulebooks
from cardwright.testing.walks import random_move
from tests.rulebooks.tables import game_of

# More can be tried with CARDWRIGHT_TAKE_BACKS=1000.
MOVES = int(os.environ.get("CARDWRIGHT_TAKE_BACKS", "25"))


def made(state, seat, move):
    """What the seat then sees and may do, or None if the move would stand."""
    after = state.clone()
    after.events = []
    after.apply(seat, move)
    stands = after.over or any(event.irreversible for event in after.events)
    return None if stands else (after.view(seat), after.legal(seat))


@pytest.mark.parametrize("name", [*shipped_rulebooks(), "cheat", "gin", "golf"])
def test_a_move_that_can_be_taken_back_goes_the_same_way_whatever_the_hidden_cards_are(name):
    game, dice = game_of(name), Random(1)
    state = game.start(0)
    for seed in range(MOVES):
        state = game.start(seed) if state.over else state
        seat, move = random_move(state, dice)
        if seen := made(state, seat, move):
            assert made(state.determinize(seat, seed), seat, move) == seen, state.say(seat, move)
        state.apply(seat, move)
