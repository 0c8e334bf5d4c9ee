"""A set's rules text: which cell is a card's program, what that compiles to, and how it reads back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from cardwright.effects.script import script_of
from cardwright.engine.face import Face
from cardwright.language.compiler import Compiled, Context, compiled
from cardwright.language.errors import TextError
from cardwright.language.haste import Undecided
from cardwright.language.readback import read_back
from cardwright.language.suggestions import Speller
from cardwright.language.vocabulary import Vocabulary
from cardwright.sheets import limits
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.faults import CellError
from cardwright.sheets.glossary import Glossary
from cardwright.sheets.grid import Grid, one_line
from cardwright.sheets.layout import KEYWORD_RULES, PLAYS_AS, TEXT, definitions_in, program_column


class RulesText:
    """`stored` cards were accepted once, so they open even if some of their text can never do anything."""

    def __init__(self, vocabulary: Vocabulary, stored: bool, mends: bool) -> None:
        self.vocabulary = vocabulary
        self.stored = stored
        self.glossary = Glossary(vocabulary)
        self.speller = Speller(vocabulary) if mends else None

    def learn(self, rows: Iterable[dict[str, str]], keywords: Iterable[Grid]) -> list[str]:
        """Gather the keywords, and write into each row the listed ones that it uses. Returns notes."""
        rows = list(rows)
        texts = "\n".join({row.get(program_column(row), "")[: limits.LONGEST_CELL] for row in rows}).casefold()
        notes = [note for grid in keywords for note in self.glossary.add_grid(grid, texts)]
        for name, meaning in definitions_in(row.get(KEYWORD_RULES.name, "") for row in rows):
            if reason := self.glossary.define(name, meaning):
                notes.append(f'The keyword "{name[:40]}" won\'t work. {reason}')
        for row in rows:
            for column in (PLAYS_AS.name, TEXT.name):
                if len(text := row.get(column, "")) <= limits.LONGEST_CELL:
                    self.glossary.add_reminders(text, Context(one_line(row.get("name", ""))))
        for row in rows:
            if lines := self.glossary.lines_for(row.get(program_column(row), "")[: limits.LONGEST_CELL]):
                row[KEYWORD_RULES.name] = "\n".join(lines)
        return notes

    def read(self, text: str, values: Mapping[str, object]) -> Compiled:
        """Raises CellError."""
        card = Context(str(values["name"] or ""), str(values.get("type") or ""))
        first, *rivals = self.glossary.meanings_for(text, card)
        found = self.compiled(text, replace(card, keywords=first))
        if self.stored:
            return found
        for rival in rivals:
            if self.compiled(text, replace(card, keywords=rival)).script.program != found.script.program:
                raise CellError(self.glossary.disagreement(first, rival))
        if found.dead:
            raise CellError(" ".join(dict.fromkeys(found.dead)))
        return found

    def compiled(self, text: str, card: Context) -> Compiled:
        try:
            return compiled(text, self.vocabulary, card)
        except TextError as error:
            # The slip may be in a keyword's name.
            card = replace(card, keywords=tuple(dict.fromkeys([*card.keywords, *self.glossary.all()])))
            raise CellError(error.reason, self.speller.mended(text, card) if self.speller else "") from None


def reads_as(face: Face, expected: SheetFormat | None) -> str:
    """What a card does, in the one canonical wording. Empty if it does nothing, or if there is no such wording."""
    if expected is None or (words := expected.vocabulary) is None:
        return ""
    program, card = script_of(face).program, Context(face.name, face.word("type"))
    if words.reads_back:
        return read_back(program, words, card.card_type)
    # A rulebook can say more than can be read back, so a wording is shown only if it means just the same.
    with suppress(LookupError, StopIteration, TextError, Undecided):
        if compiled(said := read_back(program, words, card.card_type), words, card).script.program == program:
            return said
    return ""
