"""One version of a project, read as the commands would read its files. Each part is worked out when first wanted."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in, coded_names, open_box, rulebooks
from cardwright.catalogue.looks import Look, style_for
from cardwright.catalogue.sets import format_of, tried
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.faces.sizes import read_size
from cardwright.faces.style import Style
from cardwright.faces.templates.layouts import shipped
from cardwright.language.vocabulary import Vocabulary
from cardwright.rulebooks.definition import Definition, definition_of
from cardwright.rulebooks.mending import check_page, format_despite_faults
from cardwright.server.projects.document import Appearance, Card, Document
from cardwright.server.projects.files import sheet_of, starter_rows
from cardwright.sheets import limits
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.faults import Fault
from cardwright.sheets.folders import Folder, folded, inside
from cardwright.sheets.grid import letters
from cardwright.sheets.reading import Reading
from cardwright.sheets.sheet import Sheet, read_bytes

CELL = re.compile(r"([A-Z]{1,2})(\d+)")
FIRST_ROW = 2


class ProjectFolder(Folder):
    def __init__(self, files: dict[str, str], fetch: Callable[[str], bytes | None]) -> None:
        self.files, self.fetch = files, fetch
        self.digests = {folded(path): name for path, name in files.items()}

    def read(self, path: str, most: int = limits.LARGEST_PICTURE) -> bytes | None:
        if (name := self.digests.get(folded(inside(path)))) is None:
            return None
        return (self.fetch(name) or b"")[: most + 1] if most else b"\0"

    def paths(self) -> Iterator[str]:
        return iter(self.files)


@dataclass(frozen=True)
class Table:
    """Rows to be read as a sheet. Those that an expansion takes from the starter set have no id."""

    columns: Sequence[str]
    cards: Sequence[Card]

    def read(self, expected: SheetFormat | None, reading: Reading, folder: Folder) -> Sheet:
        if not any(card.cells.get(column, "").strip() for card in self.cards for column in self.columns):
            return Sheet([], [], folder=folder)
        content = b"sep=,\n" + sheet_of(self.columns, [card.cells for card in self.cards]).removeprefix(b"\xef\xbb\xbf")
        return read_bytes(b"\xef\xbb\xbf" + content, expected, reading=reading, folder=folder)

    def place_of(self, cell: str) -> tuple[Card, str] | None:
        """The card and the column at a cell such as B7."""
        found, columns = CELL.fullmatch(cell), {letters(at): name for at, name in enumerate(self.columns)}
        if found and found[1] in columns and 0 <= int(found[2]) - FIRST_ROW < len(self.cards):
            return self.cards[int(found[2]) - FIRST_ROW], columns[found[1]]
        return None


def checked_box(definition: Definition) -> Box:
    """Raises RulebookError, with no mends for the page's faults."""
    check_page(definition)
    box = rulebooks().box_from(json.dumps(definition.to_json()), "")
    # A table picks its layout by the game's name.
    return replace(box, name=f"{box.name}-rulebook") if box.name in coded_names() else box


class Snapshot:
    """Its parts can take seconds, so ask for them off the event loop."""

    def __init__(self, number: int, document: Document, fetch: Callable[[str], bytes | None]) -> None:
        self.number = number
        self.document = document
        self.folder = ProjectFolder(document.files, fetch)
        # A game's own. A rulebook's follows from its cards, which are first read as anyone's.
        self.expected = format_of(open_box(document.game)) if document.has_game else None

    @cached_property
    def table(self) -> Table:
        """An expansion's cards are added to the starter set, or replace those of the same names."""
        document = self.document
        if document.kind != "expansion":
            return Table(document.columns, document.cards)
        starter, own = starter_rows(document.game), list(document.cards)
        names = {loosely(document.name_of(card)): card for card in reversed(own)}
        cards = [names.get(loosely(cells["name"])) or Card("", cells) for cells in starter.cells]
        placed = {card.id for card in cards}
        columns = list(dict.fromkeys([*document.columns, *starter.columns]))
        return Table(columns, [*cards, *(card for card in own if card.id not in placed)])

    def definition(self, faces: Sequence[Face]) -> Definition:
        return definition_of(self.document.rules, faces, self.sheet.titles)

    def read(self, table: Table, pictures: bool = True, for_print: bool = False, mends: bool = False) -> Sheet:
        copies = self.document.look.copies if self.document.kind == "print" else ""
        keep_all = for_print and self.document.has_templates
        reading = Reading(pictures=pictures, for_print=for_print, keep_all=keep_all, copies=copies, mends=mends)
        try:
            return table.read(self.expected, reading, self.folder)
        except CardwrightError as error:
            return Sheet([], [Fault("", str(error))], folder=self.folder)

    @cached_property
    def sheet(self) -> Sheet:
        """Without its pictures or mends for its text, which take far longer than the rest."""
        sheet = self.read(self.table, pictures=False, for_print=self.document.kind == "print")
        if not (sheet.faces or sheet.faults or self.document.kind == "rulebook"):
            return replace(sheet, faults=[Fault("", "There are no cards yet.")])
        return tried(sheet, open_box(self.document.game)) if self.expected else sheet

    @cached_property
    def box(self) -> Box | None:
        """None for cards that are only printed, and for a rulebook with faults."""
        if self.document.kind != "rulebook":
            return open_box(self.document.game) if self.expected else None
        with suppress(CardwrightError):
            return checked_box(self.definition(self.sheet.playable()))
        return None

    @cached_property
    def format(self) -> SheetFormat | None:
        """What its cards are read by. A rulebook has that even while its rules have faults."""
        if self.document.kind != "rulebook":
            return self.expected
        with suppress(CardwrightError):
            return format_despite_faults(self.definition(self.sheet.faces))
        return None

    @property
    def words(self) -> Vocabulary | None:
        return self.format.vocabulary if self.format else None

    @cached_property
    def illustrated(self) -> Sheet:
        return self.read(self.table) if self.document.files else self.sheet

    def playing(self, despite_faults: bool = False) -> tuple[Box, Sequence[Face]]:
        """Raises CardwrightError, unless it can be played. `despite_faults`, the cards that could be read will do."""
        if self.document.kind == "print":
            raise CardwrightError("These cards belong to no game. To play them, choose one under Settings.")
        if self.document.kind == "rulebook":
            box = checked_box(self.definition(self.illustrated.playable()))
            return box, cards_in(box)
        sheet = self.sheet
        if sheet.faults and not despite_faults and not (self.document.draft and sheet.only_text_is_at_fault):
            raise CardwrightError(f"Mend this first. {replace(sheet.faults[0], cell='')}")
        return open_box(self.document.game), self.illustrated.faces

    @cached_property
    def own_names(self) -> list[str]:
        """The cards that aren't just as the starter set has them."""
        document = self.document
        if not self.expected:
            return []
        rules = [column.name for column in self.expected.columns] + ["text", "plays as"]
        starter = {cells["name"]: cells for cells in starter_rows(document.game).cells}
        read = {face.name for face in self.sheet.faces}
        return [
            name
            for card in document.cards
            if (name := " ".join(document.name_of(card).split())) in read
            and (name not in starter or any(card.cells.get(it, "") != starter[name].get(it, "") for it in rules))
        ]

    @cached_property
    def scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="cardwright-")

    def on_disk(self, path: str) -> Path:
        """A copy of one of its files, for as long as this snapshot lasts."""
        if (data := self.folder.read(path, limits.LARGEST_FONT)) is None:
            raise CardwrightError(f"The project has no file called {path}. Choose another under Print.")
        copy = Path(self.scratch.name, self.folder.digests[folded(inside(path))], Path(inside(path)).name)
        if not copy.exists():
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(data)
        return copy

    def style_of(self, sheet: Sheet, faces: Sequence[Face]) -> tuple[Style, list[str]]:
        """With notes on what it leaves out. Raises CardwrightError for a look that can't be had."""
        return style_for(self.box, faces, sheet, self.look_from(self.document.look, faces))

    def look_from(self, asked: Appearance, faces: Sequence[Face]) -> Look:
        if asked.layout and asked.layout not in shipped():
            raise unknown("layout", asked.layout, shipped())
        columns = {name for face in faces for name in face.columns}
        is_placed = bool(asked.layout) or not (self.box and self.box.style)
        return Look(
            layouts=(str(shipped()[asked.layout]),) if asked.layout else (),
            back=self.on_disk(asked.back) if asked.back else None,
            places=[(name, place) for name, place in asked.places.items() if is_placed and name in columns],
            size=read_size(asked.size) if asked.size else None,
            landscape=asked.landscape,
            fonts=[self.on_disk(asked.font)] if asked.font else (),
            title_fonts=[self.on_disk(asked.title_font)] if asked.title_font else (),
        )

    @cached_property
    def as_printed(self) -> Sheet:
        """With every column that a template could show."""
        return self.read(self.table, pictures=False, for_print=True) if self.document.has_templates else self.sheet

    @cached_property
    def style(self) -> Style:
        return self.on_screen(self.document.look)

    @cached_property
    def table_style(self) -> Style:
        """A table's cards have one shape, whatever size is printed."""
        return self.on_screen(msgspec.structs.replace(self.document.look, size="", landscape=False))

    def on_screen(self, look: Appearance) -> Style:
        """The Print tab says what is wrong with a look that has to be passed over."""
        sheet = self.as_printed
        faces = sheet.faces or (cards_in(self.box) if self.box else [])
        try:
            return style_for(self.box, faces, sheet, self.look_from(look, faces))[0]
        except CardwrightError:
            return style_for(self.box, self.sheet.faces, Sheet([], []))[0]
