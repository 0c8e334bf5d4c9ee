import re

import pytest

from cardwright import IllegalMove
from tests.games.sonic_boom.duel import play, position

ROWS = """\
Brute,creature,monster,13,6,
Fox,creature,animal,9,4,
Wall,creature,human,15,20,
Twin,creature,human,13,1,
Cactus,creature,alien,2,2,
"""
ARMED = {"card": "Brute", "stance": "attack"}


@pytest.mark.parametrize(
    ("first", "move", "reason"),
    [
        ([], "attack Brute > player", "only when they have no creatures left"),
        ([], "attack Fox > Wall", "Put Fox in attack stance first"),
        ([], "attack Brute > Fox", "a creature that you control"),
        ([], "stance Wall attack", "Your opponent controls Wall"),
        ([], "play Minotaur", "Minotaur is not in your hand"),
        ([], "play Dark Moon as shield", "Only a creature"),
        ([], "discard Twin", "only after ending your turn"),
        (["play Twin"], "stance Twin attack", "only just arrived"),
        (["play Twin"], "play Cactus", "slots are full"),
        (["stance Fox shield"], "stance Fox passive", "already changed stance"),
        (["retreat Fox"], "play Twin", "only retreat again or end your turn"),
    ],
)
def test_a_refused_move_says_why(first, move, reason):
    mine = {"field": [ARMED, "Fox"], "hand": ["Twin", "Cactus", "Dark Moon"]}
    state = play(position(ROWS, p0=mine, p1={"field": ["Wall"]}), *first)
    with pytest.raises(IllegalMove, match=re.escape(reason)):
        play(state, move)


def test_the_prompt_names_only_what_can_be_done():
    state = position(ROWS, p0={"hand": ["Fox"]})
    assert state.view(0)["prompt"] == "Play a card, or end your turn."
    assert play(state, "play Fox", "retreat Fox").view(0)["prompt"] == "End your turn."


def test_a_choice_that_turns_on_a_number_is_asked_in_the_words_of_the_card():
    state = position(ROWS + "Jab,sorcery,,,,Give a creature -3 attack.", p0={"hand": ["Jab"], "field": ["Fox"]})
    assert play(state, "play Jab").view(0)["prompt"] == "Jab: give a creature -3 attack. Choose which."
