"""Mosh Pit in words."""

from typing import Any

from cardwright.effects.tasks import Frame
from cardwright.engine.narrator import Offer
from cardwright.engine.zones import Card
from cardwright.games.mosh_pit.cards.places import AXES
from cardwright.games.mosh_pit.cards.vocabulary import WORDS
from cardwright.games.mosh_pit.constants import AS_LINE, CHOOSE, FLIP, GRID, PEEK
from cardwright.games.mosh_pit.pit import CELLS, FROM_STAGE, POINTS, SIDES
from cardwright.games.mosh_pit.rules import MoshPitState
from cardwright.language.prompts import ScriptedNarrator
from cardwright.language.readback import say_act

VERBS = ("peek", "flip", "choose")
NOTATION = [f"{verb} {cell}" for verb in VERBS for cell in CELLS]
PLACES = ("front centre", "front aisle", "front aisle", "the very middle")


class MoshPitNarrator(ScriptedNarrator[MoshPitState]):
    words = WORDS

    def own_notation(self, state: MoshPitState, seat: int, move: int) -> str:
        return NOTATION[move - PEEK]

    def own_prompt(self, state: MoshPitState, seat: int) -> str:
        if state.stack:
            task = state.stack[-1]
            return f"{state.game.faces[task.value].name}: choose the card that goes in {CELLS[task.picks[0]]}."
        if state.is_peeking():
            return "Peek at a face-down card."
        return f"Flip {'any' if len(state.open_to(seat)) == state.face_down else 'a'} face-down card."

    def ask(self, state: MoshPitState, frame: Frame) -> str:
        act = state.step_of(frame).act
        assert act is not None
        lines = act.targets[frame.target].traits & AS_LINE
        verb = say_act(act, WORDS).split()[0].replace("peek", "peek at").replace("choose", "pick")
        if lines:
            return f"choose any card in the {AXES[lines]} to {verb}"
        return f"choose a card to {verb}" if act.verb.question else super().ask(state, frame)

    def answer_offer(self, state: MoshPitState, frame: Frame, move: int) -> Offer:
        side = state.book.answer_words.get(move, "")
        return Offer(f"Stage to the {side}", spot=side) if side in SIDES else super().answer_offer(state, frame, move)

    def own_offer(self, state: MoshPitState, seat: int, move: int) -> Offer:
        verb, cell = divmod(move - PEEK, 9)
        return Offer(VERBS[verb].capitalize(), (state.zones[GRID][cell],))

    def why_not(self, state: MoshPitState, seat: int, move: int) -> str:
        if state.stack:
            return self.prompt(state, seat)
        if not PEEK <= move < CHOOSE:
            return "No power is asking for a choice."
        if (move < FLIP) != state.is_peeking():
            return "Peek before you flip." if state.is_peeking() else "You have had your peek."
        return self.why_idle(state, seat, state.zones[GRID][(move - PEEK) % 9])

    def why_idle(self, state: MoshPitState, seat: int, card: Card) -> str:
        if state.where[card] != GRID:
            return "A token shows whose fans its holder wants at the front. It isn't played."
        if not state.stack:
            return "That card is already face up." if state.is_up(card) else "A power rules that card out for now."
        return super().why_idle(state, seat, card) or "That card isn't one of those left to place."

    def facts(self, state: MoshPitState, viewer: int) -> dict[str, Any]:
        return {
            **self.waiting(state),
            "stage": SIDES[state.stage],
            "prizes": prizes(state, state.stage),
            "round": state.round,
            "target": state.rules.target if state.rules.is_match else None,
            "last_round": last_round(state),
        }

    def card_facts(self, state: MoshPitState, card: Card) -> dict[str, Any]:
        if state.where[card] != GRID:
            return {}
        seen_by = [seat for seat in range(state.game.players) if state.knows(seat, card)]
        return {"up": state.is_up(card), "seen_by": seen_by}


def last_round(state: MoshPitState) -> dict[str, Any] | None:
    if not state.last_round:
        return None
    stage, *faces = state.last_round
    shown = [{"face": face, "name": state.game.faces[face].name} for face in faces]
    return {"stage": SIDES[stage], "prizes": prizes(state, stage), "grid": shown[:9], "tokens": shown[9:]}


def prizes(state: MoshPitState, stage: int) -> list[dict[str, Any]]:
    """The very middle counts only in a match."""
    named = zip(POINTS, PLACES if state.rules.is_match else PLACES[:-1], strict=False)
    return [{"cell": FROM_STAGE[stage][at], "points": POINTS[at], "place": name} for at, name in named]
