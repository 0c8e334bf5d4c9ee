"""Mosh Pit in words."""

from typing import Any

from cardwright.engine.narrator import Offer
from cardwright.engine.zones import Card
from cardwright.games.mosh_pit.grid import CHOOSE, CHOOSE_SIDE, FLIP, GRID, PEEK
from cardwright.games.mosh_pit.pit import CELLS, SIDES
from cardwright.games.mosh_pit.rules import MoshPitState
from cardwright.games.mosh_pit.vocabulary import WORDS
from cardwright.language.prompts import ScriptedNarrator

NOTATION = [f"{verb} {cell}" for verb in ("peek", "flip", "choose") for cell in CELLS]


class MoshPitNarrator(ScriptedNarrator[MoshPitState]):
    words = WORDS

    def notate(self, state: MoshPitState, seat: int, move: int) -> str:
        return NOTATION[move - PEEK] if PEEK <= move < CHOOSE_SIDE else super().notate(state, seat, move)

    def prompt(self, state: MoshPitState, seat: int) -> str:
        if state.in_script():
            return super().prompt(state, seat)
        return "Peek at a face-down card." if state.is_peeking() else "Flip any face-down card."

    def offer(self, state: MoshPitState, seat: int, move: int) -> Offer:
        if CHOOSE_SIDE <= move < CHOOSE_SIDE + len(SIDES):
            side = SIDES[move - CHOOSE_SIDE]
            return Offer(f"Stage to the {side}", spot=side)
        if PEEK <= move < CHOOSE:
            return Offer("Peek" if move < FLIP else "Flip", (state.zones[GRID][(move - PEEK) % 9],))
        return super().offer(state, seat, move)

    def why_not(self, state: MoshPitState, seat: int, move: int) -> str:
        if state.in_script():
            return self.prompt(state, seat)
        if not PEEK <= move < CHOOSE:
            return "No power is asking for a choice."
        if (move < FLIP) != state.is_peeking():
            return "Peek before you flip." if state.is_peeking() else "You have had your peek."
        return self.why_idle(state, seat, state.zones[GRID][(move - PEEK) % 9])

    def why_idle(self, state: MoshPitState, seat: int, card: Card) -> str:
        if state.where[card] != GRID:
            return "A token shows whose fans its holder wants at the front. It isn't played."
        if not state.in_script():
            return "That card is already face up."
        if card in state.stack[-1].picks:
            return "You have already chosen that card."
        return f"The power says: {self.asked(state)}."

    def facts(self, state: MoshPitState, viewer: int) -> dict[str, Any]:
        return {
            **super().facts(state, viewer),
            "stage": SIDES[state.stage],
            "round": state.round,
            "target": state.rules.target if state.rules.is_match else None,
            "last_round": last_round(state),
        }

    def card_facts(self, state: MoshPitState, card: Card) -> dict[str, Any]:
        if state.where[card] != GRID:
            return {}
        seen_by = [seat for seat in range(state.game.players) if state.knows(seat, card)]
        return {"up": state.up[card], "seen_by": seen_by}


def last_round(state: MoshPitState) -> dict[str, Any] | None:
    if not state.last_round:
        return None
    stage, *faces = state.last_round
    shown = [{"face": face, "name": state.game.faces[face].name} for face in faces]
    return {"stage": SIDES[stage], "grid": shown[:9], "tokens": shown[9:]}
