import random

import orjson
import pytest

import cardwright
from cardwright.catalogue.games import coded_names
from cardwright.records.changes import changes_between
from cardwright.records.recorder import whole_view
from cardwright.server.tables.packed_view import PackedView, encode


@pytest.mark.parametrize("name", [*coded_names(), "go-fish"])
def test_it_gives_each_viewer_the_engines_own_view_and_the_record_its_changes(name):
    state, rng = cardwright.load(name).start(1), random.Random(1)
    packed = PackedView.of(state)
    for _ in range(40):
        for viewer in (None, *range(state.game.players)):
            assert encode(packed.seen_by(state, viewer)) == encode(state.view(viewer))
        if state.over:
            break
        before, earlier, state, seat = whole_view(state), packed, state.clone(), state.to_act[0]
        state.apply(seat, rng.choice(state.legal(seat)))
        packed = PackedView.of(state, earlier)
        assert packed.changes_since(earlier) == orjson.loads(encode(changes_between(before, whole_view(state))))


def test_only_zones_whose_cards_a_seat_knows_are_sent_as_they_were_packed():
    state = cardwright.load("hearts").start(1)
    zones = PackedView.of(state).seen_by(state, 0)["zones"]
    assert [isinstance(zones[key], orjson.Fragment) for key in ("p0.hand", "p1.hand")] == [True, False]


def test_a_stored_view_is_never_shown_to_a_seat():
    state = cardwright.load("hearts").start(1)
    assert PackedView({"zones": {"old": {}}, "facts": {}}).seen_by(state, 0) == state.view(0)
