"""What taking an action, or having none to take, shows of a player's hand."""

from __future__ import annotations

from mypy_extensions import i64

from cardwright.effects.program import ACTOR, UNSET
from cardwright.effects.tasks import Frame
from cardwright.engine.events import VERDICT
from cardwright.engine.zones import Card
from cardwright.rulebooks.play import secrets
from cardwright.rulebooks.play.picking import act_at, applies, faces_allowed
from cardwright.rulebooks.play.plans import ActionPlan
from cardwright.rulebooks.play.rules import CAN_ACT, Gate
from cardwright.rulebooks.play.table import Table


def witness_pick(table: Table, action: ActionPlan, frame: Frame, card: Card) -> None:
    """To break a rule that says "if you can" is to have no card that keeps it."""
    allowed = action.steps[frame.step].sieve.faces(table, frame)
    for narrowing in action.narrowings:
        if narrowing.step == frame.step and applies(table, narrowing, frame):
            if not narrowing.restriction.is_open:
                return
            narrowed = allowed & faces_allowed(table, narrowing, frame)
            if narrowed >> table.face[card] & 1:
                allowed = narrowed
            elif narrowing.restriction.if_able and act_at(table, frame).place != UNSET:
                table.rule_out(table.zones[table.where[card]], narrowed)


def witness_gate(table: Table, gate: Gate, frame: Frame) -> None:
    condition = gate.condition
    if condition.amount.source == CAN_ACT and condition.negated and condition.amount.who.kind == ACTOR:
        witness_none(table, frame.seat, condition.amount.key)
    else:
        secrets.witness_condition(table, condition, frame)


def witness_none(table: Table, seat: int, actions: i64) -> None:
    """A player has shown that they can take none of these."""
    for plan in table.plans.actions:
        action = plan.action
        if actions & plan.bit and action.peeks:
            table.tell(VERDICT, "")
            is_plain = len(action.checks) == 1 and not (action.gates or action.outcomes or action.once_a_turn)
            if is_plain and action.place != UNSET:
                rule_out_all_for(table, plan, table.plans.bare_frames[seat])


def rule_out_all_for(table: Table, plan: ActionPlan, frame: Frame) -> None:
    sieve = plan.steps[0].sieve
    allowed = sieve.faces(table, frame)
    for narrowing in plan.narrowings:
        if narrowing.step == 0 and not narrowing.restriction.if_able:
            if not narrowing.restriction.is_open:
                return
            if applies(table, narrowing, frame):
                allowed &= faces_allowed(table, narrowing, frame)
    if sieve.is_open:
        table.rule_out(table.cards_in(plan.action.place, frame.seat), allowed)
