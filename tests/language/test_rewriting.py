"""A sentence that can't be read gets a second chance, which must never change or lose any of its rule."""

import pytest

from cardwright.games.sonic_boom.cards.vocabulary import WORDS
from cardwright.language.compiler import Context, compile_text, compiled
from cardwright.language.errors import TextError
from cardwright.language.suggestions import Speller

CREATURE = Context("Ox", "creature")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("KO'd > foe deck -2", "When this is destroyed, your opponent discards the top 2 cards of their deck."),
        ("Ally dies: +2 ATK.", "When a creature you control is destroyed, give this +2 attack."),
        ("Upon this creature's demise, you recoup nine health.", "When this is destroyed, gain 9 health."),
        (
            "On play, each Alien is recalled to its owner's hand.",
            "On play, return all aliens to their owners' hands.",
        ),
        ("You shall, at the end of your turn, draw a card.", "At the end of your turn, draw a card."),
        ("its too wobbly so he cant attack or retreat", "This can't attack and can't retreat."),
        ("On play: draw 1, and when this dies, draw 2.", "On play: draw 1. When this dies, draw 2."),
        ("On play, each player gets +1 Card and +5 Health.", "On play, each player draws a card and gains 5 health."),
        ("Aliens have +3 DEF while in shield stance.", "Shielded aliens have +3 defense."),
        ("Haste, defender", "This can attack the turn it is played. This can't attack."),
        ("Haste (This can't retreat.)", "This can't retreat."),
    ],
)
def test_a_rewritten_sentence_means_what_the_plain_one_does(typed, plain):
    assert compile_text(typed, WORDS, CREATURE).program == compile_text(plain, WORDS, CREATURE).program


@pytest.mark.parametrize(
    "text",
    [
        "On play, destroy a big creature.",
        "It is invisible. On play, draw a card.",
        "On play, destroy all creatures, not the strong ones.",
        "On play, everyone draws a card but you draw 2.",
        "On play, gain 2 health because you get 3 wishes.",
        "Sometimes gets +2 attack.",
        "The ground shakes.",
    ],
)
def test_words_that_may_be_a_rule_are_never_dropped(text):
    with pytest.raises(TextError):
        compile_text(text, WORDS, CREATURE)


def test_a_misspelling_that_is_forgiven_gets_a_note_and_is_mended_in_a_suggestion():
    (note,) = compiled("On play, deal 5 damge to your oponent.", WORDS, CREATURE).notes
    assert "deal 5 damage to your opponent" in note
    assert Speller(WORDS).mended("Destory a creature. Drwa a card.", CREATURE) == "Destroy a creature. Draw a card."
