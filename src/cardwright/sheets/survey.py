"""A look through a workbook's XML before calamine reads it.

Calamine fills the whole rectangle around a tab's cells, so one far-off cell can take gigabytes. It also reads an
error such as #REF! as an empty cell. The survey refuses the first, and notes where the second are. It also
notes what calamine doesn't tell: what is hidden, and how each cell is shown.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import product
from xml.parsers import expat

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits
from cardwright.sheets.archive import DAMAGED
from cardwright.sheets.grid import Spot, letters

ERROR = "#ERROR!"
UNCALCULATED = "#UNCALCULATED!"
REFERENCE = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,7})")
MOST_AREA = 8 * limits.MOST_CELLS
MOST_CHARACTERS = 500 * limits.MEGABYTE


@dataclass
class Tab:
    height: int = 0
    width: int = 0
    broken: dict[Spot, str] = field(default_factory=dict)
    # The top cell of each run of merged cells, and its last row.
    merged: dict[Spot, int] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # The formulas whose saved result is 0.
    zeros: list[Spot] = field(default_factory=list)
    # In XLSX, the number of each cell's style and of its shared string. In ODS, each number as it is shown.
    styles: dict[Spot, int] = field(default_factory=dict)
    strings: dict[Spot, int] = field(default_factory=dict)
    shown: dict[Spot, str] = field(default_factory=dict)
    # Its part, if words in it have fonts of their own. Scripts write them so, instead of as shared strings.
    styled_part: str = ""


class Survey:
    """Reads both formats: XLSX's `row` and `c`, and ODS's `table-row` and `table-cell`."""

    def __init__(self) -> None:
        # By part in XLSX, and by name in ODS.
        self.tabs: dict[str, Tab] = {}
        self.links: dict[str, str] = {}
        self.link_of_tab: dict[str, str] = {}
        self.cells = self.longest = self.length = 0
        self.tab = Tab()
        self.part = ""
        self.row = self.column = 0
        self.rows_alike = self.columns_alike = 1
        self.cell: dict[str, str] = {}
        self.inside = self.value = ""
        self.has_value = self.has_formula = self.in_comment = self.row_is_hidden = False
        # Programs that write formulas without working them out save 0 for each, and ask for this.
        self.awaits_calculation = False

    def look_through(self, part: str, xml: bytes) -> None:
        self.part, self.tab = part, Tab()
        self.row = self.column = 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self.text, self.entity
        try:
            parser.Parse(xml, True)
        except CardwrightError:
            raise
        except (expat.ExpatError, ValueError, LookupError):
            raise CardwrightError(DAMAGED) from None
        area = sum(tab.height * tab.width for tab in self.tabs.values())
        if area > MOST_AREA or self.cells * self.longest > MOST_CHARACTERS:
            raise CardwrightError("The workbook holds too much. Copy just the cards into a new one.")

    def tab_named(self, name: str) -> Tab:
        if name in self.link_of_tab:
            target = self.links.get(self.link_of_tab[name], "").removeprefix("/").removeprefix("xl/")
            name = f"xl/{target}".lower()
        return self.tabs.get(name, Tab())

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.inside = tag.rpartition(":")[2]
        match self.inside:
            case "c" | "table-cell" | "covered-table-cell":
                if "r" in attributes:
                    self.row, self.column = spot_of(attributes["r"])
                self.cell, self.length, self.value = attributes, 0, ""
                self.columns_alike = max(1, int(attributes.get("table:number-columns-repeated", 1)))
                self.has_value = "office:value-type" in attributes
                self.has_formula = "table:formula" in attributes
            case "row" | "table-row":
                self.row, self.column = int(attributes.get("r", self.row + 1)) - 1, 0
                self.rows_alike = max(1, int(attributes.get("table:number-rows-repeated", 1)))
                self.row_is_hidden = is_hidden(attributes)
            case "col" if is_hidden(attributes):
                self.hide_columns(int(attributes.get("min", 1)) - 1, int(attributes.get("max", 0)))
            case "table-column":
                start = self.column
                self.column += int(attributes.get("table:number-columns-repeated", 1))
                self.hide_columns(start, self.column if is_hidden(attributes) else start)
            case "calcPr":
                self.awaits_calculation = attributes.get("fullCalcOnLoad") in ("1", "true")
            case "annotation":
                self.in_comment = True
            case "f":
                self.has_formula = True
            case "v" if self.cell.get("t") == "str":
                self.has_value = True
            case "rPr":
                self.tab.styled_part = self.part.lower()
            case "si":
                self.length = 0
            case "s":
                self.lengthen(int(attributes.get("text:c", 1)))
            case "sheetData":
                self.begin_tab(self.part.lower())
            case "table" if "table:name" in attributes:
                self.begin_tab(attributes["table:name"])
            case "mergeCell":
                first, _, last = attributes["ref"].partition(":")
                self.tab.merged[spot_of(first)] = spot_of(last or first)[0]
            case "sheet":
                link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
                self.link_of_tab[attributes.get("name", "")] = link
            case "Relationship" if self.part.endswith("workbook.xml.rels"):
                self.links[attributes["Id"]] = attributes["Target"]

    def text(self, text: str) -> None:
        if self.inside in ("v", "t", "p", "span", "a", ""):
            self.has_value |= bool(self.inside)
            self.lengthen(len(text))
            if self.inside and not self.in_comment and len(self.value) < limits.LONGEST_CELL:
                self.value += text

    def end(self, tag: str) -> None:
        self.inside = ""
        match tag.rpartition(":")[2]:
            case "c" | "table-cell" | "covered-table-cell":
                if self.has_value or self.has_formula:
                    self.note_cell()
                self.column += self.columns_alike
            case "row" | "table-row":
                self.row += self.rows_alike
            case "annotation":
                self.in_comment = False

    def entity(self, *_: object) -> None:
        raise CardwrightError(DAMAGED)

    def begin_tab(self, key: str) -> None:
        self.tab = self.tabs.setdefault(key, Tab())
        self.row = self.column = 0
        limits.check_count("tabs", len(self.tabs), limits.MOST_TABS)

    def hide_columns(self, first: int, end: int) -> None:
        self.tab.hidden_columns.update(range(max(0, first), min(end, limits.MOST_COLUMNS)))

    def lengthen(self, characters: int) -> None:
        self.length += abs(characters)
        self.longest = max(self.longest, self.length)

    def note_cell(self) -> None:
        tab, row, column = self.tab, self.row, self.column
        tab.height, tab.width = max(tab.height, row + self.rows_alike), max(tab.width, column + self.columns_alike)
        if tab.height > limits.MOST_ROWS or tab.width > limits.MOST_COLUMNS:
            raise CardwrightError(
                f"There is something in cell {letters(tab.width - 1)}{tab.height}, or near it. "
                f"The limit is {limits.MOST_ROWS:,} rows and {limits.MOST_COLUMNS} columns."
            )
        self.cells += self.rows_alike * self.columns_alike
        limits.check_count("cells", self.cells, limits.MOST_CELLS)
        self.longest = max(self.longest, len(self.cell.get("office:string-value", "")))
        if self.cell.get("t") == "e" or self.cell.get("calcext:value-type") == "error":
            tab.broken[row, column] = ERROR
        elif not self.has_value:
            tab.broken[row, column] = UNCALCULATED
        if (span := int(self.cell.get("table:number-rows-spanned", 1))) > 1:
            tab.merged[row, column] = row + span - 1
        if self.has_formula and self.value == "0":
            tab.zeros.append((row, column))
        self.note_appearance()

    def note_appearance(self) -> None:
        tab, spot = self.tab, (self.row, self.column)
        rows = range(self.row, self.row + self.rows_alike)
        if self.row_is_hidden:
            tab.hidden_rows.update(rows)
        if self.cell.get("office:value-type", "string") != "string" and self.value:
            tab.shown |= dict.fromkeys(product(rows, range(self.column, self.column + self.columns_alike)), self.value)
        elif self.cell.get("t") == "s":
            tab.strings[spot] = int(self.value)
        elif "s" in self.cell:
            tab.styles[spot] = int(self.cell["s"])


def is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in ("1", "true") or attributes.get("table:visibility", "visible") != "visible"


def spot_of(reference: str) -> Spot:
    if not (found := REFERENCE.fullmatch(reference)):
        raise CardwrightError(DAMAGED)
    column = 0
    for letter in found[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]) - 1, column - 1
