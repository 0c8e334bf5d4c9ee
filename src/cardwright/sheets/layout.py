"""Which column is which: the columns that a sheet may have, and a header row matched to them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cardwright.sheets.cells import is_nothing
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.faults import Fault, Findings, quoted
from cardwright.sheets.grid import Grid, letters, loose, one_line
from cardwright.sheets.limits import MOST_COLUMNS, MOST_COPIES

NAME = Column("name", ("title", "card", "card title"), required=True)
TEXT = Column(
    "text",
    ("rules", "rules text", "rule", "effect", "effects", "effect text", "ability", "abilities", "description", "desc"),
    prose=True,
)
FLAVOUR = Column("flavour", ("flavor", "flavour text", "flavor text", "lore", "quote"), prose=True, unremarkable=True)
ART = Column(
    "art",
    ("artwork", "image", "img", "picture", "illustration", "art file", "image file", "image path"),
    unremarkable=True,
)
COUNT = Column("count", ("qty", "quantity", "copies", "number of copies", "# of copies"), range(MOST_COPIES + 1))
# The program of a card whose printed text isn't; and the definitions from a keywords tab that a card relies on.
PLAYS_AS = Column("plays as", ("play as",), prose=True, unremarkable=True)
KEYWORD_RULES = Column("keyword rules", prose=True, unremarkable=True)
ABOUT_TEXT = (PLAYS_AS, KEYWORD_RULES)
# Any game's sheet may have these, and its faces have them only if it does.
EXTRAS = (*ABOUT_TEXT, Column("rarity", unremarkable=True), Column("focus", unremarkable=True))
# Headers that may mean the copies, or may mean something printed on the card.
MAYBE_COPIES = ("amount", "amt", "numberofcards", "numcards", "howmany")
# Spellings that hold in any game, and in a sheet with no game.
USUAL = (
    NAME,
    Column("type", ("kind",)),
    Column("cost"),
    Column("colour", ("color", "colours", "colors")),
    Column("attack", ("atk", "att")),
    Column("defense", ("defence", "def")),
    COUNT,
    TEXT,
    FLAVOUR,
    ART,
)
# A face's own columns, which no sheet can fill.
PICTURE, DRAFT = "picture", "draft"
# Headers of columns that a designer keeps for themselves.
PRIVATE = re.compile(
    r"(?:.*\b)?(?:u?u?id|guid|notes?|comments?|remarks?|to ?do|feedback|playtest\w*|internal|private|brief|prompt)"
    r"(?: \d+)?|(?:notes?|playtest\w*|internal|private|dev)\b.*|#|no|nr|idx|index|row|card ?(?:id|no|number|#)"
    r"|status|version|done|(?:last |date )?(?:changed|updated|edited|modified)|plays as|keyword rules"
)
EXACT, ALIAS, SLIP = range(3)


@dataclass(frozen=True)
class Layout:
    """The columns of one table, each under its place in a row."""

    header: int
    columns: dict[int, Column]
    # Places that have a header which means nothing here.
    unused: dict[int, str]

    def place_of(self, name: str) -> int | None:
        return next((place for place, column in self.columns.items() if column.name == name), None)


class Headings:
    """The headers that mean something: a game's, or the usual ones if `expected` is None."""

    def __init__(self, expected: SheetFormat | None, keep_all: bool = False) -> None:
        self.expected = expected
        self.keep_all = keep_all or expected is None
        self.columns = columns_of(expected) if expected else USUAL
        names = {column.name: column for column in self.columns}
        self.meanings: dict[str, tuple[int, Column]] = {}
        # Later entries win, so a game's own spellings come before the usual ones.
        for column in (*USUAL, *self.columns):
            if column.name in names:
                self.meanings |= {loose(alias): (ALIAS, names[column.name]) for alias in column.aliases}
        self.meanings |= {loose(name): (EXACT, column) for name, column in names.items()}

    def meaning(self, header: str) -> tuple[int, Column] | None:
        """The column that a header names, and how surely."""
        if not 0 < len(header := one_line(header)) <= 60:
            return None
        if found := self.meanings.get(loose(header)):
            return found
        bare = loose(re.sub(r"\(.*\)|\[.*\]", "", header)).removeprefix("card").removesuffix("value")
        found = self.meanings.get(bare) or self.meanings.get(bare.removesuffix("s"))
        return (ALIAS, found[1]) if found else None

    def names_in(self, row: Sequence[str]) -> set[str]:
        return {found[1].name for found in map(self.meaning, row[:MOST_COLUMNS]) if found}

    def count_in(self, row: Sequence[str]) -> int:
        return len(self.names_in(row))

    def slip(self, header: str) -> tuple[int, Column] | None:
        """One of a game's columns, misspelled by a letter. Short words are too like each other to guess at."""
        from rapidfuzz.distance import DamerauLevenshtein

        word = loose(header)
        near = [
            column
            for column in self.columns
            if DamerauLevenshtein.distance(word, column.name) == 1
            and column not in EXTRAS
            and (len(column.name) > 4 or sorted(word) == sorted(column.name))
        ]
        return (SLIP, near[0]) if self.expected and len(near) == 1 else None

    def lay_out(self, grid: Grid, header: int, findings: Findings) -> Layout:
        row = grid.rows[header]
        columns: dict[int, Column] = {}
        claimed: dict[str, tuple[int, int]] = {}
        for sureness, place, column in sorted(self.claims(grid, header), key=lambda claim: claim[:2]):
            if column.name not in claimed:
                columns[place], claimed[column.name] = column, (sureness, place)
                if sureness == SLIP:
                    findings.notes.append(
                        f"{grid.cell(header, place)}: {quoted(row[place])} was read as {column.name}."
                    )
            elif claimed[column.name][0] == sureness and (self.expected or sureness == EXACT):
                first = claimed[column.name][1]
                if filled(grid, header, place) not in ({}, filled(grid, header, first)):
                    reason = f"This and column {letters(first)} could both be the {column.name}. Rename one of them."
                    findings.faults.append(Fault(grid.cell(header, place), reason))
        unused = {place: one_line(title) for place, title in enumerate(row) if title and place not in columns}
        if self.keep_all:
            taken = {PICTURE, DRAFT, *(column.name for column in self.columns)}
            columns |= {place: Column(fresh_name(title, taken), prose=True) for place, title in unused.items()}
            unused = {}
        return Layout(header, dict(sorted(columns.items())), unused)

    def claims(self, grid: Grid, header: int) -> Iterator[tuple[int, int, Column]]:
        for place, title in enumerate(grid.rows[header]):
            if title and (found := self.meaning(title) or self.slip(title)):
                yield found[0], place, found[1]


def columns_of(expected: SheetFormat) -> tuple[Column, ...]:
    """All that a game's sheet may have, in the order that we write them."""
    own = {column.name: column for column in expected.columns}
    shared = [TEXT, FLAVOUR, ART] if expected.vocabulary else [FLAVOUR, ART]
    name = replace(own.pop("name", NAME), required=True)
    shared += [column for column in EXTRAS if expected.vocabulary or column not in ABOUT_TEXT]
    return name, *own.values(), *(column for column in shared if column.name not in own)


def columns_held(expected: SheetFormat, present: Collection[str]) -> list[Column]:
    """The columns of a game's faces, given those that its sheet has."""
    return [column for column in columns_of(expected) if column not in EXTRAS or column.name in present]


def program_column(cells: Mapping[str, object]) -> str:
    """The column that says what a card does."""
    return TEXT.name if is_nothing(str(cells.get(PLAYS_AS.name) or ""), TEXT) else PLAYS_AS.name


def definition(keyword: str, meaning: str) -> str:
    """A line of KEYWORD_RULES."""
    return f"{keyword} = {meaning}"


def definitions_in(cells: Iterable[str]) -> list[tuple[str, str]]:
    """Each keyword and its meaning, from cells of KEYWORD_RULES."""
    lines = (line.partition("=") for cell in cells for line in cell.splitlines())
    return list(dict.fromkeys((keyword.strip(), meaning.strip()) for keyword, _, meaning in lines if meaning))


def filled(grid: Grid, header: int, place: int) -> dict[int, str]:
    """What one column holds below a header, by row."""
    below = enumerate(grid.rows[header + 1 :], header + 1)
    return {number: row[place] for number, row in below if place < len(row) and row[place]}


def is_private(name: str) -> bool:
    """Whether a column's name says that it holds ids or notes. Any that starts with _ does."""
    return name.startswith("_") or bool(PRIVATE.fullmatch(re.sub(r"[^a-z0-9#]+", " ", name.lower()).strip()))


def fresh_name(title: str, taken: set[str]) -> str:
    name = stem = title[:60].lower()
    copies = 1
    while name in taken:
        copies += 1
        name = f"{stem} {copies}"
    taken.add(name)
    return name
