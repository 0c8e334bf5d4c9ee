"""Rows among the cards that only describe them."""

import pytest

from tests.sheets.making import read, unpack, xlsx, zipped

CARDS = "Leek,3,4,Grow.\nKale,2,X,Wilt.\n"


def names_in(text):
    sheet = read(text, None)
    return [face.name for face in sheet.faces], sheet.notes


@pytest.mark.parametrize("row", [",coins,kg,", ",(0-9),%,(rules)", "text,int,int,text", "Units,$,kg,-", "(unique),,m,"])
def test_a_row_of_units_under_the_header_is_left_out_with_a_note(row):
    found = names_in(f"name,price,weight,text\n{row}\n{CARDS}")
    assert found == (["Leek", "Kale"], ["Row 2 was left out, since it is a row of units."])


@pytest.mark.parametrize("row", ["Blob,varies,lots,", ",X,*,", ",3,kg,", ",,,Rest.", "(Blank),,,", ",free,,Rest."])
def test_an_odd_first_card_is_no_row_of_units(row):
    assert len(names_in(f"name,price,weight,text\n{row}\n{CARDS}")[0]) == 3


def test_units_are_no_fault_in_a_games_sheet():
    sheet = read("name,type,species,attack,defense,text\n,,,points,points,\nImp,creature,monster,3,4,\n")
    assert [face.name for face in sheet.readable()] == ["Imp"]


def test_a_heading_between_cards_is_left_out_with_a_note():
    found = names_in(f"name,price,weight,text\n== CROPS ==,,,\n{CARDS}")
    assert found == (["Leek", "Kale"], ["Row 2 was left out, since it is a heading."])


def test_pictures_inside_a_workbook_are_noted():
    parts = unpack(xlsx({"Cards": [["name", "cost"], ["Imp", 1]]}))
    [note] = read(zipped(parts | {"xl/media/image1.png": b""}), None).notes
    assert note.startswith("Pictures inside the workbook aren't used.")
