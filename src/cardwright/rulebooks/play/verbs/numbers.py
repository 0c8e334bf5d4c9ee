"""Verbs that change or ask for a number."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import EffectGame
from cardwright.effects.program import Act
from cardwright.effects.queries import measure
from cardwright.effects.tasks import Call
from cardwright.effects.verb import Question, verb
from cardwright.rulebooks.play.table import Table

MOST_NUMBERS: Final = 100


def shift(state: Table, call: Call, change: int) -> bool:
    for seat in call.players:
        state.change(call.act.key, seat, change, call.source)
    return change != 0


@verb("raise|increase {players_number} by {amount}", about="Add to a number.")
def raise_number(state: Table, call: Call) -> bool:
    return shift(state, call, call.amount)


@verb("lower|reduce|decrease {players_number} by {amount}", about="Take from a number.")
def lower_number(state: Table, call: Call) -> bool:
    return shift(state, call, -call.amount)


@verb(
    "score {scored}",
    "score {amount:number}",
    about='Add to your points. Under "The end", it says what a score is made of.',
)
def score(state: Table, call: Call) -> bool:
    return shift(state, call, call.amount)


@verb("set {players_number} to {amount}", about="Make a number exactly that.")
def set_to(state: Table, call: Call) -> bool:
    for seat in call.players:
        state.become(call.act.key, seat, call.amount, call.source)
    return True


@verb(about="Hand some of a number to each of some players, as far as it goes.")
def pay(state: Table, call: Call) -> bool:
    paid = [transfer(state, call, call.seat, seat) for seat in call.players]
    call.amount = sum(paid)
    return len(paid) > 0


@pay.payable
def can_pay(state: Table, call: Call) -> bool:
    return state.number(call.act.key, call.seat) >= call.amount * len(call.players)


@verb(about="Take some of a number from each of some players, as far as it goes.")
def collect(state: Table, call: Call) -> bool:
    call.amount = sum([transfer(state, call, seat, call.seat) for seat in call.players])
    return call.amount > 0


def transfer(state: Table, call: Call, giver: int, taker: int) -> int:
    key = call.act.key
    if giver == taker:
        return 0
    before = state.number(key, giver)
    state.lose(key, giver, call.amount, call.source)
    return state.gain(key, taker, before - state.number(key, giver), call.source)


@verb(about="Some players divide the shared number that is its amount, as their number `key`. What is over stays.")
def share_out(state: Table, call: Call) -> bool:
    for seat in call.players:
        state.lose(call.act.amount.key, seat, call.amount // len(call.players), call.source)
        state.gain(call.act.key, seat, call.amount // len(call.players), call.source)
    return len(call.players) > 0


@mypyc_attr(serializable=True)
class NumberUpTo(Question):
    """From the act's key or its amount's operand, to its amount. Both are measured when it is asked."""

    def words(self, game: EffectGame, act: Act) -> list[str]:
        return [f"number {number}" for number in range(act.key, act.key + MOST_NUMBERS + 1)]

    def open(self, state: Table, call: Call) -> list[int]:
        lowest = max([0] + [measure(state, it, call.frame) for it in call.act.amount.operands])
        return list(range(lowest, min(MOST_NUMBERS, call.amount - call.act.key) + 1))


@verb(about='Pick a number, which is "that number" afterwards.', ask="choose a number", question=NumberUpTo())
def choose_number(state: Table, call: Call) -> bool:
    call.amount = call.act.key + call.answer
    state.tell("name", "{seat} chose {amount}.", call.seat, amount=call.amount)
    return True
