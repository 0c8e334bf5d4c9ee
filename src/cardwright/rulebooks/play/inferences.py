"""What taking an action, or having none to take, shows of a player's hand."""

from __future__ import annotations

from cardwright.effects.program import ACTOR, UNSET
from cardwright.effects.tasks import Frame
from cardwright.engine.events import VERDICT
from cardwright.engine.zones import Card
from cardwright.rulebooks.play import secrets
from cardwright.rulebooks.play.picking import act_at, applies, faces_allowed
from cardwright.rulebooks.play.rules import CAN_ACT, Action, Gate
from cardwright.rulebooks.play.table import Table


def witness_pick(table: Table, action: Action, frame: Frame, card: Card) -> None:
    """To break a rule that says "if you can" is to have no card that keeps it."""
    selector = act_at(table, frame).targets[0]
    if not any(it.if_able for it in action.restrictions) or not table.plan_of(frame).by_face:
        return
    allowed = secrets.faces_meant(table, selector, frame)
    for restriction in action.restrictions:
        if restriction.step == frame.step and applies(table, restriction, frame):
            if not restriction.is_open:
                return
            narrowed = allowed & faces_allowed(table, restriction, frame)
            if narrowed >> table.face[card] & 1:
                allowed = narrowed
            elif restriction.if_able and act_at(table, frame).place != UNSET:
                table.rule_out(table.zones[table.where[card]], narrowed)


def witness_gate(table: Table, gate: Gate, frame: Frame) -> None:
    condition = gate.test.condition
    if condition.amount.source == CAN_ACT and condition.negated and condition.amount.who.kind == ACTOR:
        witness_none(table, frame.seat, condition.amount.key)
    else:
        secrets.witness_condition(table, condition, frame)


def witness_none(table: Table, seat: int, actions: int) -> None:
    """A player has shown that they can take none of these."""
    for number, action in enumerate(table.rules.actions):
        if actions >> number & 1 and action.peeks:
            table.tell(VERDICT, "")
            if (
                action.place != UNSET
                and len(action.checks) == 1
                and not (action.gates or action.outcomes or action.once_a_turn)
            ):
                rule_out_all_for(table, action, table.text_frame(action.text, seat))


def rule_out_all_for(table: Table, action: Action, frame: Frame) -> None:
    selector = act_at(table, frame).targets[0]
    allowed = secrets.faces_meant(table, selector, frame)
    for restriction in action.restrictions:
        if restriction.step == 0 and not restriction.if_able:
            if not restriction.is_open:
                return
            if applies(table, restriction, frame):
                allowed &= faces_allowed(table, restriction, frame)
    if secrets.is_open(selector):
        table.rule_out(table.cards_in(action.place, frame.seat), allowed)
