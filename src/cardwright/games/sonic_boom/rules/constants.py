"""The numbers that stand for Sonic Boom's zones, stances and card words."""

from typing import Final

from cardwright.effects.game import FIRST_OWN_PLACE
from cardwright.effects.program import FIRST_OWN_EVENT, FIRST_OWN_KIND

SLOTS: Final = 3
HAND_LIMIT: Final = 5

# Zones. Each of the first five adds a seat.
DECK: Final = 0
HAND: Final = 2
SORCERIES: Final = 4
FIELD: Final = 6
OUT: Final = 8
SKY: Final = 10

# The place where sorceries wait; and, for text that looks back, the cards that were played or destroyed this turn.
FACE_DOWN: Final = FIRST_OWN_PLACE
PLAYS: Final = FIRST_OWN_PLACE + 1
LOSSES: Final = FIRST_OWN_PLACE + 2

PASSIVE: Final = 0
ATTACKING: Final = 1
SHIELD: Final = 2
STANCES: Final = ("passive", "attack", "shield")

HEALTH: Final = 0
DIE_SCORE: Final = 1
ATTACK: Final = 0
DEFENSE: Final = 1

# Traits that are printed on a card.
CREATURE: Final = 1
SORCERY: Final = 2
PLANET: Final = 4
CHAOS: Final = 8
PLAYABLE: Final = 16
MONSTER: Final = 32
HUMAN: Final = 64
ANIMAL: Final = 128
ALIEN: Final = 256
TYPES: Final = {"creature": CREATURE, "sorcery": SORCERY, "planet": PLANET, "chaos": CHAOS}
SPECIES: Final = {"monster": MONSTER, "human": HUMAN, "animal": ANIMAL, "alien": ALIEN}
# Traits that come and go. A stance's is IN_STANCE << stance.
WOUNDED: Final = 512
IN_STANCE: Final = 1024
CONTROLLED: Final = 8192
HAS_ATTACKED: Final = 16384
# These are worked out only for a set that speaks of them.
NEW: Final = 1 << 15
RESTED: Final = 1 << 16
FIGHTING: Final = 1 << 17
UNTRIED: Final = 1 << 18

# Events. In each of the first four, the second card is the other creature.
ATTACKS: Final = FIRST_OWN_EVENT
ATTACKED: Final = FIRST_OWN_EVENT + 1
WINS: Final = FIRST_OWN_EVENT + 2
SURVIVES: Final = FIRST_OWN_EVENT + 3
HITS: Final = FIRST_OWN_EVENT + 4
RETREATS: Final = FIRST_OWN_EVENT + 5
TURNS: Final = FIRST_OWN_EVENT + 6
IS_WOUNDED: Final = FIRST_OWN_EVENT + 7
ENTERS: Final = FIRST_OWN_EVENT + 8
REPLACED: Final = FIRST_OWN_EVENT + 9

# Situations. A stance's is INTO_STANCE << stance.
IN_A_FIGHT: Final = 1
DIRECTLY: Final = 2
BY_A_CARD: Final = 4
INTO_STANCE: Final = 8
AS_ATTACKER: Final = 64
AS_DEFENDER: Final = 128

# Modifiers. Those up to LAST_POWER are a creature's powers.
CANT_ATTACK: Final = FIRST_OWN_KIND
CANT_RETREAT: Final = FIRST_OWN_KIND + 1
DIRECT: Final = FIRST_OWN_KIND + 2
GUARD: Final = FIRST_OWN_KIND + 3
IGNORES_SHIELDS: Final = FIRST_OWN_KIND + 4
TOUGH: Final = FIRST_OWN_KIND + 5
CANT_SHIELD: Final = FIRST_OWN_KIND + 6
CANT_TURN: Final = FIRST_OWN_KIND + 7
CANT_BE_ATTACKED: Final = FIRST_OWN_KIND + 8
CANT_HIT: Final = FIRST_OWN_KIND + 9
EAGER: Final = FIRST_OWN_KIND + 10
TIRELESS: Final = FIRST_OWN_KIND + 11
MUST_ATTACK: Final = FIRST_OWN_KIND + 12
CANT_RECOVER: Final = FIRST_OWN_KIND + 13
RECOVERS_ALL: Final = FIRST_OWN_KIND + 14
PIERCES: Final = FIRST_OWN_KIND + 15
SLOW: Final = FIRST_OWN_KIND + 16
NO_TEXT: Final = FIRST_OWN_KIND + 17
LAST_POWER: Final = NO_TEXT
KEEPS_EXACTLY: Final = LAST_POWER + 1
KEEPS_MORE: Final = LAST_POWER + 2

# Sorts that play can rule out for a hidden card. Each sorcery that waits has a bit of its own above these.
IS_CHAOS: Final = 1
NEVER_WAITS: Final = 2
FIRST_WAITING_SORT: Final = 4
# The amount of a CANT_RETREAT that also stops a card's text from returning the creature to a hand.
NOR_BE_RETURNED: Final = 2
