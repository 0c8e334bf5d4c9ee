"""What the editor shows of a project as it is saved: its faults in their places, and its columns."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in
from cardwright.engine.errors import CardwrightError
from cardwright.engine.narrator import loosely
from cardwright.faces.placing import plan_for
from cardwright.lab.formatting import counted
from cardwright.language.grammar import grammar_for
from cardwright.records.changes import Json
from cardwright.rulebooks.definition import Definition, definition_of
from cardwright.rulebooks.faults import RulebookError
from cardwright.rulebooks.mending import mended_line
from cardwright.server.http.catalogue import options_of
from cardwright.server.projects.document import Card
from cardwright.server.projects.files import starter_rows
from cardwright.server.projects.snapshot import Snapshot, Table, checked_box
from cardwright.server.workshop.jobs import without_options
from cardwright.sheets.columns import Column
from cardwright.sheets.faults import CellError, Fault, quoted
from cardwright.sheets.layout import EXTRAS, USUAL, Headings, columns_of
from cardwright.sheets.pictures import FILE_NAME, SUFFIXES

MOST_PROBLEMS = 500
MOST_USUAL_WORDS = 20
# How a rulebook names the cell of one of its cards.
STORED_CELL = re.compile(r"The (.+?) of (.+)")
NOTE_ON_A_CELL = re.compile(r"([A-Z]{1,2}\d+)(?: \(.*?\))?: (.*)", re.DOTALL)
# Notes on how a file was read, which say nothing where there is no file.
ABOUT_THE_FILE = ("These columns were not used", "Keywords were read", "There is no")


@dataclass(frozen=True)
class Problem:
    """It is in a card's cell, on a line of the rules, or in the project as a whole. A `mend` replaces cell or line."""

    message: str
    mend: str = ""
    card: str = ""
    column: str = ""
    line: int = 0


def located(fault: Fault, table: Table) -> Problem:
    message = without_options(fault.message)
    # The grid numbers its cards, and not a spreadsheet's rows.
    message = re.sub(r"(?<=repeats the name )in [A-Z]+\d+", "of another card", message)
    if not (place := table.place_of(fault.cell)):
        return Problem(message)
    card, column = place
    if not card.id:
        return Problem(f"{fault.card}, of the starter set: {message}")
    return Problem(message, fault.suggestion, card.id, column)


def check(snapshot: Snapshot) -> Json:
    document, sheet = snapshot.document, snapshot.sheet
    problems = [*(located(fault, snapshot.table) for fault in sheet.faults), *missing_pictures(snapshot)]
    if document.kind == "rulebook" and not sheet.faults:
        problems += rule_problems(snapshot, document.rules)
    is_excused = document.draft and sheet.only_text_is_at_fault
    box = snapshot.box
    if snapshot.words:
        # These are read when first wanted, which would otherwise be at the first keystroke.
        grammar_for(snapshot.words).with_rewrites  # noqa: B018
    playable = bool(box) and (not sheet.faults or is_excused)
    return {
        "version": snapshot.number,
        "verdict": verdict(snapshot, len(problems), playable),
        "playable": playable,
        "draft_would_play": sheet.only_text_is_at_fault and not document.draft,
        "problems": problems[:MOST_PROBLEMS],
        "notes": list(notes(snapshot))[:MOST_PROBLEMS],
        "columns": [describe(column) for column in known_columns(snapshot)],
        "meanings": meanings(snapshot),
        "places": plan_for(sheet.faces, (), (), sheet.titles).places if sheet.faces else {},
        "has_own_layout": bool(box and box.style),
        "own": snapshot.own_names,
        "usual": dict(usual_words(snapshot.table)),
        "blank": blank_card(snapshot, snapshot.table.cards),
        "blanks": blanks_by_type(snapshot),
        "replacing": replacing(snapshot),
        "game": box and about(box),
    }


def mendable(snapshot: Snapshot) -> list[Problem]:
    """The faults in its cards that have a mend."""
    sheet = snapshot.read(snapshot.table, pictures=False, mends=True)
    return [located(fault, snapshot.table) for fault in sheet.faults if fault.suggestion]


def verdict(snapshot: Snapshot, faults: int, playable: bool) -> str:
    if faults:
        return counted(faults, "fault") + ", playable as a draft" * (playable and snapshot.document.draft)
    return "Ready to play" if playable else "Ready to print"


def about(box: Box) -> Json:
    players = {
        "players": list(box.players),
        "default_players": box.read_players(None),
        "brings_decks": brings_decks(box),
    }
    return {"name": box.name, "title": box.title, "options": options_of(box), **players}


def brings_decks(box: Box) -> bool:
    return not box.rulebook and box.build(cards_in(box)).brings_decks


def replacing(snapshot: Snapshot) -> list[str]:
    """The ids of an expansion's cards that take a starter card's place."""
    document = snapshot.document
    if document.kind != "expansion":
        return []
    names = {loosely(cells["name"]) for cells in starter_rows(document.game).cells}
    return [card.id for card in document.cards if loosely(document.name_of(card)) in names]


def blanks_by_type(snapshot: Snapshot) -> dict[str, dict[str, str]]:
    title = next((title for title, name in meanings(snapshot).items() if name == "type"), "")
    types: dict[str, list[Card]] = {}
    for card in snapshot.table.cards:
        types.setdefault(card.cells.get(title, ""), []).append(card)
    return {kind: blank_card(snapshot, cards) for kind, cards in list(types.items())[:MOST_USUAL_WORDS] if kind}


def blank_card(snapshot: Snapshot, among: Sequence[Card]) -> dict[str, str]:
    """The cells that a new card starts with: the commonest type and so on, and middling numbers for such a card."""
    known = {column.name: column for column in known_columns(snapshot)}
    alike, blank = [card.cells for card in among], {}
    for title, name in meanings(snapshot).items() if alike else ():
        column = known[name]
        if column.numbers:
            cells = sorted((each.get(title, "") for each in alike), key=lambda cell: (len(cell), cell))
            blank[title] = cells[len(cells) // 2]
        elif name != "name" and (name == "type" or column.choices or column.required):
            counts = Counter(card.cells.get(title, "") for card in among)
            blank[title] = max((each.get(title, "") for each in alike), key=counts.__getitem__)
            alike = [each for each in alike if each.get(title, "") == blank[title]]
    return blank


def usual_words(table: Table) -> Iterator[tuple[str, list[str]]]:
    """For each column that has only a few, such as the colours."""
    for column in table.columns:
        cells = [cell for card in table.cards if (cell := card.cells.get(column, "").strip())]
        words = sorted(set(cells))
        if len(words) <= min(MOST_USUAL_WORDS, len(cells) - 1) and all(any(map(str.isalpha, it)) for it in words):
            yield column, words


def notes(snapshot: Snapshot) -> Iterator[Problem]:
    for note in snapshot.sheet.notes:
        if (found := NOTE_ON_A_CELL.fullmatch(note)) and (place := snapshot.table.place_of(found[1])):
            yield from [Problem(found[2], "", place[0].id, place[1])] if place[0].id else []
        elif not note.startswith(ABOUT_THE_FILE):
            yield Problem(without_options(note))


def known_columns(snapshot: Snapshot) -> Sequence[Column]:
    expected = snapshot.format
    return columns_of(expected) if expected else (*USUAL, *EXTRAS[2:])


def meanings(snapshot: Snapshot) -> dict[str, str]:
    """By its header, the known column that each of the project's is."""
    headings = Headings(snapshot.format)
    return {title: found[1].name for title in snapshot.document.columns if (found := headings.meaning(title))}


def describe(column: Column) -> Json:
    low, high = (column.numbers[0], column.numbers[-1]) if column.numbers else (None, None)
    kind = {"choices": column.choices, "is_list": bool(column.separator), "prose": column.prose}
    return {"name": column.name, "aliases": column.aliases, "min": low, "max": high, **kind}


def art_column(snapshot: Snapshot) -> str:
    return next((title for title, name in meanings(snapshot).items() if name == "art"), "art")


def missing_pictures(snapshot: Snapshot) -> Iterator[Problem]:
    column = art_column(snapshot)
    for card in snapshot.document.cards:
        if FILE_NAME.fullmatch(art := card.cells.get(column, "").strip()):
            try:
                if snapshot.folder.find(*(art + suffix for suffix in SUFFIXES), most=0) is None:
                    raise CellError(f"The project has no picture called {quoted(art)}. Drop one on the card.")
            except CellError as error:
                yield Problem(str(error), "", card.id, column)


def rule_problems(snapshot: Snapshot, rules: str, check: Callable[[Definition], object] = checked_box) -> list[Problem]:
    """`check` raises them."""
    document, lines = snapshot.document, rules.split("\n")
    try:
        check(definition_of(rules, snapshot.sheet.faces, snapshot.sheet.titles))
    except RulebookError as error:
        ids = {loosely(document.name_of(card)): card.id for card in document.cards}
        titles = {title.lower(): title for title in document.columns} | {
            it: at for at, it in meanings(snapshot).items()
        }
        problems = []
        for fault in error.faults:
            cell = STORED_CELL.fullmatch(fault.card)
            if cell and loosely(cell[2]) in ids:
                problems.append(
                    Problem(fault.message, fault.suggestion, ids[loosely(cell[2])], titles.get(cell[1], ""))
                )
            else:
                mend = mended_line(lines[fault.line - 1], fault.suggestion) if 0 < fault.line <= len(lines) else ""
                example = f' For example: "{fault.suggestion}"' if fault.suggestion and not mend else ""
                problems.append(Problem(fault.message + example, mend, line=fault.line))
        return problems
    except CardwrightError as error:
        return [Problem(str(error))]
    return []
