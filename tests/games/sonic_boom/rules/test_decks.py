from collections import Counter

import pytest

from cardwright import CardwrightError
from cardwright.engine.rng import seeded
from cardwright.games.sonic_boom.cards.sheet import SHEET, check_set
from cardwright.sheets.sheet import read_text
from tests.games.sonic_boom.duel import BOX, HEADER, starter_game

GAME = starter_game()
TYPE = {face.name: face.word("type") for face in GAME.faces}


def of_type(kind):
    return [name for name in TYPE if TYPE[name] == kind]


def deck(chaos=5, planets=()):
    return [*of_type("chaos")[:chaos], *planets, *of_type("creature")[: 30 - chaos - len(planets)]]


def faults(cards):
    with pytest.raises(CardwrightError) as refusal:
        GAME.read_deck(cards)
    return str(refusal.value).splitlines()


def test_sb1_three_copies_of_one_planet_are_legal():
    faces = GAME.read_deck(deck(planets=["Dark Moon"] * 3))
    assert Counter(GAME.faces[face].name for face in faces).most_common(1) == [("Dark Moon", 3)]


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        (deck()[:-1], "A deck has 30 cards, and this has 29. Add 1."),
        (deck(chaos=4), "A deck has exactly 5 Chaos cards, and this has 4. Add 1."),
        (deck(chaos=7), "A deck has exactly 5 Chaos cards, and this has 7. Take out 2."),
        (deck(planets=["Dark Moon", "Lava Planet"] * 2), "A deck has at most 3 planets, and this has 4. Take out 1."),
        ([*deck()[:-1], "Minotaur"], "Minotaur is in the deck 2 times. Only planets may repeat."),
        ([*deck()[:-1], "Blak Hole"], "There is no card called 'Blak Hole'. Did you mean Black Hole?"),
    ],
)
def test_sb1_an_illegal_deck_is_told_why(cards, reason):
    assert faults(cards) == [reason]


def test_every_reason_is_given_at_once():
    assert len(faults(["Minotaur", "Minotaur", "Nobody", *["Dark Moon"] * 4])) == 5


@pytest.mark.parametrize("junk", [7, [1, 2], [None], {"Minotaur": 1}])
def test_something_that_is_no_deck_is_refused_plainly(junk):
    assert faults(junk) == ["Give a deck as the name of a ready-made one, or as a list of card names."]


def test_capitals_spacing_and_order_make_no_difference():
    assert GAME.read_deck([f" {name.upper()} " for name in reversed(deck())]) == GAME.read_deck(deck())
    assert GAME.read_deck("wild  pack") == GAME.read_deck(GAME.ready_decks["Wild Pack"])


def test_a_misspelt_ready_made_deck_gets_a_suggestion():
    assert "Did you mean Wild Pack?" in faults("Wild Pak")[0]


def test_the_four_ready_made_decks_are_each_led_by_a_different_species():
    species = {face.name: face.word("species") for face in GAME.faces}
    leaders = {
        name: Counter(filter(None, map(species.get, cards))).most_common(1)[0][0]
        for name, cards in GAME.ready_decks.items()
    }
    assert leaders == {
        "Monster Mayhem": "monster",
        "Star Raiders": "alien",
        "Wild Pack": "animal",
        "Last Outpost": "human",
    }


def test_random_decks_are_legal_and_use_the_whole_set():
    decks = [[GAME.faces[face].name for face in GAME.random_deck(seeded(seed))] for seed in range(100)]
    assert [GAME.pool.faults(cards) for cards in decks] == [[]] * 100
    assert {name for cards in decks for name in cards} == set(TYPE)


def small_set(creatures, decks=""):
    rows = [f"Chaos {n},chaos,,,,,{decks}" for n in range(5)] + [f"Moon,planet,,,,,{decks};{decks};{decks}"]
    rows += [f"Beast {n},creature,animal,1,1,,{decks}" for n in range(creatures)]
    return read_text(HEADER.strip() + ",decks\n" + "\n".join(rows), SHEET).playable()


def test_the_smallest_set_fills_its_decks_with_planets():
    game = BOX.build(small_set(22, "All"))
    assert sorted(game.random_deck(seeded(1))) == game.read_deck("All")
    assert check_set(small_set(22)) == []


def test_a_set_too_small_for_a_deck_says_so():
    assert "This set can supply 24" in check_set(small_set(21))[0]
    with pytest.raises(CardwrightError, match="This set can supply 24"):
        BOX.build(small_set(21)).start(0)


def test_a_ready_made_deck_that_an_edit_broke_is_not_offered_and_says_why():
    game = BOX.build(small_set(23, "All"))
    assert game.ready_decks == {}
    with pytest.raises(CardwrightError, match="this has 31"):
        game.read_deck("All")
