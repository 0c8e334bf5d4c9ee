"""What is printed on a card, as the numbers that the rules read."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.cards.script import FIXED, NOW, THIS, Ability, Modifier, Verb, script_of
from cardwright.engine.face import Face
from cardwright.games.sonic_boom.terms import (
    ALIEN,
    ANIMAL,
    CHAOS,
    CREATURE,
    HUMAN,
    IN_STANCE,
    MONSTER,
    PLANET,
    PLAYABLE,
    PLAYED,
    SORCERY,
    WOUNDED,
    YOU_PLAY,
)

TYPES: Final = {"creature": CREATURE, "sorcery": SORCERY, "planet": PLANET, "chaos": CHAOS}
SPECIES: Final = {"monster": MONSTER, "human": HUMAN, "animal": ANIMAL, "alien": ALIEN}


@mypyc_attr(serializable=True)
class Harm(Verb):
    """A verb that takes health from a player."""


@mypyc_attr(serializable=True)
class Print:
    def __init__(self, face: Face) -> None:
        self.type = TYPES[face.word("type")]
        self.traits = self.type | SPECIES.get(face.word("species"), 0) | (0 if self.type == CHAOS else PLAYABLE)
        self.attack = face.number("attack")
        self.defense = face.number("defense")
        self.script = script_of(face)
        self.is_fickle = any(is_fickle(modifier) for modifier in self.script.modifiers)
        # SB6: a sorcery whose text names another moment waits for it.
        self.waits = self.type == SORCERY and not all(runs_when_played(each) for each in self.script.abilities)


def is_fickle(modifier: Modifier) -> bool:
    """Whether it can change while the same cards stay in play under the same control."""
    group = modifier.group
    goes_by_condition = group is not None and (group.traits & WOUNDED != 0 or group.traits >= IN_STANCE)
    return goes_by_condition or len(modifier.gates) > 0 or modifier.amount.source != FIXED


def runs_when_played(ability: Ability) -> bool:
    if ability.trigger == PLAYED or ability.trigger == YOU_PLAY:
        return ability.subject is not None and ability.subject.how == THIS
    return ability.trigger == NOW
