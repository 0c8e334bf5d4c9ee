import pytest

from cardwright.bots.driver import play_out
from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot, tactics_for
from tests.games.sonic_boom.duel import play, position, starter_game

ROWS = """\
Brute,creature,monster,13,6,
Fox,creature,animal,9,4,
Pup,creature,animal,3,9,
Zap,sorcery,,,,Deal 3 damage to your opponent.
Slay,sorcery,,,,Destroy a creature.
"""


def choice(state):
    return state.say(0, make_bot("normal", state.game).choose(Window(state, 0)))


@pytest.mark.parametrize(
    ("mine", "theirs", "move"),
    [
        ({"field": ["Brute"]}, {"field": ["Fox"]}, "stance Brute attack"),
        ({"field": [{"card": "Fox", "stance": "attack"}]}, {"field": ["Brute", "Pup"]}, "attack Fox > Pup"),
        ({"field": [{"card": "Fox", "stance": "attack"}]}, {"field": ["Brute"]}, "end"),
        ({"hand": ["Pup"]}, {"field": ["Brute"]}, "play Pup as shield"),
        ({"hand": ["Pup"]}, {}, "play Pup"),
        ({"hand": ["Zap"]}, {"health": 3}, "play Zap"),
        ({"hand": ["Slay"], "field": [{"card": "Fox", "ready": False}]}, {}, "end"),
    ],
)
def test_normal_makes_the_plain_good_move(mine, theirs, move):
    assert choice(position(ROWS, p0=mine, p1=theirs)) == move


def test_normal_aims_a_card_at_the_best_enemy():
    state = position(ROWS, p0={"hand": ["Slay"], "field": ["Brute"]}, p1={"field": ["Pup", "Fox"]})
    assert choice(play(state, "play Slay")) == "choose Fox"


def test_prospects_favour_the_side_that_is_ahead():
    state = position(ROWS, p0={"field": ["Brute"]}, p1={"health": 60})
    tactics = tactics_for(state.game)
    assert 0 < tactics.prospects(state, 0) == -tactics.prospects(state, 1) < 1


def test_normal_beats_random():
    game, wins = starter_game(), 0
    for seed in range(40):
        state, seat = game.start(seed), seed % 2
        play_out(state, [make_bot("normal" if each == seat else "random", game, seed) for each in range(2)])
        wins += state.winners == (seat,)
    assert wins >= 34


def test_normal_weighs_a_discard_in_the_other_turn_without_reading_that_hand():
    rows = ROWS + 'Spite,creature,alien,1,1,"When this is destroyed, stun a creature. Your opponent discards a card."'
    state = position(rows, p0={"hand": ["Slay", "Zap"], "field": ["Brute"]}, p1={"field": ["Spite", "Pup"]})
    play(state, "play Slay", "choose Spite")
    assert state.say(1, make_bot("normal", state.game).choose(Window(state, 1))) == "choose Brute"
