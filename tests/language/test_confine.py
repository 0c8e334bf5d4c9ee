"""Confining an effect to its present targets, through the game that fires several at once."""

from tests.games.monster_fighters.realm import moves_in, play, position

ROWS = """\
Dropper,vanguard,basic,,1,1,,Discard a card.
Sweeper,vanguard,basic,,1,1,,Destroy a starter card in your discard. Discard a card.
Churner,vanguard,basic,,1,1,,Put a card on top of your deck. Restore your deck. Draw 9 cards.
Robber,vanguard,basic,,1,1,,Each other player discards a card.
Giver,vanguard,basic,,1,1,,Each other player draws a card.
"""


def spend_together(vanguards, mine=(), theirs=()):
    state = position({"p0": {"field": [*vanguards, *mine]}, "p1": dict(theirs), "track": ["Troll"]}, ROWS)
    return play(state, "battle", *(f"spend {name}" for name in vanguards), "fight 1")


def test_a_target_of_one_step_is_no_target_of_another_by_having_moved():
    state = play(spend_together(["Dropper", "Sweeper"], ["Dot", "Red"]), "choose Dot")
    assert moves_in(state) == ["choose Red"]


def test_a_target_that_is_shuffled_away_is_lost():
    state = play(spend_together(["Churner", "Dropper"], ["Red"]), "choose Red")
    assert not state.stack


def test_another_player_is_confined_to_their_own_targets():
    state = spend_together(["Giver", "Robber"], theirs={"field": ["Dot"], "deck": ["Red"]})
    assert (state.to_act, moves_in(state)) == ((1,), ["choose Dot"])
