"""One row's cells as a face, or as faults."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from cardwright.effects.script import BLANK, Script, ScriptedFace
from cardwright.engine.face import Cell
from cardwright.sheets import limits
from cardwright.sheets.cells import read_cell
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.faults import CellError, Fault, Findings
from cardwright.sheets.folders import Trespass
from cardwright.sheets.grid import Grid
from cardwright.sheets.layout import DRAFT, PICTURE, PLAYS_AS, program_column
from cardwright.sheets.pictures import FILE_NAME, Gallery, check_stored

if TYPE_CHECKING:
    from cardwright.sheets.rules_text import RulesText


class CardMaker:
    """With `draft`, text that isn't understood and pictures that are missing are notes instead of faults."""

    def __init__(
        self,
        expected: SheetFormat | None,
        findings: Findings,
        gallery: Gallery | None = None,
        draft: bool = False,
        stored: bool = False,
        mends: bool = True,
    ) -> None:
        self.expected = expected
        self.findings = findings
        self.gallery = gallery
        self.draft = draft
        self.stored = stored
        self.mends = mends and not stored
        self.rules: RulesText | None = None
        # Rows that gave no face, and faults that `draft` would have excused.
        self.lost = self.excusable = 0
        # The faults that come of a missing column, by the place of the header that lacks it and by its name.
        self.wanting: dict[tuple[str, str], list[Fault]] = {}

    def survey(self, texts: Sequence[dict[str, str]], keywords: Sequence[Grid] = ()) -> None:
        """Look over the whole set first: for its size, and for keywords, which the rows then carry."""
        limits.check_count("cards", len(texts), limits.MOST_CARDS)
        if self.expected and self.expected.vocabulary:
            from cardwright.sheets.rules_text import RulesText

            cells = {row.get(name, "") for row in texts for name in ("text", PLAYS_AS.name)}
            size = sum(len(cell) for cell in cells if len(cell) <= limits.LONGEST_CELL)
            limits.check_count("characters of rules text", size, limits.MOST_RULES_TEXT)
            self.rules = RulesText(self.expected.vocabulary, self.stored, self.mends)
            self.findings.notes += self.rules.learn(texts, keywords)

    def make(
        self,
        columns: Sequence[Column],
        texts: Mapping[str, str],
        cell_of: Callable[[str], str],
        absent: Collection[str] = (),
    ) -> ScriptedFace | None:
        """A face whose only faults are in its text or picture is still made, so that it can be shown."""
        values: dict[str, Cell] = {}
        errors: dict[str, CellError] = {}
        for column in columns:
            try:
                values[column.name] = read_cell(texts.get(column.name, ""), column)
            except CellError as error:
                values[column.name], errors[column.name] = None, error
        broken = bool(errors)
        excused = self.add_picture(values, texts, errors)
        rules = program_column(values)
        script, notes = self.script(rules, values, texts, errors)
        face = ScriptedFace(values, script)
        if self.expected and not any(column.required and column.name in errors for column in columns):
            for name, message in self.expected.check_card(face):
                name = rules if name == "text" else name
                if name not in errors and not (name == rules and texts.get(DRAFT)):
                    errors[name] = CellError(message)
                    broken |= name != rules
        if reason := texts.get(DRAFT) or str(errors.get(rules, "")):
            face = ScriptedFace({**values, DRAFT: reason[: limits.LONGEST_CELL]}, BLANK, draft=True)
            excused |= {rules} if self.draft and values.get(rules) else set()
        elif self.expected and not errors and not self.stored:
            for name, note in [*(("text", note) for note in notes), *self.expected.remark_on_card(face)]:
                self.findings.notes.append(str(Fault(cell_of(rules if name == "text" else name), note, "", face.name)))
        for name in dict.fromkeys([*(name for name in values if name in errors), *errors]):
            fault = Fault(cell_of(name), str(errors[name]), errors[name].suggestion, str(values["name"] or ""))
            if name in absent:
                self.wanting.setdefault((fault.cell, name), []).append(fault)
            elif name in excused:
                self.findings.notes.append(f"{fault} It plays as a blank." if name == rules else str(fault))
            else:
                self.findings.faults.append(fault)
                self.excusable += name == rules and bool(values[rules])
        self.lost += broken
        return None if broken else face

    def missing_columns(self) -> list[Fault]:
        """One fault for each column that is missing, however many cards need it."""
        faults = []
        for (cell, name), (first, *more) in self.wanting.items():
            who = f"{first.card} and {len(more)} more need" if more else f"{first.card} needs"
            need = f", which {who}" if first.card else ""
            faults.append(Fault(cell, f'There is no {name} column{need}. Head one "{name}".'))
        return faults

    def script(
        self, column: str, values: dict[str, Cell], texts: Mapping[str, str], errors: dict[str, CellError]
    ) -> tuple[Script, Iterable[str]]:
        """With notes on what it can never do."""
        # A stored draft stays a blank even if the grammar has since learned its words, so that its games replay.
        if not (self.rules and values[column]) or texts.get(DRAFT):
            return BLANK, ()
        try:
            found = self.rules.read(str(values[column]), values)
        except CellError as error:
            errors[column] = error
            return BLANK, ()
        return found.script, dict.fromkeys(found.notes)

    def add_picture(self, values: dict[str, Cell], texts: Mapping[str, str], errors: dict[str, CellError]) -> set[str]:
        """Returns the columns whose errors need only be noted."""
        art = str(values.get("art") or "")
        try:
            if stored := texts.get(PICTURE):
                values[PICTURE] = check_stored(stored)
            elif art and self.gallery:
                values[PICTURE] = self.gallery.picture(art)
        except CellError as error:
            errors["art"] = error
            # Until there is a picture, the cell often holds a brief for the artist.
            lenient = self.draft or self.expected is None or not FILE_NAME.fullmatch(art)
            if lenient and not stored and not isinstance(error, Trespass):
                return {"art"}
        return set()
