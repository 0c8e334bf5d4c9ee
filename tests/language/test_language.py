"""The shared sentence shapes, played out in Sonic Boom's words."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import cardwright
from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.positions import Given
from cardwright.games.sonic_boom.cards.vocabulary import WORDS
from cardwright.language.compiler import Context, compile_text, compiled
from cardwright.language.errors import TextError
from cardwright.language.vocabulary import term
from cardwright.records.scenario import with_rows

BOX = open_box("sonic-boom")
ROWS = """name,type,species,attack,defense,text
Imp,creature,monster,2,2,
Ogre,creature,monster,9,4,
Scout,creature,human,3,3,
Spell,sorcery,,,,"{}"
"""
SORCERY = Context("Spell", "sorcery")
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
        ("Choose one: +4 HP; or 7 dmg to opp.", ["choose option 2"], (100, 93)),
        (
            "Choose two: gain 1 health; lose 2 health; or gain 4 health.",
            ["choose option 3", "choose option 1"],
            (105, 100),
        ),
        ("Target player loses 5 life.", ["choose p0"], (95, 100)),
        ("Choose a number from 1 to 3. Lose that much health.", ["choose number 2"], (98, 100)),
        ("You may lose 2 health and deal 9 damage to your opponent.", ["decline"], (100, 100)),
        ("Your opponent loses 9 health unless they discard a card.", ["decline"], (100, 91)),
        ("Your opponent loses 9 health unless they discard a card.", ["discard Imp"], (100, 100)),
        ("Pay 200 health, then deal 9 damage to your opponent.", [], (100, 100)),
        ("Discard any number of cards. +4 Health per card discarded.", ["discard Scout"], (104, 100)),
        (
            "Destroy the creature with the highest attack. Gain health equal to half its attack.",
            ["choose Ogre"],
            (104, 100),
        ),
        ("Deal 5 damage to your opponent. If you have a monster, deal 14 instead.", [], (100, 86)),
        ("Deal 5 damage to your opponent. If you have a human, deal 14 instead.", [], (100, 95)),
        ("Your opponent loses half their health.", [], (100, 50)),
        ("Lose 30 health. You and your opponent swap health.", [], (100, 70)),
        ("Lose 1 health. The player with the lowest health gains twenty five health.", [], (124, 100)),
        ("Prevent the next 5 damage. Lose 3 health. Lose 3 health.", [], (99, 100)),
        ("Draw a card. If it's a monster, gain 3 health.", [], (103, 100)),
        (
            "Name a species. Reveal the top card of your deck. If it is that species, gain 3 health.",
            ["choose monster"],
            (103, 100),
        ),
        ("Create two 2/2 animal tokens. Gain 1 health for each animal you control.", [], (102, 100)),
        ("Do this twice: your opponent loses 3 health.", [], (100, 94)),
        ("Gain 1 health. At the start of your next turn, gain 5 health.", ["end", "end"], (106, 100)),
        ("Take an extra turn. At the start of your next turn, gain 5 health.", ["end"], (105, 100)),
        ("Your opponent skips their next turn. At the start of your next turn, gain 5 health.", ["end"], (105, 100)),
        ("Until your next turn, whenever a turn starts, lose 2 health.", ["end", "end"], (98, 100)),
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
        ("Retrun a creature to its owner's hand.", '"Retrun" is not a word'),
        ("Draw a card and gain health equal to.", "stops too soon"),
        ("Gain 5000 health.", "up to 999"),
        ("Draw a card and gain 2 health or lose 1 health.", "two ways"),
        ("Destroy all aliens and animals with 5 or less attack.", "two ways"),
        ("Choose a monster and an alien. It loses 4 attack.", "two ways"),
        ("Discard a card from their hand.", 'Say "you" or "your"'),
        ("Draw 2 (at most 1 of them a zebra).", "may be part of the rule"),
        ("Destroy it.", "named before it"),
        ("On 4 or more, draw a card.", "No die"),
        ("Draw a card. Otherwise, draw a card.", "must follow"),
        ("Gain 1 health for each monster in your hand.", "hidden"),
        ("Stun a creature in your hand.", "in that place"),
        ("Reveal your hand for each monster.", "number to multiply"),
        ("Animal. 6/4. Draw a card.", "go in their columns"),
        ("This Human has an attack of four and a defense of seven.", "go in their columns"),
        ("Once per turn, your creatures cannot be destroyed by battle.", "can have a limit"),
        ("At the start of your turn, your opponent can't draw.", "how long"),
    ],
)
def test_text_that_cannot_be_played_says_why(text, reason):
    with pytest.raises(TextError) as error:
        compile_text(text, WORDS, SORCERY)
    assert reason in str(error.value)


def test_a_sentence_that_the_grammar_reads_in_two_ways_is_refused_with_both():
    nouns = {"card": term(), "fire": term(1 << 20), "fire imp": term(1 << 21), "imp": term(1 << 22)}
    words = replace(WORDS, nouns=nouns, idioms=None)
    assert compile_text("Destroy an imp.", words).steps
    with pytest.raises(TextError, match=r'two ways: "Destroy .*" or "Destroy '):
        compile_text("Destroy a fire imp.", words)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("planet", "When this attacks, draw a card."),
        ("creature", "When you draw a monster, gain 1 health."),
        ("sorcery", "Destroy a sorcery."),
        ("sorcery", "Give this +2 attack."),
        ("sorcery", "Return an enemy creature from your discard pile to your hand."),
    ],
)
def test_text_that_could_never_do_anything_says_so(kind, text):
    assert "never" in compiled(text, WORDS, Context("Card", kind)).dead[0]


def test_a_searched_deck_is_shown_only_to_its_owner_and_then_shuffled():
    state = cast("Search your deck for a monster and put it into your hand.", p0_deck=["Ogre", "Scout", "Imp"])
    assert offered(state) == {"choose Ogre", "choose Imp"}
    assert not any("name" in card for card in state.view(1)["zones"]["p0.deck"]["cards"])
    state.apply(0, state.parse(0, "choose Imp"))
    assert not any("name" in card for card in state.view(0)["zones"]["p0.deck"]["cards"])
    assert [card["card"] for card in BOX.positions.describe(state)["p0.hand"]] == ["Scout", "Imp"]


def test_cards_that_are_looked_at_go_back_in_the_order_chosen():
    text = "Look at the top 3 cards of your deck. Put one into your hand, and put the rest back in any order."
    state = cast(text, "choose Scout", "choose Ogre", "choose Imp", p0_deck=["Ogre", "Scout", "Imp", "Ogre"])
    assert [card["card"] for card in BOX.positions.describe(state)["p0.deck"]] == ["Imp", "Ogre", "Ogre"]


def test_a_scry_puts_some_cards_under_the_deck_and_the_rest_back_in_the_order_chosen():
    moves = ("choose Ogre", "decline", "choose Scout", "choose Imp")
    state = cast("Scry 3.", *moves, p0_deck=["Ogre", "Scout", "Imp", "Spell"])
    assert [card["card"] for card in BOX.positions.describe(state)["p0.deck"]] == ["Imp", "Scout", "Spell", "Ogre"]


def test_no_number_passes_its_ceiling():
    assert health(cast("Do this 70 times: gain health equal to your health.")) == (999_999, 100)


RELEASED = json.loads(Path(__file__).with_name("released_texts.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", RELEASED)
def test_every_released_text_is_still_understood(game):
    """New grammar can make old text ambiguous. Add new starter texts to the file, and never take any out."""
    for text in RELEASED[game]:
        script = compile_text(text, open_box(game).sheet.vocabulary)
        assert script.routines or script.modifiers
    assert {face.word("text") for face in cardwright.load(game).faces} - {""} <= set(RELEASED[game])
