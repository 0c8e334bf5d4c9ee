"""What a waiting step could be given, whatever comes after it."""

from __future__ import annotations

from mypy_extensions import i64

from cardwright.effects import runner, targets
from cardwright.effects.groups import additions, is_whole
from cardwright.effects.program import CHOSEN, UNSET, UP_TO, Act
from cardwright.effects.queries import count_of, describes, measure, pool_of
from cardwright.effects.tasks import Frame
from cardwright.engine.zones import Card, position
from cardwright.rulebooks.play.plans import ActionPlan, Narrowing, Plan
from cardwright.rulebooks.play.shortcuts import choosable
from cardwright.rulebooks.play.table import Table


def act_at(table: Table, frame: Frame) -> Act:
    act = table.plan_of(frame).act
    assert act is not None
    return act


def action_running(table: Table, frame: Frame) -> ActionPlan | None:
    return table.plans.action_of[frame.face]


def applies(table: Table, narrowing: Narrowing, frame: Frame) -> bool:
    gate = narrowing.gate
    return gate is None or gate.holds(table, frame, frame.player)


def faces_allowed(table: Table, narrowing: Narrowing, frame: Frame) -> int:
    faces = narrowing.sieve.faces(table, frame)
    return table.faces.every_face & ~faces if narrowing.restriction.barred else faces


def is_narrowed(action: ActionPlan | None, step: i64) -> bool:
    return action is not None and any(it.step == step for it in action.narrowings)


def restricted(table: Table, narrowing: Narrowing, frame: Frame, cards: list[Card]) -> list[Card]:
    restriction = narrowing.restriction
    if restriction.step != frame.step or frame.target != 0 or not applies(table, narrowing, frame):
        return cards
    # A card that the chooser can't see is taken as it comes.
    kept = [
        card
        for card in cards
        if not table.knows(frame.seat, card) or describes(table, restriction.cards, card, frame) != restriction.barred
    ]
    return cards if restriction.if_able and not kept else kept


def suitable(table: Table, frame: Frame, action: ActionPlan | None) -> list[Card]:
    """The cards that a step could pick next, whatever comes after it."""
    act = act_at(table, frame)
    plan, selector = table.plan_of(frame), act.targets[frame.target]
    if plan.by_face:
        faces, there = plan.sieve.faces(table, frame), plan.sieve.pool(table, frame)
        cards = [card for card in there if faces >> table.face[card] & 1 and position(frame.picks, card) < 0]
    else:
        cards = targets.candidates(table, frame, act)
    group = selector.group
    if action is not None:
        for narrowing in action.narrowings:
            cards = restricted(table, narrowing, frame, cards)
    if group is None:
        return cards
    count = count_of(table, selector, frame) if selector.how == CHOSEN else UNSET
    return additions(table, group, measure(table, group.size, frame), latest_picks(frame), cards, count)


def latest_picks(frame: Frame) -> list[Card]:
    return frame.picks[len(frame.picks) - frame.taken :]


def may_stop(table: Table, frame: Frame) -> bool:
    """Whether the cards picked so far will do."""
    act = act_at(table, frame)
    selector = act.targets[frame.target]
    if act.optional and not frame.accepted:
        return True
    group = selector.group
    if selector.how != UP_TO or group is None:
        return selector.how == UP_TO
    return is_whole(table, group, measure(table, group.size, frame), latest_picks(frame))


def has_all_it_can(table: Table, frame: Frame) -> bool:
    """Whether cards that had to add up to something now do, or everyone can see that there are none left to pick."""
    act = act_at(table, frame)
    cards = act.targets[frame.target] if frame.target < len(act.targets) and frame.taken else None
    if cards is None or cards.group is None:
        return False
    return (cards.group.total != UNSET or len(pool_of(table, cards, frame)) == frame.taken) and may_stop(table, frame)


def answers(table: Table, frame: Frame) -> list[int]:
    plan, act = table.plan_of(frame), act_at(table, frame)
    if plan.asks_a_player:
        return choosable(table, frame, plan)
    if not plan.asks_a_word:
        return runner.answers_open(table, frame, act)
    if act.amount.cards is None:
        return list(range(len(plan.words)))
    words = words_held(table, frame, plan, False)
    return [at for at in range(len(plan.words)) if words >> at & 1]


def has_an_answer(table: Table, frame: Frame, plan: Plan) -> bool:
    if plan.asks_a_word and act_at(table, frame).amount.cards is not None:
        return words_held(table, frame, plan, True) != 0
    return len(answers(table, frame)) > 0


def words_held(table: Table, frame: Frame, plan: Plan, one_will_do: bool) -> int:
    """A bit each, where a word has to be that of a card somewhere, as in "name a rank in your hand"."""
    words, faces, known, words_of = 0, table.face, table.known, plan.words_of
    audience: i64 = 1 << frame.seat
    card: i64
    for card in plan.sieve.pool(table, frame):
        knowers: i64 = known[card]
        if knowers & audience:
            words |= words_of[faces[card]]
            if words and one_will_do:
                break
    return words
