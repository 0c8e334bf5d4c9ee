"""Which cards a bot spends: enough and little more, with Vanguards and matching colours first."""

from __future__ import annotations

from typing import Final

from cardwright.bots.window import Window
from cardwright.effects.modifiers import NO_BOOSTS
from cardwright.engine.zones import Card, position
from cardwright.games.monster_fighters.bot.appraisal import Appraisal
from cardwright.games.monster_fighters.bot.odds import Odds
from cardwright.games.monster_fighters.rules import battle, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.deck import Spending
from cardwright.games.monster_fighters.rules.state import Realm

ENOUGH: Final = 30.0
LARGEST_SUM: Final = 28
SMALL_SUMS: Final = (1 << LARGEST_SUM) - 1


def keeping(state: Realm, card: Card, appraisals: list[Appraisal]) -> float:
    """What is lost by spending a card, beyond its printed worth. A Vanguard gains by it."""
    appraisal, printed = appraisals[state.face[card]], state.printing(card).worth
    if state.is_a(card, t.VANGUARD):
        return -0.5 * appraisal.effect
    return appraisal.passive if state.is_a(card, t.AGENT | t.RANGER) else appraisal.drawn - printed


def likely_outlay(state: Realm, seat: int, quest: Card, purse: list[Card], worths: list[int]) -> float:
    """The worth that a purchase would take from the field, given that there is no change."""
    # A bit for each sum that some of the cards make.
    sums, plain, with_colours = 1, 0, 0
    for at, pays in enumerate(worth.payments(state, seat, purse, quest)):
        sums |= (sums & SMALL_SUMS) << min(pays, LARGEST_SUM)
        plain, with_colours = plain + worths[at], with_colours + pays
    paid = worth.price(state, seat, quest)
    while sums >> paid and not sums >> paid & 1:
        paid += 1
    return paid * plain / max(1, with_colours)


def paying(window: Window, state: Realm, task: Spending, appraisals: list[Appraisal]) -> list[float]:
    seat, owed = window.seat, task.value - worth.payment(state, window.seat, task.picks, task.card)
    if owed <= 0:
        return [ENOUGH if move == t.DONE else 0.0 for move in window.moves]
    purse = task.purse(state)
    pays, in_battle = worth.payments(state, seat, purse, task.card), worth.worths(state, seat, purse, t.IN_BATTLE)
    small_change = worth.total([each for each in pays if each < owed])
    ratings: list[float] = []
    for move in window.moves:
        at = position(purse, task.card_in(state, move))
        rating = min(pays[at], owed) * 1.02 - in_battle[at] - keeping(state, purse[at], appraisals)
        # Small cards are wasted if a large one must follow them anyway.
        ratings.append(rating - ENOUGH if pays[at] == 0 or (pays[at] < owed and small_change < owed) else rating)
    return ratings


def arming(window: Window, state: Realm, task: Spending, appraisals: list[Appraisal], thrift: float) -> list[float]:
    """Pick the foe that the whole field would most likely beat, and spend until only `thrift` is left to gain."""
    seat, chosen, purse = window.seat, task.picks, task.purse(state)
    whole_field = Odds(window, state, chosen + purse)
    target, best = whole_field.best()
    ready = not purse or best <= thrift or Odds(window, state, chosen).against(target) >= best - thrift
    foe = battle.foe_in(state, target)
    army = whole_field.army_against(foe)
    conditions = worth.conditions(state, army, foe, state.printing(foe)) if state.knows(seat, foe) else NO_BOOSTS
    ratings: list[float] = []
    for move in window.moves:
        if move < t.FIRST_NAMED:
            ratings.append((ENOUGH if ready else -1.0) if move == target else -ENOUGH)
            continue
        card = task.card_in(state, move)
        adds = worth.boosted(state, card, army.worths[len(chosen) + position(purse, card)], conditions)
        ratings.append(10.0 + 1.1 * adds - state.printing(card).worth - keeping(state, card, appraisals))
    return ratings
