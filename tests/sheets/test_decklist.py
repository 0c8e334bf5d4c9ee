import pytest

from cardwright import CardwrightError
from cardwright.sheets.decklist import read_decklist, write_decklist

DECK = ["Dark Moon", "Dark Moon", "Señor Fang"]


@pytest.mark.parametrize(
    "text",
    [
        "Dark Moon\nDark Moon\nSeñor Fang",
        "\ufeff2 Dark Moon\r\n1 Señor Fang\r\n",
        "2x Dark Moon\rSeñor Fang",
        "2 X  Dark\u00a0Moon \n\n\n  Señor Fang\t",
        "2×Dark Moon\nSeñor Fang\n0 Minotaur",
        "Dark Moon x2\nSeñor Fang ×1",
        "Dark Moon (2)\nSeñor Fang (x1)",
        "Dark Moon\t2\nSeñor Fang\t1",
        "# My deck\nPlanets:\n2 Dark Moon  # both\n// next\nCreatures (1)\nSeñor Fang // good",
        "```text\n2 Dark Moon\n-----\nSeñor Fang\n```",
        'sep=,\n"count","name"\n"2.0","Dark Moon"\n"1","Señor Fang"',
        "- Dark Moon\n* Dark Moon\n• Señor Fang",
        "1. Dark Moon\n2. Dark Moon\n3) Señor Fang",
        'Count,Name\n2,Dark Moon,\n1;"Señor Fang"\n,,',
        'name,qty\n"Dark Moon","2"\nSen\u0303or Fang,1',
    ],
)
def test_a_list_is_read_however_it_is_written(text):
    assert read_decklist(text) == DECK


def test_a_known_name_is_never_taken_for_a_count_a_heading_or_a_comment():
    odd = ["3 Little Pigs", "Chaos", "#1 Fan", "Model x2"]
    assert read_decklist("\n".join(odd), known=odd) == odd


def test_a_written_list_reads_back_as_the_same_cards():
    cards = [*DECK, "3 Little Pigs", "Chaos", "Agent #9", "Model x2", "Ogre, the Great"]
    assert read_decklist(write_decklist(cards)) == cards


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Imp\n" + "9" * 400 + " Imp", "Line 2 takes the list past 1000"),
        ("Imp, " * 200, "Line 1 is too long"),
        ("x" * 100_001, "100,000 characters"),
        ("PK\x03\x04\0\0", "isn't a plain list"),
    ],
    ids=["count", "line", "length", "binary"],
)
def test_what_is_no_deck_list_is_refused(text, reason):
    with pytest.raises(CardwrightError, match=reason):
        read_decklist(text)


KNOWN = ["Dark Moon", "Señor Fang", "Ogre, the Great", "Imp (Small)", "Minotaur"]


@pytest.mark.parametrize(
    "text",
    [
        "Night Howlers\nDark Moon\nDark Moon\nSeñor Fang",
        "2026 champions, second try\n\nPlanets:\n2 Dark Moon\n1 Señor Fang",
        "Deck: Dark Moon\n2 Dark Moon\n1 Señor Fang",
        "Minotaurs\n=========\n2 Dark Moon\n1 Señor Fang",
        "Dark Moon deck (3)\n2 Dark Moon\n1 Señor Fang",
        "2 Dark Moon (SB1) 42\n1 Señor Fang (SB1) 7a *F*",
        "Dark Moon [SB] x2\nSeñor Fang [SB1:007]",
        "2x Dark Moon SB1-042 # both\nSeñor Fang SB 7",
        "Dark Moon (2)\nSeñor Fang (Starter set) 7/135",
        "Dark Moon, dark moon,Señor Fang",
        "Dark Moon x2; Señor Fang.",
        "Howlers: 2 Dark Moon, and Señor Fang",
        "Howlers\n2 Dark Moon (SB1) 42, 1 Señor Fang (SB1) 7,",
        "Dark Moon,2\nSeñor Fang,1",
    ],
)
def test_known_names_are_told_from_a_title_set_codes_and_each_other(text):
    assert [name.title() for name in read_decklist(text, KNOWN)] == DECK


def test_a_long_line_keeps_names_that_have_commas_or_brackets_and_those_that_are_misspelt():
    cards = ["Ogre, the Great", "Imp (Small)", "Minotuar", "Dark Moon"] * 15
    assert read_decklist(", ".join(cards), KNOWN) == cards
    assert read_decklist("Imp (Small) (SB1) 3", KNOWN) == ["Imp (Small)"]


@pytest.mark.parametrize(("first", "count"), [("Minotuar", 1), ("2 Zebra", 2), ("Zebra x2", 2), ("- Zebra", 1)])
def test_a_first_card_that_is_wrong_is_not_dropped_as_a_title(first, count):
    assert len(read_decklist(f"{first}\nDark Moon", KNOWN)) == count + 1


def test_a_doubtful_title_is_kept_where_no_count_would_show_that_a_card_was_lost():
    assert read_decklist("Zebra\nDark Moon", KNOWN, guess_title=False) == ["Zebra", "Dark Moon"]
    assert read_decklist("Zebra\n\nDark Moon", KNOWN, guess_title=False) == ["Dark Moon"]
    assert read_decklist("Zebra", KNOWN) == ["Zebra"]
