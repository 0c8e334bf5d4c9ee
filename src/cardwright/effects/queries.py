"""Reading a script against the table: which cards it means, how much, and whether a condition holds."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import (
    CARD_COUNT,
    CARD_STAT,
    EACH_PLAYER,
    FIXED,
    IT,
    NEXT_PLAYER,
    THE_ROLL,
    THIS,
    UNSET,
    YOU,
    Amount,
    Condition,
    Script,
    Selector,
    script_of,
)
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, Card

# The task of a frame that runs a card's text. A game numbers its own tasks from 1.
SCRIPT: Final = 0

NO_PICKS: Final[list[Card]] = []


@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Frame:
    """Unfinished business: a card's effect part-way through, or a task of the game's own.

    It holds only common knowledge. Its lists are shared between clones: replace them, never write into them.
    """

    def __init__(self, task: int, seat: int, card: Card = NO_CARD, it: Card = NO_CARD, value: int = 0) -> None:
        self.task = task
        self.seat = seat
        self.card = card
        self.it = it
        # A script's last die roll, or whatever a task needs.
        self.value = value
        self.face = 0
        self.step = 0
        self.picks = NO_PICKS
        # Which of the step's targets is being chosen, and how many cards it has so far.
        self.target = 0
        self.taken = 0
        self.accepted = False
        self.done = False
        self.held = False
        # If set, all that it may target: a `target_key` for each step and card.
        self.within: list[int] | None = None

    def copy(self) -> Frame:
        twin = Frame(self.task, self.seat, self.card, self.it, self.value)
        twin.face = self.face
        twin.step = self.step
        twin.picks = self.picks
        twin.target = self.target
        twin.taken = self.taken
        twin.accepted = self.accepted
        twin.done = self.done
        twin.held = self.held
        twin.within = self.within
        return twin


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class EffectReader(State):
    """A game gives its nouns meaning through `cards_in`, `traits`, `stat` and `printed_stat`."""

    def cards_in(self, place: int, seat: int) -> list[Card]:
        """The cards in a place, as `seat` means it. The caller doesn't change the list."""
        raise NotImplementedError

    def traits(self, card: Card, frame: Frame) -> int:
        """The bits of every noun and adjective that is true of a card, from `frame.seat`'s side."""
        return 0

    def stat(self, card: Card, stat: int) -> int:
        return self.printed_stat(card, stat)

    def printed_stat(self, card: Card, stat: int) -> int:
        return 0

    def script(self, card: Card) -> Script:
        return script_of(self.game.faces[self.face[card]])

    def fits(self, card: Card, selector: Selector, frame: Frame) -> bool:
        """Whether a card answers to the selector's words, wherever it lies."""
        if selector.how == THIS and card != frame.card:
            return False
        if selector.other and card == frame.card:
            return False
        if selector.traits and self.traits(card, frame) & selector.traits != selector.traits:
            return False
        if selector.stat == UNSET:
            return True
        stat = self.printed_stat(card, selector.stat) if selector.printed else self.stat(card, selector.stat)
        return selector.low <= stat <= selector.high

    def select(self, selector: Selector, frame: Frame) -> list[Card]:
        """Every card that the selector could mean."""
        if selector.how == THIS or selector.how == IT:
            card = frame.card if selector.how == THIS else frame.it
            # A card that has since gone out of sight can't be read, even by the card that named it.
            readable = card != NO_CARD and (not selector.secret or self.known[card] == EVERYONE)
            return [card] if readable and self.fits(card, selector, frame) else []
        return [card for card in self.cards_in(selector.place, frame.seat) if self.fits(card, selector, frame)]

    def measure(self, amount: Amount, frame: Frame) -> int:
        if amount.source == FIXED:
            return amount.number
        if amount.source == THE_ROLL:
            return amount.number * frame.value
        if amount.source == CARD_COUNT:
            return amount.number * len(self.select(amount.cards, frame))
        if amount.source == CARD_STAT:
            cards = self.select(amount.cards, frame)
            return amount.number * max(0, self.stat(cards[0], amount.stat)) if cards else 0
        if amount.gauge is not None:
            return amount.number * amount.gauge(self, self.seats_meant(amount.player, frame.seat)[0])
        return int(frame.done)

    def holds(self, condition: Condition, frame: Frame) -> bool:
        return condition.low <= self.measure(condition.amount, frame) <= condition.high

    def all_hold(self, conditions: list[Condition], frame: Frame) -> bool:
        return all(self.holds(condition, frame) for condition in conditions)

    def seats_meant(self, player: int, seat: int) -> list[int]:
        """The seats that a word such as "each other player" means, in turn order from `seat`."""
        if player == YOU:
            return [seat]
        if player == NEXT_PLAYER:
            return [self.seat_after(seat)]
        players = self.game.players
        return [(seat + ahead) % players for ahead in range(0 if player == EACH_PLAYER else 1, players)]
