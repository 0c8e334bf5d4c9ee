"""Rows that share a name: copies of one card, or a mistake."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardwright.effects.script import ScriptedFace
from cardwright.engine.narrator import loosely
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.faults import Fault, Findings, quoted
from cardwright.sheets.grid import one_line
from cardwright.sheets.tables import Row

Made = tuple[Row, ScriptedFace | None]


def without_repeats(
    made: Sequence[Made], expected: SheetFormat | None, findings: Findings
) -> Iterator[tuple[Row, ScriptedFace]]:
    """A game tells cards apart by name. If it counts copies, repeated rows add to the first one's count."""
    counts = next((column.numbers for column in expected.columns if column.name == "count"), None) if expected else None
    first_of: dict[str, Made] = {}
    clashes: set[tuple[str, str]] = set()
    for row, face in made:
        name = one_line(row.texts.get("name", ""))
        first, first_face = first_of.setdefault(loosely(name), (row, face))
        repeat = f"{quoted(name)} repeats the name in {first.cell('name')}."
        if first is row or not name or (first.grid is row.grid and not expected):
            yield from [(row, face)] if face else []
        elif first.grid is not row.grid:
            if (first.grid.tab, row.grid.tab) not in clashes:
                clashes.add((first.grid.tab, row.grid.tab))
                advice = "Cards are read from every tab, so hide a tab that is an old version, or give --tab."
                findings.faults.append(Fault(row.cell("name"), f"{repeat} {advice}"))
        elif not (counts and face and first_face and alike(face, first_face)):
            findings.faults.append(Fault(row.cell("name"), f"{repeat} Rename one of them, or delete one."))
        elif (count := first_face.number("count", 1) + face.number("count", 1)) in counts:
            first_face.columns["count"] = count
        else:
            findings.faults.append(Fault(row.cell("name"), f"{repeat} A card may have {counts[-1]} copies at most."))


def alike(one: ScriptedFace, other: ScriptedFace) -> bool:
    return one.columns | {"count": None} == other.columns | {"count": None}
