"""Keywords, `plays as`, read-backs, and text that can never do anything."""

import json
import pickle

import pytest
from typer.testing import CliRunner

from cardwright.cli.cards import cards
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.sheets.export import write_sheet
from cardwright.sheets.reading import Reading
from cardwright.sheets.rules_text import reads_as
from cardwright.sheets.sheet import read_rows, read_sheet
from tests.sheets.making import faults_in, read, xlsx, zipped

TAB = [["Keyword", "Meaning"], ["Study N", "Draw N cards."], ["Mend", "Gain 3 health."]]
CARDS = [["name", "type", "text"], ["Owl", "sorcery", "Study 2. Mend."], ["Ant", "sorcery", "Discard a card."]]
OWL = "When you play this, draw 2 cards. Gain 3 health."
DEAD = "When this attacks, draw a card."


def csv(rows):
    return "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)


def sorceries(*texts, column="text"):
    return csv([["name", "type", column], *([f"Spell {at}", "sorcery", text] for at, text in enumerate(texts))])


def meanings(sheet):
    return [reads_as(face, SHEET) for face in sheet.readable()]


def test_a_reminder_on_any_card_defines_a_keyword_with_its_number_for_all():
    found = meanings(read(sorceries("Study 3.", "Study 2 (Draw two cards.)")))
    assert found == ["When you play this, draw 3 cards.", "When you play this, draw 2 cards."]


def test_reminders_that_disagree_are_a_fault_only_for_a_card_that_has_none():
    faults = faults_in(sorceries("Mend (Gain 3 health.)", "Mend (Gain 4 health.)", "Mend."))
    assert list(faults) == ["C4"]
    assert 'Spell 0 and Spell 1 give "Mend" different meanings' in faults["C4"].message
    assert not faults_in(sorceries("Study 1 (Draw 1 card.)", "Study 2 (Draw 2 cards.)", "Study 5."))


@pytest.mark.parametrize(
    "data",
    [
        xlsx({"Cards": CARDS, "Keywords": TAB}),
        xlsx({"keywords": TAB[1:], "Cards": CARDS}),
        xlsx({"Cards": CARDS, "keywords": [["Text", "Name"], ["Draw X cards", "Study"], ["Gain 3 health", "Mend"]]}),
        xlsx({"Cards": CARDS, "keywords": TAB}, lambda book: book.get_worksheet_by_name("keywords").hide()),
        zipped({"set/cards.csv": csv(CARDS), "set/Keywords.csv": csv(TAB).replace(",", ";")}),
    ],
    ids=["tab", "no header", "other headers", "hidden", "zip"],
)
def test_keywords_may_be_listed_apart_from_the_cards(data):
    assert meanings(read(data))[0] == OWL


def test_the_keywords_are_found_beside_a_sheet_and_when_a_tab_is_chosen(tmp_path):
    (tmp_path / "cards.csv").write_text(csv(CARDS))
    (tmp_path / "keywords.csv").write_text(csv(TAB))
    assert meanings(read_sheet(tmp_path / "cards.csv", SHEET))[0] == OWL
    assert meanings(read(xlsx({"Cards": CARDS, "keywords": TAB}), reading=Reading(tabs=("Cards",))))[0] == OWL


def test_a_keyword_may_head_a_sentence():
    tab = [["Last Stand:", "If you have 10 or less health"]]
    data = xlsx({"Cards": [CARDS[0], ["Owl", "sorcery", "Last Stand: draw a card."]], "keywords": tab})
    assert meanings(read(data)) == meanings(read(sorceries("If you have 10 or less health, draw a card.")))


def test_a_listed_keyword_that_is_not_understood_is_noted_at_its_own_cell():
    sheet = read(xlsx({"Cards": CARDS, "keywords": [*TAB[:2], ["Mend", "Feel better."]]}))
    assert [fault.cell for fault in sheet.faults if fault.cell] == ["Cards!C2"]
    assert """keywords!A3: The keyword "Mend" won't work. Its meaning isn't understood.""" in sheet.notes


def test_listed_keywords_survive_storing_pickling_and_exporting():
    faces = read(xlsx({"Cards": CARDS, "keywords": TAB})).readable()
    assert meanings(read_rows(json.loads(json.dumps([face.columns for face in faces])), SHEET))[0] == OWL
    assert reads_as(pickle.loads(pickle.dumps(faces))[0], SHEET) == OWL
    for suffix in (".csv", ".tsv", ".xlsx"):
        again = read(write_sheet(faces, suffix))
        assert meanings(again)[0] == OWL
        assert [face.columns for face in again.faces] == [face.columns for face in faces]


def test_plays_as_is_the_program_and_the_text_stays_as_printed():
    rows = [["name", "type", "text", "Plays As"], ["Owl", "sorcery", "Be wise!", "Draw a card."], [*CARDS[2], "-"]]
    sheet = read(csv(rows))
    assert meanings(sheet) == meanings(read(sorceries("Draw a card.", "Discard a card.")))
    assert sheet.faces[0].word("text") == "Be wise!"
    assert meanings(read_rows([face.columns for face in sheet.faces], SHEET)) == meanings(sheet)


@pytest.mark.parametrize("program", ["Drwa a card.", "Draw a card. When this attacks, draw a card."])
def test_a_fault_in_plays_as_points_to_that_cell(program):
    data = csv([["name", "type", "text", "plays as"], ["Owl", "sorcery", "Be wise!", program]])
    assert list(faults_in(data)) == ["D2"]
    assert read(data, draft=True).readable()[0].draft


def test_text_that_can_never_run_is_a_fault_in_a_sheet_but_a_stored_card_still_opens():
    assert "can never fire" in faults_in(f'name,type,text\nMoon,planet,"{DEAD}"')["C2"].message
    assert meanings(read_rows([{"name": "Moon", "type": "planet", "text": DEAD}], SHEET)) == [DEAD]


def test_an_instruction_with_no_moment_on_a_card_that_stays_keeps_its_meaning_and_gets_a_note():
    sheet = read('name,type,text\nMoon,planet,Draw a card.\nSun,planet,"As you play this, draw a card."')
    assert meanings(sheet) == ["As you play this, draw a card."] * 2
    assert [note[:9] for note in sheet.notes if "names no moment" in note] == ["C2 (Moon)"]


def test_every_faulty_sentence_is_reported_and_the_suggestion_mends_them_all():
    fault = faults_in(sorceries("Drwa 3 cards. Lose 12 health. Gain 7 haelth."))["C2"]
    assert '"Drwa"' in fault.message
    assert '"haelth"' in fault.message
    assert fault.suggestion == "Draw 3 cards. Lose 12 health. Gain 7 health."


def test_a_slip_in_a_keywords_name_is_mended():
    assert faults_in(sorceries("Mend (Gain 3 health.)", "Mned."))["C3"].suggestion == "Mend."


@pytest.mark.parametrize(
    ("cell", "meant"),
    [("twenty five", "25"), ("Twenty-Five", "25"), ("one hundred and two", "102"), ("12 atk", "12"), ("two dozen", "")],
)
def test_a_number_in_words_is_suggested_whole_or_not_at_all(cell, meant):
    assert faults_in(f"name,type,species,attack,defense\nOx,creature,animal,{cell},3")["D2"].suggestion == meant


def test_cards_check_says_what_each_text_is_taken_to_mean(tmp_path):
    (tmp_path / "set.xlsx").write_bytes(xlsx({"Cards": CARDS, "keywords": TAB}))
    command = ["check", str(tmp_path / "set.xlsx"), "--game", "sonic-boom"]
    told = CliRunner().invoke(cards, [*command, "--explain"]).output
    assert f"Owl\n  Printed:  Study 2. Mend.\n  Reads as: {OWL}\n" in told
    assert json.loads(CliRunner().invoke(cards, [*command, "--json"]).output)["reads_as"]["Owl"] == OWL


def test_a_list_of_keywords_with_no_meanings_gets_a_note():
    files = {"a.csv": "name,type,text\nMoon,sorcery,Zap.\n", "keywords.csv": "keyword\nZap\n"}
    assert any("no meanings" in note for note in read(zipped(files)).notes)
