"""A word that carries weight is read, or its text is refused. It is never lost."""

import pytest

from cardwright.catalogue.games import open_box
from cardwright.language.echoes import Heard, echoes_of, lost_in
from tests.language.sampled import CELLS, reading, sheet_of

TYPES = {"creature": "sonic-boom", "sorcery": "sonic-boom", "planet": "sonic-boom", "chaos": "sonic-boom"}


def card(kind, text, name="Zork"):
    game = "mosh-pit" if kind == "audience" else TYPES.get(kind, "monster-fighters")
    return game, {"name": name, "type": kind, "text": text}


@pytest.mark.parametrize(
    ("kind", "text", "reason"),
    [
        ("sorcery", "Your opponent draws a card, you too.", "you too"),
        ("sorcery", "Draw 2 cards. This affects both players.", "affects both"),
        ("sorcery", "Destroy all creatures. Aliens don't count.", "do not count"),
        ("sorcery", "The player with the most health loses 5. If tied, you choose.", "you choose"),
        ("sorcery", "Destroy a creature. (It can't be an Alien.)", "alien"),
        ("sorcery", "When your opponent has no creatures, draw 2.", "when your opponent have"),
        ("sorcery", "Draw 1. If you have no creatures, draw 2.", '"more" or "instead"'),
        ("sorcery", "Enemy creatures get -3 defense during your next turn.", "Only what is yours"),
        ("sorcery", "Each time your opponent draws a card, they lose 2 health.", "how long"),
        ("sorcery", "Choose a creature.", "does nothing with it"),
        ("chaos", "Your strongest creature changes sides.", "who takes it"),
        ("chaos", "The player with fewer cards draws two.", "more than it says"),
        ("creature", "Whenever you would draw a card, draw two.", "would"),
        ("creature", "When this takes damage, your opponent takes it too.", "takes it"),
        ("creature", "Immune to Monsters.", "immune"),
        ("planet", "The owner of this Planet gains 2 health each turn.", "every player alike"),
        ("mage", "Choose an opponent, he discards a card.", "chooses a player"),
        ("mage", "Choose an opponent. They reveal their top card. You may make them discard it.", "you may make"),
        ("specialist", "Ignore the conditions of revealed monsters.", "revealed monsters"),
        ("hero", "Level 1: +1 worth in battle. Level 2: +2 worth in battle.", '"also" or "instead"'),
        ("ranger", "Zork gives your Mages +1 worth.", "could last"),
        ("audience", "Swap two cards, then swap two different ones.", "different"),
        ("audience", "Peek at a card; then, if you wish, flip it.", "if you wish"),
        ("sorcery", "Destroy the plant. Draw a card.", "plant"),
        ("creature", "This czan't retreat. On play, draw a card.", "czan't"),
        ("ranger", "If you've drawn another card this turn, draw a card.", "this turn"),
        ("mage", "Discard a card; draw 2 cards, then, if you discarded a Mystic, draw a card.", "if you discarded"),
        ("mage", "Look through your discard. You may destroy up to two cards.", "more than it says"),
        ("chaos", "The planet blows up and all creatures lose 2 defense.", "blows"),
        ("mystic", "Look at one monster. Then put it back.", "put it back"),
        ("creature", "This must be attcaked first. On play, draw a card.", "attcaked"),
        ("monster", "Victory: Loot! Gain a Gemstone.", "loot!"),
    ],
)
def test_a_text_whose_words_would_be_lost_is_refused(kind, text, reason):
    said, fault = reading(*card(kind, text))
    assert not said
    assert reason in fault


@pytest.mark.parametrize(
    ("kind", "typed", "plain"),
    [
        ("sorcery", "Anyone who controls a Monster loses 3 health.", "Each player who has a monster loses 3 health."),
        ("sorcery", "Send target creature to the graveyard.", "Destroy a creature."),
        ("sorcery", "Return a creature to play.", "Return a creature in your discard to play."),
        (
            "sorcery",
            "Give a creature +3 attack. (This lasts until end of turn.)",
            "Give a creature +3 attack this turn.",
        ),
        ("sorcery", "You take no damage next turn.", "You take no damage until the end of the next turn."),
        ("sorcery", "Heal a creature by 3 defense.", "Restore 3 defense to a creature."),
        (
            "sorcery",
            "Choose one:\n- Gain 8 life\n- Lose 5 life. Draw 2.",
            "Choose one: gain 8 life; or lose 5, then draw 2.",
        ),
        (
            "chaos",
            "The player with more creatures destroys one.",
            "The sole player with the most creatures sacrifices a creature.",
        ),
        ("creature", "When a creature attacks you, draw 1.", "When an enemy creature attacks directly, draw 1."),
        ("creature", "Zork gives your other Monsters +2 attack.", "Your other Monsters have +2 attack."),
        (
            "creature",
            "Your opponent loses 2 HP at the start of their turn.",
            "At the start of your opponent's turn, your opponent loses 2.",
        ),
        ("creature", "**Drain 2** (When this attacks, gain 2 health.)", "When this attacks, gain 2 health."),
        ("specialist", "Whenever you spend a Vanguard, it gets +1 worth.", "Spent Vanguards have +1 worth."),
        ("specialist", "Quests cost 1 less for everyone.", "Each player pays 1 less for quests."),
        ("specialist", "After you battle, draw 1.", "When you win or lose a battle, draw 1."),
        ("vanguard", "+2 worth when buying Mages.", "This has +2 worth toward Mages."),
        ("audience", "PUSH: Shift this card's column toward the stage.", "Shift this card's column toward the stage."),
        ("audience", "Snoop (Look at another player's token.)", "Look at another player's token."),
        ("chaos", "Players exchange health totals.", "Swap health with your opponent."),
        ("planet", "[Field] Humans: +2 ATK.", "Humans have +2 attack."),
        (
            "vanguard",
            "+6 worth in battle, then destroy this.",
            "+6 worth in battle. When spent in battle, destroy this.",
        ),
        (
            "creature",
            "Each time I survive a fight, I gain 3 defense.",
            "When this survives a fight, it gets +3 defense.",
        ),
        ("sorcery", "Thy foe shall lose 3 health.", "Your opponent loses 3 health."),
        ("sorcery", "1. Draw 2 cards. 2. Discard 1 card.", "Draw 2, then discard 1."),
        (
            "sorcery",
            "Is there a Planet? If so, draw 2. If not, draw 1.",
            "If there is a planet, draw 2. Otherwise, draw 1.",
        ),
        ("audience", "Cards in this row can't be swapped.", "All cards in this row can't be swapped."),
    ],
)
def test_words_that_were_once_passed_over_count(kind, typed, plain):
    assert reading(*card(kind, typed)) == reading(*card(kind, plain)) == (reading(*card(kind, plain))[0] or None, "")


def test_a_card_can_be_named_after_its_keyword_but_its_plural_is_not_the_card():
    assert reading(*card("creature", "Mourn (When this dies, draw a card.)", "Mourn"))[0].endswith("draw a card.")
    assert not reading(*card("creature", "Robots get +2 attack.", "Robot King"))[0]


def test_a_limit_on_what_is_committed_says_what_it_comes_to():
    assert any("spent for nothing" in it for it in sheet_of(*card("monster", "You can commit at most 3 cards.")).notes)


@pytest.mark.parametrize("game", CELLS)
def test_a_careless_idiom_is_caught_in_any_game(game):
    heard = Heard("swap a random card.", "swap a random card", "", "Swap a card.")
    assert next(lost_in(heard, echoes_of(open_box(game).sheet.vocabulary.idioms))).startswith('"random"')


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            "Thy foe shall lose 3 health.",
            'check that it means this: "When you play this, your opponent loses 3 health."',
        ),
        ("Recoup nine health.", 'check that it means this: "When you play this, gain 9 health."'),
        ("Draw 2 cards. (Your opponent can't respond.)", "was taken as a reminder"),
        ("Darkness falls. Draw 2 cards.", '"Darkness falls." was taken as flavour.'),
    ],
)
def test_a_guess_comes_with_a_note(text, note):
    (said,) = sheet_of(*card("sorcery", text)).notes
    assert note in said
