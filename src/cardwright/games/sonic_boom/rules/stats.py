"""What is printed on a card, as the numbers that the rules read."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import (
    CARD_COUNT,
    FIXED,
    NOW,
    THIS,
    Ability,
    Amount,
    Modifier,
    Selector,
    Verb,
    script_of,
)
from cardwright.engine.face import Face
from cardwright.games.sonic_boom.rules.constants import (
    ALIEN,
    ANIMAL,
    CHAOS,
    CREATURE,
    HUMAN,
    IN_PLAY,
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
    if modifier.group is not None and goes_by_condition(modifier.group):
        return True
    return any(varies(amount) for amount in [modifier.amount, *[gate.amount for gate in modifier.gates]])


def varies(amount: Amount) -> bool:
    if amount.source == CARD_COUNT:
        return amount.cards.place != IN_PLAY or goes_by_condition(amount.cards)
    return amount.source != FIXED


def goes_by_condition(cards: Selector) -> bool:
    return cards.traits & WOUNDED != 0 or cards.traits >= IN_STANCE


def runs_when_played(ability: Ability) -> bool:
    if ability.trigger == PLAYED or ability.trigger == YOU_PLAY:
        return ability.subject is not None and ability.subject.how == THIS
    return ability.trigger == NOW
