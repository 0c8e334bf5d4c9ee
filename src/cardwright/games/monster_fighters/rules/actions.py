"""MF7: what a player may do on their turn."""

from __future__ import annotations

from cardwright.effects import abilities, modifiers
from cardwright.effects.ordering import announce
from cardwright.effects.program import DRAWN
from cardwright.effects.tasks import Lasting
from cardwright.engine.zones import NO_CARD, position
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import deck, worth
from cardwright.games.monster_fighters.rules.battle import Arming, foes
from cardwright.games.monster_fighters.rules.board import Paying
from cardwright.games.monster_fighters.rules.state import Realm


def moves(state: Realm, seat: int) -> list[int]:
    """A turn can't end while an action is open. Free effects and the token may come before or after."""
    found = actions_open(state, seat) if state.actions else []
    usable = deck.activatable(state, seat)
    if state.modified >> t.OBLIGED & 1 and (duties := [move for move in found if duties_to(state, seat, move)]):
        found, usable = duties, [card for card in usable if deck.is_free(state, card)]
    if not found and all(deck.is_free(state, card) for card in usable):
        found.append(t.END_TURN)
    if not state.actions and any(lasting.modifier.kind == t.FREE_ACTION for lasting in state.lasting):
        found += [move for move in actions_open(state, seat) if free_action(state, move) is not None]
    if usable:
        found += state.moves_for(t.ACTIVATE, usable)
    if state.has_token(seat) and not is_barred(state, seat, t.TOKEN):
        found.append(t.TOKEN)
    abilities.add_uses(state, seat, found)
    return found


def actions_open(state: Realm, seat: int) -> list[int]:
    """All but activating."""
    affordable = worth.affordable(state, seat)
    found = state.moves_for(t.BUY, affordable) if affordable else []
    if state.deck(seat):
        found.append(t.DRAW)
    if foes(state) if state.modified >> t.CANT_BE_BATTLED & 1 else state.zones[t.TRACK] or state.zones[t.LAIR]:
        found.append(t.BATTLE)
    if state.discards(seat):
        found.append(t.RESTORE)
    return [move for move in found if not is_barred(state, seat, move)] if state.modified >> t.BARRED & 1 else found


def free_action(state: Realm, move: int) -> Lasting | None:
    """What lets the player whose turn it is make this move without its action, if anything does."""
    key = t.BUYS if move >= t.FIRST_NAMED else move
    for lasting in state.lasting:
        if lasting.modifier.kind != t.FREE_ACTION or lasting.modifier.key != key:
            continue
        # A battle that is only for some monsters waits until there is no action for any other.
        card = lasting.card
        if card == NO_CARD or (state.face[card] == t.face_in(move) if key == t.BUYS else not state.actions):
            return lasting
    return None


def use_up(state: Realm, free: Lasting) -> int:
    """One that is for any of some cards lies on each. Returns a bit for each slot of the track that it was for."""
    slots = 0
    for lasting in state.lasting:
        if lasting.modifier is free.modifier:
            modifiers.remove(state, lasting)
            slots |= 1 << position(state.slots, lasting.card) if lasting.card in state.zones[t.TRACK] else 0
    return slots


def is_barred(state: Realm, seat: int, move: int) -> bool:
    bars = worth.boosts(state, seat, 1 << t.BARRED, 0)
    return len(bars) > 0 and worth.has_key(bars, t.BARRED, move)


def duties_to(state: Realm, seat: int, move: int) -> list[modifiers.Boost]:
    """What says that the seat must take this action."""
    return modifiers.on_player(state, t.OBLIGED, seat, t.BUYS if move >= t.FIRST_NAMED else move)


def play(state: Realm, seat: int, move: int) -> None:
    if move == t.END_TURN:
        state.next_phase()
    elif move == t.TOKEN:
        state.tokens_used |= 1 << seat
        state.actions += 1
        state.tell("token", "{seat} flipped the token for one more action.", seat)
        announce(state, t.FLIPS_TOKEN, seat)
    elif move >= state.rules.first_shared:
        abilities.use(state, seat, move)
    elif t.verb_in(move) == t.ACTIVATE:
        card = state.card_for(move, t.ACTIVATE, deck.activatable(state, seat))
        state.actions -= 0 if deck.is_free(state, card) else 1
        deck.activate(state, seat, card)
    else:
        take_action(state, seat, move)


def take_action(state: Realm, seat: int, move: int) -> None:
    free, slots = free_action(state, move), 0
    if free is None:
        state.actions -= 1
    else:
        slots = use_up(state, free)
    if state.modified >> t.OBLIGED & 1:
        for duty in duties_to(state, seat, move):
            if duty.lasting is not None:
                modifiers.remove(state, duty.lasting)
    if move == t.DRAW:
        announce(state, DRAWN, seat, NO_CARD, t.AS_THE_ACTION)
        state.draw(seat, 1)
    elif move == t.RESTORE:
        deck.restore_deck(state, seat)
    elif move == t.BATTLE:
        arming = Arming(seat, value=slots)
        if state.modified >> t.MUST_BATTLE & 1:
            arming.picks = [card for card in arming.purse(state) if modifiers.on_card(state, t.MUST_BATTLE, card)]
        state.stack.append(arming)
        announce(state, t.SPENDS, seat, NO_CARD, t.AS_THE_ACTION)
    else:
        quest = state.card_for(move, t.BUY, state.for_sale())
        state.stack.append(Paying(seat, quest, value=worth.price(state, seat, quest)))
