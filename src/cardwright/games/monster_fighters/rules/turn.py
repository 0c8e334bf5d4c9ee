"""The rules of Monster Fighters: the shape of a turn, and what the shared verbs mean here."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import modifiers
from cardwright.effects.game import Phase, decide, do
from cardwright.effects.guards import is_guarded
from cardwright.effects.ordering import announce, fire_together
from cardwright.effects.program import (
    THIS_MOMENT,
    THIS_TURN,
    THROUGH_THEIR_NEXT_TURN,
    TURN_ENDS,
    TURN_STARTS,
    UNTIL_YOUR_TURN,
)
from cardwright.effects.tasks import NONE, Frame, Lasting, Task
from cardwright.engine.game import Setup
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT, Card, position
from cardwright.games.monster_fighters.rules import actions, amethysts, board, deck, setup, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.battle import Arming
from cardwright.games.monster_fighters.rules.game import Edition
from cardwright.games.monster_fighters.rules.state import NO_ARMY, Realm


def turn(cooperative: bool) -> list[Phase]:
    """MF6: the turn. MF20 orders whatever fires together in it."""
    return [
        do(start),
        decide(actions.moves, actions.play),  # MF7
        do(end),
        do(draw_or_restore),
        do(hand_over),
        *([do(amethysts.possess)] if cooperative else []),  # MF25
        do(board.refill),  # MF12
    ]


def start(state: Realm, _: int) -> None:
    seat = state.upcoming
    if state.begin_turn(seat):
        state.between_turns = False
        state.marks = state.lost_marks = state.spent = NONE
        state.tell("turn", "", seat)
        state.actions += not skips(state, seat, t.THE_ACTION, "{seat} had no action this turn.")
        announce(state, TURN_STARTS, seat)


def end(state: Realm, seat: int) -> None:
    announce(state, TURN_ENDS, seat)


def skips(state: Realm, seat: int, key: int, template: str) -> bool:
    bars = worth.boosts(state, seat, 1 << t.BARRED, 0)
    if not bars or not worth.has_key(bars, t.BARRED, key):
        return False
    modifiers.use_up(state, [each for each in bars if each.modifier.key == key][:1])
    state.tell("skip", template, seat)
    return True


def draw_or_restore(state: Realm, seat: int) -> None:
    if skips(state, seat, t.END_TURN, "{seat} skipped the last draw of the turn."):
        return
    if state.deck(seat):
        state.draw(seat, 1)
    else:
        deck.restore_deck(state, seat)


def hand_over(state: Realm, _: int) -> None:
    state.between_turns, state.actions, state.tallies = True, 0, 0
    state.end_turn()


@mypyc_attr(serializable=True)
class MonsterFighters(Edition):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.turn = turn(self.cooperative)

    def new_state(self, seed: int) -> FightersState:
        return FightersState(self, seed)


@mypyc_attr(serializable=True)
class FightersState(Realm):
    def deal(self, decks: list[list[int] | None]) -> None:
        setup.deal_characters(self)
        self.settle()

    # What the shared verbs mean here.

    def draw_one(self, seat: int) -> None:
        deck.draw_one(self, seat)

    def discard(self, card: Card, seat: int, template: str = "{seat} discarded {card}.") -> None:
        """A card that is nobody's has no discard to go to, and is destroyed."""
        if self.owner_of(card) == NO_SEAT:
            deck.destroy(self, seat, card)
        else:
            super().discard(card, seat, template)

    def destroy(self, cards: list[Card], seat: int) -> None:
        """MF29: a covered quest is not for sale, so nothing reaches the Amethyst on it."""
        height, for_sale = len(self.stack), [card for card in self.for_sale() if position(cards, card) >= 0]
        for card in [card for card in cards if position(for_sale, card) < 0] + for_sale:
            deck.destroy(self, seat, card)
        fire_together(self, seat, height)

    def show(self, card: Card, seat: int) -> None:
        if self.where[card] != t.TRACK:
            if self.game.zones[self.where[card]].seen_by != EVERYONE:
                super().show(card, seat)
        elif not self.is_revealed(card):
            self.turn_up(card)
            self.tell("turn-up", "{seat} revealed {card}.", seat, card)
            self.announce(t.TURNS_UP, seat, card)

    def is_unaffected(self, card: Card, frame: Frame) -> bool:
        source = self.rules.printings[frame.face].traits
        return is_guarded(self, card, frame, source, source & (t.EVENT | t.MONSTER) != 0)

    def gain(self, key: int, seat: int, amount: int, source: Card) -> int:
        """Actions, which are of use only to the player whose turn it is."""
        amount = max(0, min(amount, 99)) if self.has_this_turn(seat) else 0
        for _ in range(amount):
            self.actions += 1
            self.tell("action", "{seat} got one more action.", seat)
        return amount

    def lose(self, key: int, seat: int, amount: int, source: Card, situation: int = 0) -> int:
        amount = max(0, min(amount, self.number(key, seat)))
        for _ in range(amount):
            self.actions -= 1
            self.tell("use", "{seat} gave up an action.", seat)
        return amount

    def grant(self, lasting: Lasting) -> bool:
        modifier, seat, amount = lasting.modifier, lasting.player, lasting.amount
        owner = NO_SEAT if lasting.card == NO_CARD else self.owner_of(lasting.card)
        if lasting.until == THIS_MOMENT and self.army is NO_ARMY:
            return False
        if lasting.until == UNTIL_YOUR_TURN and self.between_turns:
            # An event comes just before that turn, so it means the one after.
            lasting.until, lasting.clock = THROUGH_THEIR_NEXT_TURN, self.seat_along(self.upcoming, -self.direction)
        elif lasting.until == THROUGH_THEIR_NEXT_TURN and self.between_turns:
            lasting.clock = self.upcoming
        elif lasting.until == THROUGH_THEIR_NEXT_TURN and owner not in (NO_SEAT, lasting.seat):
            lasting.clock = owner
        if lasting.until != THIS_TURN or modifier.kind not in (t.EDGE, t.PRICE) or modifier.key == t.HALF_PRICE:
            return super().grant(lasting)
        if not self.has_this_turn(seat):
            return False
        if not lasting.once and modifier.kind == t.EDGE and modifier.situation == t.IN_BATTLE:
            self.tell("rally", "{seat} got {amount} more worth in battle this turn.", seat, amount=amount)
        elif not lasting.once and modifier.kind == t.PRICE and modifier.about is None and amount <= 0:
            self.tell("discount", "{seat} got {amount} off purchases this turn.", seat, amount=-amount)
        else:
            return super().grant(lasting)
        modifiers.leave(self, lasting)
        return True

    # What narrators, bots and learners ask.

    def task(self) -> Task | None:
        return self.stack[-1] if self.stack else None

    def card_named(self, seat: int, move: int) -> Card:
        """The card that a legal move other than `choose` names."""
        verb, task = t.verb_in(move), self.task()
        if isinstance(task, deck.Spending):
            return task.card_in(self, move)
        if isinstance(task, setup.Keeping):
            return self.card_for(move, verb, task.left(self))
        if isinstance(task, setup.Drafting):
            return self.find(t.zone_of(seat, t.DEALT), t.face_in(move))
        if isinstance(task, deck.AgentDrawn):
            return task.card
        return self.card_for(move, verb, deck.activatable(self, seat) if verb == t.ACTIVATE else self.for_sale())

    def worth_chosen(self) -> int:
        """The running worth of the purchase or battle under way, before any monster's condition."""
        task = self.task()
        if isinstance(task, board.Paying):
            return worth.payment(self, task.seat, task.picks, task.card)
        return worth.total(worth.worths(self, task.seat, task.picks, t.IN_BATTLE)) if isinstance(task, Arming) else 0

    def features(self, seat: int) -> list[int]:
        rules, task = self.rules, self.task()
        numbers: list[int] = []
        for ahead in range(rules.players):
            other = (seat + ahead) % rules.players
            numbers.append(self.level(other))
            numbers.append(int(self.has_token(other)))
            numbers.append(int(self.is_own_turn(other)))
        for spot in range(rules.quests):
            numbers.append(int(spot < len(self.spots) and self.spots[spot] != NO_CARD))
            numbers.append(int(self.is_covered(spot)))
        for slot in range(rules.track):
            numbers.append(int(self.slots[slot] != NO_CARD))
            numbers.append(self.revealed >> slot & 1)
        rally, discount = max(0, self.for_this_turn(t.EDGE)), max(0, -self.for_this_turn(t.PRICE))
        cost = task.value if isinstance(task, board.Paying) else 0
        numbers += [self.actions, rally, discount, worth.boss_power(self, seat), self.worth_chosen(), cost]
        return numbers

    def for_this_turn(self, kind: int) -> int:
        return sum(each.amount for each in self.lasting if each.modifier.kind == kind and each.until == THIS_TURN)
