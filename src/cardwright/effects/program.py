"""A card's text after parsing: a few flat instructions, and the standing modifiers beside them.

Scripts are made once, at load, and never change. A paused effect is only a position in one.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.engine.face import Cell, Face
from cardwright.engine.zones import Card

UNSET: Final = -1
UNBOUNDED: Final = 1_000_000

# The trigger of text that names none: the card's type says when it runs.
NOW: Final = 0

# How a selector finds its cards.
CHOSEN: Final = 0
UP_TO: Final = 1
AT_RANDOM: Final = 2
ALL: Final = 3
THIS: Final = 4
IT: Final = 5

# Whom a sentence means.
YOU: Final = 0
NEXT_PLAYER: Final = 1
EACH_PLAYER: Final = 2
EACH_OTHER_PLAYER: Final = 3

# What an amount multiplies its number by.
FIXED: Final = 0
THE_ROLL: Final = 1
CARD_COUNT: Final = 2
CARD_STAT: Final = 3
GAUGE: Final = 4
IT_WAS_DONE: Final = 5

# What a step does.
END: Final = 0
ACT: Final = 1
ROLL: Final = 2
IF: Final = 3
OTHERWISE: Final = 4
FOR_PLAYERS: Final = 5


@mypyc_attr(serializable=True)
class Selector:
    """Which cards: "up to two other enemy monsters with 6 or less attack"."""

    def __init__(self, how: int = ALL, count: int = 1) -> None:
        self.how = how
        self.count = count
        self.place = UNSET
        self.traits = 0
        self.other = False
        self.stat = UNSET
        self.low = 0
        self.high = UNBOUNDED
        # A standing modifier goes by printed stats, or it could switch itself on and off.
        self.printed = False
        # It tells apart cards that not everyone can see.
        self.secret = False


@mypyc_attr(serializable=True)
class Amount:
    """How much: `number` times something measured when the step runs."""

    def __init__(self, number: int, source: int = FIXED, cards: Selector | None = None) -> None:
        self.number = number
        self.source = source
        self.cards = cards or Selector()
        self.stat = UNSET
        self.player = YOU
        self.gauge: Callable[[Any, int], int] | None = None


@mypyc_attr(serializable=True)
class Condition:
    def __init__(self, amount: Amount, low: int = 1, high: int = UNBOUNDED) -> None:
        self.amount = amount
        self.low = low
        self.high = high


@mypyc_attr(acyclic=True, free_list_len=1)
class VerbCall:
    """What a verb is asked to do, with every choice made and every amount measured."""

    def __init__(self, seat: int, source: Card, cards: list[Card], amount: int, players: list[int], stat: int) -> None:
        self.seat = seat
        self.source = source
        self.cards = cards
        self.amount = amount
        self.players = players
        self.stat = stat


@mypyc_attr(serializable=True)
class Verb:
    """`run(state, deed)` does it, and says whether anything happened.

    Its cards must have the traits it `needs` and lie in one of its `places`: the first, unless the text says.
    A `whole` verb does nothing without all its cards. `ask` is the prompt for choosing one.
    """

    def __init__(
        self,
        run: Callable[[Any, VerbCall], bool],
        ask: str = "",
        *,
        places: tuple[int, ...] = (0,),
        needs: int = 0,
        whole: bool = False,
        takes: int = 0,
        chooses: Selector | None = None,
    ) -> None:
        self.run = run
        self.ask = ask
        self.places = places
        self.needs = needs
        self.whole = whole
        # The exact number of cards that it works on, if it has one.
        self.takes = takes
        # A choice that its words imply without a {cards} slot, as in "move the stage to another side".
        self.chooses = chooses


@mypyc_attr(serializable=True)
class Step:
    def __init__(self, op: int) -> None:
        self.op = op
        self.verb: Verb | None = None
        self.optional = False
        self.targets: list[Selector] = []
        self.amount = Amount(1)
        self.player = YOU
        self.stat = UNSET
        self.condition: Condition | None = None
        # An IF that shares its OTHERWISE with the one before, as the lines of a die roll do.
        self.chained = False
        # Where IF, OTHERWISE and FOR_PLAYERS go on from, past the steps that they govern.
        self.skip_to = 0
        # The words that it came from, for prompts.
        self.text = ""


@mypyc_attr(serializable=True)
class Ability:
    """The steps from `start` run on `trigger`, if its `subject` is the card concerned and the `gates` hold."""

    def __init__(self, trigger: int, subject: Selector | None, gates: list[Condition], start: int) -> None:
        self.trigger = trigger
        self.subject = subject
        self.gates = gates
        self.start = start


@mypyc_attr(serializable=True)
class Modifier:
    """Holds while its card is active. The game gives each `kind` its meaning."""

    def __init__(self, kind: int, group: Selector | None, amount: Amount, stat: int, gates: list[Condition]) -> None:
        self.kind = kind
        self.group = group
        self.amount = amount
        self.stat = stat
        self.gates = gates


@mypyc_attr(serializable=True)
class Script:
    def __init__(self, steps: list[Step], abilities: list[Ability], modifiers: list[Modifier]) -> None:
        self.steps = steps
        self.abilities = abilities
        self.modifiers = modifiers
        self.triggers = 0
        for ability in abilities:
            self.triggers |= 1 << ability.trigger

    def answers(self, trigger: int) -> bool:
        return self.triggers & (1 << trigger) != 0


BLANK: Final = Script([], [], [])


@mypyc_attr(serializable=True)
class ScriptedFace(Face):
    """A face read from a sheet. A `draft` has text that wasn't understood, and plays as a blank."""

    def __init__(self, columns: dict[str, Cell], script: Script = BLANK, draft: bool = False) -> None:
        super().__init__(columns)
        self.script = script
        self.draft = draft


def script_of(face: Face) -> Script:
    return face.script if isinstance(face, ScriptedFace) else BLANK
