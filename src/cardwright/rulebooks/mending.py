"""What an editor needs of a rulebook that has faults: its words, a quick check, and each mend put into its line."""

import re
from itertools import combinations

from rapidfuzz.fuzz import ratio

from cardwright.rulebooks.box import columns_for, compiler_for, format_of
from cardwright.rulebooks.compiler import Compiler
from cardwright.rulebooks.definition import Definition
from cardwright.rulebooks.faults import Fault, refuse
from cardwright.rulebooks.page import read_page
from cardwright.rulebooks.pieces_reader import read_pieces
from cardwright.sheets.columns import SheetFormat

# After a list's mark, an action's name, or a sentence.
BOUNDARY = re.compile(r"^\s*(?:(?:[-*+]|\d{1,3}[.)])\s+)?|:[*_]*\s+|[.!?]\s+|\s*$")
# A suggestion that is less like its line than this is an example, and no mend.
LIKENESS = 75
MOST_BOUNDARIES = 30


def format_despite_faults(definition: Definition) -> SheetFormat:
    """Raises RulebookError only if the page can't be laid out."""
    page = read_page(definition.rules)
    pieces = read_pieces(page, columns_for(page, definition), [])
    return format_of(definition, pieces.columns, Compiler(page, pieces, []).words)


def check_page(definition: Definition) -> None:
    """Raises RulebookError. It reads no card's text and mends no slip, and so is quick enough for each keystroke."""
    faults = list[Fault]()
    compiler = compiler_for(definition, faults)
    compiler.speller.allowance = 0
    compiler.compile()
    refuse(faults)


def mended_line(line: str, suggestion: str) -> str:
    """The line with the suggestion in place of the words that it mends. Empty if it mends none."""
    cuts = sorted({found.end() for found in BOUNDARY.finditer(line)})[:MOST_BOUNDARIES]
    spans = [(start, start + len(line[start:end].rstrip())) for start, end in combinations(cuts, 2)]
    likeness, start, end = max(((ratio(line[a:b], suggestion), a, b) for a, b in spans), default=(0, 0, 0))
    return line[:start] + suggestion + line[end:] if suggestion and LIKENESS <= likeness < 100 else ""
