from collections import Counter

import pytest

import cardwright
from cardwright.engine.rng import seeded
from cardwright.engine.tabletop import HIDDEN
from cardwright.games.hearts.rules import HAND, OF_SUIT, SUIT
from cardwright.games.mosh_pit.constants import GRID


def peeked(events=None):
    state = cardwright.load("mosh-pit").start(3, events=events)
    seat = state.to_act[0]
    state.apply(seat, state.parse(seat, "peek a1"))
    return state, seat


def test_an_event_names_a_card_only_to_those_who_knew_it_then():
    events = []
    state, seat = peeked(events)
    peek, name = events[-1], state.name_of(state.zones[GRID][0])
    state.apply(seat, state.parse(seat, "flip a1"))
    assert peek.text(seat, ["Ada", "Ada"]) == f"Ada peeked at {name} in a1."
    assert peek.text(1 - seat) == peek.text(None) == f"p{seat} peeked at a card in a1."


def test_events_tell_whether_a_move_taught_anyone_anything():
    events = []
    state, seat = peeked(events)
    assert any(event.irreversible for event in events[-2:])
    events.clear()
    state.peek(seat, state.zones[GRID][0])
    assert [event.irreversible for event in events] == [False]


def test_a_spectator_does_not_learn_what_every_seat_happens_to_know():
    state, seat = peeked()
    state.peek(1 - seat, state.zones[GRID][0])
    assert ["name" in state.view(viewer)["zones"]["grid"]["cards"][0] for viewer in (0, 1, None)] == [True, True, False]


def test_no_card_can_be_followed_through_a_shuffle():
    state, seat = peeked()
    landings = set()
    for seed in range(100):
        world = state.determinize(seat, seed)
        world.shuffle(GRID)
        assert [card["id"] for card in world.view(seat)["zones"]["grid"]["cards"] if "name" not in card] == [*range(9)]
        landings.add(world.face.index(state.face[0]))
    assert landings == set(range(9))


def test_a_bots_window_has_no_hidden_face_and_no_randomness_in_it():
    state, seat = peeked()
    known = cardwright.Window(state, seat).state
    assert sum(face != HIDDEN for face in known.face) == 2
    assert known.rng.word() == 0
    with pytest.raises(IndexError):
        known.name_of(known.zones[GRID][1])


def test_worlds_are_dealt_evenly():
    state, seat = peeked()
    seen = Counter(state.determinize(seat, seed).face[1] for seed in range(1600))
    assert len(seen) == 8
    assert all(150 < count < 250 for count in seen.values())


def test_a_world_is_found_even_where_a_careless_deal_would_get_stuck():
    state = cardwright.load("hearts").new_state(0)
    state.deal_hands([list(range(13 * seat, 13 * seat + 13)) for seat in range(4)], 0)
    state.rule_out(state.zones[HAND + 1], OF_SUIT[2] | OF_SUIT[3])
    state.rule_out(state.zones[HAND + 2], OF_SUIT[3])
    for seed in range(20):
        world = state.determinize(0, seed)
        assert [{SUIT[world.face[card]] for card in world.zones[HAND + seat]} for seat in range(4)] == [
            {0},
            {1},
            {2},
            {3},
        ]


def test_the_generator_never_changes_since_saved_games_depend_on_it():
    rng = seeded(2**80 + 7)
    assert [rng.word() for _ in range(3)] == [1277159769, 2860305370, 810339263]
