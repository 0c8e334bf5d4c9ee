"""What a game expects of its card sheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardwright.sheets.packs import PackFormat

if TYPE_CHECKING:
    from cardwright.effects.script import ScriptedFace
    from cardwright.language.vocabulary import Vocabulary


@dataclass(frozen=True)
class Column:
    """A column holds text, unless it has `numbers` or `choices`. An empty cell is None.

    `aliases` are other headers for it, and `synonyms` other spellings of its choices. With a `separator`, a
    cell lists several values. A `required` column has a value in every row. A `lower` column holds
    keywords of the designer's choosing, whose capitals mean nothing. A `prose` column keeps its line breaks.
    A note says that a sheet lacks a column, unless that is `unremarkable`.
    """

    name: str
    aliases: tuple[str, ...] = ()
    numbers: range | None = None
    choices: tuple[str, ...] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)
    separator: str = ""
    required: bool = False
    lower: bool = False
    prose: bool = False
    unremarkable: bool = False


def no_faults(_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class SheetFormat:
    """Every sheet also has `name`, and may have `flavour`, `art`, `focus` and `rarity`. A vocabulary adds `text`.

    `check_card` gives a (column, message) for each fault that no one cell shows. `check_set` gives each
    reason that the cards together can't be played, and `remark_on_set` each note on them.
    `remark_on_card` gives a (column, note) for whatever a card does that its designer may not expect.
    """

    columns: tuple[Column, ...]
    vocabulary: Vocabulary | None = None
    check_card: Callable[[ScriptedFace], Iterable[tuple[str, str]]] = no_faults
    check_set: Callable[[Sequence[ScriptedFace]], Iterable[str]] = no_faults
    remark_on_set: Callable[[Sequence[ScriptedFace]], Iterable[str]] = no_faults
    packs: PackFormat = field(default_factory=PackFormat)
    remark_on_card: Callable[[ScriptedFace], Iterable[tuple[str, str]]] = no_faults
