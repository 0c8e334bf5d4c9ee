"""What a text means: a tree of plain values, which two wordings of one rule share. Nothing changes one once made."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, TypeAlias

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.verb import Verb

UNSET: Final = -1
UNBOUNDED: Final = 1_000_000

# Whom a text means. The ACTOR is whoever acts in the clause, and YOU whoever the card works for.
ACTOR: Final = 0
YOU: Final = 1
NEXT_PLAYER: Final = 2
PREVIOUS_PLAYER: Final = 3
THAT_PLAYER: Final = 4
ACTIVE_PLAYER: Final = 5
ITS_CONTROLLER: Final = 6
ITS_OWNER: Final = 7
# A game numbers its own words for one player, such as "the dealer", from here.
FIRST_OWN_PLAYER: Final = 8
EACH_PLAYER: Final = 64
EACH_OTHER_PLAYER: Final = 65
BOTH_OF_YOU: Final = 66


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Who:
    """Some players: those of a `kind` who pass the `test`, and among them those with the `most` of something."""

    kind: int = ACTOR
    test: Condition | None = None
    most: Amount | None = None
    # The fewest instead; and whether a tie leaves nobody.
    fewest: bool = False
    alone: bool = False


THE_ACTOR: Final = Who()

# Where a selector looks.
IN_PLACES: Final = 0
THIS: Final = 1
IT: Final = 2
THEM: Final = 3
# The cards that were looked at or shown, less those picked from them since.
SHOWN: Final = 4
# The second card in the moment that set the ability off, such as the creature that was attacked.
OTHER_PARTY: Final = 5
TOP: Final = 6
BOTTOM: Final = 7

# How it picks among the cards there.
ALL: Final = 0
CHOSEN: Final = 1
UP_TO: Final = 2
AT_RANDOM: Final = 3
ALL_BUT: Final = 4


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Limit:
    """A card's number, less `against` if there is one, lies from `low` to `high`."""

    stat: int
    low: int = -UNBOUNDED
    high: int = UNBOUNDED
    against: Amount | None = None


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Likeness:
    """A card is of a `kind`; and some other among `cards`, if it says, is as far from it in each stat as the `gaps`."""

    kind: Selector
    cards: Selector | None = None
    gaps: tuple[Limit, ...] = ()


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Relation:
    """How a card lies `to` any one of some others, such as behind it. The game numbers the `kind`s.

    With no others named, it is to the cards picked before it; or, where only one is picked, to this card.
    """

    kind: int
    to: Selector | None = None


# The one relation that every game has: to be none of those cards.
APART: Final = -1000


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Group:
    """A set or a run: `size` cards, `or_more`, that are the `same` in some stats, and in sequence in the stat `run`.

    With a `total`, it is instead some cards whose numbers in that stat add up to `size`.
    """

    size: Amount
    or_more: bool = False
    same: tuple[int, ...] = ()
    run: int = UNSET
    total: int = UNSET


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Selector:
    """Which cards: "up to two other enemy monsters with 6 or less attack". `places` and traits are sets of bits."""

    pool: int = IN_PLACES
    how: int = ALL
    # How many are picked, or for the TOP and BOTTOM how deep they go. None is one.
    count: Amount | None = None
    places: int = 0
    whose: Who | None = None
    traits: int = 0
    any_of: int = 0
    none_of: int = 0
    other: bool = False
    limits: tuple[Limit, ...] = ()
    # Only those that are highest, or `lowest`, in this stat.
    ranked_by: int = UNSET
    lowest: bool = False
    # Only those that answer to the word that a player has just named.
    as_named: bool = False
    # Only those that answer to one of these; and only those that make such a group.
    like: tuple[Likeness, ...] = ()
    group: Group | None = None
    relations: tuple[Relation, ...] = ()
    # It tells apart cards that not everyone may be able to see.
    secret: bool = False
    # The traits that told which card a pronoun means, as in "that alien". Only reading it back needs them.
    hint: int = 0


# What an amount multiplies its number by.
FIXED: Final = 0
THE_ROLL: Final = 1
CARD_COUNT: Final = 2
CARD_STAT: Final = 3
PLAYER_NUMBER: Final = 4
THAT_MANY: Final = 5
IT_WAS_DONE: Final = 6
SITUATION: Final = 7
DIFFERENT_TRAITS: Final = 8
COUNTERS: Final = 9
HAS_THE_TURN: Final = 10
PLAYER_COUNT: Final = 11
# How many cards of a pile there are down to the first of `cards`.
DEPTH: Final = 12
FIRST_OWN_SOURCE: Final = 13


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Amount:
    """How much: `number` times something measured as the step runs, divided, then `plus` another, up to `most`."""

    number: int = 1
    source: int = FIXED
    cards: Selector | None = None
    who: Who = THE_ACTOR
    # Which stat, number, situation or set of traits is measured.
    key: int = UNSET
    label: str = ""
    divisor: int = 1
    rounds_up: bool = False
    plus: Amount | None = None
    most: int = UNBOUNDED
    # What a game's own source works on, as a product does on two amounts.
    operands: tuple[Amount, ...] = ()

    def is_one(self) -> bool:
        return self.source == FIXED and self.number == 1


ONE: Final = Amount()


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Condition:
    """`amount`, less `against`, lies from `low` to `high`. With `parts`, all of them hold instead, or `either`."""

    amount: Amount = ONE
    low: int = 1
    high: int = UNBOUNDED
    against: Amount | None = None
    # It holds if it does for any of these, as THAT_PLAYER.
    for_some: Who | None = None
    parts: tuple[Condition, ...] = ()
    either: bool = False
    negated: bool = False


# Events that any game may have. A game numbers its own from FIRST_OWN_EVENT.
# NOW is the trigger of text that names none: the card's type says when it runs.
NOW: Final = 0
USED: Final = 1
TURN_STARTS: Final = 2
TURN_ENDS: Final = 3
PLAYED: Final = 4
DRAWN: Final = 5
DISCARDED: Final = 6
DESTROYED: Final = 7
RETURNED: Final = 8
NUMBER_RISES: Final = 9
NUMBER_FALLS: Final = 10
FIRST_OWN_EVENT: Final = 11

# Whose events a trigger hears.
ANY_SIDE: Final = 0
OWN_SIDE: Final = 1
RIVAL_SIDE: Final = 2
SIGNALS: Final = 63


def signal(event: i64, side: i64) -> i64:
    """The bit that stands for an event as one side hears it. There is room for events up to 20."""
    one: i64 = 1
    return one << (3 * event + side)


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Trigger:
    event: int = NOW
    side: int = ANY_SIDE
    subject: Selector | None = None
    other: Selector | None = None
    # The bits that the event's situation must have, such as "in battle".
    situation: int = 0
    # Which player's number it is about.
    key: int = UNSET


# Kinds of modifier that any game may have. A game numbers its own from FIRST_OWN_KIND.
BONUS: Final = 0
MULTIPLE: Final = 1
COUNTER: Final = 2
CONTROL: Final = 3
DELAYED: Final = 4
CANT_BE_CHOSEN: Final = 5
CANT_BE_DESTROYED: Final = 6
CANT_BE_TAKEN: Final = 7
CANT_GAIN: Final = 8
CANT_DRAW: Final = 9
# Each loss is that much less, that much more or that many times as great; or that much of all losses is prevented.
LOSES_LESS: Final = 10
LOSES_MORE: Final = 11
LOSES_TIMES: Final = 12
SHIELDED: Final = 13
SKIPS_TURN: Final = 14
CANT_PLAY: Final = 15
CANT_CHOOSE_PLAYER: Final = 16
# A card or a player that some texts pass by: those of the cards that it is `about`, unless the game says otherwise.
UNAFFECTED: Final = 17
# Those texts can't choose it.
WARDED: Final = 18
# Each loss is halved: rounded down with an amount of 1, and up with 2.
LOSES_HALF: Final = 19
FIRST_OWN_KIND: Final = 20


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Modifier:
    """A bonus, or a may, must or can't, about a `group` of cards or about some players."""

    kind: int
    group: Selector | None = None
    who: Who | None = None
    amount: Amount = ONE
    key: int = UNSET
    label: str = ""
    # Other cards that it concerns, as in "can't attack aliens".
    about: Selector | None = None
    situation: int = 0
    gates: tuple[Condition, ...] = ()


# How long an effect lasts. FOR_GOOD ends only when the card that it is on leaves play.
FOR_GOOD: Final = 0
THIS_TURN: Final = 1
THIS_MOMENT: Final = 2
WHILE_IN_PLAY: Final = 3
UNTIL_YOUR_TURN: Final = 4
THROUGH_YOUR_NEXT_TURN: Final = 5
THROUGH_THEIR_NEXT_TURN: Final = 6
IN_NEXT_TURN: Final = 7
# Added to one of the last three for each further turn.
ONE_MORE_TURN: Final = 8


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Act:
    """One verb, with what stood in the slots of its phrase."""

    verb: Verb
    actor: Who = THE_ACTOR
    targets: tuple[Selector, ...] = ()
    amount: Amount = ONE
    who: Who = THE_ACTOR
    place: int = UNSET
    key: int = UNSET
    label: str = ""
    modifiers: tuple[Modifier, ...] = ()
    later: Ability | None = None
    until: int = FOR_GOOD
    # What it leaves behind is used up the first time that it counts.
    once: bool = False
    optional: bool = False
    # As a cost, it is done in full or not at all.
    whole: bool = False
    # Whether "it" and "them", "the rest", and "that many" speak of this act from here on.
    names: bool = False
    shows: bool = False
    counts: bool = False
    # "That many" is of all who did it, and not of each.
    adds_up: bool = False


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class If:
    """A `chained` one shares its Otherwise with the one before, as the lines of a die roll do."""

    condition: Condition
    body: tuple[Statement, ...]
    chained: bool = False


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Otherwise:
    body: tuple[Statement, ...]


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Modes:
    """The `chooser` picks `count` different options, which run as they are picked."""

    options: tuple[tuple[Statement, ...], ...]
    chooser: Who = THE_ACTOR
    count: int = 1
    optional: bool = False


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Repeat:
    times: Amount
    body: tuple[Statement, ...]


Statement: TypeAlias = Act | If | Otherwise | Modes | Repeat


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Ability:
    """Runs on any of its `triggers` if its `gates` hold: after the event, or `instead` of it."""

    triggers: tuple[Trigger, ...]
    body: tuple[Statement, ...]
    gates: tuple[Condition, ...] = ()
    instead: bool = False
    # ONCE_A_TURN or ONCE_A_GAME, if it has a limit.
    limit: int = 0


ONCE_A_TURN: Final = 1
ONCE_A_GAME: Final = 2


@mypyc_attr(serializable=True)
@dataclass(unsafe_hash=True)
class Program:
    abilities: tuple[Ability, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
