"""Mosh Pit's card sheet."""

from collections.abc import Iterator, Sequence

from cardwright.effects.script import ScriptedFace
from cardwright.games.mosh_pit.cards.sense import is_another_than_it
from cardwright.games.mosh_pit.cards.vocabulary import WORDS
from cardwright.games.mosh_pit.constants import TOKENS
from cardwright.sheets.columns import Column, SheetFormat


def check_set(faces: Sequence[ScriptedFace]) -> Iterator[str]:
    if len(faces) != 9:
        yield f"The grid takes exactly nine cards, and this set has {len(faces)}."
    logos = sorted({face.word("logo") for face in faces} - {""})
    if not 1 <= len(logos) <= TOKENS:
        yield f"There are {TOKENS} tokens, so a set needs 1 to {TOKENS} logos. This has {len(logos)}."
    if len({logo.casefold() for logo in logos}) < len(logos):
        yield f"Two of the logos {', '.join(logos)} differ only in their capitals. Spell each one way."


def remark_on_card(face: ScriptedFace) -> Iterator[tuple[str, str]]:
    if any(step.act and is_another_than_it(step.act) for step in face.script.steps):
        yield "text", '"Another card" is taken to rule out the card with this power. To allow it, say "any other card".'


SHEET = SheetFormat(
    (Column("logo", aliases=("pantheon", "token")),), WORDS, check_set=check_set, remark_on_card=remark_on_card
)
