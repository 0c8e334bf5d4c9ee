"""Crazy Eights: a whole game for Cardwright in one file."""

from typing import Any

from cardwright.plugin import (
    EVERYONE,
    PLAYING_CARDS,
    Box,
    Card,
    Face,
    Game,
    Narrator,
    Offer,
    Setup,
    State,
    Zone,
    max_turns,
    only,
)

SUITS = ("clubs", "diamonds", "spades", "hearts")
RANKS = "A23456789TJQK"
EIGHT = RANKS.index("8")
DECK = [Face({"name": rank + suit[0].upper(), "rank": rank, "suit": suit}) for suit in SUITS for rank in RANKS]

# Zones, in the order that they are added. Seat N's hand is HAND + N.
STOCK, PILE, HAND = 0, 1, 2

# Moves 0 to 51 play that face. These follow.
DRAW, PASS, CALL = 52, 53, 54


class CrazyEights(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.add_zone(Zone("stock", pile=True))
        self.add_zone(Zone("pile", seen_by=EVERYONE, pile=True, slots=1))
        for seat in range(self.players):
            self.add_zone(Zone("hand", owner=seat, seen_by=only(seat)))
        self.move_count = CALL + len(SUITS)
        self.feature_names = [f"{suit} are wanted" for suit in SUITS]

    def new_state(self, seed: int) -> State:
        return CrazyEightsState(self, seed)


class CrazyEightsState(State):
    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.suit = 0
        self.calling = False
        self.has_drawn = False
        self.passes = 0

    def deal(self, decks: list[list[int] | None]) -> None:
        self.add_cards(STOCK, list(range(52)))
        self.shuffle(STOCK)
        for _ in range(7 if self.game.players == 2 else 5):
            for seat in range(self.game.players):
                self.take_top(STOCK, HAND + seat)
        self.suit = self.face[self.take_top(STOCK, PILE)] // 13
        self.begin_turn(self.roll(self.game.players))

    def moves(self, seat: int) -> list[int]:
        if self.calling:
            return [CALL + suit for suit in range(len(SUITS))]
        plays = [self.face[card] for card in self.zones[HAND + seat] if self.matches(self.face[card])]
        # Drawing and passing are always allowed, so neither gives away what a hand holds.
        return [*plays, DRAW if self.zones[STOCK] and not self.has_drawn else PASS]

    def matches(self, face: int) -> bool:
        return face // 13 == self.suit or face % 13 in (EIGHT, self.face[self.top(PILE)] % 13)

    def play(self, seat: int, move: int) -> None:
        if move == DRAW:
            self.has_drawn = True
            self.tell("draw", "{seat} drew {card}.", seat, self.take_top(STOCK, HAND + seat))
        elif move == PASS:
            self.passes += not self.zones[STOCK]
            self.tell("pass", "{seat} passed.", seat)
            self.end_turn(seat)
        elif move >= CALL:
            self.suit, self.calling = move - CALL, False
            self.tell("call", "{seat} called {word}.", seat, word=SUITS[self.suit])
            self.end_turn(seat)
        else:
            self.tell("play", "{seat} played {card}.", seat, self.take_face(HAND + seat, move, PILE))
            self.suit, self.passes = move // 13, 0
            self.calling = move % 13 == EIGHT and self.score(seat) > 0
            if not self.calling:
                self.end_turn(seat)

    def end_turn(self, seat: int) -> None:
        self.has_drawn = False
        if self.score(seat) == 0:
            self.finish([seat], "a hand was emptied")
        elif self.passes == self.game.players:
            fewest = min(self.scores)
            self.finish([each for each, held in enumerate(self.scores) if held == fewest], "everyone passed")
        else:
            self.begin_turn(self.seat_after(seat))

    def score(self, seat: int) -> int:
        return len(self.zones[HAND + seat])

    def features(self, seat: int) -> list[int]:
        return [int(suit == self.suit) for suit in range(len(SUITS))]


class CrazyEightsNarrator(Narrator[CrazyEightsState]):
    def notate(self, state: CrazyEightsState, seat: int, move: int) -> str:
        if move < DRAW:
            return f"play {DECK[move].name}"
        return f"call {SUITS[move - CALL]}" if move >= CALL else "draw" if move == DRAW else "pass"

    def prompt(self, state: CrazyEightsState, seat: int) -> str:
        return "Call a suit." if state.calling else f"Play {SUITS[state.suit]}, the same rank, or an eight."

    def offer(self, state: CrazyEightsState, seat: int, move: int) -> Offer:
        if move < DRAW:
            return Offer("Play", (state.find(HAND + seat, move),))
        return super().offer(state, seat, move)

    def why_idle(self, state: CrazyEightsState, seat: int, card: Card) -> str:
        return self.prompt(state, seat)

    def facts(self, state: CrazyEightsState, viewer: int) -> dict[str, Any]:
        return {"suit": SUITS[state.suit]}


BOX = Box(
    name="crazy-eights",
    title="Crazy Eights",
    blurb="Match the suit or the rank, and be first to empty your hand.",
    credit="A traditional game",
    players=range(2, 6),
    options=(max_turns(1000),),
    game=CrazyEights,
    narrator=CrazyEightsNarrator(),
    cards=DECK,
    style=PLAYING_CARDS,
)
