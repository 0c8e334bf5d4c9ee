"""Columns that are missing, unnamed, or only like ours."""

import csv
import io

import pytest

from cardwright import CardwrightError
from cardwright.catalogue.games import open_box
from cardwright.catalogue.sets import likely_game
from cardwright.sheets.reading import Reading
from tests.sheets.making import CLEAN, SAMPLES, faults_in, read

PRINTING = Reading(for_print=True)


def starter(game, *without):
    rows = list(csv.reader(io.StringIO(open_box(game).cards.read_text(encoding="utf-8"))))
    out = io.StringIO()
    csv.writer(out).writerows(
        [cell for cell, name in zip(row, rows[0], strict=True) if name not in without] for row in rows
    )
    return out.getvalue()


def findings(game, text):
    sheet = read(text, open_box(game).sheet)
    return [*map(str, sheet.faults), *sheet.notes]


@pytest.mark.parametrize(
    ("game", "column"),
    [
        *[("sonic-boom", column) for column in ("name", "type", "species", "defense", "text")],
        *[("monster-fighters", column) for column in ("cost", "worth", "power", "pile", "count")],
        ("monster-mash", "background"),
    ],
)
def test_a_missing_column_is_one_fault_or_note_that_names_it(game, column):
    [finding] = findings(game, starter(game, column))
    assert f" {column} column" in finding


def test_a_missing_column_hides_no_other_fault():
    kind, attack, defense = findings(
        "sonic-boom", starter("sonic-boom", "type", "defense").replace(",13,", ",lots,", 1)
    )
    assert "no type column" in kind
    assert attack.startswith("C2 (Minotaur)")
    assert "no defense column" in defense


def test_a_ready_made_deck_that_an_edit_made_illegal_is_reported():
    [note] = findings("sonic-boom", starter("sonic-boom").replace("Monster Mayhem", "", 1))
    assert "Monster Mayhem is illegal" in note
    assert "has 29" in note


def test_a_sheet_with_no_header_is_read_by_naming_its_columns():
    reading = Reading(columns=("name", "", "copies"))
    faces = read("Imp,x1,3\nOgre,x2,4\n", None, reading=reading).playable()
    assert [face.columns for face in faces] == [{"name": "Imp", "count": 3}, {"name": "Ogre", "count": 4}]
    assert list(faults_in("Imp,x1,3\nOgre,x2,many\n", None, reading=reading)) == ["C2"]


def test_amount_gives_the_copies_and_total_is_a_card():
    sheet = read((SAMPLES / "own-markup.csv").read_bytes(), None, reading=PRINTING)
    assert [(face.name, face.number("count")) for face in sheet.faces] == [("Ferry", 2), ("Surge", 3), ("Total", 1)]
    assert sheet.faces[0].word("text") == "Pay 1 {coin}.\nDraw a card.\n\n**End of round:** gain 2 {coin}."


@pytest.mark.parametrize(
    "text", ["name,amount\nNote,500\n", "name,amount,qty\nNote,5,1\n", "name,amount,text\nNote,5,Gain {amount}.\n"]
)
def test_an_amount_that_is_no_number_of_copies_stays_on_the_card(text):
    sheet = read(text, None, reading=PRINTING)
    [face] = sheet.faces
    assert ("--copies" in " ".join(sheet.notes)) == ("qty" not in text)
    assert (face.number("count", 1), face.word("amount")[0]) == (1, "5")


def test_the_column_of_copies_can_be_named():
    text = "name,amount,print\nNote,5,2\n"
    assert read(text, None, reading=Reading(copies="Print")).faces[0].number("count") == 2
    assert "count" not in read(text, None, reading=Reading(copies="none", for_print=True)).faces[0].columns
    with pytest.raises(CardwrightError, match="Did you mean print"):
        read(text, None, reading=Reading(copies="prnt"))


@pytest.mark.parametrize(("last", "is_card"), [("Total,2,1", True), ("Total,4,5", False), ("Total,,9", False)])
def test_a_row_called_total_is_a_card_unless_it_adds_up_or_lacks_what_cards_have(last, is_card):
    assert len(read(f"name,cost,count\nImp,1,2\nOgre,3,3\n{last}\n", None).faces) == 2 + is_card


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ((SAMPLES / "own-like-ours.csv").read_text(), None),
        ("name,type,mana,attack,defense\nElf,creature,1,1,1\nZap,spell,2,,\n", None),
        ("name,token,points\nElf,red,1\n", None),
        ((SAMPLES / "faulty.csv").read_text(), "sonic-boom"),
        ((SAMPLES / "same-titled.csv").read_text("utf-8"), "sonic-boom"),
        (CLEAN.replace("defense", "notes"), "sonic-boom"),
    ],
    ids=range(6),
)
def test_a_sheet_is_taken_for_one_of_our_games_only_if_its_cards_are_that_games(text, game):
    assert getattr(likely_game(text.encode()), "name", None) == game
