"""A tiny game in which everyone moves at once, with one move of each sort that a table treats differently."""

from cardwright.catalogue.box import Box
from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.engine.narrator import Narrator
from cardwright.engine.options import Option, max_turns
from cardwright.engine.state import State
from cardwright.engine.zones import Zone, only

MOVES = ("pass", "boast", "draw", "roll", "trip")
PASS, BOAST, DRAW, ROLL, TRIP = range(len(MOVES))
DECK, FIRST_HAND = 0, 1


class Dare(Game):
    def __init__(self, setup):
        super().__init__(setup)
        self.cooperative = setup.options["coop"]
        self.move_count = len(MOVES)
        self.add_zone(Zone("deck", pile=True))
        for seat in range(self.players):
            self.add_zone(Zone("hand", owner=seat, seen_by=only(seat)))

    def new_state(self, seed):
        return DareState(self, seed)


class DareState(State):
    """Each turn, everyone may do as they like until they pass. After three turns, the loudest boaster wins."""

    boast_worth = 1

    def deal(self, decks):
        self.boasts = [0] * self.game.players
        self.add_cards(DECK, list(range(len(self.game.faces))))
        self.shuffle(DECK)
        self.ask_everyone()

    def ask_everyone(self):
        if self.turns == 3:
            self.finish([self.boasts.index(max(self.boasts))], "three turns")
        elif self.begin_turn(0):
            self.to_act = tuple(range(self.game.players))

    def moves(self, seat):
        return [PASS, BOAST, DRAW, ROLL, TRIP] if self.turns > 1 else [PASS, BOAST, DRAW, ROLL]

    def play(self, seat, move):
        self.tell(MOVES[move], "Then {seat} chose to {word}.", seat, word=MOVES[move])
        if move == BOAST:
            self.boasts[seat] += self.boast_worth
        elif move == DRAW:
            self.tell("drew", "{seat} was dealt {card}.", seat, self.take_top(DECK, FIRST_HAND + seat))
        elif move == ROLL:
            self.roll(6)
        elif move == TRIP:
            self.boasts[seat] += 100
            raise RuntimeError("tripped over a secret")
        else:
            self.to_act = tuple(other for other in self.to_act if other != seat)
            if not self.to_act:
                self.ask_everyone()

    def score(self, seat):
        return self.boasts[seat]


class DareNarrator(Narrator):
    def notate(self, state, seat, move):
        return MOVES[move]

    def prompt(self, state, seat):
        return f"Outdo p{state.seat_after(seat)}."


BOX = Box(
    name="dare",
    title="Dare",
    blurb="Everyone at once.",
    players=range(2, 5),
    options=(Option("coop", False, "Play as a team"), max_turns(10)),
    game=Dare,
    narrator=DareNarrator(),
    cards=[Face({"name": name}) for name in ("Ant", "Bee", "Cricket", "Dragonfly")],
)
