"""The one dispatcher: who hears an event, what happens instead of one, and which abilities a player can use."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects import modifiers, runner
from cardwright.effects.program import (
    ANY_SIDE,
    DELAYED,
    IN_NEXT_TURN,
    NOW,
    ONCE_A_GAME,
    ONE_MORE_TURN,
    OWN_SIDE,
    RIVAL_SIDE,
    THIS,
    UNSET,
    USED,
    Selector,
    Trigger,
    signal,
)
from cardwright.effects.queries import all_hold, fits
from cardwright.effects.script import Routine
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import Frame, Moment
from cardwright.engine.zones import EVERYONE, NO_CARD, Card, position

# More than any card has.
MOST_ROUTINES: Final = 256
EVERY_SIDE: Final = 7
AT_ONCE: Final = 1 << (3 * NOW + ANY_SIDE)
ACTIVATED: Final = 1 << (3 * USED + ANY_SIDE)


def is_awaited(table: EffectTable, event: i64) -> bool:
    return table.awaited >> (3 * event) & EVERY_SIDE != 0


def announce(table: EffectTable, moment: Moment) -> None:
    """Put on the stack all that answers a moment. What is pushed last runs first, so its own side's cards do."""
    sides = sides_hearing(table, moment.event, moment.card)
    if sides >> RIVAL_SIDE & 1:
        alert(table, moment, RIVAL_SIDE)
    if sides >> ANY_SIDE & 1:
        alert(table, moment, ANY_SIDE)
    if sides >> OWN_SIDE & 1:
        alert(table, moment, OWN_SIDE)


def sides_hearing(table: EffectTable, event: i64, card: Card) -> i64:
    """A bit for each side that some card may be listening from."""
    signals = table.awaited
    if table.book.own_signals >> (3 * event) & EVERY_SIDE and card != NO_CARD and table.known[card] == EVERYONE:
        signals |= table.book.scripts[table.face[card]].own_signals
    return signals >> (3 * event) & EVERY_SIDE


def alert(table: EffectTable, moment: Moment, side: i64) -> None:
    """As `announce`, for the triggers that speak of one side: "you", "your opponent" or anyone."""
    bit, card = signal(moment.event, side), moment.card
    # A card hears what happens to it, wherever that leaves it.
    may_hear_itself = table.book.own_signals & bit != 0 and card != NO_CARD and table.known[card] == EVERYONE
    if may_hear_itself and table.script(card).own_signals & bit and not table.is_active(card):
        hear(table, moment, side, card, moment.seat if side != RIVAL_SIDE else table.seat_after(moment.seat))
    if not table.awaited & bit:
        return
    players: i64 = table.game.players
    first: i64 = 1 if side == RIVAL_SIDE else 0
    last = first if side == OWN_SIDE else players - 1
    concerned: i64 = moment.seat
    ahead: i64
    for card in table.neutral_cards():
        # It answers once: from the side concerned, or failing that from another.
        for ahead in range(first, last + 1):
            if not table.script(card).signals & bit or hear(table, moment, side, card, (concerned + ahead) % players):
                break
    for ahead in range(last, first - 1, -1):
        seat = (concerned + ahead) % players
        table.before_alert(moment, side, seat)
        for card in table.listeners(seat, bit):
            hear(table, moment, side, card, seat)
    if table.modified >> DELAYED & 1:
        wake_delayed(table, moment, side, False)


def hear(table: EffectTable, moment: Moment, side: int, card: Card, seat: int) -> bool:
    """As `fire`, within the limits that the game's own rules set."""
    if not (table.may_hear(card, moment.event) and fire(table, moment, side, card, seat)):
        return False
    table.heard(card, moment.event, seat)
    return True


def fire(table: EffectTable, moment: Moment, side: int, card: Card, seat: int, instead: bool = False) -> bool:
    """Put on the stack what `seat`'s card does at a moment. False if that is nothing.

    The caller reveals the card if it fires, since a frame is common knowledge.
    """
    return fire_script(table, moment, side, table.face[card], card, seat, instead)


def fire_script(table: EffectTable, moment: Moment, side: int, face: int, card: Card, seat: int, instead: bool) -> bool:
    script, bit, fired = table.book.scripts[face], signal(moment.event, side), False
    if not (script.replaces if instead else script.signals) & bit:
        return False
    routines = script.routines
    at: i64
    for at in range(len(routines) - 1, -1, -1):
        routine = routines[at]
        if routine.signals & bit and routine.instead == instead and not routine.delayed:
            if routine.is_about_itself and card != moment.card:
                continue
            frame = frame_for(moment, seat, card, face, routine)
            if (routine.is_plain or answers(table, routine, moment, side, frame)) and take_use(table, routine, card):
                table.stack.append(frame)
                fired = True
    return fired


def would_fire(table: EffectTable, moment: Moment, side: int, face: int, seat: int, instead: bool) -> bool:
    """Whether a card with this face would answer a moment for `seat`."""
    script, bit = table.book.scripts[face], signal(moment.event, side)
    if (script.replaces if instead else script.signals) & bit:
        for routine in script.routines:
            is_elsewhere = routine.delayed or routine.is_about_itself
            if is_elsewhere or not routine.signals & bit or routine.instead != instead:
                continue
            if routine.is_plain or answers(
                table, routine, moment, side, frame_for(moment, seat, NO_CARD, face, routine)
            ):
                return True
    return False


def run_text(table: EffectTable, card: Card, seat: int) -> bool:
    """Put on the stack the text of a card that names no moment."""
    face = table.face[card]
    if not table.book.scripts[face].signals & AT_ONCE:
        return False
    return fire_script(table, Moment(NOW, seat), ANY_SIDE, face, card, seat, False)


def frame_for(moment: Moment, seat: int, card: Card, face: int, routine: Routine) -> Frame:
    frame = Frame(seat, card, moment.card)
    frame.face, frame.step = face, routine.start
    frame.other, frame.player, frame.many, frame.situation = moment.other, moment.seat, moment.amount, moment.situation
    return frame


def answers(table: EffectTable, routine: Routine, moment: Moment, side: int, frame: Frame) -> bool:
    for trigger in routine.ability.triggers:
        if trigger.event == moment.event and trigger.side == side and matches(table, trigger, moment, frame):
            return all_hold(table, routine.ability.gates, frame)
    return False


def matches(table: EffectTable, trigger: Trigger, moment: Moment, frame: Frame) -> bool:
    if trigger.situation & moment.situation != trigger.situation or trigger.key not in (UNSET, moment.key):
        return False
    return is_party(table, trigger.subject, moment.card, frame) and is_party(table, trigger.other, moment.other, frame)


def is_party(table: EffectTable, selector: Selector | None, card: Card, frame: Frame) -> bool:
    """A card that not everyone can see answers to no word about its face, or the trigger would give it away."""
    if selector is None:
        return True
    hidden = card != NO_CARD and selector.secret and selector.pool != THIS and table.known[card] != EVERYONE
    return not hidden and fits(table, selector, card, frame)


def wake_delayed(table: EffectTable, moment: Moment, side: int, instead: bool) -> bool:
    """Fire the abilities that earlier effects set up for this moment."""
    fired = False
    for lasting in table.lasting:
        earlier = lasting.frame
        if earlier is None or (side != ANY_SIDE and (side == OWN_SIDE) != (lasting.seat == moment.seat)):
            continue
        if lasting.until % ONE_MORE_TURN == IN_NEXT_TURN:
            continue
        routine = table.book.scripts[earlier.face].routines[lasting.amount]
        if routine.instead != instead or (instead and is_replacing(table, earlier.card)):
            continue
        if answers(table, routine, moment, side, earlier):
            frame = frame_for(moment, lasting.seat, earlier.card, earlier.face, routine)
            if all(trigger.subject is None for trigger in routine.ability.triggers):
                frame.it, frame.them = earlier.it, earlier.them
            table.stack.append(frame)
            fired = True
            if lasting.once:
                modifiers.remove(table, lasting)
    return fired


def replaced(table: EffectTable, moment: Moment) -> bool:
    """Whether a card does something instead of this event, which is then on the stack. The first one to apply wins."""
    if not table.replacing or not table.replacing >> (3 * moment.event) & EVERY_SIDE:
        return False
    players = table.game.players
    for side in (OWN_SIDE, ANY_SIDE, RIVAL_SIDE):
        if wake_delayed(table, moment, side, True):
            return True
        for ahead in range(int(side == RIVAL_SIDE), 1 if side == OWN_SIDE else players):
            seat = (moment.seat + ahead) % players
            if table.before_replacing(moment, side, seat):
                return True
            for card in table.active_cards(seat) + table.neutral_cards():
                if not is_replacing(table, card) and fire(table, moment, side, card, seat, True):
                    table.tell("instead", "{card} changed what happened.", seat, card)
                    return True
    return False


def is_replacing(table: EffectTable, card: Card) -> bool:
    """A card doesn't replace what its own replacement does."""
    for task in table.stack:
        if isinstance(task, Frame) and task.card == card and runner.routine_of(table, task).ability.instead:
            return True
    return False


# Limits, and abilities that a player chooses to use.


def use_key(table: EffectTable, routine: Routine, card: Card) -> int:
    """Odd if it lasts the game."""
    if routine.limit == ONCE_A_GAME:
        return 2 * (table.identity(card) * MOST_ROUTINES + routine.number) + 1
    return 2 * (card * MOST_ROUTINES + routine.number)


def has_use(table: EffectTable, routine: Routine, card: Card) -> bool:
    return not routine.limit or position(table.used, use_key(table, routine, card)) < 0


def take_use(table: EffectTable, routine: Routine, card: Card) -> bool:
    if not has_use(table, routine, card):
        return False
    if routine.limit:
        table.used = [*table.used, use_key(table, routine, card)]
    return True


def usable(table: EffectTable, seat: int, face: int, number: int) -> Frame | None:
    """The frame that would run if `seat` used this routine of a card with this face, if it can."""
    routine, moment = table.book.scripts[face].routines[number], Moment(USED, seat)
    if not routine.is_activated():
        return None
    for card in table.active_cards(seat) + table.neutral_cards():
        if table.face[card] == face and has_use(table, routine, card):
            frame = frame_for(moment, seat, card, face, routine)
            if answers(table, routine, moment, ANY_SIDE, frame) and runner.can_pay(table, frame):
                return frame
    return None


def add_uses(table: EffectTable, seat: int, moves: list[int]) -> None:
    """Add a move for each activated ability that `seat` can use now."""
    if table.awaited & ACTIVATED:
        for face, first in table.book.uses.items():
            for number in range(len(table.book.scripts[face].routines)):
                if usable(table, seat, face, number) is not None:
                    moves.append(first + number)


def use(table: EffectTable, seat: int, move: int) -> None:
    face, number = table.book.use_in(move)
    frame = usable(table, seat, face, number)
    assert frame is not None
    take_use(table, table.book.scripts[face].routines[number], frame.card)
    table.tell("use", "{seat} used {card}.", seat, frame.card)
    table.stack.append(frame)
