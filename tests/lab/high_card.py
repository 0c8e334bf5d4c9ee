"""A game with no experiment of its own, whose true card effects are known: the highest hand plus a die roll wins."""

from collections.abc import Sequence

from cardwright.catalogue.box import Box
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.narrator import Narrator
from cardwright.engine.options import Option, max_turns
from cardwright.engine.state import State
from cardwright.engine.zones import Zone

DECK, HAND, DIE = 0, 2, 1000


class HighCard(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.cooperative = bool(setup.options["together"])
        self.move_count = 1
        self.add_zone(Zone("deck", pile=True))
        for seat in range(self.players):
            self.add_zone(Zone("hand", owner=seat))

    def new_state(self, seed: int) -> State:
        return HighCardState(self, seed)


class HighCardState(State):
    def deal(self, decks: list[list[int] | None]) -> None:
        self.add_cards(DECK, list(range(len(self.game.faces))))
        self.shuffle(DECK)
        for seat in range(self.game.players):
            for _ in range(HAND):
                self.tell("draw", "{seat} drew {card}.", seat, self.take_top(DECK, 1 + seat))
        self.begin_turn(self.roll(self.game.players))

    def moves(self, seat: int) -> list[int]:
        return [0]

    def play(self, seat: int, move: int) -> None:
        totals = [
            self.roll(DIE) + sum(self.printed(card).number("strength") for card in hand) for hand in self.zones[1:]
        ]
        totals[seat] += int(self.game.options["head_start"])
        if totals[seat] < int(self.game.options["stall_below"]):
            self.abandon()
        elif self.game.cooperative:
            self.finish(list(range(len(totals))) if sum(totals) > DIE * len(totals) / 2 else [], "counted")
        else:
            self.finish([totals.index(max(totals))], "counted")


class HighCardNarrator(Narrator[State]):
    def notate(self, state: State, seat: int, move: int) -> str:
        return "show"


def cards(strengths: Sequence[int], names: Sequence[str] = ()) -> list[Face]:
    return [
        Face({"name": names[at] if at < len(names) else f"Card {at}", "strength": strength})
        for at, strength in enumerate(strengths)
    ]


BOX = Box(
    name="high-card",
    title="High Card",
    blurb="",
    players=range(2, 5),
    options=(
        Option("together", False, ""),
        Option("head_start", 0, "", numbers=range(DIE)),
        Option("stall_below", 0, "", numbers=range(DIE)),
        max_turns(9),
    ),
    game=HighCard,
    narrator=HighCardNarrator(),
    cards=cards([0] * 10),
)
