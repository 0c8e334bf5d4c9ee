"""Hearts in words."""

from typing import Any

from cardwright.engine.narrator import Narrator, Offer
from cardwright.engine.zones import Card
from cardwright.games.hearts.rules import DIRECTIONS, HAND, PASS, PASSING, SUIT, SUITS, TRICK, HeartsState


class HeartsNarrator(Narrator[HeartsState]):
    def notate(self, state: HeartsState, seat: int, move: int) -> str:
        return f"{'pass' if move >= PASS else 'play'} {state.game.faces[move % 52].name}"

    def prompt(self, state: HeartsState, seat: int) -> str:
        if state.passing:
            chosen = len(state.zones[PASSING + seat])
            return f"Choose a card to pass {DIRECTIONS[state.direction]} ({chosen + 1} of 3)."
        if state.is_leading():
            return "Lead a card." if state.cards_played else "Lead the two of clubs."
        return f"Play a card. {SUITS[SUIT[state.best]].capitalize()} were led."

    def offer(self, state: HeartsState, seat: int, move: int) -> Offer:
        return Offer("Pass" if move >= PASS else "Play", (state.find(HAND + seat, move % 52),))

    def why_not(self, state: HeartsState, seat: int, move: int) -> str:
        if (move >= PASS) != state.passing:
            return "Cards are passed first." if state.passing else "The passing is over."
        return self.why_idle(state, seat, state.find(HAND + seat, move % 52))

    def why_idle(self, state: HeartsState, seat: int, card: Card) -> str:
        if card not in state.zones[HAND + seat]:
            return "That card is not in your hand."
        if state.is_leading():
            return (
                "Hearts can't be led until someone has played points."
                if state.cards_played
                else "The two of clubs leads."
            )
        if any(SUIT[state.face[held]] == SUIT[state.best] for held in state.zones[HAND + seat]):
            return f"You must follow suit, and you have {SUITS[SUIT[state.best]]}."
        return "No points may be played on the first trick."

    def card_facts(self, state: HeartsState, card: Card) -> dict[str, Any]:
        trick = state.zones[TRICK]
        return {"by": (state.leader + trick.index(card)) % 4} if card in trick else {}

    def facts(self, state: HeartsState, viewer: int) -> dict[str, Any]:
        return {
            "passing": DIRECTIONS[state.direction] if state.passing else None,
            "hearts_broken": state.hearts_broken,
            **({"received": cards} if (cards := just_received(state, viewer)) else {}),
        }


def just_received(state: HeartsState, viewer: int) -> list[Card]:
    """The cards passed to a seat, until it first plays."""
    return state.received(viewer) if viewer < 4 and len(state.zones[HAND + viewer]) == 13 else []
