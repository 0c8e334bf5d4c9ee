"""Drafts, copies, sheets with no game, stored rows and exports."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import CardwrightError, game_names
from cardwright.catalogue.games import open_box, starter_set
from cardwright.effects.script import BLANK
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.export import write_sheet
from cardwright.sheets.sheet import read_rows
from tests.sheets.making import CLEAN, faults_in, read, unpack

ODD = CLEAN.replace("Monsters have +2 attack.", "Everyone sings.")
COUNTED = SheetFormat(
    (Column("colour", choices=("red", "blue"), separator="/"), Column("count", numbers=range(1, 100)))
)


def columns(faces):
    return [face.columns for face in faces]


def test_a_draft_plays_text_that_isnt_understood_as_a_marked_blank():
    assert read(ODD).only_text_is_at_fault is False, "five cards are no whole set either"
    assert list(faults_in(ODD)) == ["F5"]
    sheet = read(ODD, draft=True)
    assert [face.name for face in sheet.readable() if face.draft] == ["Dark Moon"]
    assert sheet.faces[3].script is BLANK
    assert sheet.faces[3].word("text") == "Everyone sings."
    assert "F5 (Dark Moon)" in sheet.notes[0]


def test_a_draft_excuses_text_that_doesnt_suit_its_card_but_no_other_fault():
    assert not faults_in(CLEAN.replace("planet", "chaos"), draft=True)
    assert list(faults_in(ODD.replace("12", "lots"), draft=True)) == ["D2"]


def test_a_stored_draft_stays_a_blank_even_once_its_text_is_understood():
    rows = json.loads(json.dumps(columns(read(ODD, draft=True).faces)))
    assert columns(read_rows(rows, SHEET).playable()) == rows
    rows[3]["text"] = "Monsters have +2 attack."
    face = read_rows(rows, SHEET).playable()[3]
    assert (face.draft, face.script) == (True, BLANK)


def test_stored_rows_are_checked_like_any_others():
    rows = columns(read(CLEAN).faces)
    rows[0]["attack"] = 10**30
    with pytest.raises(CardwrightError, match=r"attack of a stored card \(Bog Brute\)"):
        read_rows(rows, SHEET).playable()


def test_a_set_that_is_too_small_is_readable_but_not_playable():
    sheet = read(CLEAN)
    assert len(sheet.readable()) == 5
    with pytest.raises(CardwrightError, match="Chaos"):
        sheet.playable()


@pytest.mark.parametrize("header", ["count", "Qty", "@count", "Quantity", "# of copies"])
def test_the_quantity_has_many_names(header):
    face = read(f"name,wood_count,{header},id\nHut,5,3,1001\n", None).faces[0]
    assert face.columns == {"name": "Hut", "wood_count": 5, "count": 3, "id": 1001}


def test_repeated_rows_are_copies_where_a_game_counts_them():
    faces = read("name,colour,qty\nJab,red,\nHook,Red & BLUE,x2\nJab,red,2\nJab,red,\n", COUNTED).playable()
    assert [(face.name, face.word("colour"), face.number("count")) for face in faces] == [
        ("Jab", "red", 4),
        ("Hook", "red/blue", 2),
    ]
    assert list(faults_in("name,colour\nJab,red\njab,blue\n", COUNTED)) == ["A3"]


def test_a_quantity_that_a_game_cant_use_is_noted():
    assert "one of each card" in " ".join(read("name,type,qty\nMoon,planet,3\n").notes)


def test_a_designers_sheet_keeps_its_own_columns_and_its_repeated_rows():
    faces = read("Title,Mana,Bonus,No.,draft,Effect\nImp,2,+1,007,yes,Anything!\nImp,X,-1,0,,-\n", None).playable()
    assert columns(faces) == [
        {"name": "Imp", "mana": 2, "bonus": "+1", "no.": "007", "draft 2": "yes", "text": "Anything!"},
        {"name": "Imp", "mana": "X", "bonus": -1, "no.": 0, "draft 2": None, "text": None},
    ]


def test_a_designers_sheet_needs_a_header_but_no_name_column():
    assert [face.name for face in read("HP,Beast\n3,Imp\n4,Ogre\n", None).faces] == ["Imp", "Ogre"]
    assert [face.name for face in read("text,qty\nGo back.,2\nGo on.,1\n", None).faces] == ["Card 1", "Card 2"]
    with pytest.raises(CardwrightError, match="no header row"):
        read("Imp,3,Flies.\nOgre,4,Stomps.\n", None)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx"])
@pytest.mark.parametrize("name", [name for name in game_names() if open_box(name).sheet])
def test_an_exported_starter_set_reads_back_the_same(name, suffix):
    sheet = read(write_sheet(starter_set(name), suffix), open_box(name).sheet)
    assert columns(sheet.playable()) == columns(starter_set(name))
    assert sheet.notes == []


def test_no_exported_text_can_run_as_a_formula():
    names = ["=1+1", "+SUM(A1)", "-2 card", "@cmd", "'=kept", "{=A1}"]
    faces = read_rows([{"name": name, "type": "planet"} for name in names], SHEET).playable()
    written = write_sheet(faces, ".csv")
    assert not any(line.startswith(tuple("=+-@")) for line in written.decode().splitlines())
    assert [face.name for face in read(written).faces] == names
    book = write_sheet(faces, ".xlsx")
    assert b"<f" not in unpack(book)["xl/worksheets/sheet1.xml"]
    assert [face.name for face in read(book).faces] == names


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(st.text(max_size=12), st.text("'=+-@#\"/,; ax_01\n", max_size=12), st.sampled_from([".csv", ".tsv", ".xlsx"]))
def test_any_card_that_can_be_read_reads_back_the_same_once_exported(flavour, name, suffix):
    faces = read_rows([{"name": name, "type": "planet", "flavour": flavour}], SHEET).faces
    if faces:
        assert columns(read(write_sheet(faces, suffix)).readable()) == columns(faces)
