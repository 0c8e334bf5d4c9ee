"""A player's own cards: drawing, restoring, activating, spending and destroying them."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from cardwright.effects import abilities, modifiers
from cardwright.effects.game import DECLINE
from cardwright.effects.ordering import announce, by_type, cancels_first, fire_together, run_once
from cardwright.effects.program import ANY_SIDE, DESTROYED, DRAWN, NOW
from cardwright.effects.tasks import NONE, Moment, Task
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, bit_for, position
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import worth
from cardwright.games.monster_fighters.rules.amethysts import Covering
from cardwright.games.monster_fighters.rules.state import BOUGHT, Realm


def draw_one(state: Realm, seat: int) -> None:
    card = state.take_top(t.zone_of(seat, t.DECK), t.zone_of(seat, t.FIELD))
    state.tell("draw", "{seat} drew {card}.", seat, card)
    if state.lost_marks:
        state.find_marks(t.zone_of(seat, t.DECK), card)
    height = len(state.stack)
    announce(state, DRAWN, seat, card, t.ON_OWN_TURN if state.is_own_turn(seat) else 0)
    if state.is_a(card, t.AMETHYST):
        # MF27: a second Amethyst goes on the board, on anyone's turn.
        if any(other != card and state.is_a(other, t.AMETHYST) for other in state.field(seat)):
            state.move(card, t.ASIDE)
            state.stack.append(Covering(seat, card))
    elif state.is_a(card, t.AGENT | t.RANGER) and state.is_own_turn(seat) and not state.is_marked(card, NOW):
        # MF15: Agents and Rangers act only when drawn on their owner's turn.
        if state.is_a(card, t.AGENT):
            state.stack.append(AgentDrawn(seat, card))
        else:
            run_once(state, card, seat)
            cancels_first(state, height)


@mypyc_attr(serializable=True)
class AgentDrawn(Task):
    def moves(self, state: Realm) -> list[int]:
        return [t.named(t.ACTIVATE, state.face[self.card]), DECLINE]

    def play(self, state: Realm, move: int) -> None:
        state.stack.pop()
        if move != DECLINE:
            activate(state, self.seat, self.card)


def restore_deck(state: Realm, seat: int) -> bool:
    """Shuffle the discard into the deck (MF7)."""
    if not state.discards(seat):
        return False
    state.tell("restore", "{seat} shuffled the discard back into the deck.", seat, amount=len(state.discards(seat)))
    state.move_all(t.zone_of(seat, t.DISCARD), t.zone_of(seat, t.DECK))
    state.shuffle(t.zone_of(seat, t.DECK))
    announce(state, t.RESTORES, seat)
    return True


def is_free(state: Realm, card: Card) -> bool:
    """MF17, MF18: Mystics and Powers take no action; nor does a Mage or Gemstone on the turn it is bought."""
    if state.is_a(card, t.FREE_TO_USE) or state.is_marked(card, BOUGHT):
        return True
    waived = worth.boosts(state, state.owner_of(card), 1 << t.TAKES_NO_ACTION, 0)
    return len(waived) > 0 and worth.amount_on(state, card, waived, t.TAKES_NO_ACTION) > 0


def is_locked(state: Realm, card: Card) -> bool:
    return state.has_no_text(card) or len(modifiers.on_card(state, t.CANT_BE_ACTIVATED, card)) > 0


def activatable(state: Realm, seat: int) -> list[Card]:
    usable, field = NONE, t.zone_of(seat, t.FIELD)
    for card in state.usables:
        is_there = state.where[card] == field and state.is_a(card, t.FREE_TO_USE | t.COSTS_AN_ACTION)
        if not is_there or state.is_marked(card, NOW):
            continue
        if (state.actions > 0 or is_free(state, card)) and not is_locked(state, card):
            usable = usable or []
            usable.append(card)
    return usable


def activate(state: Realm, seat: int, card: Card) -> None:
    """The card is discarded or destroyed, and then its effect runs (MF15, MF17, MF18)."""
    state.tell("activate", "{seat} activated {card}.", seat, card)
    state.take(card, t.zone_of(seat, t.DISCARD))
    state.mark(card, NOW)
    state.tally(t.ACTIVATIONS)
    height = len(state.stack)
    state.announce(t.ACTIVATES, seat, card)
    abilities.fire(
        state, by_type(seat, NO_CARD, t.BUYING if state.is_marked(card, BOUGHT) else 0), ANY_SIDE, card, seat
    )
    if state.is_a(card, t.USED_UP) and not (state.replacing and abilities.replaced(state, using_up(seat, card))):
        destroy(state, seat, card)
    fire_together(state, seat, height)


def using_up(seat: int, card: Card) -> Moment:
    moment = Moment(DESTROYED, seat, card)
    moment.situation = t.AS_DESTROYER | t.AS_OWNER
    return moment


def destroy(state: Realm, seat: int, card: Card) -> None:
    """MF13: only uniques come round again, by way of their deck."""
    if abilities.is_awaited(state, DESTROYED) and state.is_public(card):
        state.remember(card, state.controller(card), [state.stat(card, stat) for stat in (t.COST, t.WORTH, t.STRENGTH)])
    owner = state.owner_of(card)
    state.take(card, t.OUT)
    state.spent = [each for each in state.spent if each != card]
    state.tell("destroy", "{seat} destroyed {card}.", seat, card)
    if owner != seat and owner != NO_SEAT:
        state.announce(DESTROYED, owner, card, NO_CARD, t.AS_OWNER)
    state.announce(DESTROYED, seat, card, NO_CARD, t.AS_DESTROYER | (t.AS_OWNER if owner == seat else 0))
    if state.is_a(card, t.IS_UNIQUE):
        state.move(card, t.UNIQUE)
        state.shuffle(t.UNIQUE)


@mypyc_attr(serializable=True)
class Spending(Task):
    """Choosing the cards for a purchase or a battle. They stay on the field until all are chosen."""

    def situation(self) -> int:
        raise NotImplementedError

    def purse(self, state: Realm) -> list[Card]:
        return [card for card in worth.spendable(state, self.seat, self.situation()) if position(self.picks, card) < 0]

    def is_plain(self, state: Realm) -> bool:
        """Whether a card's face is all that there is to know of it."""
        return not (state.modified >> t.CANT_BE_SPENT & 1 or state.copies_differ_in(t.zone_of(self.seat, t.FIELD)))

    def spends(self, state: Realm) -> list[int]:
        if not self.is_plain(state):
            return state.moves_for(t.SPEND, self.purse(state))
        moves: list[int] = []
        faces, printings, picks = state.face, state.rules.printings, self.picks
        picked: i64 = 0
        seen: i64 = 0
        card: i64
        for card in picks:
            picked |= bit_for(card)
        for card in state.field(self.seat):
            if picked & bit_for(card) and position(picks, card) >= 0:
                continue
            face: i64 = faces[card]
            move = t.named(t.SPEND, face)
            if not (seen & bit_for(face) and position(moves, move) >= 0) and not printings[face].traits & t.UNSPENDABLE:
                seen |= bit_for(face)
                moves.append(move)
        return moves

    def card_in(self, state: Realm, move: int) -> Card:
        if self.is_plain(state):
            face, faces = t.face_in(move), state.face
            for card in state.field(self.seat):
                if faces[card] == face and position(self.picks, card) < 0:
                    return card
        return state.card_for(move, t.SPEND, self.purse(state))

    def play(self, state: Realm, move: int) -> None:
        if move >= t.FIRST_NAMED:
            self.picks = [*self.picks, self.card_in(state, move)]
        else:
            state.stack.pop()
            self.finish(state, move)

    def finish(self, state: Realm, move: int) -> None:
        raise NotImplementedError

    def spend(self, state: Realm, goal: Card, situation: int) -> None:
        """The cards go to the discard, and what was for "the next" purchase or battle is used up."""
        if state.lasting:
            counted = worth.boosts(state, self.seat, worth.ON_SUMS, situation, self.picks)
            modifiers.use_up(state, [each for each in counted if modifiers.concerns(state, each, goal)])
        state.spent, state.spent_in = self.picks, situation
        for card in self.picks:
            state.take(card, t.zone_of(self.seat, t.DISCARD))
            state.tell("spend", "{seat} spent {card}.", self.seat, card)

    def run_spent(self, state: Realm, goal: Card, situation: int, height: int) -> None:
        """MF16: Vanguards run in the order spent, together with whatever else has fired above `height`."""
        for card in self.picks:
            state.announce(t.SPENDS, self.seat, card, goal, situation)
        vanguards_alone = len(state.stack) == height
        for at in range(len(self.picks) - 1, -1, -1):
            if state.is_a(self.picks[at], t.VANGUARD):
                run_once(state, self.picks[at], self.seat, goal, situation)
        fire_together(state, self.seat, height, in_order=vanguards_alone)
