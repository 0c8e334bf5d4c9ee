"""Appraising each face, by judging its text in a typical position from the middle of a game."""

from __future__ import annotations

from typing import Final

from cardwright.bots.window import Window
from cardwright.effects import program as p
from cardwright.effects.modifiers import standing_frame
from cardwright.effects.program import Modifier
from cardwright.effects.queries import measure
from cardwright.effects.script import Routine
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.bot.appraisal import Appraisal
from cardwright.games.monster_fighters.bot.judge import Outlook
from cardwright.games.monster_fighters.bot.weights import Weights
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import Edition
from cardwright.games.monster_fighters.rules.state import Realm

CARDS_A_PLACE: Final = 5
FAR_SHORT: Final = 999.0


def appraise(rules: Edition, weights: Weights) -> list[Appraisal]:
    plain = [Appraisal(printing, weights) for printing in rules.printings]
    state = typical_position(rules)
    judge = Outlook(Window(state, 0, True), plain, weights, FAR_SHORT)
    judge.pull = judge.pull_later = judge.average = weights.card
    judge.rally_worth = weights.rally
    return [
        appraisal_of(judge, face) if rules.scripts[face].steps or rules.scripts[face].kinds else plain[face]
        for face in range(len(plain))
    ]


def typical_position(rules: Edition) -> Realm:
    """Level 1, with starters and cheap quests in every place, and one monster revealed."""
    state = rules.new_state(0)
    assert isinstance(state, Realm)
    kits = [rules.common, *rules.kits.values()]
    starters = [face for kit in kits for face in kit.starter]
    basics = [face for kit in kits for face in kit.basic if not rules.traits[face] & t.EVENT]
    uniques = [face for kit in kits for face in kit.unique if not rules.traits[face] & t.EVENT]
    for seat in range(rules.players):
        for which in (t.DECK, t.FIELD, t.DISCARD):
            state.add_cards(t.zone_of(seat, which), spread(starters, 3, which) + spread(basics, 2, which))
        state.add_cards(t.zone_of(seat, t.TUCKED), rules.monsters[:1])
    if rules.cooperative:
        state.add_card(t.zone_of(0, t.DISCARD), rules.amethyst)
    state.add_cards(t.BOARD, spread(basics, 4, 3) + spread(uniques, 2, 3))
    state.add_cards(t.GEMSTONES, rules.gemstones[:1])
    state.add_cards(t.BASIC, spread(basics, CARDS_A_PLACE, 0))
    state.add_cards(t.UNIQUE, spread(uniques, CARDS_A_PLACE, 0))
    state.add_cards(t.TRACK, rules.monsters[:3])
    state.slots, state.spent = state.zones[t.TRACK].copy(), state.discards(0)[:3]
    for monster in state.slots[:1]:
        state.turn_up(monster)
    state.between_turns, state.actions = False, 1
    return state


def spread(faces: list[int], count: int, offset: int) -> list[int]:
    return [faces[(offset + at * len(faces) // count) % len(faces)] for at in range(count if faces else 0)]


def appraisal_of(judge: Outlook, face: int) -> Appraisal:
    state, printing = judge.state, judge.state.rules.printings[face]
    card = state.add_card(
        t.zone_of(0, t.FIELD if printing.traits & (t.RANGER | t.SPECIALIST | t.HERO) else t.DISCARD), face
    )
    judge.curses = 0
    effect = judge.effect_of(card)
    curses, rallies, passive = judge.curses > 0, judge.rally > 0, 0.0
    for routine in printing.script.routines:
        if routine.ability.triggers[0].event != p.NOW and not routine.delayed:
            value = judge.text_of(state, card, 0, routine.start)
            passive += firings(routine, judge.weights) * (max(0.0, value) if routine.is_activated() else value)
    for modifier in printing.script.modifiers:
        passive += usual_reach(judge, modifier, card) * (judge.weights.maybe if modifier.gates else 1.0)
    state.move(card, t.OUT)
    appraisal = Appraisal(printing, judge.weights, effect, passive)
    appraisal.curses, appraisal.rallies = curses, rallies
    return appraisal


def firings(routine: Routine, weights: Weights) -> float:
    """How often an ability runs while its card lies on the field."""
    trigger, sure = routine.ability.triggers[0], weights.maybe if routine.ability.gates else 1.0
    if trigger.subject is not None and trigger.subject.pool == p.THIS:
        return sure * weights.maybe
    if trigger.event in (p.TURN_STARTS, p.TURN_ENDS, p.USED, p.DRAWN):
        return sure * (1.0 if routine.ability.limit == p.ONCE_A_GAME else weights.stay)
    return sure * weights.stay * (weights.often if trigger.event in (t.BUYS, t.SPENDS, t.ACTIVATES) else weights.seldom)


def usual_reach(judge: Outlook, modifier: Modifier, card: Card) -> float:
    """A modifier about all cards reaches twice as many as one about some."""
    weights, group, who = judge.weights, modifier.group, modifier.who
    amount = measure(judge.state, modifier.amount, standing_frame(0, card, 0))
    points = float(judge.points(modifier, amount, NO_CARD, 0))
    if group is not None and modifier.kind == p.BONUS and modifier.key == t.WORTH:
        is_for_all = not (group.traits or group.any_of or group.limits)
        points = amount * (1.0 if group.pool == p.THIS else weights.reach * (2.0 if is_for_all else 1.0))
    situation = modifier.situation
    points *= (
        0.3 if situation & (t.VS_REVEALED | t.VS_BOSS) else 0.7 if situation & (t.VS_FACE_DOWN | t.BUYING) else 1.0
    )
    who = who if group is None else group.whose
    return (
        points
        if who is None or who.kind == p.ACTOR
        else 0.3 * points
        if who.kind == p.EACH_PLAYER
        else -weights.spite * points
    )
