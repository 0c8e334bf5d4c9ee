"""A rulebook once it has been read: plain data that is the same for any number of players."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from cardwright.effects.game import CEILING, FIRST_OWN_PLACE
from cardwright.effects.program import FIRST_OWN_PLAYER, FIRST_OWN_SOURCE, UNSET, Condition, Selector
from cardwright.effects.script import Script

# Every game has these two places. The box holds all cards until the set-up moves them.
IN_BOX: Final = FIRST_OWN_PLACE
IN_DESTROYED: Final = FIRST_OWN_PLACE + 1
FIRST_NAMED_PLACE: Final = FIRST_OWN_PLACE + 2

# Who has a place or a number.
SHARED: Final = 0
PER_PLAYER: Final = 1
PER_TEAM: Final = 2

# Who sees the cards in a place.
SEEN_BY_ALL: Final = 0
SEEN_BY_OWNER: Final = 1
SEEN_BY_NONE: Final = 2

# What a number stands for. A word is a value of some column, and a role is one more than a seat.
COUNT: Final = 0
WORD: Final = 1
ROLE: Final = 2
OPTION: Final = 3

# The only traits that aren't printed.
FACE_UP: Final = 1
FACE_DOWN: Final = 2
JUST_TAKEN: Final = 4
UNPRINTED: Final = FACE_UP | FACE_DOWN | JUST_TAKEN

# Words for one player. A role's is FIRST_ROLE plus its key.
PARTNER: Final = FIRST_OWN_PLAYER
THEIR_PARTNER: Final = FIRST_OWN_PLAYER + 1
TRICK_WINNER: Final = FIRST_OWN_PLAYER + 2
STARTER: Final = FIRST_OWN_PLAYER + 3
DEALER: Final = FIRST_OWN_PLAYER + 4
FIRST_ROLE: Final = FIRST_OWN_PLAYER + 5

# Sources of amounts. ITS_CARDS isn't measured: it only carries a selector for a verb that picks no cards.
ITS_CARDS: Final = FIRST_OWN_SOURCE
NAMED_VALUE: Final = FIRST_OWN_SOURCE + 1
# One more than the seat that is `key` places after a player's.
SEAT_NUMBER: Final = FIRST_OWN_SOURCE + 2
CARDS_PLAYED_BY: Final = FIRST_OWN_SOURCE + 3
CAN_ACT: Final = FIRST_OWN_SOURCE + 4
ROUND_NUMBER: Final = FIRST_OWN_SOURCE + 5
SCORE: Final = FIRST_OWN_SOURCE + 6
HIGHEST_STAT: Final = FIRST_OWN_SOURCE + 7
LOWEST_STAT: Final = FIRST_OWN_SOURCE + 8
# The best total of one stat among cards that agree in another. Its key is a `stat_pair`.
BEST_TOTAL: Final = FIRST_OWN_SOURCE + 9
PLAYERS_IN: Final = FIRST_OWN_SOURCE + 10
TEAMS_IN: Final = FIRST_OWN_SOURCE + 11
TEAM_COUNT: Final = FIRST_OWN_SOURCE + 12
TEAM_NUMBER: Final = FIRST_OWN_SOURCE + 13
# Whether a player's latest action of the round is one of those that `key` has a bit for.
LATEST_ACTION: Final = FIRST_OWN_SOURCE + 14
# What the players who have the most of something have of it.
BEST_OF_PLAYERS: Final = FIRST_OWN_SOURCE + 15
# These two count from the start of the round.
TURN_NUMBER: Final = FIRST_OWN_SOURCE + 16
TRICK_NUMBER: Final = FIRST_OWN_SOURCE + 17
# Of the card that is winning the trick.
WINNING_SUIT: Final = FIRST_OWN_SOURCE + 18
WINNING_RANK: Final = FIRST_OWN_SOURCE + 19
# Of some cards. DEADWOOD and WAYS_TO_MAKE add up the stat `key`. A run is of cards that agree in it, if it is set.
POKER_WORTH: Final = FIRST_OWN_SOURCE + 20
DEADWOOD: Final = FIRST_OWN_SOURCE + 21
LONGEST_RUN: Final = FIRST_OWN_SOURCE + 22
LARGEST_SET: Final = FIRST_OWN_SOURCE + 23
WAYS_TO_MAKE: Final = FIRST_OWN_SOURCE + 24
# Of two operands.
PRODUCT: Final = FIRST_OWN_SOURCE + 25
QUOTIENT: Final = FIRST_OWN_SOURCE + 26
REMAINDER: Final = FIRST_OWN_SOURCE + 27
DIFFERENCE: Final = FIRST_OWN_SOURCE + 28
HIGHER: Final = FIRST_OWN_SOURCE + 29
LOWER: Final = FIRST_OWN_SOURCE + 30

# How a card lies to another in its place: so many under it, or else these.
AT_OR_ABOVE: Final = 1000
ABOVE: Final = 1001
BELOW: Final = 1002

MOST_STATS: Final = 16


def stat_pair(total: int, alike: int) -> int:
    return total * MOST_STATS + alike


@dataclass
class Area:
    """A place for cards."""

    name: str
    owner: int = SHARED
    seen: int = SEEN_BY_ALL
    pile: bool = False
    # Whether cards are said to go "on" it or "in" it.
    preposition: str = "in"


@dataclass
class Number:
    name: str
    owner: int = SHARED
    start: int = 0
    kind: int = COUNT
    # For a word, the column that it is a value of.
    stat: int = UNSET
    low: int = 0
    high: int = CEILING


@dataclass
class Text:
    """One item of a list: what it does, what prompts call it, and its own words."""

    script: Script
    title: str
    words: str
    line: int
    # How reports count a game that it ends.
    ending: str = "a rule decided it"


@dataclass
class Restriction:
    """What the cards chosen at a step of an action must be, or with `barred` can't be, while the `gate` holds."""

    step: int
    cards: Selector
    quote: str
    gate: Condition | None = None
    barred: bool = False
    if_able: bool = False
    # It goes by printed faces alone; and by nothing else that is hidden.
    by_face: bool = False
    is_open: bool = False


@dataclass
class Gate:
    condition: Condition
    quote: str


# What the move that takes an action also settles.
BY_ITSELF: Final = 0
WITH_A_CARD: Final = 1
WITH_AN_ANSWER: Final = 2


@dataclass
class Action:
    name: str
    text: int
    gates: list[Gate] = field(default_factory=list)
    restrictions: list[Restriction] = field(default_factory=list)
    # What must hold once it is done.
    outcomes: list[Gate] = field(default_factory=list)
    # The steps that must be possible for it to be offered; and the rule of each that is an "only if".
    checks: list[int] = field(default_factory=list)
    quotes: dict[int, str] = field(default_factory=dict)
    opens: int = BY_ITSELF
    # Where its first card lies, if any card of the right face there will do.
    place: int = UNSET
    once_a_turn: bool = False
    # Whether it can be taken may depend on hidden faces.
    peeks: bool = False


# When a rule is looked at.
ANY_TIME: Final = 0
AT_TURN_END: Final = 1
AT_ROUND_END: Final = 2


@dataclass
class Watch:
    """A rule under "At any time" or "The end". If its condition is `for_some` players, those are "they"."""

    text: int
    test: Condition
    moment: int = ANY_TIME
    peeks: bool = False
    # It is also looked at when a round ends, though its moment is any time.
    between_rounds: bool = False


# The stages of the flow.
RUN: Final = 0
TAKE: Final = 1
TURNS: Final = 2
BEGIN_TURN: Final = 3
CLOSE_TURN: Final = 4
END_TURN: Final = 5
BEGIN_ROUND: Final = 6
END_ROUND: Final = 7
JUMP: Final = 8
RETURN: Final = 9
FINISH: Final = 10


@dataclass
class Stage:
    """`to` is the text that it runs, or the stage that it goes to. A TAKE has a bit for each of its `actions`."""

    op: int
    to: int = 0
    actions: int = 0
    fewest: int = 0
    most: int = 0


@dataclass
class Routing:
    """Where a named list of steps starts in the flow, by itself and as a turn, and where it stops."""

    name: str
    start: int = 0
    stop: int = 0
    as_turn: int = 0


@dataclass
class Rules:
    # By place, with None for a usual one that this game lacks.
    areas: list[Area | None]
    numbers: list[Number]
    stats: list[str]
    # For each column that has words, the word for each value.
    words: dict[int, dict[int, str]]
    # What can be named, as its traits; and the value that each trait stands for in its column.
    sorts: dict[str, dict[str, int]]
    trait_values: list[int]
    # The columns that hold words and not numbers.
    worded: list[int] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    flow: list[Stage] = field(default_factory=list)
    phases: list[Routing] = field(default_factory=list)
    # Those under "At any time" come first, and `endings` is where the others start.
    watches: list[Watch] = field(default_factory=list)
    endings: int = 0
    # Stages: the start of a turn, the round's steps after its play and its end, and what follows the game's end.
    turn: int = UNSET
    round_close: int = UNSET
    round_end: int = UNSET
    finale: int = 0
    # The text that runs when a player must draw from an empty deck.
    restock: int = UNSET
    # The texts that add up to a score, the number that it starts from, and the hidden places that it reads.
    scoring: list[int] = field(default_factory=list)
    base_score: int = UNSET
    scored_places: int = 0
    lowest_wins: bool = False
    teams: bool = False
    cooperative: bool = False
    destroyed_go_to: int = IN_DESTROYED
    # The place, the number and the two columns by which tricks are won.
    trick: int = UNSET
    trump: int = UNSET
    suit: int = UNSET
    rank: int = UNSET
    # Whether any rule asks who played a card.
    tracks_players: bool = False

    @property
    def part_of_the_game(self) -> bool:
        """So it is left out when states are compared."""
        return True
