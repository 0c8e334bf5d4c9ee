"""Words that the grammar passes over must not change a rule unheard. `plays/more` has those that are heeded."""

import pytest

from tests.language.sampled import reading, sheet_of

DUEL, FIGHTERS = "sonic-boom", "monster-fighters"


def card(kind, text):
    return {"name": "Zork", "type": kind, "text": text}


@pytest.mark.parametrize(
    ("game", "kind", "text", "reason"),
    [
        (DUEL, "sorcery", "Your opponent discards a card of your choice.", "can't see"),
        (DUEL, "sorcery", "Your opponent loses 3 health each turn.", "how often"),
        (DUEL, "sorcery", "Destroy all creatures. Their controllers draw a card.", "several players"),
        (DUEL, "sorcery", "Choose a player. They draw a card. Their opponent loses 3 health.", "either player"),
        (DUEL, "sorcery", "Destroy a Beast.", "not a word"),
        (DUEL, "sorcery", "Destroy a creature. Gain health equal to its printed attack.", "printed"),
        (DUEL, "creature", "When this is attacked, the defending player draws a card.", "either player"),
        (DUEL, "creature", "When this attacks a creature, it loses 2 attack.", "or the other"),
        (DUEL, "creature", "Can attack directly even when they have shields, but deals half damage.", "half"),
        (DUEL, "creature", "Flying! When you play this, draw a card.", "Flying"),
        (DUEL, "creature", "This often deals double damage.", "often"),
        (DUEL, "creature", "When this attacks, draw a card once the fight is over.", "before the fight"),
        (DUEL, "creature", "When this attacks, give it +2 attack. Destroy it afterwards.", "before the fight"),
        (FIGHTERS, "mage", "Each opponent discards a card of your choice.", "choose for another"),
        (FIGHTERS, "mage", "The next time each opponent battles, they discard a card.", "for each player"),
        (FIGHTERS, "mage", "Steal a card from each opponent.", "what each does"),
        (FIGHTERS, "vanguard", "When you spend this, you may double its worth. If you do, destroy it.", "before this"),
        (FIGHTERS, "event", "All quests cost 1 less.", "how long"),
        (FIGHTERS, "hero", "Level 1: Your red cards have +1 worth. Level 2: They have +2 worth.", "cards or players"),
    ],
)
def test_a_reading_that_would_be_a_guess_is_refused(game, kind, text, reason):
    said, fault = reading(game, card(kind, text))
    assert not said
    assert reason in fault


@pytest.mark.parametrize(
    ("game", "kind", "text", "kept"),
    [
        (DUEL, "sorcery", "Stun a creature, then destroy another creature.", "other than this"),
        (FIGHTERS, "event", "Discard all red cards.", "on your field"),
    ],
)
def test_a_released_text_keeps_its_meaning_and_gets_a_note(game, kind, text, kept):
    assert kept in reading(game, card(kind, text))[0]
    assert any("version 0.1" in note for note in sheet_of(game, card(kind, text)).notes)


@pytest.mark.parametrize("flavour", ["Time to go home!", "Falling behind?", "He likes his space."])
def test_flavour_is_passed_over_with_a_note(flavour):
    row = card("sorcery", f"{flavour} Draw a card.")
    assert reading(DUEL, row) == reading(DUEL, card("sorcery", "Draw a card."))
    assert any(flavour in note for note in sheet_of(DUEL, row).notes)


@pytest.mark.parametrize(
    ("text", "ends", "has_a_note"),
    [
        ("Level 0: Rangers cost you 1 less. Level 1 and up: Mages cost you 1 less.", True, False),
        ("Level 0 only: Rangers cost you 1 less. Level 1: Mages cost you 1 less.", True, False),
        ("Level 0: Rangers cost you 1 less. Level 1+: Also, Mages cost you 1 less.", False, True),
        ("Level 0: Your Rangers have +1 worth. Level 1: Your Mages have +1 worth.", False, True),
    ],
)
def test_level_0_ends_at_level_1_or_else_gets_a_note(text, ends, has_a_note):
    assert reading(FIGHTERS, card("hero", text))[0].startswith("While your level is 0,") == ends
    assert any("every level" in note for note in sheet_of(FIGHTERS, card("hero", text)).notes) == has_a_note


@pytest.mark.parametrize(
    ("game", "kind", "text", "said"),
    [
        (DUEL, "sorcery", "A creature gets -4 attack and can't attack for 2 turns.", "attack, both for 2 turns."),
        (DUEL, "sorcery", "Destroy all creatures and planets.", "all creatures and planets."),
        (DUEL, "sorcery", "Reveal the top 3 cards of your deck. Put them on the bottom in a random order.", "random"),
        (FIGHTERS, "mage", "Each enemy discards a card.", "each other player discards"),
        (FIGHTERS, "mage", "Your red cards have +2 worth in your next battle.", "in battle the next time only."),
    ],
)
def test_a_read_back_says_how_far_each_word_reaches(game, kind, text, said):
    first = reading(game, card(kind, text))[0]
    assert said in first
    assert reading(game, card(kind, first))[0] == first
