"""The rules."""

from cardwright import plugin as cw
from sparks.words import ALLY, LIFE, TYPES, WORDS

# Zones, one for each seat, and moves. Those that name a card come one a face, to play it and then to choose it.
DECK, HAND, FIELD, DISCARD = range(0, 8, 2)
PASS, BY_FACE = cw.ACCEPT + 1, cw.ACCEPT + 2
PLAY, CHOOSE_MINE, CHOOSE_THEIRS = range(3)
USES = 3


def named(use: int, face: int) -> int:
    return BY_FACE + USES * face + use


class Sparks(cw.EffectGame):
    def __init__(self, setup: cw.Setup) -> None:
        super().__init__(setup)
        for seat in range(2):
            self.add_zone(cw.Zone("deck", owner=seat, pile=True, pool=f"p{seat}"))
        for seat in range(2):
            self.add_zone(cw.Zone("hand", owner=seat, seen_by=cw.only(seat), pool=f"p{seat}"))
        for name in ("allies", "discard"):
            for seat in range(2):
                self.add_zone(cw.Zone(name, owner=seat, seen_by=cw.EVERYONE, pile=name == "discard"))
        self.places = [
            cw.Place("into play", FIELD, 1, common=True),
            cw.Place("into the hand", HAND, 1),
            cw.Place("in the discard", DISCARD, 1),
            cw.Place("on the deck", DECK, 1),
        ]
        self.numbers, self.starts = list(WORDS.numbers), [20]
        self.turn = [
            cw.do(begin),
            cw.fire(cw.TURN_STARTS),
            cw.decide(moves, play),
            cw.fire(cw.TURN_ENDS),
            cw.do(hand_over),
        ]
        self.move_count = named(PLAY, len(self.faces))
        self.number_answers()

    def new_state(self, seed: int) -> "Duel":
        return Duel(self, seed)


class Duel(cw.EffectState):
    def deal(self, decks: list[list[int] | None]) -> None:
        for seat in range(2):
            self.add_cards(DECK + seat, list(range(len(self.game.faces))))
            self.shuffle(DECK + seat)
            for _ in range(3):
                self.take_top(DECK + seat, HAND + seat)
        self.settle()

    def traits(self, card: cw.Card, frame: cw.Frame) -> int:
        return TYPES[self.printed(card).word("type")]

    def choice(self, card: cw.Card, frame: cw.Frame) -> int:
        return named(CHOOSE_MINE if self.owner_of(card) == frame.seat else CHOOSE_THEIRS, self.face[card])

    def after_change(self) -> None:
        if not self.score(0) or not self.score(1):
            self.end_by_life("life ran out")

    def end_by_life(self, ending: str) -> None:
        self.finish([seat for seat in range(2) if self.score(seat) > self.score(1 - seat)], ending)

    def score(self, seat: int) -> int:
        return self.number(LIFE, seat)


def begin(state: Duel, _: int) -> None:
    if state.begin_turn(state.upcoming) and not state.draw(state.turn, 1):
        state.end_by_life("a deck ran out")


def moves(state: Duel, seat: int) -> list[int]:
    found = list(dict.fromkeys(named(PLAY, state.face[card]) for card in state.zones[HAND + seat]))
    cw.add_uses(state, seat, found)
    return [*found, PASS]


def play(state: Duel, seat: int, move: int) -> None:
    if move >= named(PLAY, len(state.game.faces)):
        cw.use(state, seat, move)
        return
    state.next_phase()
    if move == PASS:
        state.tell("pass", "{seat} passed.", seat)
        return
    card = state.find(HAND + seat, (move - BY_FACE) // USES)
    state.put(card, cw.IN_PLAY if TYPES[state.printed(card).word("type")] == ALLY else cw.IN_DISCARD, seat)
    state.tell("play", "{seat} played {card}.", seat, card)
    cw.run_text(state, card, seat)
    state.announce(cw.PLAYED, seat, card)


def hand_over(state: Duel, _: int) -> None:
    state.end_turn()
