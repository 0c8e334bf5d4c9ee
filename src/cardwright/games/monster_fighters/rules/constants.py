"""The numbers that stand for the game's words: card types, traits, zones, moves, events and modifiers."""

from typing import Final

from mypy_extensions import i64

from cardwright.effects.game import FIRST_OWN_PLACE
from cardwright.effects.program import FIRST_OWN_EVENT, FIRST_OWN_KIND

# Traits. The first are the card types, in the order of TYPES.
TYPES: Final[tuple[str, ...]] = (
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
COLOURS: Final[tuple[str, ...]] = (
    "red",
    "blue",
    "green",
    "yellow",
    "purple",
    "orange",
    "white",
    "black",
    "grey",
    "gold",
)
# True of the cards of a payment or battle, and of those of a battle alone.
IS_SPENT: Final = 1 << 32
COMMITTED: Final = 1 << 33
# The traits that go by where a card is.
UNPRINTED: Final = QUEST | MONSTER | FACE_DOWN | REVEALED | IS_SPENT | COMMITTED

ANY_COLOURS: Final = IS_SPENT - FIRST_COLOUR
ANY_TYPE: Final = QUEST - 1
HELD: Final = ANY_TYPE & ~(MONSTER | BOSS | EVENT)
UNSPENDABLE: Final = HERO | AMETHYST
# Activated for nothing; activated as an action; and destroyed rather than discarded (MF17, MF18).
FREE_TO_USE: Final = MYSTIC | POWER
COSTS_AN_ACTION: Final = MAGE | GEMSTONE
USED_UP: Final = POWER | GEMSTONE
ACTIVATED: Final = AGENT | FREE_TO_USE | COSTS_AN_ACTION

# A card's stats, and a player's numbers.
COST: Final = 0
WORTH: Final = 1
STRENGTH: Final = 2
ACTIONS: Final = 0
LEVEL: Final = 1
TOKENS: Final = 2
COVERED_SPOTS: Final = 3
EMPTY_SPOTS: Final = 4
# These count what has happened this turn.
PURCHASES: Final = 5
FIGHTS: Final = 6
FIGHTS_WON: Final = 7
FIGHTS_LOST: Final = 8
ACTIVATIONS: Final = 9
# How far worth was from power in the turn's last battle.
MARGIN: Final = 10

# How two cards may be alike.
LIKENESSES: Final[tuple[str, ...]] = ("colour", "type", "name")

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

# The places that card text can name, after the shared ones. The field is both "play" and "hand".
FOR_SALE: Final = FIRST_OWN_PLACE
ON_TRACK: Final = FIRST_OWN_PLACE + 1
# The cards of the payment or battle under way, wherever they now lie.
SPENT: Final = FIRST_OWN_PLACE + 2
IN_BASIC: Final = FIRST_OWN_PLACE + 3
IN_UNIQUE: Final = FIRST_OWN_PLACE + 4
IN_MONSTERS: Final = FIRST_OWN_PLACE + 5
IN_DEFEATED: Final = FIRST_OWN_PLACE + 6
IN_POSSESSED: Final = FIRST_OWN_PLACE + 7
# Whichever of the shared decks a card belongs to.
ITS_DECK: Final = FIRST_OWN_PLACE + 8
IN_HERO_SPOT: Final = FIRST_OWN_PLACE + 9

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

# Events, after the shared ones. A monster's Victory and Defeat answer WINS and LOSES.
BUYS: Final = FIRST_OWN_EVENT
SPENDS: Final = FIRST_OWN_EVENT + 1
ACTIVATES: Final = FIRST_OWN_EVENT + 2
RESTORES: Final = FIRST_OWN_EVENT + 3
WINS: Final = FIRST_OWN_EVENT + 4
LOSES: Final = FIRST_OWN_EVENT + 5
BATTLES: Final = FIRST_OWN_EVENT + 6
TURNS_UP: Final = FIRST_OWN_EVENT + 7
FLIPS_TOKEN: Final = FIRST_OWN_EVENT + 8
GAINS: Final = FIRST_OWN_EVENT + 9

# Situations, a bit each. What is said of THIS_BATTLE is read once the monster is turned, as its condition is.
BUYING: Final = 1
IN_BATTLE: Final = 2
THIS_BATTLE: Final = 4
VS_REVEALED: Final = 8
VS_FACE_DOWN: Final = 16
VS_BOSS: Final = 32
ON_OWN_TURN: Final = 64
AS_THE_ACTION: Final = 128
# A card is destroyed both for whoever does it and for whoever had it.
AS_DESTROYER: Final = 256
AS_OWNER: Final = 512

# Kinds of modifier on a player, after the shared ones. An EDGE is worth that comes from no card.
EDGE: Final = FIRST_OWN_KIND
PRICE: Final = FIRST_OWN_KIND + 1
FOE_POWER: Final = FIRST_OWN_KIND + 2
# Only that many cards count, the best; or with an amount below 0, all but those.
BEST_ONLY: Final = FIRST_OWN_KIND + 3
CANT_WIN: Final = FIRST_OWN_KIND + 4
CANT_BUY: Final = FIRST_OWN_KIND + 5
# Its key is one of those below.
IGNORES: Final = FIRST_OWN_KIND + 6
# The key of these two is a move, BUYS for any purchase, or THE_ACTION that a turn begins with.
THE_ACTION: Final = 0
BARRED: Final = FIRST_OWN_KIND + 7
FREE_ACTION: Final = FIRST_OWN_KIND + 8
# And on a card.
CANT_BE_SPENT: Final = FIRST_OWN_KIND + 9
ANY_COLOUR: Final = FIRST_OWN_KIND + 10
COLOUR_BONUS: Final = FIRST_OWN_KIND + 11
TAKES_NO_ACTION: Final = FIRST_OWN_KIND + 12
WORTH_IS: Final = FIRST_OWN_KIND + 13
WORTH_AT_MOST: Final = FIRST_OWN_KIND + 14
HALF_WORTH: Final = FIRST_OWN_KIND + 15
NO_TEXT: Final = FIRST_OWN_KIND + 16
CANT_BE_BATTLED: Final = FIRST_OWN_KIND + 17
CANT_BE_ACTIVATED: Final = FIRST_OWN_KIND + 18
# On a player: levels that only card text counts.
LEVELS: Final = FIRST_OWN_KIND + 19
# On a player, with a move as its key: the action that they must take if they can. On a card: it joins every battle.
OBLIGED: Final = FIRST_OWN_KIND + 20
MUST_BATTLE: Final = FIRST_OWN_KIND + 21
# The key of a PRICE that halves one, rounding up.
HALF_PRICE: Final = -2

CONDITIONS: Final = 0
DEFEATS: Final = 1
VICTORIES: Final = 2
REVEALED_POWER: Final = 3
LEVEL_POWER: Final = 4
ALL_POWER: Final = 5


def zone_of(seat: i64, which: i64) -> i64:
    return FIRST_SEAT_ZONE + ZONES_A_SEAT * seat + which


def named(verb: i64, face: i64) -> i64:
    return FIRST_NAMED + MOVES_A_FACE * face + verb


def verb_in(move: i64) -> int:
    """The verb of a move that names a card, or NO_VERB."""
    return VERB_AT[(move - FIRST_NAMED) % MOVES_A_FACE] if move >= FIRST_NAMED else NO_VERB


def face_in(move: i64) -> i64:
    return (move - FIRST_NAMED) // MOVES_A_FACE
