"""An ordinary variation gives the same cards as a clean file, and an ambiguous one says why it can't."""

import pytest

from cardwright import CardwrightError
from tests.sheets.making import CLEAN, FIVE_CARDS, ROWS, SAMPLES, cards_in, faults_in, ods, read, xlsx, zipped

HEADER, *LINES = CLEAN.splitlines()


def joined(separator, rows=ROWS):
    return "\n".join(separator.join(map(str, row)) for row in rows)


SAME = {
    **{name: (SAMPLES / name).read_bytes() for name in ("clean.csv", "same-excel-europe.csv", "same-titled.csv")},
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")},
    "an old Mac's": CLEAN.replace("'", "’").replace("\n", "\r").encode("mac_roman"),
    "encoded twice": CLEAN.encode().decode("cp1252"),
    "decomposed accents": CLEAN.replace("ñ", "n\u0303"),
    "odd spaces": CLEAN.replace("Bog Brute", "\u200bBog\xa0 Brute "),
    "tabs": joined("\t"),
    "bars": joined(" | "),
    "a sep line": "sep=;\n" + joined(";"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "lined up by hand": "\n".join(" , ".join(f'"{cell}"' for cell in row) for row in ROWS),
    "columns reversed": joined(";", [row[::-1] for row in ROWS]),
    "capitals": CLEAN.replace(HEADER, HEADER.upper()).replace("planet", "PLANET").replace("monster,", "Monsters,"),
    "other headers": CLEAN.replace(HEADER, "card_name,Kind,Race,Attack (pts),Def.,Effect"),
    "misspelled headers": CLEAN.replace(HEADER, "name,tpye,speceis,atack,defense,txet"),
    "numbers in other forms": CLEAN.replace("12,5", "1.2E+01,+5").replace("7,3", "７,3.00"),  # noqa: RUF001
    "n/a for nothing": CLEAN.replace(",,,,", ",N/A,none,—,"),
    "details above": "Name,My set\nExported,today\n\n,,,stats,,\n" + CLEAN,
    "a comment and totals": CLEAN + "# to do: more planets\nTotal,,,19,8,\n",
    "the header again": "\n".join([HEADER, *LINES[:2], HEADER, *LINES[2:]]),
    "a second table": "\n".join([HEADER, *LINES[:2], "", "Name,Type,Text", *LINES[2:]]).replace(",,,,", ","),
    "a description beside the text": joined(";", [[*row, "Description" if row is ROWS[0] else "Eek"] for row in ROWS]),
    "thousands of empty cells": CLEAN.replace("\n", "," * 2000 + "\n") + ",,,,\n" * 30_000,
    "xlsx": xlsx({"Cards": ROWS}),
    "ods": ods({"Cards": ROWS}),
    "a zip": zipped({"set/cards.csv": CLEAN, "__MACOSX/set/._cards.csv": "x", "readme.txt": "Hello"}),
    **{
        f"{write.__name__} with a tab for each type, and notes": write(
            {
                "Notes": [["Ideas"], ["More planets"]],
                "Creatures": [[], ["", "My set"], *(["", *row] for row in ROWS[:3])],
                "The rest": [[*row[:2], row[5]] for row in (ROWS[0], *ROWS[3:])],
                "Artists": [["Name", "Fee"], ["Someone", 3]],
            }
        )
        for write in (xlsx, ods)
    },
    "a hidden old version": xlsx({"New": ROWS, "Old": ROWS}, lambda book: book.worksheets()[1].hide()),
    "a formula": xlsx({"Cards": ROWS}, lambda book: book.worksheets()[0].write_formula("D2", "=E2+7", None, 12)),
    "formatting far beyond the data": xlsx(
        {"Cards": ROWS}, lambda book: book.worksheets()[0].write_blank("XFD1048576", "", book.add_format({"bold": 1}))
    ),
    "merged cells in xlsx": xlsx(
        {"Cards": [row if row not in ROWS[1:3] else [row[0], "", *row[2:]] for row in ROWS]},
        lambda book: book.worksheets()[0].merge_range("B2:B3", "creature"),
    ),
    "merged cells in ods": ods(
        {
            "Cards": [
                ROWS[0],
                [
                    "Bog Brute",
                    b'<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
                    b"<text:p>creature</text:p></table:table-cell>",
                    *ROWS[1][2:],
                ],
                ["Señor Fang", b"<table:covered-table-cell/>", *ROWS[2][2:]],
                *ROWS[3:],
            ]
        }
    ),
}


@pytest.mark.parametrize("variation", SAME)
def test_a_variation_gives_the_same_five_cards(variation):
    assert cards_in(SAME[variation]) == FIVE_CARDS


@pytest.mark.parametrize(
    ("variation", "note"),
    [
        ("cp1252", "read as windows-1252"),
        ("misspelled headers", 'D1: "atack" was read as attack'),
        ("same-titled.csv", "not used: ID"),
        ("a comment and totals", "Row 8 was left out, since it is a row of totals"),
        ("a hidden old version", "hidden tab Old"),
        ("ods with a tab for each type, and notes", "The tab Artists was left out"),
    ],
)
def test_whatever_is_assumed_or_left_out_is_noted(variation, note):
    assert note in " ".join(read(SAME[variation]).notes)


def test_a_clean_sheet_has_no_notes():
    assert read(CLEAN).notes == []


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (HEADER, "no cards"),
        ("\n".join(LINES), "no header row"),
        (CLEAN.replace("name,", "who,"), "no name column"),
        (CLEAN.replace(",text", ",what it does"), "F1: There is no text column"),
        (CLEAN.replace("defense", "attack"), "E1: This and column D could both be the attack"),
        (CLEAN.replace('"', ""), "G3: This row has more cells than the header"),
        (CLEAN.replace('card."', "card."), "Row 3 has a quote that doesn't close"),
        (CLEAN.replace("12", "1.000"), "could be thousands or a decimal"),
        (CLEAN.replace("12", "12.5"), 'The attack can\'t be "12.5"'),
        (CLEAN.replace("12", "2026-03-04"), "turned this into a date"),
        (CLEAN.replace("Bog Brute", "#REF!"), "A2: This cell holds a spreadsheet error"),
        (CLEAN.replace("ñ", "\ufffd"), "was lost when the file was saved"),
        (CLEAN.encode("mac_roman"), "Line 3 isn't UTF-8"),
        (CLEAN.encode() + "Olé,planet,,,,\n".encode("cp1252"), "Line 7 isn't UTF-8"),
        (xlsx({"v1": ROWS, "v2": ROWS}), "v2!A2.*repeats the name in v1!A2.*old version"),
        (xlsx({"A": ROWS}, lambda book: book.worksheets()[0].write_formula("F2", "=G9", None, "#REF!")), "F2.*error"),
        (xlsx({"A": ROWS}, lambda book: book.worksheets()[0].write_formula("F2", "=G9", None, "")), "F2.*no saved"),
        (xlsx({"A": ROWS})[:-100], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "old Excel file"),
        (b"<!DOCTYPE html><title>Sign in</title>", "web page"),
        (zipped({"a.csv": CLEAN, "b.csv": CLEAN}), "holds 2 sheets"),
        (zipped({"a.csv": zipped({"b.csv": CLEAN})}), "no sheet"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "bytes",
)
def test_what_cant_be_read_for_sure_is_refused_with_its_cause(data, cause):
    with pytest.raises(CardwrightError, match=cause):
        cards_in(data)


def test_every_fault_is_reported_at_once_with_its_cell_and_a_suggestion():
    faults = faults_in((SAMPLES / "faulty.csv").read_bytes())
    assert {cell: fault.suggestion for cell, fault in faults.items()} == {
        "B2": "creature",
        "D3": "7",
        "F4": "Return a creature to its owner's hand.",
        "A6": "",
    }
    assert "A5" in faults["A6"].message


def test_cells_are_named_as_the_spreadsheet_shows_them():
    titled = (SAMPLES / "same-titled.csv").read_text(encoding="utf-8")
    assert list(faults_in(titled + "1006,Oops,planet,,,,Frob.,\n")) == ["G10"]
    assert list(faults_in(xlsx({"Cards": [[], ["", *ROWS[0]], ["", "Oops", "plant"]]}))) == ["C3"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ["Болотный громила", "Тёмная луна", "Отзыв войск", "Старый волшебник", "Лесной охотник"]),
        ("cp932", ["沼のけだもの", "くらい月のひかり", "もどってきたドラゴン", "ちいさなまほうつかい"]),
        ("cp1252", ["Bête des marais", "Œuf géant", "Größe", "“Dragão” – 2×"]),
    ],
)
def test_names_in_an_older_encoding_are_read(encoding, names):
    data = "\n".join(["name,cost", *(f"{name},1" for name in names)]).encode(encoding)
    assert [face.name for face in read(data, None).faces] == [
        name.replace("“", '"').replace("”", '"') for name in names
    ]
