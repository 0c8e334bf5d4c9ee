"""Where a text asks something, the table says what, and `normal` gives the sensible answer."""

import pytest

from cardwright import Window, make_bot
from tests.language.playing import TABLES, parts

DUEL, FIGHTERS = "sonic-boom", "monster-fighters"
SEARCH = "You may add a monster from your deck to your hand."
COUNTER = "When {} plays a sorcery, you may cancel it."
# Game, type, text, position, moves, words of the prompt, and the answer.
CASES = [
    (DUEL, "sorcery", SEARCH, "p0.deck+=Troll", "play Zork", "do you want to begin a search", "accept"),
    (DUEL, "sorcery", SEARCH, "p0.deck+=Troll", "play Zork, accept", "Choose which", "choose Troll"),
    (DUEL, "creature", COUNTER.format("your opponent"), "", "end, play Cure", "do you want to cancel", "accept"),
    (DUEL, "creature", COUNTER.format("a player"), "", "play Cure", "do you want to cancel", "decline"),
    (
        DUEL,
        "sorcery",
        "Choose a creature. Destroy all other creatures.",
        "",
        "play Zork",
        "then destroy",
        "choose Scout",
    ),
    (DUEL, "sorcery", "Destroy an enemy creature of their choice.", "", "play Zork", "to destroy", "choose Grey"),
    (
        DUEL,
        "sorcery",
        "Destroy a creature unless its owner pays 2 health.",
        "",
        "play Zork, Ogre",
        "lose 2 health",
        "accept",
    ),
    (DUEL, "sorcery", "Choose one: lose 9 health; or gain 9 health.", "", "play Zork", "choose one", "choose option 2"),
    (
        FIGHTERS,
        "mystic",
        "Choose a card on your field. Discard all other cards.",
        "",
        "activate Zork",
        "then discard",
        "choose Green",
    ),
    (
        FIGHTERS,
        "mystic",
        "Steal a card from an opponent, they pick.",
        "p1.field=Big Elk",
        "activate Zork, p1",
        "then put",
        "choose Elk",
    ),
    (
        FIGHTERS,
        "specialist",
        "When another player activates a Mage, you may cancel it.",
        "p1.field=Wiz",
        "draw, end, activate Wiz",
        "cancel",
        "accept",
    ),
    (
        FIGHTERS,
        "specialist",
        "When you activate a Mage, you may cancel it.",
        "p0.field=Zork Wiz",
        "activate Wiz",
        "cancel",
        "decline",
    ),
]


@pytest.mark.parametrize(("game", "kind", "text", "given", "moves", "asked", "answer"), CASES)
def test_a_choice_is_prompted_for_and_made_sensibly(game, kind, text, given, moves, asked, answer):
    state, _ = TABLES[game]({"name": "Zork", "type": kind, "text": text}, parts(given), parts(moves)).played(0)
    (seat,) = state.to_act
    assert asked in state.game.narrator.prompt(state, seat)
    assert state.say(seat, make_bot("normal", state.game).choose(Window(state, seat))) == answer
