"""A creature on the field."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.rules.constants import ATTACKING, CANT_SHIELD, CANT_TURN, EAGER, PASSIVE, SHIELD, SLOTS
from cardwright.games.sonic_boom.rules.stats import Stats


@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Creature:
    def __init__(self, card: Card, printed: Stats, owner: int) -> None:
        self.card: i64 = card
        self.printed = printed
        self.owner: i64 = owner
        self.controller: i64 = owner
        self.slot: i64 = 0
        self.stance: i64 = PASSIVE
        self.ready = False
        # Lost attack, and lost defense.
        self.wounds: i64 = 0
        self.dents: i64 = 0
        # What its modifiers come to, with a bit for each power.
        self.attack_bonus: i64 = 0
        self.defense_bonus: i64 = 0
        self.powers: i64 = 0
        # Its numbers when it was last seen standing.
        self.last_attack: i64 = printed.attack
        self.last_defense: i64 = printed.defense
        # What it has done this turn.
        self.entered = False
        self.turned = False
        self.attacked = False
        self.spent: i64 = 0
        # The passive turns that it has spent without becoming ready, and whether it has yet to attack at all.
        self.waited: i64 = 0
        self.untried = True

    def copy(self) -> Creature:
        twin = Creature(self.card, self.printed, self.owner)
        twin.controller, twin.slot, twin.stance, twin.ready = self.controller, self.slot, self.stance, self.ready
        twin.wounds, twin.dents, twin.powers = self.wounds, self.dents, self.powers
        twin.attack_bonus, twin.defense_bonus = self.attack_bonus, self.defense_bonus
        twin.last_attack, twin.last_defense = self.last_attack, self.last_defense
        twin.entered, twin.turned, twin.attacked, twin.spent = self.entered, self.turned, self.attacked, self.spent
        twin.waited, twin.untried = self.waited, self.untried
        return twin

    @property
    def attack(self) -> int:
        """Printed + bonuses − wounds (SB10)."""
        return self.printed.attack + self.attack_bonus - self.wounds

    @property
    def defense(self) -> int:
        return self.printed.defense + self.defense_bonus - self.dents

    @property
    def strength(self) -> int:
        """What is left of its attack this turn (SB10)."""
        return self.attack - self.spent if self.attack > self.spent else 0

    @property
    def fallen(self) -> bool:
        """Either of its numbers has run out (SB12)."""
        return self.attack <= 0 or self.defense <= 0

    def would_fall(self, wounds: int, dents: int) -> bool:
        return wounds >= self.attack or dents >= self.defense

    @property
    def settled(self) -> bool:
        """SB9: whether its stance is fixed for the rest of the turn."""
        return self.entered or self.turned or self.attacked

    def stands(self) -> bool:
        """If it hasn't fallen, its numbers are noted."""
        attack = self.printed.attack + self.attack_bonus - self.wounds
        defense = self.printed.defense + self.defense_bonus - self.dents
        if attack > 0 and defense > 0:
            self.last_attack, self.last_defense = attack, defense
        return attack > 0 and defense > 0

    def has(self, power: i64) -> bool:
        return self.powers >> power & 1 != 0

    def spot(self, seat: i64) -> i64:
        return self.slot if self.owner == seat else SLOTS + self.slot

    def may_take(self, stance: i64) -> bool:
        """SB8: only a ready creature goes to attack stance, and only from passive."""
        if stance == self.stance or (self.powers and (self.has(CANT_TURN) or not self.can_be(stance))):
            return False
        if stance == ATTACKING and self.has(EAGER):
            return self.stance == PASSIVE and not (self.turned or self.attacked)
        return not self.settled and (stance != ATTACKING or (self.ready and self.stance == PASSIVE))

    def can_be(self, stance: i64) -> bool:
        return stance != SHIELD or not self.has(CANT_SHIELD)

    def recover(self, add_half: bool) -> int:
        """Close wounds until half its printed attack is back, or by that half (SB15). Returns how many."""
        half = (self.printed.attack + 1) // 2
        closed = min(self.wounds, half) if add_half else max(0, self.wounds - (self.printed.attack - half))
        self.wounds -= closed
        return closed

    def get_up(self) -> None:
        """Undo the blow that felled it."""
        self.wounds = max(0, self.wounds - max(0, self.last_attack - self.attack))
        self.dents = max(0, self.dents - max(0, self.last_defense - self.defense))
