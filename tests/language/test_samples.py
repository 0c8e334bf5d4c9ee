"""Text as people print it keeps the reading that was checked against its meaning."""

import os

import pytest

from cardwright.catalogue.games import open_box
from cardwright.language.compiler import Context, compile_text
from cardwright.sheets.rules_text import reads_as
from tests.language.sampled import SAMPLES, reading, rows_in, sheet_of

# A sixth of each round is read, unless CARDWRIGHT_SAMPLES is "all". `make test-all` sets that.
EVERY = 1 if os.environ.get("CARDWRIGHT_SAMPLES") == "all" else 6
FILES = sorted(SAMPLES.glob("*/*.tsv"))
each_file = pytest.mark.parametrize("path", FILES, ids=[f"{path.parent.name}-{path.stem}" for path in FILES])


@each_file
def test_each_text_reads_as_it_is_pinned(path):
    rows = rows_in(path)[::EVERY]
    assert {row["text"]: reading(path.stem, row)[0] for row in rows} == {row["text"]: row["reads as"] for row in rows}


@each_file
def test_each_read_back_compiles_to_the_same_program(path):
    expected = open_box(path.stem).sheet
    for row in filter(lambda row: row["reads as"], rows_in(path)[::EVERY]):
        (face,) = sheet_of(path.stem, row).faces
        again = compile_text(reads_as(face, expected), expected.vocabulary, Context("", face.word("type")))
        assert again.program == face.script.program, row["text"]


@each_file
def test_a_text_with_no_one_meaning_is_refused_or_else_was_released_and_gets_a_note(path):
    for row in filter(lambda row: row["meaning"].startswith("REFUSE"), rows_in(path)):
        sheet = sheet_of(path.stem, row)
        assert sheet.faults or sheet.notes, row["text"]
