from random import Random

import pytest

import cardwright

pyspiel = pytest.importorskip("pyspiel")

DEALS = 1000


def deal_both(ours, theirs, dice, stacked):
    """The same hands and passing direction on both tables."""
    names = [face.name for face in ours.faces]
    their_state = theirs.new_initial_state()
    direction = dice.randrange(4)
    their_state.apply_action(direction)
    cards = dice.sample(range(52), 52)
    if stacked:
        # Shuffles almost never deal a hand of nothing but points, which has rules of its own.
        cards.sort(key=lambda card: their_state.action_to_string(0, card) in ("QS", *names[39:]))
    hands = [cards[13 * seat : 13 * seat + 13] for seat in range(4)]
    for at in range(52):
        their_state.apply_action(hands[at % 4][at // 4])
    our_state = ours.new_state(0)
    our_state.deal_hands([[names.index(their_state.action_to_string(0, c)) for c in hand] for hand in hands], direction)
    return our_state, their_state


def test_a_thousand_deals_have_the_same_legal_moves_and_scores():
    ours, theirs, dice = cardwright.load("hearts"), pyspiel.load_game("hearts"), Random(1)
    moons = 0
    for deal in range(DEALS):
        our_state, their_state = deal_both(ours, theirs, dice, stacked=deal % 10 == 0)
        while not their_state.is_terminal():
            seat = their_state.current_player()
            assert our_state.to_act[0] == seat
            our_moves = {our_state.say(seat, move).split()[1]: move for move in our_state.legal(seat)}
            their_moves = {their_state.action_to_string(action): action for action in their_state.legal_actions()}
            assert our_moves.keys() == their_moves.keys()
            card = dice.choice(sorted(our_moves))
            our_state.apply(seat, our_moves[card])
            their_state.apply_action(their_moves[card])
        assert our_state.over
        assert list(our_state.scores) == [26 - payoff for payoff in their_state.returns()]
        moons += our_state.ending == "the moon was shot"
    assert moons > 0
