"""What a waiting step could be given, whatever comes after it."""

from __future__ import annotations

from cardwright.effects import runner, targets
from cardwright.effects.groups import additions, is_whole
from cardwright.effects.program import CHOSEN, UNSET, UP_TO, Act
from cardwright.effects.queries import count_of, describes, measure, pool_of
from cardwright.effects.tasks import Frame
from cardwright.effects.verbs import choices
from cardwright.engine.zones import Card, position
from cardwright.rulebooks.play import secrets
from cardwright.rulebooks.play.rules import Action, Restriction
from cardwright.rulebooks.play.table import Table


def act_at(table: Table, frame: Frame) -> Act:
    act = table.step_of(frame).act
    assert act is not None
    return act


def action_running(table: Table, frame: Frame) -> Action | None:
    return table.board.action_of[frame.face]


def applies(table: Table, restriction: Restriction, frame: Frame) -> bool:
    return restriction.gate is None or restriction.gate.holds(table, frame, frame.player)


def faces_allowed(table: Table, restriction: Restriction, frame: Frame) -> int:
    faces = secrets.faces_meant(table, restriction.cards, frame)
    return table.faces.every_face & ~faces if restriction.barred else faces


def restricted(table: Table, restriction: Restriction, frame: Frame, cards: list[Card]) -> list[Card]:
    if restriction.step != frame.step or frame.target != 0 or not applies(table, restriction, frame):
        return cards
    # A card that the chooser can't see is taken as it comes.
    kept = [
        card
        for card in cards
        if not table.knows(frame.seat, card) or describes(table, restriction.cards, card, frame) != restriction.barred
    ]
    return cards if restriction.if_able and not kept else kept


def suitable(table: Table, frame: Frame, action: Action | None) -> list[Card]:
    """The cards that a step could pick next, whatever comes after it."""
    act = act_at(table, frame)
    plan, selector = table.plan_of(frame), act.targets[frame.target]
    if plan.by_face:
        faces, there = secrets.faces_meant(table, selector, frame), table.cards_in(plan.places[0], frame.seat)
        cards = [card for card in there if faces >> table.face[card] & 1 and position(frame.picks, card) < 0]
    else:
        cards = targets.candidates(table, frame, act)
    group = selector.group
    if action is not None:
        for restriction in action.restrictions:
            cards = restricted(table, restriction, frame, cards)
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
    """A word may have to be that of a card somewhere, as in "name a rank in your hand"."""
    act = act_at(table, frame)
    if act.verb is not choices.name:
        return runner.answers_open(table, frame, act)
    if act.amount.cards is None:
        return list(range(len(table.plan_of(frame).words)))
    tables, faces, traits = table.faces, 0, 0
    for card in pool_of(table, act.amount.cards, frame):
        if table.knows(frame.seat, card):
            faces |= 1 << table.face[card]
            traits |= tables.traits[table.face[card]]
    words = table.plan_of(frame).words
    return [at for at, word in enumerate(words) if (traits & word if word > 0 else faces & tables.named(word))]
