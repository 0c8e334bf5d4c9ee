"""Verbs that change who knows what."""

from __future__ import annotations

from cardwright.effects.judge import Judge
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call
from cardwright.effects.verb import verb


@verb(
    "look at {cards}",
    about="See cards that nobody else is shown.",
    ask="choose a card to look at",
    uses=("deck",),
    sources=("hand", "deck"),
    flags="looks commutes",
)
def look(state: EffectState, call: Call) -> bool:
    for card in call.cards:
        state.look_at(card, call.seat)
    return True


@look.worth
def look_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.seeing(state, card, call.seat) for card in call.cards])


@verb(
    "reveal {cards}",
    about="Show cards to everyone.",
    ask="choose a card to reveal",
    uses=("deck",),
    sources=("hand", "deck"),
    flags="looks reveals",
)
def reveal(state: EffectState, call: Call) -> bool:
    for card in call.cards:
        state.show(card, call.seat)
    return True


@reveal.worth
def reveal_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.seeing(state, card, seat) for card in call.cards for seat in range(state.game.players)])
