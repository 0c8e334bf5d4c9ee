"""A rules.md as a title, and the list items under each heading. Its paragraphs are only for the reader."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field

from cardwright.language.tokens import NUMBER_WORDS
from cardwright.rulebooks import limits
from cardwright.rulebooks.definition import FORMAT_VERSION
from cardwright.rulebooks.faults import Fault, refuse
from cardwright.rulebooks.markdown import RULED_LINE, as_markdown

HEADING = re.compile(r" {0,3}(#{1,6})\s+(\S.*)")
ITEM = re.compile(r"\s*(?:[-*+]|\d{1,3}[.)])\s+(\S.*)")
COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
FORMAT = re.compile(r"<!--\s*(?:cardwright\s+)?(?:rulebook\s+)?format:?\s*(\d{1,6})\s*-->", re.IGNORECASE)

PIECES, OPTIONS, SET_UP, ROUND, TURN, ACTIONS, ANY_TIME, END = HEADINGS = (
    *("Pieces", "Options", "Set-up", "A round", "A turn", "Actions", "At any time", "The end"),
)
SPELLINGS = {
    **dict.fromkeys(("pieces", "components"), PIECES),
    "options": OPTIONS,
    **dict.fromkeys(("set up", "setup", "setting up"), SET_UP),
    **dict.fromkeys(("round", "rounds"), ROUND),
    **dict.fromkeys(("turn", "turns", "your turn", "on your turn"), TURN),
    **dict.fromkeys(("actions", "action"), ACTIONS),
    **dict.fromkeys(("at any time", "any time", "at all times"), ANY_TIME),
    **dict.fromkeys(("end", "ending", "end of the game", "game end", "winning"), END),
}


@dataclass(frozen=True)
class Item:
    line: int
    text: str


@dataclass
class Section:
    """`name` is one of HEADINGS, or the designer's own in lower case and with no article."""

    name: str
    line: int
    items: list[Item] = field(default_factory=list)


@dataclass
class Page:
    title: str = ""
    blurb: str = ""
    sections: dict[str, Section] = field(default_factory=dict)

    def items(self, name: str) -> list[Item]:
        return self.sections[name].items if name in self.sections else []

    @property
    def slug(self) -> str:
        letters = unicodedata.normalize("NFKD", self.title.replace("'", "")).encode("ascii", "ignore").decode()
        return "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:40].strip("-") or "game"


def read_page(text: str) -> Page:
    """Raises RulebookError."""
    if len(text) > limits.LONGEST_PAGE:
        refuse([Fault(0, f"It has {len(text):,} characters, and the limit is {limits.LONGEST_PAGE:,}.")])
    if (marked := FORMAT.search(text)) and int(marked[1]) > FORMAT_VERSION:
        line = text.count("\n", 0, marked.start()) + 1
        refuse([Fault(line, f"This rulebook has format {marked[1]}, which needs a newer Cardwright.")])
    page = laid_out(COMMENT.sub(lambda found: "\n" * found[0].count("\n"), as_markdown(text)).split("\n"))
    page.sections = {name: section for name, section in page.sections.items() if section.items}
    items = [item for section in page.sections.values() for item in section.items]
    faults = [
        Fault(item.line, f"An item may have {limits.LONGEST_ITEM:,} characters at most. Split it in two.")
        for item in items
        if len(item.text) > limits.LONGEST_ITEM
    ]
    if len(items) > limits.MOST_ITEMS:
        faults.append(Fault(items[limits.MOST_ITEMS].line, f"A rulebook may have {limits.MOST_ITEMS} items at most."))
    if not page.title:
        faults.append(Fault(1, "The game needs a title on its first line.", "# My Game"))
    if PIECES not in page.sections:
        faults.append(Fault(0, "It needs a list of its players, places and numbers, under a heading.", "## Pieces"))
    refuse(faults)
    return page


def laid_out(lines: list[str]) -> Page:
    page, section, goes_on, fenced, in_blurb = Page(), None, False, False, False
    for number, line in enumerate(lines, 1):
        fenced ^= line.lstrip().startswith("```")
        words = "" if fenced or RULED_LINE.fullmatch(line) else " ".join(line.split())
        if words and (heading := HEADING.fullmatch(line.rstrip())):
            title, goes_on = " ".join(heading[2].strip("#*_ ").split())[:100], False
            if not page.title and len(heading[1]) == 1:
                page.title = title
            else:
                section = page.sections.setdefault(name_of(title), Section(name_of(title), number))
        elif words and section and (item := ITEM.fullmatch(words)):
            section.items.append(Item(number, item[1]))
            goes_on = True
        elif words and section and goes_on:
            section.items[-1] = Item(section.items[-1].line, f"{section.items[-1].text} {words}")
        elif words and not section and page.title and (in_blurb or not page.blurb):
            page.blurb, in_blurb = f"{page.blurb} {words}".strip()[:300], True
        else:
            goes_on = in_blurb = False
    return page


def name_of(heading: str) -> str:
    name = re.sub(r"^(?:an?|the|each) ", "", " ".join(re.findall(r"[^\W_]+", heading.lower())))
    return SPELLINGS.get(name, name)


def sentences_in(text: str) -> list[str]:
    return [each for part in re.split(r"(?<=[.!?])\s+", text) if (each := part.strip())]


def plainly(sentence: str) -> str:
    """In lower case, with digits for numbers, and no emphasis or full stop."""
    words = re.sub(r"[*_`]", "", sentence).replace("’", "'").replace("–", "-").lower().rstrip(".! ")
    return re.sub(r"(?<![\w-])[a-z]+(?![\w-])", lambda word: str(NUMBER_WORDS.get(word[0], word[0])), words)
