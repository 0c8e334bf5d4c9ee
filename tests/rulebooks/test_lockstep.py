"""Rulebooks played move for move beside versions of the same games that were written another way."""

import runpy
from pathlib import Path
from random import Random

import pytest

from tests.rulebooks.tables import fact, game_of, names, offered, play

PLUG_IN = Path(__file__).parents[2] / "examples/crazy-eights/crazy_eights/__init__.py"
LOW_TO_HIGH = "A23456789TJQK"


def test_kuhn_poker_plays_as_open_spiels_does():
    theirs, ours = (
        pytest.importorskip("pyspiel").load_game("kuhn_poker"),
        game_of("kuhn-poker", first=0, match_length=1),
    )
    played = set()
    for seed in range(300):
        state, other, dice = ours.start(seed), theirs.new_initial_state(), Random(seed)
        for seat in range(2):
            other.apply_action("JQK".index(names(state, f"p{seat}.hand")[0][0]))
        while not other.is_terminal():
            moves = ["fold", "call"] if 1 in other.history()[2:] else ["check", "bet"]
            assert (state.to_act, offered(state)) == ((other.current_player(),), sorted(moves))
            other.apply_action(action := dice.choice(other.legal_actions()))
            play(state, moves[action])
        assert state.over
        assert list(state.scores) == other.returns()
        played.add(tuple(other.history()))
    assert len(played) == 30


def test_gops_plays_as_open_spiels_does():
    theirs = pytest.importorskip("pyspiel").load_game("goofspiel", {"returns_type": "total_points"})
    ours = game_of("gops", first=0)
    for seed in range(30):
        state, other, dice = ours.start(seed), theirs.new_initial_state(), Random(seed)
        while not other.is_terminal():
            other.apply_action(LOW_TO_HIGH.index(names(state, "prize")[0][0]))
            bids = [dice.choice(other.legal_actions(seat)) for seat in range(2)]
            for _ in range(2):
                seat = state.to_act[0]
                said = {bid: f"choose {LOW_TO_HIGH[bid]}{'SC'[seat]}" for bid in other.legal_actions(seat)}
                assert offered(state) == sorted(said.values())
                play(state, said[bids[seat]])
            other.apply_actions(bids)
        # OpenSpiel plays the last two cards by itself.
        for _ in range(2):
            play(state, *offered(state))
        assert state.over
        assert list(state.scores) == other.returns()


@pytest.mark.parametrize("players", [2, 3, 5])
def test_crazy_eights_plays_as_the_plug_in_does(players):
    box = runpy.run_path(str(PLUG_IN))["BOX"]
    theirs, ours, endings = box.build(box.cards, players), game_of("crazy-eights", players), set()
    faces = {face.name: at for at, face in enumerate(theirs.faces)}
    for seed in range(15):
        state, other, dice = ours.start(seed), theirs.new_state(seed), Random(seed)
        for zone, spot in enumerate(theirs.zones):
            other.add_cards(zone, [faces[name] for name in names(state, spot.key)])
        other.suit = other.face[other.top(1)] // 13
        other.begin_turn(state.turn)
        while not other.over:
            assert state.to_act == other.to_act
            assert offered(state) == sorted(move.replace("call", "choose") for move in offered(other))
            move = dice.choice(offered(other))
            play(other, move)
            play(state, move.replace("call", "choose"))
            assert fact(state, "wanted suit") == fact(other, "suit")
        assert (state.over, state.winners, state.scores) == (True, other.winners, other.scores)
        endings.add(other.ending)
    assert "everyone passed" in endings
