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
