"""Unfinished business, and the other small records that a state keeps. All of it is common knowledge.

Clones share the lists in them: replace those, never write into them.
"""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import FOR_GOOD, UNSET, Act, Modifier
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card

NONE: Final[list[int]] = []


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True, acyclic=True)
class Task:
    """Something on the stack. A game's own, such as paying for a card, subclass this and add no fields."""

    def __init__(self, seat: int, card: Card = NO_CARD, it: Card = NO_CARD, value: int = 0) -> None:
        self.seat = seat
        self.card = card
        self.it = it
        self.value = value
        self.picks = NONE

    def advance(self, state: Any) -> bool:
        """Go on, and leave the stack when done. False if `seat` must decide first."""
        return False

    def moves(self, state: Any) -> list[int]:
        raise NotImplementedError

    def play(self, state: Any, move: int) -> None:
        raise NotImplementedError

    def copy(self) -> Task:
        twin = type(self)(self.seat, self.card, self.it, self.value)
        twin.picks = self.picks
        return twin


@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Frame(Task):
    """A text part-way through. It works for `you`, while `seat` acts in its present step. `value` is the roll."""

    def __init__(self, seat: int, card: Card = NO_CARD, it: Card = NO_CARD, value: int = 0) -> None:
        self.seat = seat
        self.card = card
        self.it = it
        self.value = value
        self.picks = NONE
        self.you = seat
        # Its script's number, which for a card's text is the face.
        self.face = 0
        self.step = 0
        # What its pronouns mean.
        self.them = NONE
        self.shown = NONE
        self.other = NO_CARD
        self.player = NO_SEAT
        self.many = 0
        self.word = UNSET
        self.done = False
        self.situation = 0
        # Which of the step's targets is being chosen, how many cards it has, and how many it wants.
        self.target = 0
        self.taken = 0
        self.wanted = UNSET
        self.accepted = False
        # The cards that it may pick next, while it waits; none if which they are is a secret.
        self.offered = NONE
        # A bit for each depth at which an IF has held, and for each mode that has been picked.
        self.held = 0
        self.modes = 0
        self.repeats = NONE
        # The players yet to act, and what those before them chose, as a seat, a count and that many cards.
        self.waiting = NONE
        self.pending = NONE
        # If set, all that it may target: a `target_key` for each step and card.
        self.within: list[int] | None = None

    def copy(self) -> Frame:
        twin = Frame(self.seat, self.card, self.it, self.value)
        twin.picks, twin.you, twin.face, twin.step = self.picks, self.you, self.face, self.step
        twin.them, twin.shown, twin.other, twin.player = self.them, self.shown, self.other, self.player
        twin.many, twin.word, twin.done, twin.situation = self.many, self.word, self.done, self.situation
        twin.target, twin.taken, twin.wanted, twin.accepted = self.target, self.taken, self.wanted, self.accepted
        twin.held, twin.modes, twin.repeats, twin.offered = self.held, self.modes, self.repeats, self.offered
        twin.waiting, twin.pending, twin.within = self.waiting, self.pending, self.within
        return twin


@mypyc_attr(acyclic=True, free_list_len=1)
class Call:
    """What a verb is asked to do, with every choice made and every amount measured.

    A verb may set `cards` and `amount` to what it really did, for "it" and "that many".
    """

    def __init__(self, act: Act, frame: Frame, cards: list[Card], amount: int, players: list[int]) -> None:
        self.act = act
        self.frame = frame
        self.seat = frame.seat
        self.source = frame.card
        self.cards = cards
        self.amount = amount
        self.players = players
        # The position of the answer to its question, and the routine that it sets up for later.
        self.answer = UNSET
        self.later = 0


@mypyc_attr(acyclic=True, free_list_len=1)
class Moment:
    """An event that cards may answer: it happened to `seat`, and to a `card` if it has one."""

    def __init__(self, event: int, seat: int, card: Card = NO_CARD, other: Card = NO_CARD, amount: int = 0) -> None:
        self.event = event
        self.seat = seat
        self.card = card
        self.other = other
        self.amount = amount
        self.situation = 0
        self.key = UNSET


@mypyc_attr(serializable=True, acyclic=True)
class Lasting:
    """A modifier that an effect of `seat`'s left on a `card`, on a `player` or on its group, with its amount fixed."""

    def __init__(self, modifier: Modifier, seat: int, source: Card, amount: int, until: int = FOR_GOOD) -> None:
        self.modifier = modifier
        self.seat = seat
        self.source = source
        self.amount = amount
        self.until = until
        self.card = NO_CARD
        self.player = NO_SEAT
        self.once = False
        # Whose turn it waits for; and for a delayed ability, the text as it stood when that was set up.
        self.clock = seat
        self.frame: Frame | None = None

    def changed(self, amount: int, until: int) -> Lasting:
        twin = Lasting(self.modifier, self.seat, self.source, amount, until)
        twin.card, twin.player, twin.once = self.card, self.player, self.once
        twin.clock, twin.frame = self.clock, self.frame
        return twin


@mypyc_attr(serializable=True, acyclic=True)
class Departed:
    """A card as it last was in play."""

    def __init__(self, card: Card, controller: int, stats: list[int], lasting: list[Lasting]) -> None:
        self.card = card
        self.controller = controller
        self.stats = stats
        self.lasting = lasting
