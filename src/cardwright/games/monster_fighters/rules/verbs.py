"""What card text can do. "This" or "it" may have moved since it was named, so each verb checks where its cards lie."""

from cardwright.effects.program import VerbCall
from cardwright.engine.zones import Card, only, position
from cardwright.games.monster_fighters.rules import battle, board, deck
from cardwright.games.monster_fighters.rules.constants import COVERING, DECK, DISCARD, FIELD, MOST_SPOTS, TRACK, zone_of
from cardwright.games.monster_fighters.rules.game import NO_FACE
from cardwright.games.monster_fighters.rules.state import Realm
from cardwright.games.monster_fighters.rules.triggers import fire_together


def lying_in(state: Realm, deed: VerbCall, field: bool, discard: bool) -> list[Card]:
    return [
        card
        for card in deed.cards
        if (field and state.where[card] == zone_of(deed.seat, FIELD))
        or (discard and state.where[card] == zone_of(deed.seat, DISCARD))
    ]


def shift(state: Realm, seat: int, cards: list[Card], which: int, kind: str, template: str) -> bool:
    for card in cards:
        state.move(card, zone_of(seat, which))
        state.tell(kind, template, seat, card)
    return len(cards) > 0


def draw(state: Realm, deed: VerbCall) -> bool:
    return deck.draw(state, deed.seat, deed.amount)


def discard(state: Realm, deed: VerbCall) -> bool:
    return shift(state, deed.seat, lying_in(state, deed, True, False), DISCARD, "discard", "{seat} discarded {card}.")


def bring_back(state: Realm, deed: VerbCall) -> bool:
    cards = lying_in(state, deed, False, True)
    return shift(state, deed.seat, cards, FIELD, "return", "{seat} returned {card} to the field.")


def stack(state: Realm, deed: VerbCall) -> bool:
    cards = lying_in(state, deed, True, True)
    return shift(state, deed.seat, cards, DECK, "stack", "{seat} put {card} on top of the deck.")


def restore(state: Realm, deed: VerbCall) -> bool:
    """MF7: the cards picked from the discard are shuffled into the deck."""
    if not shift(state, deed.seat, lying_in(state, deed, False, True), DECK, "restore", "{seat} restored {card}."):
        return False
    state.shuffle_deck(zone_of(deed.seat, DECK))
    return True


def restore_deck(state: Realm, deed: VerbCall) -> bool:
    return deck.restore_deck(state, deed.seat)


def destroy(state: Realm, deed: VerbCall) -> bool:
    """MF29: a covered quest is not for sale, so nothing reaches the Amethyst on it."""
    cards = lying_in(state, deed, True, True) + [card for card in state.for_sale() if card in deed.cards]
    height = len(state.stack)
    for card in cards:
        deck.destroy(state, deed.seat, card)
    fire_together(state, deed.seat, height)
    return len(cards) > 0


def gain(state: Realm, deed: VerbCall) -> bool:
    """Gaining isn't buying: a Ranger doesn't run, and a Mage isn't free."""
    cards = [card for card in state.for_sale() if card in deed.cards]
    for card in cards:
        board.gain(state, deed.seat, card)
        state.tell("gain", "{seat} gained {card}.", deed.seat, card)
    return len(cards) > 0


def on_track(state: Realm, deed: VerbCall) -> list[Card]:
    return [card for card in deed.cards if state.where[card] == TRACK]


def look(state: Realm, deed: VerbCall) -> bool:
    for monster in on_track(state, deed):
        state.reveal(monster, only(deed.seat))
        slot = position(state.slots, monster) + 1
        state.tell("look", "{seat} looked at {card} in slot {amount}.", deed.seat, monster, amount=slot)
    return True


def reveal(state: Realm, deed: VerbCall) -> bool:
    for monster in on_track(state, deed):
        state.turn_up(monster)
        state.tell("turn-up", "{seat} revealed {card}.", deed.seat, monster)
    return True


def hide(state: Realm, deed: VerbCall) -> bool:
    for monster in on_track(state, deed):
        state.revealed &= ~(1 << position(state.slots, monster))
        state.tell("turn-down", "{seat} turned {card} face down.", deed.seat, monster)
    return True


def has_this_turn(state: Realm, seat: int) -> bool:
    """Whether "this turn" is the seat's. For an event it is the turn about to begin."""
    return seat == (state.seat_after(state.turn) if state.between_turns else state.turn)


def rally(state: Realm, deed: VerbCall) -> bool:
    if not has_this_turn(state, deed.seat):
        return False
    state.rally += deed.amount
    state.tell("rally", "{seat} got {amount} more worth in battle this turn.", deed.seat, amount=deed.amount)
    return True


def haggle(state: Realm, deed: VerbCall) -> bool:
    if not has_this_turn(state, deed.seat):
        return False
    state.discount += deed.amount
    state.tell("discount", "{seat} got {amount} off purchases this turn.", deed.seat, amount=deed.amount)
    return True


def hasten(state: Realm, deed: VerbCall) -> bool:
    if not has_this_turn(state, deed.seat):
        return False
    state.actions += 1
    state.tell("action", "{seat} got one more action.", deed.seat)
    return True


def amethysts(state: Realm, deed: VerbCall) -> int:
    """MF26: the supply is unlimited, but more at once than would cover any board changes nothing."""
    return 0 if state.rules.amethyst == NO_FACE else max(0, min(deed.amount, MOST_SPOTS + 1))


def place_amethyst(state: Realm, deed: VerbCall) -> bool:
    for _ in range(amethysts(state, deed)):
        state.push(COVERING, deed.seat)
    return amethysts(state, deed) > 0


def shuffle_in_amethyst(state: Realm, deed: VerbCall) -> bool:
    for _ in range(amethysts(state, deed)):
        amethyst = state.add_card(zone_of(deed.seat, DECK), state.rules.amethyst)
        state.reveal(amethyst)
        state.tell("amethyst", "{seat} shuffled an {card} into the deck.", deed.seat, amethyst)
        state.shuffle_deck(zone_of(deed.seat, DECK))
    return amethysts(state, deed) > 0


def take_amethyst(state: Realm, deed: VerbCall) -> bool:
    for _ in range(amethysts(state, deed)):
        battle.curse(state, deed.seat)
    return amethysts(state, deed) > 0


def level(state: Realm, seat: int) -> int:
    return state.level(seat)
