"""The position keys of Monster Fighters."""

from typing import Any

from cardwright.catalogue.positions import GAP, Given, Positions, listing
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_CARD
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.turn import FightersState

DECKS = {"basic": t.BASIC, "unique": t.UNIQUE, "gemstones": t.GEMSTONES, "monsters": t.MONSTERS}
COOP_PILES = {"defeated": t.DEFEATED, "possessed": t.POSSESSED}
SEAT_ZONES = {"deck": t.DECK, "field": t.FIELD, "discard": t.DISCARD, "tucked": t.TUCKED}


class FightersPositions(Positions[FightersState]):
    ordered = frozenset({"deck", "board", "track", *DECKS})
    spaced = frozenset({"track"})

    def arrange(self, state: FightersState, turn: int, given: Given) -> None:
        for key, zone in DECKS.items():
            state.add_cards(zone, given.faces(key, top_first=True))
        if state.rules.cooperative:
            state.add_card(t.LAIR, state.rules.boss)
            for key, zone in COOP_PILES.items():
                state.add_cards(zone, given.faces(key))
        self.arrange_board(state, given.cards("board", gaps=True))
        self.arrange_track(state, given.cards("track", gaps=True))
        for seat in range(state.game.players):
            for key, which in SEAT_ZONES.items():
                state.add_cards(t.zone_of(seat, which), given.faces(f"p{seat}.{key}", top_first=which == t.DECK))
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
        position: dict[str, Any] = {key: listing(state, zone, top_first=True) for key, zone in DECKS.items()}
        if state.rules.cooperative:
            position |= {key: listing(state, zone) for key, zone in COOP_PILES.items()}
        position["board"] = [
            {"card": "" if card == NO_CARD else state.name_of(card), "covered": state.is_covered(spot)}
            for spot, card in enumerate(state.spots)
        ]
        monsters = iter(listing(state, t.TRACK))
        position["track"] = [
            {"card": "", "revealed": False} if card == NO_CARD else next(monsters) for card in state.slots
        ]
        for seat in range(state.game.players):
            for key, which in SEAT_ZONES.items():
                position[f"p{seat}.{key}"] = listing(state, t.zone_of(seat, which), top_first=which == t.DECK)
            position[f"p{seat}.hero"] = next(iter(listing(state, t.zone_of(seat, t.HERO_SPOT))), "")
            position[f"p{seat}.token"] = state.has_token(seat)
        return position
