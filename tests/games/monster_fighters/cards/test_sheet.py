import pytest

from cardwright.catalogue.games import starter_set
from cardwright.games.monster_fighters.cards.sheet import SHEET, check_set
from cardwright.sheets.sheet import read_text
from tests.games.monster_fighters.realm import HEADER

FACES = starter_set("monster-fighters")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("X,plain,basic,,1,1,,Draw a card.", "Nothing would run this text"),
        ("X,mystic,basic,,1,1,,Your red cards have +1 worth in battle.", "could last for a turn or while"),
        ("X,ranger,basic,,1,1,,This has +2 power.", "Only a monster"),
        ("X,monster,monster,,,,5,Draw a card.", "A monster has only a condition"),
        ("X,monster,monster,,,,,", "needs a power"),
        ('X,event,basic,,,,,"When you buy a card, draw a card."', "An event runs once"),
        ("X,plain,basic,red/blue/green,1,1,,", "two colours at most"),
        ("X,mystic,basic,,1,1,,Restore a card on your field.", "can't be done to cards in that place"),
        ("X,mystic,basic,,1,1,,Draw a card for each red card in your deck.", "hidden"),
    ],
)
def test_a_card_that_could_not_work_is_refused(row, fault):
    assert fault in " ".join(map(str, read_text(HEADER + row, SHEET).faults))


@pytest.mark.parametrize(
    ("column", "without", "fault"),
    [
        ("name", "Nyx", "Nyx needs exactly one hero"),
        ("type", "monster", "may need 5 monsters"),
        ("pile", "starter", "starter deck needs at least 3"),
    ],
)
def test_a_set_that_lacks_something_says_what(column, without, fault):
    assert fault in " ".join(check_set([face for face in FACES if face.word(column) != without]))


def test_a_card_in_the_wrong_pile_or_none_is_named():
    strays = read_text(HEADER + "Lost,plain,,,1,1,,\nOdd,plain,monster,,1,1,,", SHEET).faces
    assert [fault.split()[0] for fault in check_set([*FACES, *strays])] == ["Lost", "Odd"]


def test_a_set_has_one_boss_and_it_has_no_text():
    boss = read_text(HEADER + "Usurper,boss,coop,,,,25,Defeat: Draw a card.", SHEET).faces
    first, second = check_set([*FACES, *boss])
    assert "has no condition or effects" in first
    assert second.endswith("The 5th God, Usurper.")
