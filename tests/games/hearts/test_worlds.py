from random import Random

import cardwright
from cardwright.games.hearts.rules import HAND, SUIT


def test_a_sampled_hand_never_holds_a_suit_that_its_player_failed_to_follow():
    game, dice, checked = cardwright.load("hearts"), Random(2), 0
    for seed in range(5):
        state, voids = game.start(seed), set()
        while not state.over:
            seat = state.to_act[0]
            move = dice.choice(state.legal(seat))
            if not state.passing and not state.is_leading() and SUIT[move] != SUIT[state.best]:
                voids.add((seat, SUIT[state.best]))
            state.apply(seat, move)
            world = state.determinize(dice.randrange(4), seed)
            for holder, suit in voids:
                assert suit not in [SUIT[world.face[card]] for card in world.zones[HAND + holder]]
                checked += 1
    assert checked > 100
