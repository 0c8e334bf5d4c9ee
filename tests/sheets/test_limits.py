from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright import CardwrightError
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.sheets import limits
from tests.sheets.making import CLEAN, ROWS, ods, read, unpack, xlsx, zipped

FILLED = b'<table:table-cell office:value-type="string" %b><text:p>x%b</text:p></table:table-cell>'
TOO_MUCH = {
    "The CSV file is too large": lambda: b"a" * (limits.LARGEST_TEXT_FILE + 1),
    "The sheet in the zip is too large": lambda: zipped({"cards.csv": bytes(limits.LARGEST_WORKBOOK + 1)}),
    "too many rows": lambda: "name,cost\n" + "a,1\n" * limits.MOST_ROWS,
    "too many header rows": lambda: "name,cost\nname,text\n" * 5000,
    "too many cards": lambda: "name,cost\n" + "a,1\n" * (limits.MOST_CARDS + 1),
    "too many columns": lambda: "name," * 300,
    "B2.*0 to 999": lambda: "name,count\nImp,1000000000\n",
    "too many copies in all": lambda: "name,count\n" + "Imp,999\n" * 21,
    "B2.*the limit is 1,000": lambda: "name,text\nImp," + "a" * 1001,
    "A2.*the limit is 100": lambda: "name,text\n" + "a" * 101,
    "Row 2 has a cell longer": lambda: "name,text\nImp," + "a" * 200_000,
    "cell XFD5000": lambda: xlsx({"A": ROWS}, lambda book: book.worksheets()[0].write("XFD5000", "far")),
    "256 columns": lambda: ods({"A": [[FILLED % (b'table:number-columns-repeated="999999999"', b"")]]}),
    "holds too much": lambda: ods({"A": [[FILLED % (b"", b'<text:s text:c="2000000000"/>')]]}),
    "damaged": lambda: zipped({"xl/workbook.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
}


@pytest.mark.parametrize("message", TOO_MUCH)
def test_a_sheet_over_a_limit_is_refused_with_that_limit(message):
    with pytest.raises(CardwrightError, match=message):
        read(TOO_MUCH[message](), None).playable()


def test_a_file_that_is_too_large_or_unpacks_too_large_is_refused_unread(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_FILE", 2000)
    monkeypatch.setattr(limits, "LARGEST_UNPACKED", 2000)
    with pytest.raises(CardwrightError, match="The file is too large"):
        read(bytes(2001))
    with pytest.raises(CardwrightError, match="Unpacked, the file is too large"):
        read(zipped({"a.csv": CLEAN, "b.png": bytes(2000)}))


def test_more_text_than_any_game_needs_is_refused_before_it_is_parsed():
    rows = "".join(f"Card {number},sorcery,Gain {number} health. {'Draw a card. ' * 70}\n" for number in range(200))
    with pytest.raises(CardwrightError, match="characters of rules text"):
        read("name,type,text\n" + rows)


PARTS = [unpack(xlsx({"A": ROWS})), unpack(ods({"A": ROWS}))]
JUNK = st.sampled_from([b"", b'"', b",", b"\n", b"\0", b"\xff", b"-", b"0", b"99999", b"<", b"'", b"#", b"name"])


@settings(max_examples=250, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_a_mangled_file_gives_cards_or_a_plain_message(data):
    def mangled(whole):
        at = data.draw(st.integers(0, len(whole)))
        return whole[:at] + data.draw(JUNK) + whole[at + data.draw(st.integers(0, 8)) :]

    if parts := data.draw(st.sampled_from([None, *PARTS])):
        name = data.draw(st.sampled_from([name for name in parts if "sheet" in name or "content" in name]))
        file = zipped({**parts, name: mangled(parts[name])})
    else:
        file = mangled(mangled(data.draw(st.sampled_from([CLEAN.encode(), zipped({"a.csv": CLEAN})]))))
    with suppress(CardwrightError):
        sheet = read(file, data.draw(st.sampled_from([SHEET, None])))
        assert sheet.faces or sheet.faults
