"""Trying moves in a sampled world, which holds nothing that the seat doesn't know.

The engine reports each time that knowledge grows or randomness is used. Whatever comes before the first such
report, and before anyone's choice, happens in every world: so one rehearsal shows how much is certain.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.engine.errors import IllegalMove
from cardwright.engine.events import Event
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, Card, only

# Far more decisions than any one move leads to.
MOST_DECISIONS = 40
# The state that is `sharing_worlds`, and those, by seat and number.
STILL = ContextVar[tuple[State, dict[tuple[int, int], State]]]("still")


class Choice(NamedTuple):
    seat: int
    options: int
    events_before: int


@dataclass
class Rehearsal:
    """One way that a move could go. Its first `certain` events happen in every world."""

    after: State
    events: list[Event]
    certain: int = 0
    # The choices that it led to, and the hidden cards that it looked at.
    choices: list[Choice] = field(default_factory=list)
    consulted: list[Card] = field(default_factory=list)

    @property
    def is_certain(self) -> bool:
        return self.certain == len(self.events) and not self.choices and not self.consulted


def rehearse(
    state: State, seat: int, move: int, number: int, is_pending: Callable[[State], bool], traps: Collection[str] = ()
) -> Rehearsal:
    """Make a move in the `number`th world, and go on while it `is_pending`, with that world's pick at each choice.

    A hidden card that acts by itself, in an event of a kind among `traps`, is taken out, and the move made again.
    """
    still, worlds = STILL.get((None, {}))
    if still is not state:
        world = sampled(state, seat, number)
    elif (seat, number) in worlds:
        world = worlds[seat, number]
    else:
        world = worlds[seat, number] = sampled(state, seat, number)
    first = latest = play_out(world, seat, move, number, is_pending)
    while latest.consulted and (
        sprung := [
            event.cards[0].card
            for event in latest.events[latest.certain :]
            if event.kind in traps and event.cards[0].card in latest.consulted
        ]
    ):
        world = world.clone()
        world.lift(sprung[0])
        latest = play_out(world, seat, move, number, is_pending)
    latest.certain, latest.consulted = first.certain, first.consulted
    return latest


def sampled(state: State, seat: int, number: int) -> State:
    world = state.determinize(seat, number)
    # Showing the others a card that the seat already knows changes nothing for the seat.
    audience = only(seat)
    world.known = [EVERYONE if known & audience else known for known in world.known]
    return world


@contextmanager
def sharing_worlds(state: State) -> Iterator[None]:
    """While `state` stands still, the rehearsals of all its moves can start from the same samples."""
    token = STILL.set((state, {}))
    try:
        yield
    finally:
        STILL.reset(token)


def play_out(world: State, seat: int, move: int, number: int, is_pending: Callable[[State], bool]) -> Rehearsal:
    after = world.clone()
    events: list[Event] = []
    after.events = events
    after.act(seat, move)
    choices: list[Choice] = []
    for _ in range(MOST_DECISIONS):
        if after.over or not is_pending(after):
            break
        actor = after.to_act[0]
        moves = after.open_to(actor)
        # A rival who can only decline may have had more to choose from in another world.
        if len(moves) > 1 or (actor != seat and after.say(actor, moves[0]) == "decline"):
            choices.append(Choice(actor, len(moves), len(events)))
        after.act(actor, moves[number % len(moves)])
    marks = [choice.events_before for choice in choices]
    marks += [at for at, event in enumerate(events) if event.irreversible]
    consulted = looked_at(world, after) if marks else []
    return Rehearsal(after, events, min(marks, default=len(events)), choices, consulted)


def looked_at(before: State, after: State) -> list[Card]:
    """The hidden cards that someone has since learned something about."""
    known, ruled_out, was_ruled_out = after.known, after.ruled_out, before.ruled_out
    return [
        card
        for card, was_known in enumerate(before.known)
        if was_known != EVERYONE and (known[card] & ~was_known or ruled_out[card] & ~was_ruled_out[card])
    ]


def suppose(state: State, seat: int, steps: Sequence[str | Card]) -> tuple[State, list[str]] | None:
    """The game as `seat` would see it after some moves of its own, and their notation.

    A step is a move's notation, or the card that a player taps to make it. None unless every move could be
    taken back. Raises IllegalMove, saying why.
    """
    world = state.determinize(seat, 0)
    events: list[Event] = []
    world.events = events
    made: list[str] = []
    for step in steps:
        move = world.parse(seat, step) if isinstance(step, str) else move_tapping(world, seat, step)
        made.append(world.say(seat, move))
        world.act(seat, move)
        if any(event.irreversible for event in events):
            return None
    return world, made


def move_tapping(state: State, seat: int, card: Card) -> int:
    """The first move that is made by tapping this card, or a copy that lies with it and is just like it."""
    narrator = state.game.narrator

    def look(each: Card) -> object:
        is_seen = 0 <= each < len(state.face) and state.knows(seat, each)
        return (state.where[each], state.face[each], narrator.card_facts(state, each)) if is_seen else each

    for move in state.open_to(seat):
        if [look(each) for each in narrator.offer(state, seat, move).cards] == [look(card)]:
            return move
    raise IllegalMove(narrator.explain(state, seat, f"No move is made by tapping card {card}."))
