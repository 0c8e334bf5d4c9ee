"""Monster Mash in words."""

from typing import Any

from cardwright.engine.narrator import Narrator, Offer
from cardwright.engine.zones import Card
from cardwright.games.monster_mash.rules import (
    FIRST_HAND,
    FLIP,
    FLIPPING,
    GIVE,
    GIVING,
    MASH,
    STACKS,
    WAIT,
    WINDOW,
    MonsterMashState,
)

PHASES = {FLIPPING: "flip", WINDOW: "window", GIVING: "give"}


class MonsterMashNarrator(Narrator[MonsterMashState]):
    def notate(self, state: MonsterMashState, seat: int, move: int) -> str:
        if move >= GIVE:
            rival, stack = divmod(move - GIVE, STACKS)
            return f"give {stack + 1} to p{rival}"
        return {MASH: "mash", WAIT: "wait"}.get(move) or f"flip {move - FLIP + 1}"

    def prompt(self, state: MonsterMashState, seat: int) -> str:
        """In a window it is the same with a match and without."""
        if state.phase == WINDOW:
            return "Mash if all three share a colour, a background or a monster."
        if state.phase == FLIPPING:
            return "Pick a stack to flip your card onto." if state.is_full() else "Flip your card onto an empty stack."
        if state.to_give > 1:
            return f"Give away {'all three' if state.to_give == STACKS else 'both'} stacks, one at a time."
        return "Give a stack to a rival."

    def offer(self, state: MonsterMashState, seat: int, move: int) -> Offer:
        if move >= GIVE:
            rival, stack = divmod(move - GIVE, STACKS)
            outcome = f"They would hold {state.held(rival) + len(state.zones[stack])} cards."
            return Offer(f"Give stack {stack + 1}", (state.top(stack),), f"p{rival}", outcome)
        if move >= MASH:
            return Offer("Mash!" if move == MASH else "No match")
        return Offer(f"Flip onto stack {move - FLIP + 1}", spot=f"stack{move - FLIP + 1}")

    def why_not(self, state: MonsterMashState, seat: int, move: int) -> str:
        if state.phase == WINDOW:
            return "Everyone is still looking at the last card."
        if state.phase == GIVING:
            if move < GIVE:
                return "You won the mash, so give a stack away first."
            to_self = (move - GIVE) // STACKS == seat
            return "Stacks go to your rivals, not to you." if to_self else "That stack has already gone."
        if move >= GIVE:
            return "Only the winner of a mash gives stacks away."
        if move >= MASH:
            return "Nobody can mash until the next card lands."
        return "The last card went on that stack." if state.is_full() else "An empty stack must be filled first."

    def why_idle(self, state: MonsterMashState, seat: int, card: Card) -> str:
        if state.where[card] >= FIRST_HAND:
            return "Hands stay face down. A card is first seen when it lands on a stack."
        if state.where[card] >= STACKS:
            return "Discarded cards are out of the game."
        if state.phase == FLIPPING and FLIP + state.where[card] not in state.flips():
            return self.why_not(state, seat, FLIP + state.where[card])
        return self.prompt(state, seat)

    def facts(self, state: MonsterMashState, viewer: int) -> dict[str, Any]:
        """Whether the cards match is for the players to spot, so it isn't here."""
        return {"phase": PHASES[state.phase], "last": state.last + 1, "to_give": state.to_give}
