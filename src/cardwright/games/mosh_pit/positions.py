"""Mosh Pit's position keys."""

from typing import Any

from cardwright.catalogue.positions import Given, Positions, listing
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_SEAT
from cardwright.games.mosh_pit.constants import FIRST_TOKEN, GRID, SPARE_TOKENS
from cardwright.games.mosh_pit.pit import SIDES
from cardwright.games.mosh_pit.rules import MoshPitState


class MoshPitPositions(Positions[MoshPitState]):
    ordered = frozenset({"grid"})

    def arrange(self, state: MoshPitState, turn: int, given: Given) -> None:
        grid = given.cards("grid")
        if len(grid) != 9 or any(card.face >= state.rules.audience for card in grid):
            raise CardwrightError("grid must list nine audience cards: a1, b1, c1, a2 and so on to c3.")
        state.add_cards(GRID, [card.face for card in grid])
        state.flipper = [turn if card.value("up", False) else NO_SEAT for card in grid]
        state.face_down = state.flipper.count(NO_SEAT)
        if not state.face_down:
            raise CardwrightError("A position starts before a peek, so grid needs a face-down card.")
        for card in state.zones[GRID]:
            if state.is_up(card):
                state.reveal(card)
                state.listen_to(state.script(card))
        state.stage = SIDES.index(given.value("stage", "north", SIDES))
        self.hand_out_tokens(state, given)
        state.numbers = [given.value(f"p{seat}.score", 0) for seat in range(state.game.players)]
        state.starter = state.upcoming = turn
        state.settle()

    def hand_out_tokens(self, state: MoshPitState, given: Given) -> None:
        """A seat whose token isn't given gets the last one that is left."""
        logos = state.rules.logos
        held = {
            seat: given.value(f"p{seat}.token", "", logos)
            for seat in range(state.game.players)
            if given.has(f"p{seat}.token")
        }
        spare = [logo for logo in logos if logo not in held.values()]
        if len(spare) + len(held) > len(logos):
            raise CardwrightError("Two seats can't hold the same token.")
        for seat in range(state.game.players):
            state.add_card(FIRST_TOKEN + seat, state.rules.audience + logos.index(held.get(seat) or spare.pop()))
        state.add_cards(SPARE_TOKENS, [state.rules.audience + logos.index(logo) for logo in spare])

    def describe(self, state: MoshPitState) -> dict[str, Any]:
        position: dict[str, Any] = {"grid": listing(state, GRID), "stage": SIDES[state.stage]}
        for seat in range(state.game.players):
            position[f"p{seat}.token"] = state.name_of(state.top(FIRST_TOKEN + seat))
            position[f"p{seat}.score"] = state.score(seat)
        return position
