"""Revision 2 changed where an Amethyst may go (MF28). Games begun under revision 1 keep to it."""

from dataclasses import replace
from pathlib import Path

from cardwright.catalogue.games import open_box
from cardwright.records.recorder import Recorder
from cardwright.records.saved import read_saved
from cardwright.records.verify import verify
from tests.server.guests import party, serving

# Saved by the last release of revision 1. Its last move covers an empty spot.
SAMPLE = Path(__file__).parents[3] / "records" / "samples" / "monster-fighters-1.json"


def test_a_game_saved_under_revision_1_verifies_by_it_alone():
    saved = read_saved(SAMPLE)
    assert verify(saved) == ""
    assert "(p0: cover 6) is not legal" in verify(replace(saved, revision=2))


def test_a_game_that_goes_on_from_one_is_saved_under_revision_1_too():
    saved = read_saved(SAMPLE)
    assert Recorder(saved.build(), int(saved.seed)).saved().revision == 1


def test_a_stored_table_keeps_its_revision_and_a_new_one_has_the_latest(tmp_path, monkeypatch):
    with monkeypatch.context() as earlier, serving(tmp_path) as client:
        earlier.setitem(vars(open_box("monster-fighters")), "revision", 1)
        old = party(client, "monster-fighters")[0].table
    with serving(tmp_path) as client:
        new = party(client, "monster-fighters")[0].table
        tables = [client.portal.call(client.app.state.registry.find, each) for each in (old, new)]
        assert [table.game.setup.revision for table in tables] == [1, 2]
