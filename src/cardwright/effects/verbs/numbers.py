"""Verbs that change a number on a player or a card, or leave a modifier behind."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from cardwright.effects import modifiers
from cardwright.effects.judge import Judge
from cardwright.effects.program import (
    ACTOR,
    BONUS,
    COUNTER,
    FOR_GOOD,
    IN_NEXT_TURN,
    ONE_MORE_TURN,
    THROUGH_THEIR_NEXT_TURN,
    Modifier,
    Selector,
)
from cardwright.effects.queries import counters_on, measure
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call, Lasting
from cardwright.effects.verb import verb
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card

# The plain bonus to each of a card's stats.
BONUSES: Final = [Modifier(BONUS, key=stat) for stat in range(16)]


@verb("gain {amount:number} [{ceiling}]", about="Add to one of your numbers.", uses=("numbers",))
def gain(state: EffectState, call: Call) -> bool:
    call.amount = state.gain(call.act.key, call.seat, room_for(state, call), call.source)
    return call.amount > 0


def room_for(state: EffectState, call: Call) -> int:
    """The act's label is the total that it may not pass, if it has one."""
    if not call.act.label.isdecimal():
        return call.amount
    return min(call.amount, int(call.act.label) - state.number(call.act.key, call.seat))


@gain.worth
def gain_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return judge.changing(state, call.act.key, call.seat, max(0, room_for(state, call)))


@verb("lose {amount:number}", about="Take from one of your numbers, down to 0.", uses=("numbers",), flags="harms")
def lose(state: EffectState, call: Call) -> bool:
    call.amount = state.lose(call.act.key, call.seat, call.amount, call.source)
    # A price of nothing has been paid.
    return call.amount > 0 or call.act.whole


@lose.worth
def lose_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return judge.changing(state, call.act.key, call.seat, -max(0, call.amount))


@lose.payable
def has_that_much(state: EffectState, call: Call) -> bool:
    return state.number(call.act.key, call.seat) >= call.amount


@verb("deal {amount:damage} to {player}", about="Those players lose that much health.", uses=("damage",), flags="harms")
def damage(state: EffectState, call: Call) -> bool:
    call.amount = sum([state.lose(0, seat, call.amount, call.source) for seat in call.players])
    return call.amount > 0


@damage.worth
def damage_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([judge.changing(state, 0, seat, -max(0, call.amount)) for seat in call.players])


@verb("set {players_number} to {amount}", about="Make a player's number exactly that.", uses=("numbers",))
def set_number(state: EffectState, call: Call) -> bool:
    for seat in call.players:
        become(state, call, seat, call.amount)
    return True


def become(state: EffectState, call: Call, seat: int, number: int) -> None:
    change = number - state.number(call.act.key, seat)
    if change > 0:
        state.gain(call.act.key, seat, change, call.source)
    else:
        state.lose(call.act.key, seat, -change, call.source)


@set_number.worth
def set_number_worth(judge: Judge, state: EffectState, call: Call) -> float:
    key = call.act.key
    return sum([judge.changing(state, key, seat, call.amount - state.number(key, seat)) for seat in call.players])


@verb("swap {number} with {player}", about="Two players exchange a number.", uses=("numbers",))
def swap_numbers(state: EffectState, call: Call) -> bool:
    for other in call.players[:1]:
        mine, theirs = state.number(call.act.key, call.seat), state.number(call.act.key, other)
        become(state, call, call.seat, theirs)
        become(state, call, other, mine)
    return len(call.players) > 0


@swap_numbers.worth
def swap_numbers_worth(judge: Judge, state: EffectState, call: Call) -> float:
    key, worth = call.act.key, 0.0
    for other in call.players[:1]:
        gap = state.number(key, other) - state.number(key, call.seat)
        worth += judge.changing(state, key, call.seat, gap) + judge.changing(state, key, other, -gap)
    return worth


@verb(
    about="Cards or players get what a modifier says, for as long as it says.",
    sources=("play",),
    flags="bodies",
)
def grant(state: EffectState, call: Call) -> bool:
    """It has no phrases of its own: any modifier's will do, after the cards or the players."""
    granted = False
    for modifier in call.act.modifiers:
        amount = measure(state, modifier.amount, call.frame)
        if amount or modifier.kind != BONUS:
            for card, player in holders(call, modifier):
                granted = leave(state, call, modifier, amount, card, player) or granted
    return granted


def holders(call: Call, modifier: Modifier) -> list[tuple[Card, int]]:
    if call.act.targets:
        return [(card, NO_SEAT) for card in call.cards]
    return [(NO_CARD, NO_SEAT)] if modifier.group is not None else [(NO_CARD, seat) for seat in call.players]


def leave(state: EffectState, call: Call, modifier: Modifier, amount: int, card: Card, player: int) -> bool:
    if call.frame.word > 0:
        word = call.frame.word
        modifier = replace(modifier, group=as_named(modifier.group, word), about=as_named(modifier.about, word))
    lasting = Lasting(modifier, call.seat, call.source, amount, call.act.until)
    lasting.card, lasting.player, lasting.once = card, player, call.act.once
    # "Your next turn" is that of whoever the card works for, even if others act.
    lasting.clock = call.frame.you
    if lasting.until % ONE_MORE_TURN == THROUGH_THEIR_NEXT_TURN:
        lasting.clock = state.seat_after(call.frame.you) if call.seat == call.frame.you else call.seat
    elif lasting.until % ONE_MORE_TURN == IN_NEXT_TURN:
        lasting.clock = whose_turn(state, call, modifier, card, player)
    return state.grant(lasting)


def as_named(cards: Selector | None, traits: int) -> Selector | None:
    """A word that a player names is forgotten when the text ends, so what lasts keeps its traits instead."""
    return replace(cards, as_named=False, any_of=traits) if cards is not None and cards.as_named else cards


def whose_turn(state: EffectState, call: Call, modifier: Modifier, card: Card, player: int) -> int:
    """A modifier for "next turn" waits for that of whoever it is about."""
    if card != NO_CARD or player != NO_SEAT:
        return player if card == NO_CARD else max(0, state.controller(card))
    whose = None if modifier.group is None else modifier.group.whose
    return call.seat if whose is not None and whose.kind == ACTOR else state.seat_after(call.seat)


@grant.worth
def grant_worth(judge: Judge, state: EffectState, call: Call) -> float:
    worth = 0.0
    for modifier in call.act.modifiers:
        amount = measure(state, modifier.amount, call.frame)
        for card, player in holders(call, modifier):
            worth += judge.modifying(
                state, modifier, amount, card, call.seat if player == NO_SEAT else player, call.act.until
            )
    return worth


@verb(
    "set the {stat} of {cards} to {amount} [{until}]",
    about="Give cards whatever bonus makes their number exactly that.",
    uses=("stats", "deck"),
    sources=("play",),
    flags="bodies",
)
def set_stat(state: EffectState, call: Call) -> bool:
    return any([add(state, call, card, call.amount - state.stat(card, call.act.key)) for card in call.cards])  # noqa: C419


def add(state: EffectState, call: Call, card: Card, change: int) -> bool:
    return change != 0 and leave(state, call, BONUSES[call.act.key], change, card, NO_SEAT)


def add_worth(judge: Judge, state: EffectState, call: Call, card: Card, change: int) -> float:
    return judge.modifying(state, BONUSES[call.act.key], change, card, call.seat, call.act.until)


@set_stat.worth
def set_stat_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum(
        [add_worth(judge, state, call, card, call.amount - state.stat(card, call.act.key)) for card in call.cards]
    )


@verb(
    "double the {stat} of {cards} [{until}]",
    about="Give cards a bonus as great as their number is now.",
    uses=("stats", "deck"),
    sources=("play",),
    flags="bodies",
)
def double_stat(state: EffectState, call: Call) -> bool:
    return any([add(state, call, card, state.stat(card, call.act.key)) for card in call.cards])  # noqa: C419


@double_stat.worth
def double_stat_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([add_worth(judge, state, call, card, state.stat(card, call.act.key)) for card in call.cards])


@verb(
    "halve the {stat} of {cards} [{rounding}] [{until}]",
    about="Take half of their number from cards. What is left is rounded up, unless it says.",
    uses=("stats", "deck"),
    sources=("play",),
    flags="bodies",
)
def halve_stat(state: EffectState, call: Call) -> bool:
    return any([add(state, call, card, -half_of(state, call, card)) for card in call.cards])  # noqa: C419


def half_of(state: EffectState, call: Call, card: Card) -> int:
    return (state.stat(card, call.act.key) + bool(call.act.label)) // 2


@halve_stat.worth
def halve_stat_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return sum([add_worth(judge, state, call, card, -half_of(state, call, card)) for card in call.cards])


@verb(
    "put {amount:counters} on {cards}",
    about="Counters stay on a card until it leaves play, and do nothing by themselves.",
    sources=("play",),
)
def add_counters(state: EffectState, call: Call) -> bool:
    for card in call.cards:
        count_on(state, call, card, call.amount, "{card} got {amount} more {word} counters.")
    return call.amount > 0


@verb("remove {amount:counters} from {cards}", about="Take counters off a card.", sources=("play",))
def remove_counters(state: EffectState, call: Call) -> bool:
    removed = 0
    for card in call.cards:
        count = min(call.amount, counters_on(state, card, call.act.label))
        count_on(state, call, card, -count, "{card} lost {amount} {word} counters.")
        removed += count
    call.amount = removed
    return removed > 0


def count_on(state: EffectState, call: Call, card: Card, change: int, template: str) -> None:
    if change:
        lasting = Lasting(Modifier(COUNTER, label=call.act.label), 0, NO_CARD, change, FOR_GOOD)
        lasting.card = card
        modifiers.leave(state, lasting)
        state.tell("counter", template, call.seat, card, amount=abs(change), word=call.act.label)


@remove_counters.payable
def has_counters(state: EffectState, call: Call) -> bool:
    return call.source != NO_CARD and counters_on(state, call.source, call.act.label) >= call.amount


@add_counters.worth
def counters_worth(judge: Judge, state: EffectState, call: Call) -> float:
    """Whatever they are for, a card's own controller usually wants them."""
    sign = 0.1 if call.act.verb is add_counters else -0.1
    return sum([sign * call.amount * judge.side(max(0, state.controller(card))) for card in call.cards])


remove_counters.worth(counters_worth)
