"""What must be true of any game at any moment. Each check leaves its state as it found it."""

from __future__ import annotations

import json
import pickle
from collections import Counter
from random import Random
from typing import Any

import pytest

from cardwright.bots.search import SearchBot
from cardwright.bots.window import Window
from cardwright.catalogue.bots import STANDARD_BOTS, make_bot
from cardwright.catalogue.box import Box
from cardwright.effects.runner import chosen_by
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Frame
from cardwright.engine.errors import IllegalMove
from cardwright.engine.events import CHANCE, VERDICT, Event
from cardwright.engine.game import Game, game_of
from cardwright.engine.state import State
from cardwright.engine.zones import NO_CARD
from cardwright.faces.render import draw_back, draw_face
from cardwright.testing.walks import random_move, snapshot

MOVES_AHEAD = 12
# Most faces are the same at every table of a game, and are drawn once.
DRAWN: set[tuple[object, str]] = set()


def faces_can_be_drawn(box: Box, game: Game) -> None:
    draw_back(box.style)
    for face in (*game.faces, *box.extras(game)):
        if (key := (box.style and box.style.front, repr(face.columns))) not in DRAWN:
            try:
                draw_face(face, box.style)
                if box.style and box.style.back_of:
                    draw_back(box.style, face)
            except Exception as error:
                raise AssertionError(f"Box.style can't draw {face.name}: {error!r}") from error
            DRAWN.add(key)


def cards_are_accounted_for(state: State) -> None:
    placed = sorted((card, zone) for zone, cards in enumerate(state.zones) for card in cards)
    assert placed == list(enumerate(state.where)), "a card is lost or doubled"
    for card, ruled_out in enumerate(state.ruled_out):
        assert not ruled_out or not ruled_out & state.game.sorts[state.face[card]], "a card's own sort is ruled out"


def moves_are_well_formed(state: State) -> None:
    assert bool(state.to_act) != state.over
    for seat in range(state.game.players):
        moves = state.legal(seat)
        assert bool(moves) == (seat in state.to_act)
        assert all(0 <= move < state.game.move_count for move in moves)
        texts = [state.say(seat, move) for move in moves]
        assert len(set(texts)) == len(moves), "two legal moves share a text"
        assert [state.parse(seat, text) for text in texts] == moves
        assert len(state.features(seat)) == len(state.game.feature_names)


def plays_on_alike(state: State, copy: State, dice: Random) -> None:
    """The copy is the same, stays the same under the same moves, and shares nothing that they change."""
    before = snapshot(state)
    assert snapshot(copy) == before
    second = state.clone()
    for _ in range(MOVES_AHEAD):
        if not copy.over:
            move = random_move(copy, dice)
            copy.apply(*move)
            second.apply(*move)
    assert snapshot(copy) == snapshot(second)
    assert snapshot(state) == before, "playing on a copy changed the original"


def survives_pickling(state: State, dice: Random) -> None:
    plays_on_alike(state, pickle.loads(pickle.dumps(state)), dice)


def refuses_illegal_moves(state: State, dice: Random) -> None:
    before, count = snapshot(state), state.game.move_count
    for seat in range(state.game.players):
        for move in {-1, count, *(dice.randrange(count) for _ in range(20))} - set(state.legal(seat)):
            with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                state.apply(seat, move)
    assert snapshot(state) == before


def all_shown_to(state: State, seat: int) -> dict[str, Any]:
    narrator, moves = state.game.narrator, state.legal(seat)
    reasons = [narrator.why_idle(state, seat, card) for card in range(len(state.face))] if moves else []
    return {
        "view": json.loads(json.dumps(state.view(seat))),
        "spectator's view": state.view(None),
        "moves": [(move, state.say(seat, move), narrator.offer(state, seat, move)) for move in moves],
        "reasons": reasons,
        "features": state.features(seat),
        "blinded": snapshot(state.blinded(seat)),
    }


def samples_a_possible_world(state: State, seat: int, dice: Random) -> None:
    world = state.determinize(seat, dice.getrandbits(32))
    assert all_shown_to(world, seat) == all_shown_to(state, seat)
    cards_are_accounted_for(world)
    for zones in state.game.pools.values():
        zone = state.game.zones[zones[0]]
        if not zone.private or zone.owner == seat:
            cards = [card for each in zones for card in state.zones[each]]
            assert Counter(world.face[card] for card in cards) == Counter(state.face[card] for card in cards)
    for _ in range(MOVES_AHEAD):
        if not world.over:
            world.apply(*random_move(world, dice))
            cards_are_accounted_for(world)


def keeps_secrets(state: State, seat: int, dice: Random) -> None:
    """Two states that differ only in what `seat` can't know look the same to it, now and after a move."""
    twin, seed = state.determinize(seat, dice.getrandbits(32)), dice.getrandbits(32)
    assert snapshot(twin.determinize(seat, seed)) == snapshot(state.determinize(seat, seed))
    actor, move = random_move(state, dice)
    if move not in twin.legal(actor):
        return
    if actor != seat and card_picked(state, move) != card_picked(twin, move):
        # It names a face, and so points at different backs.
        return
    one, one_events = after(state, actor, move)
    other, other_events = after(twin, actor, move)
    # The move may rightly show the seat a difference: in a card that it turns over, a roll, or a referee's verdict.
    excuses = (CHANCE, VERDICT) if is_refereed(state) else (CHANCE,)
    by_chance = any(event.kind in excuses for event in one_events + other_events)
    if not by_chance and cards_as_seen(one, seat) == cards_as_seen(other, seat):
        assert [event.view(seat) for event in one_events] == [event.view(seat) for event in other_events]
        assert all_shown_to(one, seat) == all_shown_to(other, seat)


def card_picked(state: State, move: int) -> int:
    """The card that a move chooses for a text that is waiting."""
    frame = state.stack[-1] if isinstance(state, EffectState) and state.stack else None
    return chosen_by(state, frame, move) if isinstance(state, EffectState) and isinstance(frame, Frame) else NO_CARD


def after(state: State, seat: int, move: int) -> tuple[State, list[Event]]:
    later, events = state.clone(), list[Event]()
    later.events = events
    later.apply(seat, move)
    return later, events


def is_refereed(state: State) -> bool:
    """Whether the game's rules may read hidden cards, and have cards chosen face down, as a rulebook's may."""
    return getattr(state.game, "refereed", False)


def cards_as_seen(state: State, seat: int) -> object:
    """Cards that were chosen face down are seen by their backs."""
    waiting = getattr(state, "stack", ()) if is_refereed(state) else ()
    picked = [(task.picks, getattr(task, "pending", ())) for task in waiting]
    return state.zones, state.known, state.blinded(seat).face, picked


def bots_cannot_cheat(state: State, dice: Random) -> None:
    seat, seed = dice.choice(state.to_act), dice.getrandbits(32)
    twin = state.determinize(seat, dice.getrandbits(32))
    before = snapshot(state)
    for name in STANDARD_BOTS:
        choices = []
        for world in (state, twin):
            bot = make_bot(name, game_of(state), seed)
            if isinstance(bot, SearchBot):
                bot.simulations = 6
            choices.append(bot.choose(Window(world, seat)))
        assert choices[0] == choices[1], f"{name} chose by something that its seat can't know"
        assert choices[0] in state.legal(seat)
    assert snapshot(state) == before
