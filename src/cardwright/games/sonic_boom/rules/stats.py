"""What is printed on a card, as the numbers that the rules read."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.program import (
    ACTOR,
    BONUS,
    CARD_COUNT,
    CARD_STAT,
    FIXED,
    MULTIPLE,
    NEXT_PLAYER,
    NOW,
    THIS,
    UNSET,
    Amount,
    Limit,
    Modifier,
    Selector,
    Who,
)
from cardwright.effects.script import parts_of, script_of
from cardwright.engine.face import Face
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK,
    CANT_SHIELD,
    CHAOS,
    CREATURE,
    PLAYABLE,
    SORCERY,
    SPECIES,
    TYPES,
    WOUNDED,
)


@mypyc_attr(serializable=True)
class Aura:
    """A modifier that goes by nothing but printed traits and sides, as most do, in a form that is quick to apply."""

    def __init__(self, modifier: Modifier) -> None:
        group = modifier.group
        assert group is not None
        self.is_for_itself, self.is_for_others = group.pool == THIS, group.other
        self.is_for_friends = group.whose is None or group.whose.kind == ACTOR
        self.is_for_enemies = group.whose is None or group.whose.kind != ACTOR
        self.traits: i64 = group.traits
        is_bonus = modifier.kind == BONUS
        self.attack: i64 = modifier.amount.number if is_bonus and modifier.key == ATTACK else 0
        self.defense: i64 = modifier.amount.number if is_bonus and modifier.key != ATTACK else 0
        self.power: i64 = 0 if is_bonus else 1 << modifier.kind


def is_aura(modifier: Modifier) -> bool:
    group = modifier.group
    if group is None or modifier.kind == MULTIPLE or is_fickle(modifier) or modifier.gates:
        return False
    plain = Selector(group.pool, places=group.places, whose=group.whose, traits=group.traits, other=group.other)
    return modifier.amount.source == FIXED and group == plain and group.whose in (None, Who(), Who(NEXT_PLAYER))


@mypyc_attr(serializable=True)
class Stats:
    def __init__(self, face: Face) -> None:
        self.type: i64 = TYPES[face.word("type")]
        self.traits: i64 = self.type | SPECIES.get(face.word("species"), 0) | (0 if self.type == CHAOS else PLAYABLE)
        self.attack: i64 = face.number("attack")
        self.defense: i64 = face.number("defense")
        self.script = script_of(face)
        self.has_text = len(self.script.routines) + len(self.script.modifiers) > 0
        self.may_shield = self.type == CREATURE and not self.script.kinds >> CANT_SHIELD & 1
        self.auras = [Aura(modifier) for modifier in self.script.modifiers if is_aura(modifier)]
        self.is_fickle = any(is_fickle(modifier) for modifier in self.script.modifiers)
        # A sorcery whose text names another moment waits for it (SB6).
        self.waits = self.type == SORCERY and any(it.triggers[0].event != NOW for it in self.script.program.abilities)


def is_fickle(modifier: Modifier) -> bool:
    """Whether it can change while the same cards stay in play under the same control."""
    for part in parts_of(modifier):
        if isinstance(part, Amount) and part.source not in (FIXED, CARD_COUNT):
            return True
        if isinstance(part, Selector) and (part.places > 1 or (part.traits | part.any_of | part.none_of) >= WOUNDED):
            return True
    return modifier.situation != 0 or modifier.about is not None


def is_a_ban_by_stats(modifier: object) -> bool:
    """Whether it is a may, must or can't that goes by attack or defense."""
    if not isinstance(modifier, Modifier) or modifier.kind <= MULTIPLE:
        return False
    return any(
        isinstance(part, Limit)
        or (isinstance(part, Selector) and part.ranked_by != UNSET)
        or (isinstance(part, Amount) and part.source == CARD_STAT)
        for part in parts_of(modifier)
    )
