"""A creature on the field, and a card's grip over one."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.rules.constants import ATTACKING, PASSIVE, SHIELD, SLOTS
from cardwright.games.sonic_boom.rules.stats import Print


@mypyc_attr(serializable=True, acyclic=True)
class Creature:
    def __init__(self, card: Card, printed: Print, owner: int) -> None:
        self.card = card
        self.printed = printed
        self.owner = owner
        self.controller = owner
        self.slot = 0
        self.stance = PASSIVE
        self.ready = False
        # Lost attack, and lost defense.
        self.wounds = 0
        self.dents = 0
        # Bonuses that cards gave it, and how much of them ends with the turn.
        self.attack_gift = 0
        self.defense_gift = 0
        self.attack_loan = 0
        self.defense_loan = 0
        # What the standing text of the cards in play comes to.
        self.attack_aura = 0
        self.defense_aura = 0
        self.powers = 0
        # What it has done this turn.
        self.entered = False
        self.turned = False
        self.attacked = False
        self.spent = 0

    def copy(self) -> Creature:
        twin = Creature(self.card, self.printed, self.owner)
        twin.controller = self.controller
        twin.slot = self.slot
        twin.stance = self.stance
        twin.ready = self.ready
        twin.wounds = self.wounds
        twin.dents = self.dents
        twin.attack_gift = self.attack_gift
        twin.defense_gift = self.defense_gift
        twin.attack_loan = self.attack_loan
        twin.defense_loan = self.defense_loan
        twin.attack_aura = self.attack_aura
        twin.defense_aura = self.defense_aura
        twin.powers = self.powers
        twin.entered = self.entered
        twin.turned = self.turned
        twin.attacked = self.attacked
        twin.spent = self.spent
        return twin

    @property
    def attack(self) -> int:
        """SB10: printed + bonuses − wounds."""
        return self.printed.attack + self.attack_gift + self.attack_aura - self.wounds

    @property
    def defense(self) -> int:
        return self.printed.defense + self.defense_gift + self.defense_aura - self.dents

    @property
    def strength(self) -> int:
        """SB10: what is left of its attack this turn."""
        return max(0, self.attack - self.spent)

    @property
    def fallen(self) -> bool:
        """SB12: either of its numbers has run out."""
        return self.attack <= 0 or self.defense <= 0

    @property
    def settled(self) -> bool:
        """SB9: whether its stance is fixed for the rest of the turn."""
        return self.entered or self.turned or self.attacked

    def has(self, power: int) -> bool:
        return self.powers & power != 0

    def spot(self, seat: int) -> int:
        return self.slot if self.owner == seat else SLOTS + self.slot

    def may_take(self, stance: int) -> bool:
        """SB8: only a ready creature goes to attack stance, and only from passive."""
        if self.settled or stance == self.stance:
            return False
        return stance != ATTACKING or (self.ready and self.stance == PASSIVE)

    def take(self, stance: int) -> None:
        self.stance = stance
        self.ready = self.ready and stance != SHIELD

    def recover(self, add_half: bool) -> int:
        """SB15: close wounds until half its printed attack is back, or by that half. Returns how many."""
        half = (self.printed.attack + 1) // 2
        closed = min(self.wounds, half) if add_half else max(0, self.wounds - (self.printed.attack - half))
        self.wounds -= closed
        return closed

    def end_turn(self) -> None:
        self.attack_gift -= self.attack_loan
        self.defense_gift -= self.defense_loan
        self.attack_loan = self.defense_loan = self.spent = 0
        self.entered = self.turned = self.attacked = False


@mypyc_attr(serializable=True)
class Grip:
    """SB17: `seat` controls `card` until `taker` leaves play, or for this turn if it is `brief`."""

    def __init__(self, card: Card, seat: int, taker: Card, brief: bool = False) -> None:
        self.card = card
        self.seat = seat
        self.taker = taker
        self.brief = brief
