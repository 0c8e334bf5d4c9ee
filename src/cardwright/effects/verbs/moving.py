"""Verbs that move cards between places."""

from __future__ import annotations

from cardwright.effects import abilities, modifiers
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.judge import Judge
from cardwright.effects.program import (
    CANT_BE_DESTROYED,
    CANT_BE_TAKEN,
    DESTROYED,
    DISCARDED,
    FOR_GOOD,
    ITS_OWNER,
    RETURNED,
    THIS_TURN,
    TOP,
)
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call, Moment
from cardwright.effects.verb import verb
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card

ANYWHERE = ("play", "discard", "hand", "deck")


@verb(
    "draw {amount:cards}",
    about="Take cards from the top of your deck.",
    uses=("deck", "hand"),
    leaves="hand",
    flags="commutes shows",
)
def draw(state: EffectState, call: Call) -> bool:
    if call.act.names or call.act.shows:
        call.cards = state.cards_in(IN_DECK, call.seat)[::-1][: max(0, call.amount)]
    count = call.amount
    call.amount = min(count, len(state.cards_in(IN_DECK, call.seat)))
    return state.draw(call.seat, count)


@draw.worth
def draw_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return judge.drawing(state, call.seat, max(0, call.amount))


@verb(
    "discard {cards}",
    about="Put cards in their owner's discard, from your hand unless it says.",
    ask="choose a card to discard",
    uses=("discard", "hand"),
    sources=("hand", "deck", "play"),
    leaves="discard",
    flags="reveals",
)
def discard(state: EffectState, call: Call) -> bool:
    from_top = call.act.targets[0].pool == TOP
    for card in call.cards:
        if not (state.replacing and abilities.replaced(state, Moment(DISCARDED, holder(state, card, call), card))):
            state.discard(
                card,
                call.seat,
                "{seat} lost {card} from the top of the deck." if from_top else "{seat} discarded {card}.",
            )
    return True


@discard.worth
def discard_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.moving(state, card, IN_DISCARD, holder(state, card, call)) for card in call.cards])


def holder(state: EffectState, card: Card, call: Call) -> int:
    """A card's owner, or if it has none whoever acts."""
    owner = state.owner_of(card)
    return call.seat if owner == NO_SEAT else owner


@verb(
    "destroy {cards}",
    about="Take cards out of play.",
    ask="choose a card to destroy",
    uses=("discard",),
    sources=("play", "hand", "deck"),
    leaves="discard",
    flags="reveals",
)
def destroy(state: EffectState, call: Call) -> bool:
    call.cards = [card for card in call.cards if not is_spared(state, card, state.book.by_a_card, call.source)]
    state.destroy(call.cards, call.seat)
    return len(call.cards) > 0


def is_spared(state: EffectState, card: Card, situation: int, by: Card = NO_CARD) -> bool:
    if guards := modifiers.guards(state, CANT_BE_DESTROYED, card, by, situation):
        modifiers.use_up(state, guards)
        return True
    moment = Moment(DESTROYED, max(0, state.controller(card)), card, by)
    moment.situation = situation
    return abilities.replaced(state, moment)


@destroy.worth
def destroy_worth(judge: Judge, state: EffectState, call: Call) -> float:
    by_a_card = state.book.by_a_card
    exposed = [it for it in call.cards if not modifiers.guards(state, CANT_BE_DESTROYED, it, call.source, by_a_card)]
    return sum([judge.destroying(state, card) for card in exposed])


def receiver(state: EffectState, card: Card, call: Call) -> int:
    return holder(state, card, call) if call.act.who.kind == ITS_OWNER or not call.players else call.players[0]


def send(state: EffectState, call: Call, kind: str, template: str) -> bool:
    """Put the call's cards in its place, and keep in it only those that went."""
    place, sent = call.act.place, []
    for card in call.cards:
        seat = receiver(state, card, call)
        zone = state.zone_of(place, seat)
        if state.where[card] == zone and not state.game.zones[zone].pile:
            continue
        if place == IN_HAND and state.lies_in(card, IN_PLAY):
            state.announce(RETURNED, max(0, state.controller(card)), card)
        if state.put(card, place, seat):
            spot = state.book.places[place]
            if state.events is not None:
                # A player whose card is moved by another didn't do it.
                told = "{card} went PLACE." if seat != call.seat and "PLACE" in template else template
                state.tell(kind or spot.logged, told.replace("PLACE", spot.name), seat, card)
            sent.append(card)
    call.cards = sent
    return len(sent) > 0


def send_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.moving(state, card, call.act.place, receiver(state, card, call)) for card in call.cards])


@verb(
    "put {cards} {into}",
    about="Move cards to a place. In another player's, they become that player's. On a pile, they go on top.",
    ask="choose a card to move",
    sources=ANYWHERE,
    uses=("deck",),
)
def put(state: EffectState, call: Call) -> bool:
    return send(state, call, "", "{seat} put {card} PLACE.")


@verb(
    "return {cards} {into}",
    about="As put, but only a player's own cards go to their places.",
    ask="choose a card to return",
    sources=ANYWHERE,
    uses=("deck",),
    flags="returns",
)
def give_back(state: EffectState, call: Call) -> bool:
    call.cards = [card for card in call.cards if may_return(state, card, call)]
    return send(state, call, "", "{seat} put {card} back PLACE.")


def may_return(state: EffectState, card: Card, call: Call) -> bool:
    return call.act.who.kind == ITS_OWNER or state.controller(card) in (NO_SEAT, receiver(state, card, call))


@verb(
    "put {cards} on the bottom of {place}",
    about="Move cards under a pile.",
    ask="choose a card to put on the bottom",
    sources=ANYWHERE,
    uses=("deck",),
)
def put_under(state: EffectState, call: Call) -> bool:
    name = state.game.zones[state.zone_of(call.act.place, call.seat)].name
    sent = send(state, call, "bottom", f"{{seat}} put {{card}} on the bottom of the {name}.")
    for card in call.cards:
        pile = state.zones[state.where[card]]
        pile.remove(card)
        pile.insert(0, card)
    return sent


@put_under.worth
def put_under_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.moving(state, card, IN_DISCARD, receiver(state, card, call)) for card in call.cards])


@verb(
    "shuffle {cards} into {place}",
    about="Move cards to a pile, and shuffle it.",
    ask="choose a card to shuffle in",
    sources=ANYWHERE,
    uses=("deck",),
)
def shuffle_in(state: EffectState, call: Call) -> bool:
    sent = send(state, call, "restore", "{seat} shuffled {card} back in.")
    for zone in sorted({state.where[card] for card in call.cards}):
        state.shuffle(zone)
    return sent


@shuffle_in.worth
def shuffle_in_worth(judge: Judge, state: EffectState, call: Call) -> float:
    """Somewhere between the top and the bottom."""
    return 0.3 * send_worth(judge, state, call) + 0.7 * put_under_worth(judge, state, call)


put.worth(send_worth)
give_back.worth(send_worth)


@verb("shuffle {place}", about="Mix a pile.", uses=("deck",), flags="idle")
def shuffle(state: EffectState, call: Call) -> bool:
    for seat in call.players:
        state.shuffle(state.zone_of(call.act.place, seat))
        state.tell("shuffle", "{seat} shuffled.", seat)
    return True


@verb("begin a search of {place}", about="Agree to a search, before any card is seen.", uses=("deck",), flags="idle")
def search(state: EffectState, call: Call) -> bool:
    state.tell("search", "{seat} began a search.", call.seat)
    return True


@verb(
    "put {cards} on top of {place} after shuffling the others",
    about="How a search ends that leaves what it found in the deck.",
    ask="choose a card to put on top",
    sources=("deck",),
    uses=("deck",),
)
def shuffle_beneath(state: EffectState, call: Call) -> bool:
    sent = send(state, call, "", "{seat} put {card} PLACE.")
    for zone in sorted({state.where[card] for card in call.cards}):
        state.zones[zone] = [card for card in state.zones[zone] if card not in call.cards]
        state.shuffle(zone)
        state.zones[zone] += [card for card in call.cards if state.where[card] == zone]
        state.tell("shuffle", "{seat} shuffled.", call.seat)
    return sent


shuffle_beneath.worth(send_worth)


@verb(
    "exchange {cards} with {cards}",
    about="Two cards, or two sets of cards, change places.",
    ask="choose a card to exchange",
    uses=("deck",),
    sources=ANYWHERE,
    takes=2,
)
def exchange(state: EffectState, call: Call) -> bool:
    one, other = call.cards[0], call.cards[-1]
    here, there = spot_of(state, one), spot_of(state, other)
    if here[0] == IN_PLAY and there[0] == IN_PLAY:
        taken = state.take_control(one, there[1], NO_CARD, FOR_GOOD)
        return state.take_control(other, here[1], NO_CARD, FOR_GOOD) or taken
    # What leaves play, or a place that is nobody's, goes first, to make room.
    goes_first = state.owner_of(one) == NO_SEAT or (here[0] == IN_PLAY and state.owner_of(other) != NO_SEAT)
    for card, spot in [(one, there), (other, here)][:: 1 if goes_first else -1]:
        state.put(card, spot[0], spot[1])
    state.tell("exchange", "{seat} exchanged {card} with {other}.", call.seat, one, other)
    return True


def spot_of(state: EffectState, card: Card) -> tuple[int, int]:
    """The place where a card lies, and whose that is."""
    place = next(place for place in range(len(state.book.places)) if state.lies_in(card, place))
    return place, max(0, state.controller(card))


@exchange.worth
def exchange_worth(judge: Judge, state: EffectState, call: Call) -> float:
    one, other = call.cards[0], call.cards[-1]
    here, there = spot_of(state, one), spot_of(state, other)
    return judge.moving(state, one, there[0], there[1]) + judge.moving(state, other, here[0], here[1])


@verb("swap hands with {player}", about="Two players exchange all the cards in their hands.", uses=("hand",))
def swap_hands(state: EffectState, call: Call) -> bool:
    for other in call.players[:1]:
        mine, theirs = state.cards_in(IN_HAND, call.seat).copy(), state.cards_in(IN_HAND, other).copy()
        for card in mine + theirs:
            state.put(card, IN_HAND, other if card in mine else call.seat)
        state.tell("exchange", "{seat} swapped hands with {to}.", call.seat, to=other)
    return len(call.players) > 0


@swap_hands.worth
def swap_hands_worth(judge: Judge, state: EffectState, call: Call) -> float:
    pairs = [(call.seat, other) for other in call.players[:1]] + [(other, call.seat) for other in call.players[:1]]
    return sum([judge.moving(state, card, IN_HAND, to) for seat, to in pairs for card in state.cards_in(IN_HAND, seat)])


@verb(
    "pass {cards} to {player}",
    about="Hand cards to another player. When each player does it, all choose first.",
    ask="choose a card to pass",
    uses=("hand",),
    sources=("hand",),
    flags="together",
)
def hand_over(state: EffectState, call: Call) -> bool:
    for other in call.players[:1]:
        for card in call.cards:
            state.put(card, IN_HAND, other)
            state.tell("pass", "{seat} passed {card} to {to}.", call.seat, card, to=other)
    return len(call.players) > 0


@hand_over.worth
def hand_over_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.moving(state, card, IN_HAND, other) for other in call.players[:1] for card in call.cards])


@verb(
    "take control of {cards} [{until}]",
    about="A card in play works for you.",
    ask="choose a card to take control of",
    uses=("play", "deck"),
    sources=("play",),
    flags="bodies",
)
def take_control(state: EffectState, call: Call) -> bool:
    free = [card for card in call.cards if not modifiers.on_card(state, CANT_BE_TAKEN, card)]
    call.cards = [card for card in free if state.take_control(card, call.seat, call.source, call.act.until)]
    return len(call.cards) > 0


@take_control.worth
def take_control_worth(judge: Judge, state: EffectState, call: Call) -> float:
    brief = call.act.until == THIS_TURN
    return sum([judge.controlling(state, card, call.seat, brief) for card in call.cards])


@verb(
    "create {amount:token}",
    about="Bring new cards into play.",
    uses=("tokens",),
    leaves="play",
    flags="creates shows reveals",
)
def create(state: EffectState, call: Call) -> bool:
    return bring_in(state, call, [state.book.tokens[call.act.label]] * min(call.amount, MOST_CREATED))


@verb(
    "create a copy of {cards}",
    about="Bring into play a new card with the same face.",
    ask="choose a card to copy",
    uses=("tokens",),
    sources=("play", "discard"),
    flags="bodies",
)
def create_copy(state: EffectState, call: Call) -> bool:
    return bring_in(state, call, [state.face[card] for card in call.cards])


# At once, and in all. A card that copies itself must stop somewhere.
MOST_CREATED = 20
MOST_CARDS = 2000


def bring_in(state: EffectState, call: Call, faces: list[int]) -> bool:
    call.cards = []
    for face in faces:
        card = state.create(face, IN_PLAY, call.seat) if len(state.face) < MOST_CARDS else NO_CARD
        if card != NO_CARD:
            state.tell("play", "{seat} created {card}.", call.seat, card)
            call.cards.append(card)
    return len(call.cards) > 0
