import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from cardwright.catalogue.games import built_in
from cardwright.server.storage import folder
from tests.cli.running import cardwright
from tests.server.devices import Browser
from tests.server.guests import Guest, eventually, join, open_table, party, play_out, serving, whose_move

RELEASED = Path(__file__).parents[1] / "server" / "samples" / "tables-1.sql"


@pytest.fixture
def dare(monkeypatch):
    monkeypatch.setitem(built_in(), "dare", "tests.server.dare")
    return "dare"


def test_a_backup_made_during_play_restores_the_game_and_its_players(tmp_path, dare, monkeypatch):
    data, file, boasts, stop = tmp_path / "data #1", tmp_path / "backups" / "monday", [], threading.Event()
    monkeypatch.setattr(folder, "PATIENCE_SECONDS", 0)
    with serving(data) as client:
        ana, table = Browser(client).become("Ana"), open_table(client, dare)
        seat, bo = ana.sit(table), join(client, table, "Bo")
        ana.keep_deck("Mine", ["Minotaur"])

        def keep_playing():
            while not stop.is_set():
                boasts.append(bo.play("boast"))

        playing = threading.Thread(target=keep_playing)
        playing.start()
        before = eventually(lambda: len(boasts))
        outcome = cardwright("backup", file, "--data", data)
        stop.set(), playing.join()
        assert outcome.out.startswith("Backed up 1 table and 1 player")
        assert "Stop it first" in cardwright("restore", file, "--data", data).err
        seat.ask("POST", "/resign").raise_for_status()
    assert [path.name for path in file.parent.iterdir()] == ["monday"]
    for place in (data, tmp_path / "new"):
        assert cardwright("restore", file, "--data", place).code == 0
        with serving(place) as ana.client:
            assert before <= seat.play("boast")["view"]["scores"][1] <= len(boasts)
            assert ana.call("GET", "/me")["decks"]["sonic-boom"][0]["name"] == "Mine"
    with serving(next(data.glob("replaced-*"))) as client:
        assert bo.at(client).look()["over"]


def test_a_restored_game_stands_as_it_did_and_is_played_to_its_end(tmp_path):
    with serving(tmp_path / "old") as client:
        guests = party(client)
        for _ in range(3):
            whose_move(guests).play()
        views = [guest.look()["view"] for guest in guests]
        assert cardwright("backup", tmp_path / "copy", "--data", tmp_path / "old").code == 0
        whose_move(guests).play()
    assert cardwright("restore", tmp_path / "copy", "--data", tmp_path / "new").code == 0
    with serving(tmp_path / "new") as client:
        guests = [guest.at(client) for guest in guests]
        assert [guest.look()["view"] for guest in guests] == views
        assert play_out(guests)["table"]["status"] == "over"
        (tmp_path / "game.json").write_bytes(guests[0].ask("GET", "/record").content)
    assert cardwright("replay", tmp_path / "game.json").code == 0


def test_a_released_database_is_backed_up_unchanged_and_migrates_once_restored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as db:
        db.executescript(RELEASED.read_text(encoding="utf-8"))
        [table] = db.execute("SELECT id FROM tables").fetchone()
        assert cardwright("backup", tmp_path / "copy", "--data", tmp_path).code == 0
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    assert cardwright("restore", tmp_path / "copy", "--data", tmp_path / "new").code == 0
    with serving(tmp_path / "new") as client:
        assert Guest(client, table, "sample-token").play()["table"]["status"] == "playing"


def test_no_slip_overwrites_or_replaces_anything(tmp_path):
    data, notes, cut = tmp_path / "data", tmp_path / "notes.txt", tmp_path / "cut"
    with serving(data) as client:
        open_table(client)
    database = (data / "tables.sqlite3").read_bytes()
    notes.write_text("Buy sleeves.")
    cut.write_bytes(database[:-4096] + b"\xff" * 4096)
    for command, file in (("backup", notes), ("backup", data / "tables.sqlite3"), ("restore", notes), ("restore", cut)):
        assert cardwright(command, file, "--data", data).code == 1
    cut.write_bytes(database[:-100])
    assert "lost its end" in cardwright("restore", cut, "--data", data).err
    assert "no tables" in cardwright("backup", tmp_path / "copy", "--data", tmp_path / "wrong").err
    assert (notes.read_text(), (data / "tables.sqlite3").read_bytes()) == ("Buy sleeves.", database)
    assert not list(tmp_path.rglob("*.partial"))
