"""Verbs that lay out, deal and move cards."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects import abilities
from cardwright.effects.game import IN_DECK, IN_HAND, IN_PLAY
from cardwright.effects.program import ITS_OWNER, PLAYED, RETURNED, UNSET, Act
from cardwright.effects.tasks import Call
from cardwright.effects.verb import verb
from cardwright.engine.zones import EVERYONE, NO_SEAT, Card, position
from cardwright.rulebooks.play.rules import IN_BOX, IN_DESTROYED
from cardwright.rulebooks.play.table import BETWEEN_TURNS, Table

MOST_CARDS: Final = 2000
# More cards than this are logged by their number.
MOST_LOGGED: Final = 2

# Keys of `gather`, for which cards it takes; and its label if it then shuffles.
FROM_ANYWHERE: Final = 0
FROM_THE_BOX: Final = 1
COPIES: Final = 2
SHUFFLED: Final = "shuffled"


def send(state: Table, act: Act, cards: list[Card], mover: int, receiver: int, logs_each: bool) -> int:
    """Unless they go to their owners, the cards go to the `receiver`. Returns the last zone that one went to, or -1."""
    place, zone = act.place, -1
    is_own = state.book.places[place].stride != 0
    for card in cards:
        owner = state.owner_of(card) if logs_each or (is_own and act.who.kind == ITS_OWNER) else NO_SEAT
        seat = mover if not is_own else receiver if act.who.kind != ITS_OWNER else mover if owner == NO_SEAT else owner
        if seat != NO_SEAT:
            if place == IN_HAND and state.lies_in(card, IN_PLAY):
                state.announce(RETURNED, max(0, state.owner_of(card)), card)
            state.put(card, place, seat)
            zone = state.where[card]
            if logs_each:
                tell_move(state, act, card, mover, owner, seat)
    return zone


def send_all(state: Table, call: Call, logs_each: bool) -> int:
    return send(state, call.act, call.cards, call.seat, call.players[0] if call.players else NO_SEAT, logs_each)


def tell_move(state: Table, act: Act, card: Card, mover: int, source: int, seat: int) -> None:
    spot = state.book.places[act.place]
    if seat != mover:
        state.tell("move", "{seat} gave {card} to {to}.", mover, card, to=seat)
    elif source not in (NO_SEAT, seat):
        state.tell("move", "{seat} took {card} from {to}.", seat, card, to=source)
    elif act.place == IN_HAND:
        state.tell("move", "{seat} picked up {card}.", seat, card, word=spot.name)
    elif source == NO_SEAT and not spot.stride and state.progress == BETWEEN_TURNS:
        state.tell("move", "{card} went {word}.", seat, card, word=spot.name)
    else:
        state.tell("move", "{seat} put {card} {word}.", seat, card, word=spot.name)


def move_cards(state: Table, call: Call) -> bool:
    if state.events is None:
        return send_all(state, call, False) >= 0
    is_few = len(call.cards) <= MOST_LOGGED or any(state.known[card] != EVERYONE for card in call.cards[:1])
    is_few = is_few and len(call.cards) <= 2 * MOST_LOGGED
    moved = send_all(state, call, is_few) >= 0
    if moved and not is_few:
        words = state.book.places[call.act.place].name
        state.tell("move", "{seat} put {amount} cards {word}.", call.seat, amount=len(call.cards), word=words)
    return moved


@verb("put {cards} {into}", about="Move cards, from your hand unless it says.", ask="choose a card")
def put(state: Table, call: Call) -> bool:
    return move_cards(state, call)


@verb(about="As put, but every player chooses before any card moves.", ask="choose a card", flags="together")
def put_together(state: Table, call: Call) -> bool:
    return move_cards(state, call)


@verb("shuffle {cards} into {place}", about="Move cards to a pile, and shuffle it.", ask="choose a card to shuffle in")
def shuffle_in(state: Table, call: Call) -> bool:
    last = send_all(state, call, False)
    if last < 0:
        return False
    is_one_pile = all(state.where[card] == last for card in call.cards)
    for zone in [last] if is_one_pile else sorted({state.where[card] for card in call.cards}):
        state.shuffle(zone)
    pile = state.game.zones[state.zone_of(call.act.place, 0)].name
    state.tell("shuffle", "{seat} shuffled cards into the {word}.", call.seat, word=pile)
    return True


@verb(about="Take cards of a kind from the box, or from wherever they are, or make copies of them.")
def gather(state: Table, call: Call) -> bool:
    act = call.act
    assert act.amount.cards is not None
    faces, box = state.plans.sieve(act.amount.cards).faces(state, call.frame), state.zone_of(IN_BOX, 0)
    for seat in call.players:
        zone = state.zone_of(act.place, seat)
        if act.key == COPIES:
            copy_in(state, zone, faces)
        elif act.key == FROM_THE_BOX:
            take_faces(state, box, zone, faces)
        else:
            for source in range(len(state.zones)):
                if state.zones[source] and state.board.place_of[source] != IN_DESTROYED:
                    take_faces(state, source, zone, faces)
        if act.label:
            state.shuffle(zone)
    state.changes += 1
    return True


def take_faces(state: Table, source: int, zone: int, faces: int) -> None:
    """They are sorted out face up."""
    kept: list[Card] = []
    taken, face = state.zones[source], state.face
    if faces != state.faces.every_face:
        taken = []
        for each in state.zones[source]:
            (taken if faces >> face[each] & 1 else kept).append(each)
    if state.board.place_of[source] == IN_PLAY or state.board.place_of[zone] == IN_PLAY:
        for each in taken.copy():
            state.put(each, state.board.place_of[zone], max(0, state.game.zones[zone].owner))
        return
    where = state.where
    card: i64
    for card in taken:
        where[card] = zone
    if state.game.audiences[source] != EVERYONE:
        for card in taken:
            state.reveal(card)
    state.zones[source] = kept
    state.zones[zone].extend(taken)


def copy_in(state: Table, zone: int, faces: int) -> None:
    """The first copy is the cards themselves, so that they aren't left among the "other" cards."""
    box, wanted = state.zone_of(IN_BOX, 0), [face for face in state.board.stock if faces >> face & 1]
    unused = [card for card in state.zones[box] if faces >> state.face[card] & 1]
    if not unused and len(state.face) + len(wanted) <= MOST_CARDS:
        state.bring_in(box, wanted)
    take_faces(state, box, zone, faces)


@verb(about="Give cards from a pile, one at a time round the table. Its key is the pile.")
def deal(state: Table, call: Call) -> bool:
    act, dealt = call.act, 0
    source, zones = state.zone_of(act.key, call.seat), [state.zone_of(act.place, seat) for seat in call.players]
    if source in zones:
        return False
    is_plain = IN_PLAY not in (act.key, act.place) and not state.played_by
    count = min(len(state.zones[source]), max(0, call.amount) * len(zones))
    while dealt < count:
        if is_plain:
            state.take_top(source, zones[dealt % len(zones)])
        else:
            state.put(state.zones[source][-1], act.place, call.players[dealt % len(zones)])
        dealt += 1
    state.changes += dealt
    call.amount = dealt
    if dealt:
        state.tell("deal", "{amount} cards were dealt." if dealt > 1 else "A card was dealt.", amount=dealt)
    return dealt > 0


@verb(about="Add cards from a pile until a place has that many. Its key is the pile.")
def fill(state: Table, call: Call) -> bool:
    act, before = call.act, state.changes
    for seat in call.players:
        zone, source = state.zone_of(act.place, seat), state.zone_of(act.key, seat)
        if act.place == IN_HAND and act.key == IN_DECK:
            state.draw(seat, call.amount - len(state.zones[zone]))
            continue
        while len(state.zones[zone]) < call.amount and state.zones[source] and source != zone:
            card = state.zones[source][-1]
            state.put(card, act.place, seat)
            if state.turns:
                state.tell("fill", "{card} went {word}.", seat, card, word=state.book.places[act.place].name)
    return state.changes != before


@verb(
    "exchange {cards} with {cards}",
    about="Two cards change places, and each lies just where the other did.",
    ask="choose a card to swap",
    takes=2,
)
def exchange(state: Table, call: Call) -> bool:
    cards = [call.cards[0], call.cards[-1]]
    zones = [state.where[card] for card in cards]
    spots = [position(state.zones[zones[at]], cards[at]) for at in range(2)]
    if zones[0] != zones[1]:
        for at, card in enumerate(cards):
            owner = state.game.zones[zones[1 - at]].owner
            state.put(card, state.board.place_of[zones[1 - at]], call.seat if owner == NO_SEAT else owner)
        for at in range(2):
            state.zones[zones[at]].insert(spots[at], state.zones[zones[at]].pop())
    else:
        state.zones[zones[0]][spots[0]], state.zones[zones[0]][spots[1]] = cards[1], cards[0]
    state.tell("exchange", "{seat} swapped {card} with {other}.", call.seat, cards[0], cards[1])
    return True


@verb(about="Two places exchange all their cards. Its key is the second.")
def swap_all(state: Table, call: Call) -> bool:
    here, there = call.act.place, call.act.key
    for seat in call.players:
        going, coming = state.zones[state.zone_of(here, seat)].copy(), state.zones[state.zone_of(there, seat)].copy()
        for card in going + coming:
            state.put(card, there if position(going, card) >= 0 else here, seat)
        state.tell("exchange", "{seat} swapped {amount} cards.", seat, amount=len(going))
    return True


@verb(about="Two players exchange all the cards in a place that each has.")
def swap_with(state: Table, call: Call) -> bool:
    place = call.act.place
    for other in call.players[:1]:
        going, coming = [state.zones[state.zone_of(place, seat)].copy() for seat in (call.seat, other)]
        for card in going + coming:
            state.put(card, place, other if position(going, card) >= 0 else call.seat)
        state.tell("exchange", "{seat} swapped cards with {to}.", call.seat, to=other)
    return len(call.players) > 0


@verb("turn {cards} [back] face down [again]", about="Hide again cards that were revealed where they lie.")
def turn_down(state: Table, call: Call) -> bool:
    for card in call.cards:
        audience = state.game.audiences[state.where[card]]
        state.changes += int(state.known[card] != audience)
        state.known[card] = audience
    state.tell("hide", "{seat} turned cards face down.", call.seat)
    return True


@verb("do what {cards} say", about="Carry out a card's text, which plays it.", flags="reveals")
def obey(state: Table, call: Call) -> bool:
    carry_out(state, call.cards, call.seat)
    return True


def carry_out(state: Table, cards: list[Card], seat: int) -> None:
    for at in range(len(cards) - 1, -1, -1):
        card = cards[at]
        state.reveal(card)
        state.announce(PLAYED, seat, card)
        face = state.face[card]
        start = state.plans.starts[face]
        if start == UNSET:
            abilities.run_text(state, card, seat)
        else:
            frame = state.spare_frame()
            frame.seat = frame.you = frame.player = seat
            frame.card, frame.face, frame.step = card, face, start
            state.stack.append(frame)
