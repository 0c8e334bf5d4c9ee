"""Verbs that change or ask for a number."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import EffectGame
from cardwright.effects.program import Act
from cardwright.effects.tasks import Call
from cardwright.effects.verb import Question, verb
from cardwright.rulebooks.play.table import Table

MOST_NUMBERS: Final = 60


def shift(state: Table, call: Call, change: int) -> bool:
    for seat in call.players:
        if change >= 0:
            state.gain(call.act.key, seat, change, call.source)
        else:
            state.lose(call.act.key, seat, -change, call.source)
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


@mypyc_attr(serializable=True)
class NumberUpTo(Question):
    """From the act's key to its amount, which is measured when it is asked."""

    def words(self, game: EffectGame, act: Act) -> list[str]:
        return [f"number {number}" for number in range(act.key, act.key + MOST_NUMBERS + 1)]

    def open(self, state: Table, call: Call) -> list[int]:
        return list(range(min(MOST_NUMBERS, call.amount - call.act.key) + 1))


@verb(about='Pick a number, which is "that number" afterwards.', ask="choose a number", question=NumberUpTo())
def choose_number(state: Table, call: Call) -> bool:
    call.amount = call.act.key + call.answer
    state.tell("name", "{seat} chose {amount}.", call.seat, amount=call.amount)
    return True
