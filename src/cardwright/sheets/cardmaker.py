"""One row's cells as a face, or as faults."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence

from cardwright.effects.script import BLANK, Script, ScriptedFace
from cardwright.engine.face import Cell
from cardwright.language.errors import TextError
from cardwright.sheets import limits
from cardwright.sheets.cells import read_cell
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.faults import CellError, Fault, Findings
from cardwright.sheets.folders import Trespass
from cardwright.sheets.layout import DRAFT, PICTURE
from cardwright.sheets.pictures import FILE_NAME, Gallery, check_stored


class CardMaker:
    """With `draft`, text that isn't understood and pictures that are missing are notes instead of faults."""

    def __init__(self, expected: SheetFormat | None, findings: Findings, gallery: Gallery | None, draft: bool) -> None:
        self.expected = expected
        self.findings = findings
        self.gallery = gallery
        self.draft = draft
        # Rows that gave no face, and faults that `draft` would have excused.
        self.lost = self.excusable = 0
        # The faults that come of a missing column, by the place of the header that lacks it and by its name.
        self.wanting: dict[tuple[str, str], list[Fault]] = {}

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
        face = ScriptedFace(values, self.script(values, texts, errors))
        if self.expected and not any(column.required and column.name in errors for column in columns):
            for name, message in self.expected.check_card(face):
                if name not in errors and not (name == "text" and texts.get(DRAFT)):
                    errors[name] = CellError(message)
                    broken |= name != "text"
        if reason := texts.get(DRAFT) or str(errors.get("text", "")):
            face = ScriptedFace({**values, DRAFT: reason}, BLANK, draft=True)
            excused |= {"text"} if self.draft and values.get("text") else set()
        for name in dict.fromkeys([*(name for name in values if name in errors), *errors]):
            fault = Fault(cell_of(name), str(errors[name]), errors[name].suggestion, str(values["name"] or ""))
            if name in absent:
                self.wanting.setdefault((fault.cell, name), []).append(fault)
            elif name in excused:
                self.findings.notes.append(f"{fault} It plays as a blank." if name == "text" else str(fault))
            else:
                self.findings.faults.append(fault)
                self.excusable += name == "text" and bool(values["text"])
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

    def script(self, values: dict[str, Cell], texts: Mapping[str, str], errors: dict[str, CellError]) -> Script:
        # A stored draft stays a blank even if the grammar has since learned its words, so that its games replay.
        if not (self.expected and self.expected.vocabulary and values["text"]) or texts.get(DRAFT):
            return BLANK
        from cardwright.language.compiler import Context, compile_text

        context = Context(str(values["name"] or ""), str(values.get("type") or ""))
        try:
            return compile_text(str(values["text"]), self.expected.vocabulary, context)
        except TextError as error:
            errors["text"] = CellError(error.reason, error.suggestion)
            return BLANK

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


def check_totals(texts: Sequence[Mapping[str, str]], expected: SheetFormat | None) -> None:
    limits.check_count("cards", len(texts), limits.MOST_CARDS)
    if expected and expected.vocabulary:
        rules = {text for row in texts if len(text := row.get("text", "")) <= limits.LONGEST_CELL}
        limits.check_count("characters of rules text", sum(map(len, rules)), limits.MOST_RULES_TEXT)
