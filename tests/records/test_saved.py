import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwright
from cardwright import CardwrightError, IllegalMove
from cardwright.catalogue.games import open_box
from cardwright.records.changes import changed, changes_between
from cardwright.records.recorder import Recorder, whole_view
from cardwright.records.saved import from_text, read_saved
from cardwright.records.verify import verify

SAMPLE = Path(__file__).with_name("samples") / "mosh-pit-1.json"

values = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["a", "b"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["a", "/", "~1", ""]), inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(values, values)
def test_changes_turn_one_view_into_the_next_and_leave_the_first_alone(old, new):
    before = json.dumps(old)
    assert changed({"v": old}, changes_between({"v": old}, {"v": new})) == {"v": new}
    assert json.dumps(old) == before


@pytest.mark.parametrize("name", cardwright.game_names())
def test_a_saved_game_shows_every_view_as_it_was_and_verifies(name, tmp_path):
    recorder, rng = Recorder(cardwright.load(name), 2**95 + 1), random.Random(1)
    views = [json.dumps(whole_view(recorder.state))]
    while not recorder.state.over and len(views) < 150:
        seat = recorder.state.to_act[0]
        recorder.apply(seat, rng.choice(recorder.state.legal(seat)))
        views.append(json.dumps(whole_view(recorder.state)))
    recorder.saved().write(tmp_path / "game.json")
    saved = read_saved(tmp_path / "game.json")
    assert [frame.view for frame in saved.watch()] == [json.loads(view) for view in views]
    assert verify(saved) == ""


def test_an_illegal_move_is_not_recorded():
    recorder = Recorder(cardwright.load("mosh-pit"), 1)
    with pytest.raises(IllegalMove):
        recorder.apply(recorder.state.to_act[0], 0)
    assert recorder.saved().moves == []


def test_the_first_released_format_still_opens_and_verifies():
    saved = read_saved(SAMPLE)
    frames = list(saved.watch())
    assert frames[0].lines(saved.names)[0].startswith("The crowd came in")
    assert frames[-1].view["over"]
    assert verify(saved) == ""


def test_watching_needs_no_rules():
    saved = read_saved(SAMPLE)
    assert list(replace(saved, game="long-gone", seed="0").watch()) == list(saved.watch())


def test_verifying_names_the_first_difference():
    saved = read_saved(SAMPLE)
    assert verify(replace(saved, seed="8")).startswith("The deal differs: view/")
    assert verify(replace(saved, options={"gone": 1})).startswith("The game can't be set up as it was")
    first, second, *rest = saved.moves
    assert f"Move 1 (p{second.seat}: {second.move}) is not legal" in verify(replace(saved, moves=[second, first]))
    misreported = replace(second, events=[{**second.events[0], "word": "z9"}, *second.events[1:]])
    assert 'events/0/word was "z9"' in verify(replace(saved, moves=[first, misreported, *rest]))
    revisions = f"revision 0 of the rules, and this is revision {open_box(saved.game).revision}."
    assert verify(replace(saved, seed="8", revision=0)).endswith(revisions)


def test_the_stored_cards_are_the_ones_played_again():
    saved = read_saved(SAMPLE)
    assert verify(replace(saved, cards=[{**card, "text": None} for card in saved.cards])).startswith("Move ")


def test_cards_that_break_the_rules_are_a_difference_and_no_traceback():
    assert verify(replace(read_saved(SAMPLE), cards=[]))


def test_rewording_an_event_is_no_difference():
    saved = read_saved(SAMPLE)
    reworded = [{**event, "template": "Off went {seat}."} for event in saved.deal.events]
    assert verify(replace(saved, deal=replace(saved.deal, events=reworded))) == ""


def told(template):
    stored = json.loads(SAMPLE.read_text())
    return {"deal": {**stored["deal"], "events": [{**stored["deal"]["events"][0], "template": template}]}}


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"format": "other"}, "is not a saved game"),
        ({"version": 3}, "newer Cardwright"),
        ({"moves": [{"seat": 0}]}, r"move - at \$.moves\[0\]"),
        ({"seed": "soon"}, "damaged"),
        ({"cards": [{}]}, "damaged"),
        ({"deal": {"seat": None, "move": "", "events": [], "changes": []}}, "damaged"),
        (told("{seat.__class__}"), "damaged"),
        (told("{seat:>99999}"), "damaged"),
    ],
)
def test_a_damaged_file_gets_a_plain_message(damage, message):
    with pytest.raises(CardwrightError, match=message):
        from_text(json.dumps(json.loads(SAMPLE.read_text()) | damage).encode(), "game.json")


def test_a_file_that_is_missing_or_cut_short_gets_a_plain_message(tmp_path):
    with pytest.raises(CardwrightError, match="can't be read"):
        read_saved(tmp_path / "none.json")
    with pytest.raises(CardwrightError, match="cut short"):
        from_text(SAMPLE.read_bytes()[:500], "game.json")
