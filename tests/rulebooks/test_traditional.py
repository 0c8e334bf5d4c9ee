"""Traditional games that aren't shipped. Between them they use most of the language."""

from random import Random

import pytest

from cardwright.testing import checks
from cardwright.testing.walks import random_move
from tests.rulebooks.tables import TRADITIONAL, game_of


@pytest.mark.parametrize("name", sorted(path.stem for path in TRADITIONAL.glob("*.md")))
def test_a_traditional_game_plays_to_its_end_and_keeps_its_secrets(name):
    state, dice, moves = game_of(name).start(2), Random(2), 0
    while not state.over:
        if moves % 9 == 0 and moves < 40:
            seat = dice.randrange(state.game.players)
            checks.moves_are_well_formed(state)
            checks.samples_a_possible_world(state, seat, dice)
            checks.keeps_secrets(state, seat, dice)
        if moves == 3:
            checks.refuses_illegal_moves(state, dice)
            checks.survives_pickling(state, dice)
        state.apply(*random_move(state, dice))
        moves += 1
    assert not state.unfinished
    assert state.winners
