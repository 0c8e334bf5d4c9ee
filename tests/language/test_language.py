"""The shared sentence shapes, played out in Sonic Boom's words."""

import json
from pathlib import Path

import pytest

import cardwright
from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.positions import Given
from cardwright.games.sonic_boom.cards.vocabulary import WORDS
from cardwright.language.compiler import compile_text
from cardwright.language.errors import TextError
from cardwright.language.vocabulary import Term, Vocabulary
from cardwright.records.scenario import with_rows

BOX = open_box("sonic-boom")
ROWS = """name,type,species,attack,defense,text
Imp,creature,monster,2,2,
Ogre,creature,monster,9,4,
Scout,creature,human,3,3,
Spell,sorcery,,,,"{}"
"""
POSITION = {
    "p0.hand": ["Spell", "Scout"],
    "p0.field": ["Imp"],
    "p0.deck": ["Ogre", "Ogre"],
    "p1.hand": ["Imp"],
    "p1.field": ["Ogre", "Scout"],
    "p1.deck": ["Imp"],
}


def cast(text, *moves, seed=0, **given):
    game = BOX.build(with_rows(BOX, starter_set("sonic-boom"), ROWS.format(text)))
    state = game.new_state(seed)
    BOX.positions.arrange(state, 0, Given(game, POSITION | {key.replace("_", "."): v for key, v in given.items()}))
    for move in ("play Spell", *moves):
        state.apply(state.to_act[0], state.parse(state.to_act[0], move))
    return state


def health(state):
    position = BOX.positions.describe(state)
    return position["p0.health"], position["p1.health"]


def offered(state):
    return {state.say(state.to_act[0], move) for move in state.legal(state.to_act[0])}


@pytest.mark.parametrize(
    ("text", "moves", "expected"),
    [
        ("GAIN two Health!", [], (102, 100)),
        ("Lose 1 health and deal 3 damage to your opponent, then gain 10 health.", [], (109, 97)),
        ("Each player loses 4 health.", [], (96, 96)),
        ("Your opponent loses 4 health and gains 1 health.", [], (100, 97)),
        ("Your opponent loses 4 health and gain 1 health.", [], (101, 96)),
        ("Gain 2 health for each monster.", [], (104, 100)),
        ("Gain 2 health for each enemy creature with 4 or less attack.", [], (102, 100)),
        ("Gain health equal to the number of your creatures.", [], (101, 100)),
        ("Stun a creature. Gain health equal to its attack.", ["choose Ogre"], (109, 100)),
        ("Stun a creature. If it is a human, gain 1 health. Otherwise, lose 1 health.", ["choose Imp"], (99, 100)),
        ("If you have no humans, gain 1 health. Otherwise, lose 1 health.", [], (101, 100)),
        ("If there are 3 or more creatures, gain 1 health.", [], (101, 100)),
        ("If your opponent has 99 or less health, gain 1 health.", [], (100, 100)),
        ("You may lose 1 health. If you do, deal 5 damage to your opponent.", ["accept"], (99, 95)),
        ("You may lose 1 health. If you do, deal 5 damage to your opponent.", ["decline"], (100, 100)),
        ("You may discard a card. If you do, gain 5 health.", ["choose Scout"], (105, 100)),
        ("Destroy an alien. If you do, gain 5 health.", [], (100, 100)),
        ("Destroy up to two monsters. Gain 1 health for each creature.", ["choose Ogre", "decline"], (102, 100)),
        ("Destroy all enemy creatures. Gain 1 health for each creature.", [], (101, 100)),
        ("Destroy two random creatures. Gain 1 health for each creature.", [], (101, 100)),
    ],
)
def test_a_sentence_does_what_it_says(text, moves, expected):
    state = cast(text, *moves)
    assert health(state) == expected
    assert "end" in offered(state)


def test_otherwise_covers_what_no_line_of_a_roll_did():
    text = "Roll a die. On 1, lose 1 health. On 5 or more, gain health equal to the roll. Otherwise, lose 9 health."
    assert {health(cast(text, seed=seed))[0] for seed in range(25)} == {99, 91, 105, 106}


def test_another_players_choice_is_theirs_to_make():
    state = cast("Your opponent discards a card.")
    assert (state.to_act, offered(state)) == ((1,), {"discard Imp"})


def test_an_empty_choice_from_a_hidden_hand_is_still_asked_so_that_it_tells_nothing():
    assert offered(cast("Your opponent discards a human.")) == {"decline"}
    assert "end" in offered(cast("Your opponent discards a human.", p1_hand=[]))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Retrun a creature to its owner's hand.", 'Did you mean "Return a creature to its owner\'s hand."'),
        ("Gain 5.", "stops too soon"),
        ("Draw damage.", "Did you mean"),
        ("Gain 5000 health.", "up to 999"),
        ("You may draw a card and gain 2 health.", "two ways"),
        ("If there are 2 monsters, draw a card.", "two ways"),
        ("Your opponent discards a card from your hand.", 'Say "their"'),
        ("Discard a card from their hand.", 'Say "your"'),
        ("Destroy it.", "named before it"),
        ("On 4 or more, draw a card.", "No die"),
        ("Draw a card. Otherwise, draw a card.", "must follow"),
        ("Gain 1 health for each monster in your hand.", "hidden"),
        ("Stun a creature in your hand.", "in that place"),
        ("Reveal your hand for each monster.", "number to multiply"),
        ("Monsters can't attack and +1 defense.", "Give each a sentence"),
    ],
)
def test_text_that_cannot_be_played_says_why(text, reason):
    with pytest.raises(TextError) as error:
        compile_text(text, WORDS)
    assert reason in str(error.value)


def test_a_sentence_that_the_grammar_reads_in_two_ways_is_refused():
    nouns = {"card": Term(), "power": Term(1), "power card": Term(2)}
    words = Vocabulary(verbs=WORDS.verbs, nouns=nouns, adjectives={"power": Term(4)})
    assert compile_text("Destroy a power.", words).steps
    with pytest.raises(TextError, match="two ways"):
        compile_text("Destroy a power card.", words)


RELEASED = json.loads(Path(__file__).with_name("released_texts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", RELEASED)
def test_every_released_text_is_still_understood(game):
    """New grammar can make old text ambiguous. Add new starter texts to the file, and never take any out."""
    for text in RELEASED[game]:
        script = compile_text(text, open_box(game).sheet.vocabulary)
        assert script.abilities or script.modifiers
    assert {face.word("text") for face in cardwright.load(game).faces} - {""} <= set(RELEASED[game])
