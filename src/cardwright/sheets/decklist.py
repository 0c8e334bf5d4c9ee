"""Deck lists as people write them: one card a line, with or without counts."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from unicodedata import normalize

from rapidfuzz import fuzz, process

from cardwright.engine.errors import CardwrightError
from cardwright.engine.narrator import loosely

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
# What other programs write after a name: "(SB1) 42", "[SB1]", "[SB1:42]", "SB1-042", and a mark for foil.
SET_CODE = re.compile(
    r" (?:[(\[][^()\[\]]{1,40}[)\]](?: #?[0-9]{1,4}[a-z]?(?:/[0-9]+)?)?|[A-Z][A-Z0-9]{1,4}[- ]#?[A-Z]{0,2}[0-9]{1,4})"
    r"(?: \*[A-Z]\*)?(?=(?: [xX×] ?[0-9]+| ?[,;] ?[0-9]+)?$)"
)
TITLE_WORD = re.compile(r"\b(deck|decklist|list)\b", re.IGNORECASE)
FEW_COPIES = re.compile(r"^[0-9]{1,2}[xX× ,;]|[xX×,;] ?[0-9]{1,2}$")
SEPARATOR = re.compile(" ?[,;] ?")
MOST_COMMAS_IN_A_NAME = 3
# A first line that is this like a card's name, out of 100, is taken for a slip and not a title.
LIKENESS = 80

Entry = tuple[str, int]


def read_decklist(text: str, known: Iterable[str] = (), *, guess_title: bool = True) -> list[str]:
    """The card names in a plain list, one for each copy.

    A line is "Name", "2 Name", "2x Name" or "Name x2". Blank lines, comments and headings are skipped. A line
    that is one of the `known` names is always that card, however it looks: "3 Little Pigs". The known names also tell
    cards from a title above them, from set codes after them, and from each other on a line with commas. Without
    `guess_title`, a title must say "deck" or have a blank line under it: use that where no count will be checked.
    """
    if len(text) > LONGEST_LIST:
        raise CardwrightError(f"A deck list may have {LONGEST_LIST:,} characters at most. Put one card on each line.")
    if "\0" in text:
        raise CardwrightError("That isn't a plain list. Save it as text, with one card on each line.")
    names = {loosely(name) for name in known}
    cards: list[str] = []
    title = ""
    lines = normalize("NFC", INVISIBLE.sub("", text)).splitlines()
    for number, line in enumerate(lines, start=1):
        # A tab before a number at the end is a spreadsheet's column of counts.
        line = " ".join(re.sub(r"\t([0-9]+)$", r",\1", line.strip()).split())
        if (entries := read_entries(line, names)) is None:
            raise CardwrightError(f"Line {number} is too long to be a card. Put one card on each line.")
        if names and not (cards or title) and may_be_title(line, entries, names):
            plainly = TITLE_WORD.search(line) or not re.search(r"\w", "".join(lines[number : number + 1]))
            if plainly or (guess_title and not is_misspelt(entries[0][0], names)):
                title, entries = line, []
        for name, count in entries:
            if len(cards) + count > MOST_CARDS:
                raise CardwrightError(f"Line {number} takes the list past {MOST_CARDS} cards, which no deck holds.")
            cards += [name] * count
    # With nothing under it, it was no title, and whoever judges the deck will say what it is.
    return cards if cards or not title else [title]


def may_be_title(line: str, entries: list[Entry], known: set[str]) -> bool:
    listed = (FEW_COPIES.search(line) or BULLET.match(line)) and not TITLE_WORD.search(line)
    return not listed and all(count and loosely(name) not in known for name, count in entries)


def is_misspelt(name: str, known: set[str]) -> bool:
    return process.extractOne(loosely(name), known, scorer=fuzz.ratio, score_cutoff=LIKENESS) is not None


def read_entries(line: str, known: set[str]) -> list[Entry] | None:
    """The cards on one line, or None if it is too long to be read."""
    whole = read_entry(line, known) if len(line) <= LONGEST_LINE else None
    if whole and (loosely(whole[0]) in known or not whole[1]):
        return [whole]
    several = read_several(COMMENT.sub("", line), known) if known else []
    if any(loosely(name) in known for name, _ in several):
        return several
    return [whole] if whole else None


def read_several(line: str, known: set[str]) -> list[Entry]:
    """Names between commas, perhaps after a title and a colon. A known name may have commas of its own."""
    parts, entries = [part for part in SEPARATOR.split(line.removesuffix(".")) if part], list[Entry]()
    if not 1 < len(parts) <= MOST_CARDS or any(len(part) > LONGEST_LINE for part in parts):
        return []
    at = 0
    while at < len(parts):
        # The longest run of parts that is a known card, or else one part.
        for end in range(min(len(parts), at + 1 + MOST_COMMAS_IN_A_NAME), at, -1):
            text = ", ".join(parts[at:end])
            texts = [text, re.sub(r"^(and|&) " if at else r"^[^:]*: ", "", text)]
            found = [entry for each in texts if loosely((entry := read_entry(each, known))[0]) in known]
            if found:
                break
        entries.append(found[0] if found else read_entry(text, known))
        at = end
    return entries


def read_entry(text: str, known: set[str]) -> Entry:
    entry = read_line(text, known)
    if known and loosely(entry[0]) not in known and SET_CODE.search(text := COMMENT.sub("", text)):
        bare = read_line(SET_CODE.sub("", text), known)
        # "Minotuar (2)" is a count, though a misspelt name can't show it.
        if loosely(bare[0]) in known or not COUNTED[-1].fullmatch(text):
            return bare
    return entry


def read_line(line: str, known: set[str]) -> Entry:
    if loosely(line) in known:
        return line, 1
    line = BULLET.sub("", COMMENT.sub("", line)).strip(",; ")
    if loosely(line) in known:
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
