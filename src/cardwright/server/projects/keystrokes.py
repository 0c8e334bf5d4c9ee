"""What the editor shows of a card as it is typed: its faults, its meaning, words to come, and its face."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardwright.effects.script import ScriptedFace
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell, Face
from cardwright.engine.narrator import loosely
from cardwright.faces.render import face_svg
from cardwright.language.completion import Completion, completions
from cardwright.language.haste import Undecided, within
from cardwright.records.changes import Json
from cardwright.server.projects.checking import Problem, located, meanings
from cardwright.server.projects.document import Card
from cardwright.server.projects.files import starter_rows
from cardwright.server.projects.snapshot import Snapshot, Table
from cardwright.server.workshop.jobs import without_options
from cardwright.sheets.cells import read_cell
from cardwright.sheets.columns import Column, no_faults
from cardwright.sheets.faults import CellError
from cardwright.sheets.grid import tidy
from cardwright.sheets.layout import DRAFT, PICTURE, columns_of, program_column
from cardwright.sheets.pictures import Gallery
from cardwright.sheets.reading import Reading
from cardwright.sheets.rules_text import reads_as

# A fault is to be underlined within 0.2 s, and the keystroke before may still be being checked.
REWRITING_SECONDS = 0.025


def check_keystroke(snapshot: Snapshot, columns: Sequence[str], card: Card, typed: str | None) -> Json:
    """A sentence that rewrites can't read in the time is taken for a fault, until `check_card` has settled it."""
    with within(REWRITING_SECONDS):
        try:
            found = check_card(snapshot, columns, card)
        except Undecided as refusal:
            found = {"problems": undecided(snapshot, columns, card, str(refusal)), "reads_as": ""}
        return found | {"completions": [] if typed is None else complete(snapshot, card, typed)}


def undecided(snapshot: Snapshot, columns: Sequence[str], card: Card, refusal: str) -> list[Problem]:
    """The faults of its other cells, and that of its rules."""
    titles = {name: title for title, name in meanings(snapshot).items()}
    name = program_column({name: card.cells.get(title, "") for name, title in titles.items()})
    column, others = titles.get(name, name), list[Problem]()
    with suppress(Undecided):
        blank = Card(card.id, card.cells | {titles.get("text", "text"): "", column: ""})
        others = [each for each in check_card(snapshot, columns, blank)["problems"] if each.column != column]
    return [*others, Problem(refusal, card=card.id, column=column)]


def check_card(snapshot: Snapshot, columns: Sequence[str], card: Card, mends: bool = False) -> Json:
    """Of a card as it is being typed. It is read with only those others whose reminders may define its keywords."""
    if not (expected := snapshot.format):
        return {"problems": [], "reads_as": ""}
    others = [each for each in snapshot.table.cards if each.id != card.id and "(" in each.cells.get("text", "")]
    others = [each for each in others if each.cells.get("name") != card.cells.get("name")]
    table = Table(columns, [card, *others])
    try:
        alone = replace(expected, check_set=no_faults, remark_on_set=no_faults)
        sheet = table.read(alone, Reading(pictures=False, mends=mends), snapshot.folder)
    except CardwrightError as error:
        return {"problems": [Problem(without_options(str(error)), card=card.id)], "reads_as": ""}
    problems = [problem for fault in sheet.faults if (problem := located(fault, table)).card == card.id]
    name = loosely(snapshot.document.name_of(card))
    faces = [face for face in sheet.faces[:1] if loosely(face.name) == name]
    return {"problems": problems, "reads_as": reads_as(faces[0], expected) if faces else ""}


def complete(snapshot: Snapshot, card: Card, typed: str) -> list[Completion]:
    expected, document = snapshot.format, snapshot.document
    if not (expected and expected.vocabulary):
        return []
    ours = starter_rows(document.game).cells if document.has_game else []
    rows = [*ours, *(each.cells for each in document.cards if each.id != card.id)]
    examples = dict.fromkeys(cells.get("text", "") for cells in rows)
    return completions(typed, expected.vocabulary, document.name_of(card), [*examples])


def draw(snapshot: Snapshot, columns: Sequence[str], card: Card) -> str:
    """Even a card that is half typed has a face."""
    face = lenient_face(snapshot, columns, card)
    with suppress(CardwrightError):
        if art := face.word("art"):
            face.columns[PICTURE] = Gallery(snapshot.folder, for_print=True).picture(art)
    try:
        return face_svg(face, snapshot.style)
    except (CardwrightError, LookupError, ValueError):
        # A game's layout may need a cell that is still missing.
        return face_svg(face)


def lenient_face(snapshot: Snapshot, columns: Sequence[str], card: Card) -> Face:
    if not snapshot.expected:
        faces = snapshot.read(Table(columns, [card]), pictures=False, for_print=True).faces
        return faces[0] if faces else Face({"name": snapshot.document.name_of(card)[:100]})
    values: dict[str, Cell] = {}
    known = {column.name: column for column in columns_of(snapshot.expected)}
    for name in dict.fromkeys([*known, *(title.lower() for title in columns)]):
        text = next((cell for title, cell in card.cells.items() if title.lower() == name), "")
        try:
            values[name] = read_cell(tidy(text), known.get(name) or Column(name, prose=True))
        except CellError:
            values[name] = None
    for name in (PICTURE, DRAFT):
        values.pop(name, None)
    return ScriptedFace({**values, "name": values["name"] or ""})
