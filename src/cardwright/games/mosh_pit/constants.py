"""The numbers that stand for Mosh Pit's zones, moves, traits, events and modifiers."""

from typing import Final

from cardwright.effects.program import FIRST_OWN_EVENT, FIRST_OWN_KIND

PANTHEONS: Final = ("Aztec", "Egyptian", "Greek", "Norse", "Celtic", "Shinto")
TOKENS: Final = 6

# Zones. Each seat's token follows.
GRID: Final = 0
SPARE_TOKENS: Final = 1
FIRST_TOKEN: Final = 2

# Moves, after DECLINE and ACCEPT. Each adds a cell or a side.
PEEK: Final = 2
FLIP: Final = PEEK + 9
CHOOSE: Final = FLIP + 9
CHOOSE_SIDE: Final = CHOOSE + 9

# Traits: where a card lies, as seen from the stage.
FRONT_ROW: Final = 1 << 0
MIDDLE_ROW: Final = 1 << 1
BACK_ROW: Final = 1 << 2
LEFT_COLUMN: Final = 1 << 3
CENTRE_COLUMN: Final = 1 << 4
RIGHT_COLUMN: Final = 1 << 5
AISLE: Final = 1 << 6
CORNER: Final = 1 << 7
OUTER: Final = 1 << 8
VERY_MIDDLE: Final = 1 << 9
ROWS: Final = FRONT_ROW | MIDDLE_ROW | BACK_ROW
COLUMNS: Final = LEFT_COLUMN | CENTRE_COLUMN | RIGHT_COLUMN
WHERE: Final = ROWS | COLUMNS | AISLE | CORNER | OUTER | VERY_MIDDLE
# What has become of it.
FACE_UP: Final = 1 << 10
FACE_DOWN: Final = 1 << 11
FACING: Final = FACE_UP | FACE_DOWN
ADJACENT: Final = 1 << 12
JUST_PEEKED: Final = 1 << 13
FLIPPED_BEFORE: Final = 1 << 14
SEEN: Final = 1 << 15
YOURS: Final = 1 << 16
# True of any card. They say that it stands for its row or its column, or that the words can only mean a card or two.
AS_ROW: Final = 1 << 17
AS_COLUMN: Final = 1 << 18
AS_LINE: Final = AS_ROW | AS_COLUMN
DEFINITE: Final = 1 << 19
# Its logo, once everyone has seen it. The pantheons follow.
NEUTRAL: Final = 1 << 20
HAS_LOGO: Final = 1 << 21
FIRST_PANTHEON: Final = 1 << 22
PANTHEON_TRAITS: Final = {name: FIRST_PANTHEON << at for at, name in enumerate(PANTHEONS)}
RECALLED: Final = JUST_PEEKED | FLIPPED_BEFORE | SEEN | YOURS | -NEUTRAL

# Events, and the situation of a card that is moved by a swap.
FLIPPED: Final = FIRST_OWN_EVENT
TURNED_DOWN: Final = FLIPPED + 1
PEEKED_AT: Final = FLIPPED + 2
MOVED: Final = FLIPPED + 3
STAGE_MOVES: Final = FLIPPED + 4
ROUND_ENDS: Final = FLIPPED + 5
BY_A_SWAP: Final = 1

# Modifiers on cards.
CANT_MOVE: Final = FIRST_OWN_KIND
CANT_SWAP: Final = CANT_MOVE + 1
CANT_FLIP: Final = CANT_MOVE + 2
STAYS_UP: Final = CANT_MOVE + 3
CANT_BE_SEEN: Final = CANT_MOVE + 4
CANT_BE_PICKED: Final = CANT_MOVE + 5
MUST_FLIP: Final = CANT_MOVE + 6
# And on players.
CANT_PEEK: Final = CANT_MOVE + 7
CANT_MOVE_STAGE: Final = CANT_MOVE + 8
FLIPS_PEEKED: Final = CANT_MOVE + 9
FLIPS_ANOTHER: Final = CANT_MOVE + 10
POWERLESS: Final = CANT_MOVE + 11

# The ways that cards can shift, a bit each; and how far, if not one place.
FORWARD: Final = 1
BACKWARD: Final = 2
LEFTWARD: Final = 4
RIGHTWARD: Final = 8
ALONG_COLUMN: Final = FORWARD | BACKWARD
ALONG_ROW: Final = LEFTWARD | RIGHTWARD
ANY_WAY: Final = ALONG_COLUMN | ALONG_ROW
# The line that can go no further in each.
EDGES: Final = {FORWARD: FRONT_ROW, BACKWARD: BACK_ROW, LEFTWARD: LEFT_COLUMN, RIGHTWARD: RIGHT_COLUMN}
TWO_PLACES: Final = 16
ALL_THE_WAY: Final = 32
