"""The rules about who knows what, which a scenario can't see."""

import pytest

import cardwright
from cardwright.games.mosh_pit.constants import GRID

GAME = cardwright.load("mosh-pit", players=4)


def known(state, seat, zone):
    return [card.get("name") for card in state.view(seat)["zones"][zone]["cards"]]


def flipped(name):
    """A new game whose first player has peeked at this card and flipped it."""
    state = GAME.start(1)
    seat, cell = state.to_act[0], [state.name_of(card) for card in state.zones[GRID]].index(name)
    for _ in range(2):
        state.apply(seat, state.legal(seat)[cell])
    return state, seat


def test_mp1_nine_shuffled_cards_lie_face_down_below_a_stage_in_the_north():
    starts = [GAME.start(seed) for seed in range(10)]
    assert all(known(state, 0, "grid") == [None] * 9 for state in starts)
    assert {state.view(None)["facts"]["stage"] for state in starts} == {"north"}
    assert len({tuple(state.face[:9]) for state in starts}) == 10


def test_mp2_a_token_is_secret_until_the_round_ends():
    state = GAME.start(2)
    assert [known(state, 1, f"p{seat}.token") != [None] for seat in range(4)] == [False, True, False, False]
    while not state.over:
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert len({known(state, None, f"p{seat}.token")[0] for seat in range(4)} - {None}) == 4
    assert known(state, 0, "tokens") == [None]


def test_mp2_any_seat_may_start():
    assert {GAME.start(seed).to_act for seed in range(30)} == {(0,), (1,), (2,), (3,)}


@pytest.mark.parametrize(("name", "peeks"), [("Banshee Choir", 2), ("Lighting Tech", 1)])
def test_mp3_a_power_shows_cards_to_its_player_alone(name, peeks):
    state, seat = flipped(name)
    for _ in range(peeks):
        state.apply(seat, state.legal(seat)[0])
    assert [9 - known(state, viewer, "grid").count(None) for viewer in (seat, state.turn)] == [1 + peeks, 1]


def test_mp6_what_a_player_knows_follows_the_card():
    state, seat = flipped("Thunder Drummers")
    one, other = [cell for cell, card in enumerate(state.zones[GRID]) if not state.is_up(card)][:2]
    state.peek(seat, state.zones[GRID][one])
    name, choices = known(state, seat, "grid")[one], state.legal(seat)
    state.apply(seat, choices[one])
    state.apply(seat, choices[other])
    assert (known(state, seat, "grid")[one], known(state, seat, "grid")[other]) == (None, name)


def test_the_nine_starter_cards_have_nine_different_powers():
    assert len({face.word("text") for face in GAME.setup.faces} - {""}) == 9
