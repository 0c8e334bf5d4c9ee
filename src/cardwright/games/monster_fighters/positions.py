"""The position keys of Monster Fighters."""

from typing import Any

from cardwright.catalogue.positions import GAP, Given, Positions, listing
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_CARD
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.turn import FightersState

DECKS = ("basic", "unique", "gemstones", "monsters")
COOP_PILES = ("defeated", "possessed")
SEAT_ZONES = ("deck", "field", "discard", "tucked")


class FightersPositions(Positions[FightersState]):
    ordered = frozenset({"deck", "board", "track", *DECKS})
    spaced = frozenset({"track"})

    def arrange(self, state: FightersState, turn: int, given: Given) -> None:
        self.lay(state, given, DECKS)
        if state.rules.cooperative:
            state.add_card(t.LAIR, state.rules.boss)
            self.lay(state, given, COOP_PILES)
        self.arrange_board(state, given.cards("board", gaps=True))
        self.arrange_track(state, given.cards("track", gaps=True))
        self.lay(state, given, SEAT_ZONES)
        for seat in range(state.game.players):
            if hero := given.card(f"p{seat}.hero"):
                state.add_card(t.zone_of(seat, t.HERO_SPOT), hero.face)
            state.tokens_used |= (not given.value(f"p{seat}.token", True)) << seat
        state.begin_turn(turn)
        state.between_turns, state.actions = False, 1
        state.next_phase()

    def arrange_board(self, state: FightersState, board: list[Given]) -> None:
        if len(board) > t.MOST_SPOTS:
            raise CardwrightError(f"board can have {t.MOST_SPOTS} spots at most.")
        state.spots = [NO_CARD] * len(board)
        for spot, card in enumerate(board):
            state.covered |= card.value("covered", False) << spot
            if card.face != GAP:
                state.set_spot(spot, state.add_card(t.BOARD, card.face))
        if board and not state.open_spots():
            raise CardwrightError("With every spot covered the game is already lost, so board needs an uncovered one.")

    def arrange_track(self, state: FightersState, track: list[Given]) -> None:
        if len(track) > t.MOST_SLOTS:
            raise CardwrightError(f"track can have {t.MOST_SLOTS} monsters at most.")
        state.slots = [NO_CARD] * max(len(track), state.rules.track)
        for slot, card in enumerate(track):
            if card.face != GAP:
                state.set_slot(slot, state.add_card(t.TRACK, card.face))
                if card.value("revealed", False):
                    state.turn_up(state.slots[slot])

    def describe(self, state: FightersState) -> dict[str, Any]:
        position = self.listed(state, DECKS + SEAT_ZONES + COOP_PILES * state.rules.cooperative)
        position["board"] = [
            {"card": "" if card == NO_CARD else state.name_of(card), "covered": state.is_covered(spot)}
            for spot, card in enumerate(state.spots)
        ]
        monsters = iter(listing(state, t.TRACK))
        position["track"] = [
            {"card": "", "revealed": False} if card == NO_CARD else next(monsters) for card in state.slots
        ]
        for seat in range(state.game.players):
            position[f"p{seat}.hero"] = next(iter(listing(state, t.zone_of(seat, t.HERO_SPOT))), "")
            position[f"p{seat}.token"] = state.has_token(seat)
        return position
