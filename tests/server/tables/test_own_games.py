"""A host's own rulebooks at the table."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardwright.cli.serve import read_games
from cardwright.server.storage.database import FILE_NAME
from cardwright.server.tables import match
from tests.rulebooks.copies import copy_of, edit
from tests.server.guests import Guest, party, play_out, serving, whose_move


@pytest.fixture
def folder(tmp_path):
    folder = copy_of("high-water", tmp_path)
    edit(folder, "starts at 2", "starts at 1")
    return folder


def test_the_hosts_games_lead_the_list_and_the_boxed_games_lead_the_rest(tmp_path, folder):
    with serving(tmp_path / "data", own_games=read_games([folder, folder / "rules.md"])) as client:
        games = client.get("/api/games").json()
    assert [game["name"] for game in games[:2]] == ["high-water", "high-water-2"]
    assert [game["shelf"] for game in games] == ["own"] * 2 + ["boxed"] * 4 + ["more"] * (len(games) - 6)
    assert len({game["name"] for game in games}) == len(games)


def test_a_table_keeps_its_rules_through_a_restart_a_rematch_and_a_replay(tmp_path, folder):
    with serving(tmp_path / "data", own_games=read_games([folder])) as client:
        guests = party(client, "high-water")
        whose_move(guests).play()
    shutil.rmtree(folder)
    with serving(tmp_path / "data") as client:
        guests = [guest.at(client) for guest in guests]
        seen = guests[0].look()
        assert (seen["table"]["status"], seen["view"]["facts"]["p0.sandbags"]) == ("playing", 1)
        assert party(client, "high-water")[0].look()["view"]["facts"]["p0.sandbags"] == 2
        assert "starts at 1" in client.get(seen["table"]["rules"]).text
        play_out(guests)
        again = guests[0].ask("POST", "/rematch").json()["id"]
        assert Guest(client, again, guests[0].token).look()["table"]["rules"] == seen["table"]["rules"]
        record = guests[0].ask("GET", "/record").content
    with serving(tmp_path / "elsewhere") as client:
        replay = client.post("/api/replays", content=record).raise_for_status().json()
        assert "starts at 1" in client.get(replay["rules"]).text


def test_a_request_cannot_name_a_folder(client, folder, monkeypatch):
    monkeypatch.chdir(folder.rename(folder.with_name("mine")).parent)
    assert client.post("/api/tables", json={"game": "mine"}).status_code == 422
    assert client.get("/rules/mine").status_code == 404


def test_a_stored_table_of_a_version_1_rulebook_still_plays(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((Path(__file__).parents[1] / "samples" / "tables-rulebook-1.sql").read_text(encoding="utf-8"))
        [table] = db.execute("SELECT id FROM tables").fetchone()
    with serving(tmp_path) as client:
        ana = Guest(client, table, "sample-token")
        assert (ana.look()["table"]["title"], ana.look()["table"]["status"]) == ("Masked Ball", "playing")
        assert play_out([ana])["table"]["status"] == "over"


def test_a_hint_is_a_legal_move_of_the_tables_own_rules_even_amid_a_cards_text(tmp_path):
    folder = copy_of("lantern-court", tmp_path)
    edit(folder, "Gossip,5", "Gossip,90")
    with serving(tmp_path / "data", own_games=read_games([folder])) as client:
        guest = whose_move(party(client, "lantern-court"))
        seen = guest.play("play Gossip")
        hint = guest.ask("GET", "/hint").json()
        assert hint["step"] == seen["step"] and hint["move"] in seen["moves"] and hint["move"].startswith("name ")


def test_a_move_of_a_rulebook_is_taken_back_unless_it_showed_a_card(tmp_path):
    folder = copy_of("market-day", tmp_path)
    edit(folder, "- **Buy:**", "- **Beg:** Gain 1 coin. Choose one: gain 1 ribbon; or draw a card.\n- **Buy:**")
    with serving(tmp_path / "data", own_games=read_games([folder])) as client:
        guest = whose_move(party(client, "market-day"))
        before = guest.look()
        guest.play("beg")
        step = guest.play("choose option 1")["step"]
        after = guest.ask("POST", "/take-back", step=step, whole=True).json()
        assert (after["view"], after["moves"]) == (before["view"], before["moves"])
        guest.play("beg")
        assert guest.play("choose option 2")["table"]["why_no_take_back"] == match.SHOWN
