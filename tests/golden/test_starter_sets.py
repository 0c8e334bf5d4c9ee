"""Tuning a starter set changes little, and nothing that was stored with the old one."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardwright.catalogue.games import starter_set
from cardwright.records.saved import from_text, read_saved
from cardwright.records.verify import verify
from cardwright.server.storage import database
from tests.golden.released import released_set
from tests.server.guests import Guest, play_out, serving

HERE = Path(__file__).parent
TUNABLE = ("attack", "defense", "cost", "worth", "power", "decks", "rarity")


def but_for_tuning(faces):
    """A creature whose text could be replayed each turn was barred from retreating."""
    texts = [re.sub(r"(\d+|a) cards?|\d+", "N", it.word("text")).removesuffix(" This can't retreat.") for it in faces]
    return [face.columns | dict.fromkeys(TUNABLE) | {"text": text} for face, text in zip(faces, texts, strict=True)]


def numbers(faces):
    return [[face.columns.get(name) for name in ("text", *TUNABLE[:-1])] for face in faces]


@pytest.mark.parametrize("name", ["sonic-boom", "monster-fighters", "mosh-pit", "monster-mash"])
def test_a_starter_set_has_the_releases_cards_in_their_order_and_counts(name):
    assert but_for_tuning(starter_set(name)) == but_for_tuning(released_set(name))


def test_a_game_that_the_release_saved_replays_with_the_cards_that_it_had():
    saved = read_saved(HERE.parent / "records" / "samples" / "monster-fighters-1.json")
    assert numbers(saved.build().setup.faces) == numbers(released_set(saved.game)) != numbers(starter_set(saved.game))
    assert verify(saved) == ""


def test_a_table_that_the_release_stored_goes_on_with_the_cards_and_decks_that_it_had(tmp_path):
    with closing(sqlite3.connect(tmp_path / database.FILE_NAME)) as db:
        db.executescript((HERE / "612749b" / "sonic-boom-table.sql").read_text(encoding="utf-8"))
        [table] = db.execute("SELECT id FROM tables").fetchone()
    with serving(tmp_path) as client:
        guests = [Guest(client, table, token) for token in ("sample-ana", "sample-bo")]
        assert play_out(guests)["table"]["status"] == "over"
        saved = from_text(guests[0].ask("GET", "/record").raise_for_status().content, "the record")
    assert numbers(saved.build().setup.faces) == numbers(released_set(saved.game)) != numbers(starter_set(saved.game))
    assert verify(saved) == ""
