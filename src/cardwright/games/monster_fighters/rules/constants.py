"""The numbers that stand for the game's words: card types, traits, zones, moves, triggers and tasks."""

from typing import Final

from cardwright.effects.program import NOW

# Traits. The first are the card types, in the order of TYPES.
TYPES: Final = (
    "plain",
    "event",
    "agent",
    "ranger",
    "vanguard",
    "mystic",
    "power",
    "mage",
    "gemstone",
    "specialist",
    "hero",
    "monster",
    "boss",
    "amethyst",
)
PLAIN: Final = 1 << 0
EVENT: Final = 1 << 1
AGENT: Final = 1 << 2
RANGER: Final = 1 << 3
VANGUARD: Final = 1 << 4
MYSTIC: Final = 1 << 5
POWER: Final = 1 << 6
MAGE: Final = 1 << 7
GEMSTONE: Final = 1 << 8
SPECIALIST: Final = 1 << 9
HERO: Final = 1 << 10
MONSTER: Final = 1 << 11
BOSS: Final = 1 << 12
AMETHYST: Final = 1 << 13
QUEST: Final = 1 << 14
IS_BASIC: Final = 1 << 15
IS_UNIQUE: Final = 1 << 16
IS_STARTER: Final = 1 << 17
FACE_DOWN: Final = 1 << 18
REVEALED: Final = 1 << 19
COLOURLESS: Final = 1 << 20
TWO_COLOURED: Final = 1 << 21
# A bit for each of COLOURS follows.
FIRST_COLOUR: Final = 1 << 22
COLOURS: Final = ("red", "blue", "green", "yellow", "purple", "orange", "white", "black", "grey", "gold")

UNSPENDABLE: Final = HERO | AMETHYST
# MF17, MF18: activated for nothing; activated as an action; and destroyed rather than discarded.
FREE_TO_USE: Final = MYSTIC | POWER
COSTS_AN_ACTION: Final = MAGE | GEMSTONE
USED_UP: Final = POWER | GEMSTONE

# Stats.
COST: Final = 0
WORTH: Final = 1

# Zones. ASIDE holds a card while it takes effect, and OUT those that have left the game.
BOARD: Final = 0
BASIC: Final = 1
UNIQUE: Final = 2
GEMSTONES: Final = 3
TRACK: Final = 4
MONSTERS: Final = 5
LAIR: Final = 6
DEFEATED: Final = 7
POSSESSED: Final = 8
CHARACTERS: Final = 9
ASIDE: Final = 10
OUT: Final = 11
FIRST_SEAT_ZONE: Final = 12

# Each seat's zones, as `zone_of` takes them.
DECK: Final = 0
FIELD: Final = 1
DISCARD: Final = 2
HERO_SPOT: Final = 3
TUCKED: Final = 4
DEALT: Final = 5
ZONES_A_SEAT: Final = 6

# The places that card text can name.
ON_FIELD: Final = 0
IN_DISCARD: Final = 1
FIELD_OR_DISCARD: Final = 2
IN_DECK: Final = 3
FOR_SALE: Final = 4
ON_TRACK: Final = 5

MOST_SPOTS: Final = 12
MOST_SLOTS: Final = 6

# Moves, after DECLINE and ACCEPT.
DRAW: Final = 2
RESTORE: Final = 3
BATTLE: Final = 4
TOKEN: Final = 5
END_TURN: Final = 6
DONE: Final = 7
TUCK: Final = 8
PILE: Final = 9
REFILL_BASIC: Final = 10
REFILL_UNIQUE: Final = 11
FIGHT_BOSS: Final = 12
# These add a slot of the track, or a spot of the board.
FIGHT: Final = 13
CHOOSE_SLOT: Final = FIGHT + MOST_SLOTS
COVER: Final = CHOOSE_SLOT + MOST_SLOTS
FIRST_NAMED: Final = COVER + MOST_SPOTS

# Then each face has a run of the moves that name a card, with room after a verb for its NAME#2 and so on.
CHARACTER: Final = 0
INCLUDE: Final = 1
KEEP: Final = 2
POSSESS: Final = 3
BUY: Final = 5
ACTIVATE: Final = 7
SPEND: Final = 9
CHOOSE: Final = 12
MOVES_A_FACE: Final = 18
VERB_AT: Final[list[int]] = (
    [CHARACTER, INCLUDE, KEEP] + [POSSESS] * 2 + [BUY] * 2 + [ACTIVATE] * 2 + [SPEND] * 3 + [CHOOSE] * 6
)
NO_VERB: Final = -1

# Triggers. A card's type says when its untriggered text runs.
BY_TYPE: Final = NOW
TURN_STARTS: Final = 1
TURN_ENDS: Final = 2
ON_BUY: Final = 3
ON_SPEND: Final = 4
ON_ACTIVATE: Final = 5
ON_DESTROY: Final = 6
ON_RESTORE: Final = 7
ON_WIN: Final = 8
ON_LOSS: Final = 9
VICTORY: Final = 10
DEFEAT: Final = 11

# Standing modifiers. The last four are a monster's conditions.
ALWAYS_WORTH: Final = 0
BATTLE_WORTH: Final = 1
BUYING_WORTH: Final = 2
COSTS_LESS: Final = 3
COSTS_MORE: Final = 4
EDGE: Final = 5
EDGE_IF_REVEALED: Final = 6
EDGE_IF_FACE_DOWN: Final = 7
NO_WORTH_HERE: Final = 8
WORTH_HERE: Final = 9
BEST_ONLY: Final = 10
OWN_POWER: Final = 11

# Tasks.
NO_TASK: Final = -1
DRAFTING: Final = 1
SETTING_UP: Final = 2
KEEPING: Final = 3
STARTING: Final = 4
DRAWING: Final = 5
AGENT_DRAWN: Final = 6
ORDERING: Final = 7
PAYING: Final = 8
ARMING: Final = 9
CLASHING: Final = 10
CLAIMING: Final = 11
ENDING: Final = 12
HANDING_OVER: Final = 13
POSSESSING: Final = 14
REFILLING: Final = 15
LEAVING: Final = 16
COVERING: Final = 17


def zone_of(seat: int, which: int) -> int:
    return FIRST_SEAT_ZONE + ZONES_A_SEAT * seat + which


def named(verb: int, face: int) -> int:
    return FIRST_NAMED + MOVES_A_FACE * face + verb


def verb_in(move: int) -> int:
    """The verb of a move that names a card, or NO_VERB."""
    return VERB_AT[(move - FIRST_NAMED) % MOVES_A_FACE] if move >= FIRST_NAMED else NO_VERB


def face_in(move: int) -> int:
    return (move - FIRST_NAMED) // MOVES_A_FACE
