"""The numbers that stand for Sonic Boom's zones, moves, stances and card words."""

from typing import Final

SLOTS: Final = 3

# Zones. Each of the first five adds a seat.
DECK: Final = 0
HAND: Final = 2
SORCERIES: Final = 4
FIELD: Final = 6
OUT: Final = 8
SKY: Final = 10

PASSIVE: Final = 0
ATTACKING: Final = 1
SHIELD: Final = 2
STANCES: Final = ("passive", "attack", "shield")

# A spot is a slot as one seat counts them: its own three, then the other seat's.
SPOTS: Final = 2 * SLOTS
THE_PLAYER: Final = SPOTS
TARGETS: Final = SPOTS + 1

# Moves, after DECLINE and ACCEPT.
END: Final = 2
STANCE: Final = 3  # + 3 × spot + stance
ATTACK: Final = STANCE + 3 * SPOTS  # + TARGETS × spot + the target's spot, or THE_PLAYER
RETREAT: Final = ATTACK + TARGETS * SPOTS  # + spot
CHOOSE: Final = RETREAT + SLOTS  # + spot
CHOOSE_PLANET: Final = CHOOSE + SPOTS
BY_FACE: Final = CHOOSE_PLANET + 1  # + USES × face + one of these uses

PLAY: Final = 0
PLAY_AS_SHIELD: Final = 1
DISCARD: Final = 2
PICK: Final = 3
USES: Final = 4

# Tasks.
OPEN_TURN: Final = 1
DRAW: Final = 2
START_TURN: Final = 3
STRIKE: Final = 4
REST: Final = 5
CLOSE_TURN: Final = 6

# The places that card text can name.
IN_PLAY: Final = 0
IN_HAND: Final = 1
OUT_OF_PLAY: Final = 2

# Stats.
ATTACK_STAT: Final = 0
DEFENSE_STAT: Final = 1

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
PRINTED_TRAITS: Final = 511
# Traits that come and go. A stance's is IN_STANCE << stance.
YOURS: Final = 512
ENEMY: Final = 1024
WOUNDED: Final = 2048
IN_STANCE: Final = 4096

# Triggers.
PLAYED: Final = 1
YOU_PLAY: Final = 2
THEY_PLAY: Final = 3
DESTROYED: Final = 4
ATTACKS: Final = 5
ATTACKED: Final = 6
WINS: Final = 7
HITS: Final = 8
RETREATS: Final = 9
CHAOS_DRAWN: Final = 10
YOUR_TURN_STARTS: Final = 11
THEIR_TURN_STARTS: Final = 12
ANY_TURN_STARTS: Final = 13
YOUR_TURN_ENDS: Final = 14

# Modifiers. All but the first are a creature's powers, one bit each.
BONUS: Final = 0
CANT_ATTACK: Final = 1
CANT_RETREAT: Final = 2
DIRECT: Final = 4
GUARD: Final = 8
IGNORES_SHIELDS: Final = 16
ELUSIVE: Final = 32
TOUGH: Final = 64

# Sorts that play can rule out for a hidden card. Each sorcery that waits has a bit of its own above these.
IS_CHAOS: Final = 1
NEVER_WAITS: Final = 2
FIRST_WAITING_SORT: Final = 4


def by_face(use: int, face: int) -> int:
    return BY_FACE + USES * face + use
