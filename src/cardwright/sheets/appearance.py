"""How a workbook shows its cells: numbers in their formats, and words in bold or italics."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from xml.etree import ElementTree

from cardwright.sheets.grid import Spot
from cardwright.sheets.number_formats import BUILT_IN, formatted
from cardwright.sheets.survey import REFERENCE, Tab, spot_of


class Appearance:
    """`parts` have been surveyed, so they are XML that is safe to parse."""

    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self.parts = {name.lower(): data for name, data in parts.items()}

    def of(self, tab: Tab, values: Sequence[Sequence[object]]) -> Iterator[tuple[Spot, str]]:
        """The cells that may be shown otherwise than as their values."""
        yield from tab.shown.items()
        for (row, column), style in tab.styles.items():
            value = values[row][column] if row in range(len(values)) and column in range(len(values[row])) else None
            if (text := formatted(value, self.formats.get(style, ""))) is not None:
                yield (row, column), text
        yield from ((spot, self.marked[string]) for spot, string in tab.strings.items() if string in self.marked)
        for cell in self.parse(tab.styled_part).iterfind("{*}sheetData/{*}row/{*}c"):
            if (runs := cell.findall("{*}is/{*}r")) and REFERENCE.fullmatch(cell.get("r", "")):
                yield spot_of(cell.attrib["r"]), "".join(map(tagged, runs))

    @cached_property
    def formats(self) -> dict[int, str]:
        """Each style's number format."""
        styles = self.parse("xl/styles.xml")
        own = {each.get("numFmtId", ""): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
        codes = BUILT_IN | own
        return dict(enumerate(codes.get(each.get("numFmtId", ""), "") for each in styles.iterfind("{*}cellXfs/*")))

    @cached_property
    def marked(self) -> dict[int, str]:
        """The shared strings that are partly bold or italic, with tags around those parts."""
        strings = ([tagged(run) for run in string.iterfind("{*}r")] for string in self.parse("xl/sharedstrings.xml"))
        return {number: "".join(runs) for number, runs in enumerate(strings) if runs}

    def parse(self, name: str) -> ElementTree.Element:
        try:
            return ElementTree.fromstring(self.parts.get(name, b"<none/>"))
        except ElementTree.ParseError:
            return ElementTree.Element("none")


def tagged(run: ElementTree.Element) -> str:
    text = run.findtext("{*}t", "")
    for tag in "bi":
        mark = run.find(f"{{*}}rPr/{{*}}{tag}")
        if mark is not None and mark.get("val") not in ("0", "false") and text.strip():
            text = f"<{tag}>{text}</{tag}>"
    return text
