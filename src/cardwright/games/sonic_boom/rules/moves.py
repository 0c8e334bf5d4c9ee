"""How a move is packed into a number."""

from typing import Final

from mypy_extensions import i64

from cardwright.games.sonic_boom.rules.constants import SLOTS

# A spot is a slot as one seat counts them: its own three, then the other seat's.
SPOTS: Final = 2 * SLOTS
THE_PLAYER: Final = SPOTS
TARGETS: Final = SPOTS + 1

# After DECLINE and ACCEPT.
END: Final = 2
STANCE: Final = 3  # + 3 × spot + stance
STRIKE: Final = STANCE + 3 * SPOTS  # + TARGETS × spot + the target's spot, or THE_PLAYER
RETREAT: Final = STRIKE + TARGETS * SPOTS  # + spot
CHOOSE: Final = RETREAT + SLOTS  # + spot
CHOOSE_PLANET: Final = CHOOSE + SPOTS
BY_FACE: Final = CHOOSE_PLANET + 1  # + USES × face + one of these uses

PLAY: Final = 0
PLAY_AS_SHIELD: Final = 1
DISCARD: Final = 2
PICK: Final = 3
USES: Final = 4


def by_face(use: i64, face: i64) -> i64:
    return BY_FACE + USES * face + use


def face_in(move: i64) -> i64:
    return (move - BY_FACE) // USES


def use_in(move: i64) -> i64:
    return (move - BY_FACE) % USES


def turning(spot: i64, stance: i64) -> i64:
    return STANCE + 3 * spot + stance


def stance_in(move: i64) -> i64:
    return (move - STANCE) % 3


def striking(spot: i64, target: i64) -> i64:
    return STRIKE + TARGETS * spot + target


def target_in(move: i64) -> i64:
    return (move - STRIKE) % TARGETS


def mover_in(move: i64) -> i64:
    """The spot of the creature that a move turns, attacks with, retreats or chooses."""
    if move >= RETREAT:
        return move - (CHOOSE if move >= CHOOSE else RETREAT)
    return (move - STRIKE) // TARGETS if move >= STRIKE else (move - STANCE) // 3
