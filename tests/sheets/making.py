"""Sheets for tests, in each kind of file."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import xlsxwriter
from PIL import Image

from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.sheets.archive import Archive
from cardwright.sheets.export import as_listed
from cardwright.sheets.sheet import read_bytes

SAMPLES = Path(__file__).with_name("samples")
CLEAN = (SAMPLES / "clean.csv").read_text(encoding="utf-8")
ROWS = [[int(cell) if cell.isdigit() else cell for cell in row] for row in csv.reader(io.StringIO(CLEAN))]
FIVE_CARDS = [
    ("Bog Brute", "creature", "monster", 12, 5, None),
    ("Señor Fang", "creature", "animal", 7, 3, "When this is destroyed, draw a card."),
    ("Recall", "sorcery", None, None, None, "Return a creature to its owner's hand."),
    ("Dark Moon", "planet", None, None, None, "Monsters have +2 attack."),
    ("Backfire", "chaos", None, None, None, "Lose 5 health. Draw 2 cards."),
]


def read(data, expected=SHEET, **options):
    return read_bytes(data.encode() if isinstance(data, str) else data, expected, **options)


def cards_in(data):
    return [tuple(as_listed(face)[name] for name in ROWS[0]) for face in read(data).readable()]


def faults_in(data, expected=SHEET, **options):
    """By cell, without those of the set as a whole."""
    return {fault.cell: fault for fault in read(data, expected, **options).faults if fault.cell}


def xlsx(tabs, change=lambda book: None):
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for name, rows in tabs.items():
            tab = book.add_worksheet(name)
            for number, row in enumerate(rows):
                tab.write_row(number, 0, row)
        change(book)
    return out.getvalue()


def ods(tabs):
    """As LibreOffice writes it, with empty cells out to the edge of each tab. Bytes are a cell's own XML."""

    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if isinstance(value, int):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        text = f'<table:table-cell office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return text if value else "<table:table-cell/>"

    rest = '<table:table-cell table:number-columns-repeated="1000"/></table:table-row>'
    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in rows)
        + f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table>'
        for name, rows in tabs.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def zipped(files):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def unpack(data):
    archive = Archive(data)
    return {name: archive.read(name, len(data) * 1000) for name in archive.members}


def picture(size=(40, 30), kind="PNG", mode="RGB", **options):
    out = io.BytesIO()
    Image.new(mode, size, "teal").save(out, kind, **options)
    return out.getvalue()
