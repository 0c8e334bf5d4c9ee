"""The given games' sentences, recombined with other nouns and numbers, in lockstep with a version in plain Python."""

import os
from random import Random

import pytest

from tests.rulebooks.referee import Referee
from tests.rulebooks.tables import fact, game_of, names, offered, play

# More can be tried with CARDWRIGHT_VARIANTS=100.
VARIANTS = int(os.environ.get("CARDWRIGHT_VARIANTS", "4"))
MOVES = 120


def zones_of(state):
    return {zone.key: names(state, zone.key) for zone in state.game.zones if zone.name not in ("box", "destroyed")}


@pytest.mark.parametrize("variant", range(VARIANTS))
def test_a_variant_plays_as_its_referee_does(variant):
    game = game_of(Referee(variant).definition(), Referee(variant).players)
    for seed in range(4):
        referee, events, dice = Referee(variant), [], Random(seed)
        state = game.start(seed, events=events)
        referee.zones = zones_of(state)
        theirs = referee.play(state.turn)
        seat, moves = next(theirs)
        for _ in range(MOVES):
            assert (state.to_act, offered(state)) == ((seat,), sorted(moves))
            events.clear()
            play(state, move := dice.choice(sorted(moves)))
            referee.drawn = [event.cards[0].name for event in events if event.kind == "draw"]
            try:
                seat, moves = theirs.send(move)
            except StopIteration:
                assert (state.over, list(state.winners)) == (True, referee.winners)
                break
            referee.agrees_with(zones_of(state))
            assert fact(state, referee.say["level"]) == referee.level
            assert [state.tally(seat) for seat in range(game.players) if seat not in referee.out] == [
                referee.score(seat) for seat in range(game.players) if seat not in referee.out
            ]
