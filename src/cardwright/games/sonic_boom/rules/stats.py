"""What is printed on a card, as the numbers that the rules read."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects.program import CARD_COUNT, FIXED, NOW, Amount, Modifier, Selector
from cardwright.effects.script import parts_of, script_of
from cardwright.engine.face import Face
from cardwright.games.sonic_boom.rules.constants import CHAOS, PLAYABLE, SORCERY, SPECIES, TYPES, WOUNDED


@mypyc_attr(serializable=True)
class Stats:
    def __init__(self, face: Face) -> None:
        self.type = TYPES[face.word("type")]
        self.traits = self.type | SPECIES.get(face.word("species"), 0) | (0 if self.type == CHAOS else PLAYABLE)
        self.attack = face.number("attack")
        self.defense = face.number("defense")
        self.script = script_of(face)
        self.has_text = len(self.script.routines) + len(self.script.modifiers) > 0
        self.is_fickle = any(is_fickle(modifier) for modifier in self.script.modifiers)
        # SB6: a sorcery whose text names another moment waits for it.
        self.waits = self.type == SORCERY and any(it.triggers[0].event != NOW for it in self.script.program.abilities)


def is_fickle(modifier: Modifier) -> bool:
    """Whether it can change while the same cards stay in play under the same control."""
    for part in parts_of(modifier):
        if isinstance(part, Amount) and part.source not in (FIXED, CARD_COUNT):
            return True
        if isinstance(part, Selector) and (part.places > 1 or (part.traits | part.any_of | part.none_of) >= WOUNDED):
            return True
    return modifier.situation != 0 or modifier.about is not None
