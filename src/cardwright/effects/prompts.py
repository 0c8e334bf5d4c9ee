"""What every scripted game says in the same way while a card's effect waits for a decision."""

from __future__ import annotations

from typing import Any, TypeVar

from cardwright.effects.runner import ACCEPT, DECLINE, ScriptedState
from cardwright.engine.narrator import Narrator, Offer

S = TypeVar("S", bound=ScriptedState)

ANSWERS = {DECLINE: "decline", ACCEPT: "accept"}


class ScriptedNarrator(Narrator[S]):
    """A game's narrator handles its own moves, and passes the rest up to this."""

    def notate(self, state: S, seat: int, move: int) -> str:
        return ANSWERS.get(move, "")

    def prompt(self, state: S, seat: int) -> str:
        frame = state.stack[-1]
        step = state.step_of(frame)
        source = state.game.faces[frame.face].name
        if state.awaits_consent(frame, step):
            return f"{source}: do you want to {step.text}?"
        if not state.candidates(frame):
            return f"{source}: you have nothing to choose."
        wanted = sum(target.count for target in step.targets)
        progress = f" ({len(frame.picks) + 1} of {wanted})" if wanted > 1 else ""
        return f"{source}: {step.verb.ask if step.verb and step.verb.ask else 'choose a card'}{progress}."

    def offer(self, state: S, seat: int, move: int) -> Offer:
        if move == ACCEPT:
            return Offer("Yes")
        if move == DECLINE:
            return Offer("No thanks" if ACCEPT in state.open_to(seat) else "Skip")
        return Offer("Choose", (state.chosen_by(move),))

    def facts(self, state: S, viewer: int) -> dict[str, Any]:
        """The card whose effect is waiting, and the cards that it has picked so far."""
        if not state.in_script():
            return {"effect": None}
        frame = state.stack[-1]
        name = state.game.faces[frame.face].name
        return {"effect": {"id": frame.card, "face": frame.face, "name": name, "picks": list(frame.picks)}}
