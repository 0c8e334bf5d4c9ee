"""Cards and players that some texts can't affect."""

from __future__ import annotations

from cardwright.effects import modifiers
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import ACTOR, DESTROYED, DISCARDED, RETURNED, UNAFFECTED, UNSET, Selector
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Frame
from cardwright.effects.verbs import moving
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card


def is_guarded(state: EffectState, card: Card, frame: Frame, source: int, is_neutral: bool) -> bool:
    """For `is_unaffected`. The text is on a card with the traits `source`, which may be no player's.

    A guard's key is the event that it keeps off, if only one: RETURNED stands for being taken. With no `about`, it
    is against other players' cards.
    """
    seat, act = frame.seat if card == NO_CARD else state.owner_of(card), state.step_of(frame).act
    if act is None or seat == NO_SEAT or "picks" in act.verb.flags:
        return False
    guards = modifiers.on_player(state, UNAFFECTED, seat)
    if card != NO_CARD and state.lies_in(card, IN_PLAY):
        guards = guards + modifiers.on_card(state, UNAFFECTED, card)
    harm = DISCARDED if act.verb is moving.discard else DESTROYED if act.verb is moving.destroy else UNSET
    if act.verb in (moving.put, moving.exchange, moving.take_control) and act.who.kind == ACTOR and frame.seat != seat:
        harm = RETURNED
    is_rivals = frame.you != seat and not is_neutral
    for guard in guards:
        about = guard.modifier.about
        if guard.modifier.key in (UNSET, harm) and (is_rivals if about is None else is_of_kind(source, about)):
            return True
    return False


def is_of_kind(traits: int, kind: Selector) -> bool:
    return traits & kind.traits == kind.traits and (not kind.any_of or traits & kind.any_of != 0)
