"""The quest board: buying from it and refilling it."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities
from cardwright.effects.game import IN_DISCARD, IN_PLAY
from cardwright.effects.ordering import cancels_first, run_once
from cardwright.effects.tasks import Task
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import worth
from cardwright.games.monster_fighters.rules.deck import Spending
from cardwright.games.monster_fighters.rules.state import BOUGHT, Realm


def place_for(state: Realm, card: Card) -> int:
    """A new card is ready to use at once, but for Heroes and Specialists, which must be drawn first (MF8)."""
    return IN_DISCARD if state.is_a(card, t.HERO | t.SPECIALIST) else IN_PLAY


@mypyc_attr(serializable=True)
class Paying(Spending):
    """MF8: its card is the quest, and its value the price."""

    def situation(self) -> int:
        return t.BUYING

    def moves(self, state: Realm) -> list[int]:
        moves = self.spends(state)
        may_be_enough = len(self.picks) > 0 or self.value <= 0 or state.modified >> t.EDGE & 1
        if may_be_enough and worth.payment(state, self.seat, self.picks, self.card) >= self.value:
            moves.insert(0, t.DONE)
        return moves

    def finish(self, state: Realm, move: int) -> None:
        """The cards leave, the quest is gained, and only then does anything run (MF9)."""
        seat, quest, height = self.seat, self.card, len(state.stack)
        self.spend(state, quest, t.BUYING)
        state.put(quest, place_for(state, quest), seat)
        state.tell("buy", "{seat} bought {card}.", seat, quest)
        state.tally(t.PURCHASES)
        state.announce(t.BUYS, seat, quest)
        if state.is_a(quest, t.RANGER):
            run_once(state, quest, seat, NO_CARD, t.BUYING)
        elif state.is_a(quest, t.COSTS_AN_ACTION):
            state.mark(quest, BOUGHT)
        self.run_spent(state, quest, t.BUYING, height)


def refill(state: Realm, _: int) -> None:
    """MF12: the next player refills the track and the board."""
    refill_track(state)
    if can_refill(state):
        state.stack.append(Refilling(state.upcoming))


def refill_track(state: Realm) -> None:
    """Face down."""
    while len(state.zones[t.TRACK]) < len(state.slots) and state.zones[t.MONSTERS]:
        state.set_slot(position(state.slots, NO_CARD), state.take_top(t.MONSTERS, t.TRACK))


def can_refill(state: Realm) -> bool:
    has_gap = len(state.zones[t.BOARD]) < len(state.spots) and (not state.covered or len(state.gaps()) > 0)
    return has_gap and len(state.zones[t.BASIC]) + len(state.zones[t.UNIQUE]) > 0


@mypyc_attr(serializable=True)
class Refilling(Task):
    def advance(self, state: Realm) -> bool:
        refill_track(state)
        if can_refill(state):
            return False
        state.stack.pop()
        return True

    def moves(self, state: Realm) -> list[int]:
        """Either deck that has cards."""
        return ([t.REFILL_BASIC] if state.zones[t.BASIC] else []) + ([t.REFILL_UNIQUE] if state.zones[t.UNIQUE] else [])

    def play(self, state: Realm, move: int) -> None:
        """MF14: an event runs for the player refilling, and leaves its gap to be filled again."""
        seat, deck = self.seat, t.BASIC if move == t.REFILL_BASIC else t.UNIQUE
        card, word = state.take_top(deck, t.ASIDE), state.game.zones[deck].name
        if state.is_a(card, t.EVENT):
            state.tell("event", "{seat} turned up the event {card} from the {word} deck.", seat, card, word=word)
            state.stack.append(Leaving(seat, card))
            height = len(state.stack)
            state.announce(t.TURNS_UP, seat, card)
            abilities.run_text(state, card, seat)
            cancels_first(state, height)
        else:
            state.move(card, t.BOARD)
            state.set_spot(state.gaps()[0], card)
            state.tell("refill", "{seat} turned up {card} from the {word} deck.", seat, card, word=word)


@mypyc_attr(serializable=True)
class Leaving(Task):
    def advance(self, state: Realm) -> bool:
        state.stack.pop()
        if self.card != NO_CARD and state.where[self.card] == t.ASIDE:
            state.move(self.card, t.OUT)
        return True
