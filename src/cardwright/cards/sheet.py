"""Reading a card sheet into faces."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from cardwright.cards.columns import SheetFormat
from cardwright.cards.script import BLANK, ScriptedFace
from cardwright.cards.wording import TextError
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell


@dataclass(frozen=True)
class Sheet:
    faces: list[ScriptedFace]
    faults: list[str]

    def playable(self) -> list[ScriptedFace]:
        if self.faults:
            raise CardwrightError("\n".join(self.faults))
        return self.faces


def read_sheet(path: Path, expected: SheetFormat, *, draft: bool = False) -> Sheet:
    sheet = read_text(path.read_text(encoding="utf-8"), expected)
    return Sheet(sheet.faces, [*sheet.faults, *expected.check_set(sheet.faces)])


def read_text(text: str, expected: SheetFormat) -> Sheet:
    """Rows of CSV, without checking that they make a whole set."""
    numeric = {column.name for column in expected.columns if column.numbers}
    rows = [
        {name: (int(cell) if name in numeric else cell) if cell else None for name, cell in row.items()}
        for row in csv.DictReader(io.StringIO(text))
    ]
    return read_rows(rows, expected)


def read_rows(rows: Iterable[Mapping[str, Cell]], expected: SheetFormat) -> Sheet:
    """Faces from their own `columns`, as a saved game stores them."""
    from cardwright.cards.language import compile_text

    faces, faults = [], []
    for row in rows:
        try:
            script = compile_text(str(row.get("text") or ""), expected.vocabulary) if expected.vocabulary else BLANK
        except TextError as error:
            faults.append(f"{row['name']}: {error}")
            continue
        faces.append(ScriptedFace(dict(row), script))
        faults += [f"{row['name']}, {column}: {message}" for column, message in expected.check_card(faces[-1])]
    return Sheet(faces, faults)
