"""Experiments on any rulebook. How cards are given out by lot depends on how its set-up deals them."""

from collections import Counter

from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.effects.game import IN_DECK
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT
from cardwright.rulebooks.hunches import prices_in
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.rules import IN_BOX
from cardwright.rulebooks.play.table import Table

DEALS_LOOKED_AT = 40
GIFTS = 2

GIVEN = (
    "Players who are already ahead get the best cards, so who got a card says little about it. Instead, each player "
    f"was given {GIFTS} of the cards that nobody starts with, by lot and free, shuffled into their deck. A card's "
    "effect is the change in a player's chance of winning from being given it, in place of {}."
)
TURNED_UP = (
    "Chance deals the players nothing of their own, so this measures the cards that the game opens with: those in a "
    "shared row, or else on top of a shared pile. A card's effect is the change in the first player's chance of "
    "winning when it lies there, in place of an average other card."
)


class RulebookExperiment(Experiment):
    """Gifts where players build on a fixed deck; else the cards that they are dealt; else those that lie ready."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game, Board)
        self.supply: list[int] = []
        # The shared places whose cards the first player comes to first.
        self.opening: list[int] = []
        deals = [game.start(seed) for seed in range(DEALS_LOOKED_AT)]
        if not self.varies(deals):
            started_with = {face for state in deals for faces in self.holdings(state) for face in faces}
            supply = [face for face in self.groups if face not in started_with and face in game.stock]
            if game.places[IN_DECK].stride and len(supply) > 1:
                self.give(game, supply)
                return
            # Where everyone owns the same cards, chance still picks their opening hands.
            self.owned = [(zone, owner) for zone, owner in self.owned if not game.zones[zone].pile]
        if not self.varies(deals):
            shared = [at for at, it in enumerate(game.zones) if it.owner == NO_SEAT and deals[0].zones[at]]
            shared = [at for at in shared if game.place_of[at] != IN_BOX]
            self.opening = [at for at in shared if not game.zones[at].pile] or shared
            self.meaning, self.having = TURNED_UP, "goes first, and meets"

    def give(self, game: Board, supply: list[int]) -> None:
        self.supply, self.groups = supply, dict.fromkeys(supply, "card")
        self.natural, self.having = False, "is given"
        if price := next(iter(prices_in(game).values()), ""):
            self.prices = {face: game.faces[face].number(price) for face in supply}
        self.meaning = GIVEN.format(f"a typical card of the same {price}" if price else "an average other one")

    def holdings(self, state: State) -> list[list[int]]:
        held: list[list[int]] = [[] for _ in range(self.game.players)]
        for zone, owner in self.owned:
            held[owner] += [state.face[card] for card in state.zones[zone]]
        return held

    def varies(self, deals: list[State]) -> bool:
        """Whether the first player's cards differ from deal to deal."""
        firsts = [Counter(self.holdings(state)[state.turn]) for state in deals]
        return any(held != firsts[0] for held in firsts)

    def allot(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        state = self.game.start(seed, events=events)
        assert isinstance(state, Table)
        if self.supply:
            return self.with_gifts(state, lots)
        if not self.opening:
            return Deal(state, self.holdings(state))
        zones = [state.zones[at][-1:] if self.game.zones[at].pile else state.zones[at] for at in self.opening]
        top = [state.face[card] for cards in zones for card in cards]
        return Deal(state, [top if seat == state.turn else [] for seat in range(self.game.players)])

    def with_gifts(self, state: Table, lots: Rng) -> Deal:
        held = [[lots.choice(self.supply) for _ in range(GIFTS)] for _ in range(self.game.players)]
        if self.focus:
            held[lots.below(len(held))][0] = lots.choice(self.focus)
        for seat, faces in enumerate(held):
            deck = state.zone_of(IN_DECK, seat)
            state.bring_in(deck, faces)
            for card in state.zones[deck][-GIFTS:]:
                state.tell("gift", "{seat} was given {card} by lot.", seat, card)
            state.shuffle(deck)
        state.listed_for = NO_SEAT
        return Deal(state, held, rigged=True)
