"""What a workbook shows, hides and hasn't worked out."""

import datetime
import io

import pytest
import xlsxwriter

from cardwright import CardwrightError
from cardwright.sheets.number_formats import formatted
from cardwright.sheets.reading import Reading
from cardwright.sheets.sheet import read_bytes
from tests.sheets.making import FIVE_CARDS, ROWS, SAMPLES, cards_in, faults_in, ods, read, unpack, xlsx, zipped

FORMATS = (SAMPLES / "own-formats.xlsx").read_bytes()
OWN = [["Name", "Cost", "Text"], ["Imp", 1, "Hop."], ["Ogre", 4, "Stomp."]]


def names(data, **reading):
    return [face.name for face in read(data, None, reading=Reading(**reading)).playable()]


def test_cells_are_printed_as_they_are_shown_and_listed_as_their_values():
    printed = read(FORMATS, None, reading=Reading(for_print=True)).playable()
    assert [list(face.columns.values())[1:] for face in printed] == [
        [2, "25%", "$1.50", "007", "+2", 3],
        [1, "50%", "$12.00", "042", -1, 2],
    ]
    assert list(read(FORMATS, None).faces[0].columns.values())[1:6] == [2, "0.25", "1.5", 7, 2]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1234.5, "#,##0.00", "1,234.50"),
        (-1234.5, "$#,##0.00", "-$1,234.50"),
        (-3, "0;[Red](0)", "(3)"),
        (0, '+0;-0;"none"', "none"),
        (2.5, "0", "3"),
        (0.125, "0.0%", "12.5%"),
        (0.5, "#.##", ".5"),
        (3, '0 "gold"', "3 gold"),
        (3, 'General" VP"', "3 VP"),
        (4, "#,##0.00\\ [$€-407]", "4.00 €"),
        (1.5, "# ?/?", "1 1/2"),
        (0.75, "?/8", "6/8"),
        (12000, '0,"k"', "12k"),
        (1234, "00-00", "12-34"),
        (1, '[=1]0" card";0" cards"', "1 card"),
        (12345, "0.00E+00", "1.23E+04"),
        (-0.001, "0.0", "0.0"),
        (datetime.date(2026, 3, 4), "m/d", "3/4"),
        (datetime.datetime(2026, 3, 4, 13, 5), "d mmm yyyy h:mm AM/PM", "4 Mar 2026 1:05 PM"),
    ],
)
def test_a_number_format_gives_what_the_spreadsheet_shows(value, code, shown):
    assert formatted(value, code) == shown


def test_an_ods_cell_is_printed_as_its_own_text_without_its_comment():
    cell = (
        b'<table:table-cell office:value-type="percentage" office:value="0.25">'
        b"<office:annotation><text:p>Too high?</text:p></office:annotation><text:p>25 %</text:p></table:table-cell>"
    )
    sheet = read(ods({"A": [["name", "chance"], ["Rod", cell]]}), None, reading=Reading(for_print=True))
    assert sheet.faces[0].word("chance") == "25 %"


def test_words_made_bold_in_a_cell_are_printed_bold():
    def embolden(book):
        book.worksheets()[0].write_rich_string("C2", book.add_format({"bold": True}), "Swift.", " Hop.")

    data = xlsx({"A": OWN}, embolden)
    assert read(data, None, reading=Reading(for_print=True)).faces[0].word("text") == "<b>Swift.</b> Hop."
    assert read(data, None).faces[0].word("text") == "Swift. Hop."


def test_a_games_numbers_are_its_values_whatever_their_format():
    data = xlsx({"A": ROWS}, lambda book: book.worksheets()[0].write("D2", 12, book.add_format({"num_format": "0.0x"})))
    assert read(data, reading=Reading(for_print=True)).faces[0].columns["attack"] == 12


def test_a_long_fraction_is_rounded_for_print_with_a_note():
    sheet = read("name,ratio,price\nImp,2.3333333,1.50\n", None, reading=Reading(for_print=True))
    assert sheet.faces[0].columns == {"name": "Imp", "ratio": "2.33", "price": "1.50"}
    assert "in ratio were rounded" in sheet.notes[0]


def test_a_hidden_row_and_a_tab_of_analysis_are_left_out_each_with_a_way_to_keep_it():
    tab, row = read(FORMATS, None).notes
    assert "Stats" in tab and "--tab" in tab
    assert "4 of Cards" in row and "--hidden-rows" in row
    assert len(names(FORMATS)) == 2
    assert len(names(FORMATS, hidden_rows=True)) == 3
    assert list(faults_in(FORMATS, None, reading=Reading(tabs=("stats",)))) == ["C2", "C3"]


def test_a_row_that_an_ods_hides_is_left_out():
    parts = unpack(ods({"A": OWN}))
    before, _, after = parts["content.xml"].rpartition(b"<table:table-row>")
    parts["content.xml"] = before + b'<table:table-row table:visibility="collapse">' + after
    assert names(zipped(parts)) == ["Imp"]


@pytest.mark.parametrize(
    "other",
    [
        {"Sheet2": [["Name", "Cost", "Wins"], ["Imp", 1, "#DIV/0!"], ["Ogre", 4, 2]]},
        {"Cost curve": [["Name", "Cost"], ["Mean", "#REF!"]]},
        {"Keywords": [["Name", "Text"], ["Swift", "Hop twice."]]},
    ],
    ids=lambda tabs: next(iter(tabs)),
)
def test_a_tab_that_is_not_cards_refuses_nothing_wherever_it_comes(other):
    assert names(xlsx({"Mine": OWN, **other})) == names(xlsx({**other, "Mine": OWN})) == ["Imp", "Ogre"]


def test_cards_with_no_names_still_come_before_analysis_that_has_them():
    tabs = {"Mine": [["Cost", "Text"], [1, "Hop."]], "Stats": [["Name", "Cost"], ["Mean", "#REF!"]]}
    assert names(xlsx(tabs)) == ["Card 1"]


def test_a_games_keywords_tab_is_neither_cards_nor_worth_a_note():
    data = xlsx({"keywords": [["name", "type", "text"], ["Swift", "planet", "Hop."]], "Cards": ROWS})
    assert (cards_in(data), read(data).notes) == (FIVE_CARDS, [])


def test_tabs_can_be_chosen_even_hidden_ones():
    data = xlsx({"New": OWN, "Old": [OWN[0], ["Elf", 2, ""]]}, lambda book: book.worksheets()[1].hide())
    assert names(data, tabs=("old",)) == ["Elf"]
    assert names(data, tabs=("New", "Old")) == ["Imp", "Ogre", "Elf"]
    with pytest.raises(CardwrightError, match="Did you mean New"):
        names(data, tabs=("Neww",))
    with pytest.raises(CardwrightError, match="Only a workbook has tabs"):
        names("name,cost\nImp,1\n", tabs=("New",))


def test_a_formula_that_was_never_worked_out_is_a_fault_and_not_a_count_of_0():
    data = xlsx({"A": [["name", "count"], ["Imp", "=1+2"]]})
    assert "no saved result" in faults_in(data, None)["B2"].message
    parts = unpack(data)
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b' fullCalcOnLoad="1"', b"")
    assert read(zipped(parts), None).playable()[0].columns["count"] == 0


def test_bold_words_are_kept_in_a_workbook_that_a_script_wrote_with_inline_strings():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True}) as book:
        tab = book.add_worksheet()
        tab.write_row(0, 0, ["name", "text"])
        tab.write(1, 0, "Trader")
        tab.write_rich_string(1, 1, "Now ", book.add_format({"bold": True}), "haggle")
    [face] = read_bytes(file.getvalue(), None, reading=Reading(for_print=True)).faces
    assert face.word("text") == "Now <b>haggle</b>"
