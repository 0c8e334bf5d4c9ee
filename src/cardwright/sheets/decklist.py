"""Deck lists as people write them: one card a line, with or without counts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from unicodedata import normalize

from cardwright.engine.errors import CardwrightError

LONGEST_LIST = 100_000
LONGEST_LINE = 500
MOST_CARDS = 1000

INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060]")
# A remark after a name needs a space on each side of its mark, so that "Agent #9" is a name.
COMMENT = re.compile(r"^(#|//).*|\s(#|//)(\s.*)?$")
BULLET = re.compile(r"^([-*•]|[0-9]{1,3}[.)])\s+")
HEADING = re.compile(
    r"\W*|```.*|sep=|.*:|\[.*\]|(deck|main|main ?deck|creatures|sorceries|planets|chaos)( \([0-9]+\))?"
    r'|("?(card name|card|name|count|copies|quantity|qty)[",; ]*){1,2}',
    re.IGNORECASE,
)
COUNTED = (
    re.compile(r'"?(?P<count>\d+)(\.0)?"?( ?× ?| ?[xX] | ?[,;] ?| )(?P<name>.+)'),
    re.compile(r'(?P<name>.+?)( [xX] ?| ?× ?| ?[,;] ?)"?(?P<count>\d+)(\.0)?"?'),
    re.compile(r"(?P<name>.+?) \([xX×]?(?P<count>[0-9]+)\)"),
)


def read_decklist(text: str, known: Iterable[str] = ()) -> list[str]:
    """The card names in a plain list, one for each copy.

    A line is "Name", "2 Name", "2x Name" or "Name x2". Blank lines, comments and headings are skipped. A line
    that is one of the `known` names is always that card, however it looks: "3 Little Pigs".
    """
    if len(text) > LONGEST_LIST:
        raise CardwrightError(f"A deck list may have {LONGEST_LIST:,} characters at most. Put one card on each line.")
    if "\0" in text:
        raise CardwrightError("That isn't a plain list. Save it as text, with one card on each line.")
    names = {name.casefold() for name in known}
    cards: list[str] = []
    for number, line in enumerate(normalize("NFC", INVISIBLE.sub("", text)).splitlines(), start=1):
        if len(line) > LONGEST_LINE:
            raise CardwrightError(f"Line {number} is too long to be a card. Put one card on each line.")
        # A tab before a number at the end is a spreadsheet's column of counts.
        name, count = read_line(" ".join(re.sub(r"\t([0-9]+)$", r",\1", line.strip()).split()), names)
        if len(cards) + count > MOST_CARDS:
            raise CardwrightError(f"Line {number} takes the list past {MOST_CARDS} cards, more than any deck holds.")
        cards += [name] * count
    return cards


def read_line(line: str, known: set[str]) -> tuple[str, int]:
    if line.casefold() in known:
        return line, 1
    line = BULLET.sub("", COMMENT.sub("", line)).strip(",; ")
    if line.casefold() in known:
        return line, 1
    if HEADING.fullmatch(line):
        return line, 0
    for shape in COUNTED:
        if counted := shape.fullmatch(line):
            return unquoted(counted["name"]), int(counted["count"].lstrip("0")[:9] or 0)
    return unquoted(line), 1


def unquoted(name: str) -> str:
    """A spreadsheet quotes a name that holds a comma."""
    return name[1:-1].replace('""', '"') if len(name) > 2 and name[0] == name[-1] == '"' else name


def write_decklist(cards: Iterable[str]) -> str:
    """A plain list that reads back as the same cards, whatever their names look like."""
    return "".join(f"{count} {name}\n" for name, count in Counter(cards).items())
