import pickle

import pytest

from cardwright import Window, load, make_bot
from cardwright.bots.window import glance


@pytest.mark.parametrize("name", ["sonic-boom", "monster-fighters", "mosh-pit"])
def test_tactics_that_only_glance_change_nothing_and_see_no_more_than_in_a_copy(name):
    game = load(name)
    state, bots = game.start(3), [make_bot("normal", game, seat) for seat in range(game.players)]
    while not state.over:
        seat = state.to_act[0]
        window = Window(state, seat)
        before = pickle.dumps([state.zones, state.where, state.known, state.ruled_out, state.face, state.view(seat)])
        move = bots[seat].choose(window)
        after = pickle.dumps([state.zones, state.where, state.known, state.ruled_out, state.face, state.view(seat)])
        assert pickle.loads(before) == pickle.loads(after)
        assert glance(window).face == window.state.face
        state.apply(seat, move)
