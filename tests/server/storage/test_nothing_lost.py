import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cardwright import CardwrightError
from cardwright.catalogue.games import built_in, open_box
from cardwright.server.limits import Limits
from cardwright.server.storage import database
from cardwright.server.tables import autoplay
from tests.server.dare import DareNarrator, DareState
from tests.server.guests import Guest, eventually, join, open_table, party, play_out, serving, update_where

KILLS = Path(__file__).parents[3] / "benchmarks" / "table_kills.py"
SAMPLES = Path(__file__).parents[1] / "samples"


def knowledge(guest):
    """All of the payload but who is connected."""
    seen = guest.look()
    return {**seen, "table": {**seen["table"], "seats": [seat["name"] for seat in seen["table"]["seats"]]}}


def fill_disk(client):
    """SQLite then fails as it does on a full disk, for any write that needs another page."""
    db = client.app.state.registry.services.store.db
    db.execute("PRAGMA max_page_count = 1")
    return lambda: db.execute("PRAGMA max_page_count = 1000000")


def test_a_restart_returns_every_seat_to_the_same_knowledge(tmp_path, dare):
    with serving(tmp_path) as client:
        ana, bo = party(client, dare)
        waiting = join(client, open_table(client))
        for move in ("draw", "boast", "boast"):
            step = ana.play(move)["step"]
        ana.ask("POST", "/take-back", step=step).raise_for_status()
        guests = [ana, bo, ana.spectator, waiting]
        before = [knowledge(guest) for guest in guests]
    with serving(tmp_path) as client:
        assert [knowledge(guest.at(client)) for guest in guests] == before
        ana = ana.at(client)
        assert ana.send(step - 1, "boast").json()["view"]["scores"] == [1, 0]
        assert ana.ask("POST", "/take-back", step=step + 1).json()["step"] == step + 2


def test_bots_carry_on_after_a_restart(tmp_path):
    with serving(tmp_path, pace=1000) as client:
        browser = {"Origin": "http://localhost"}
        opened = client.post("/api/tables", json={"game": "mosh-pit", "bots": ["easy"] * 2}, headers=browser)
        table = Guest(client, opened.json()["id"])
        assert len(table.look()["events"]) == 1
    with serving(tmp_path) as client:
        assert table.at(client).wait_for(lambda seen: seen["over"])["table"]["status"] == "over"


def test_no_acknowledged_move_is_lost_to_kill_9():
    command = [sys.executable, KILLS, "--kills", "2", "--games", "mosh-pit"]
    run = subprocess.run(command, capture_output=True, text=True, timeout=200)
    assert re.search(r" [1-9]\d* acknowledged moves: none lost", run.stdout), run.stderr


def test_a_full_disk_refuses_the_move_and_says_so_and_it_can_be_made_later(tmp_path, dare):
    with serving(tmp_path) as client:
        ana, _ = party(client, dare)
        make_room = fill_disk(client)
        for _ in range(1000):
            before = ana.look()
            if (answer := ana.send(before["step"], "boast")).status_code != 200:
                break
        assert answer.status_code == 507
        assert answer.json()["detail"].startswith("The server's disk is full, so that was not done.")
        assert ana.look() == before
        assert 507 in {client.post("/api/tables", json={"game": dare}).status_code for _ in range(20)}
        make_room()
        after = ana.send(before["step"], "boast").json()["view"]
        assert after["scores"][0] == before["view"]["scores"][0] + 1
    with serving(tmp_path) as client:
        assert ana.at(client).look()["view"] == after


def test_bots_wait_out_a_full_disk(client, monkeypatch, caplog):
    monkeypatch.setattr(autoplay, "RETRY_SECONDS", 0.01)
    [ana] = party(client, bots=["easy"], options={"mode": "match", "target": 30})
    ana.wait_for(lambda seen: seen["moves"])
    make_room = fill_disk(client)
    ana.ask("PUT", "/seats/0/stand-in").raise_for_status()
    eventually(lambda: "disk is full" in caplog.text)
    assert ana.look()["table"]["status"] == "playing"
    make_room()
    assert ana.wait_for(lambda seen: seen["over"])["table"]["status"] == "over"


def test_a_fault_in_one_game_stops_that_table_alone_and_keeps_its_record(tmp_path, dare):
    with serving(tmp_path) as client:
        ana, bo = party(client, dare)
        others = party(client)
        for guest, move in ((ana, "boast"), (ana, "pass"), (bo, "pass")):
            guest.play(move)
        with bo.socket() as socket:
            answer = ana.send(ana.look()["step"], "trip")
            seen = update_where(socket, lambda seen: seen["over"])
        assert answer.status_code == 500
        assert "secret" not in answer.text + str(seen)
        assert (seen["table"]["status"], seen["view"]["scores"], seen["moves"]) == ("stopped", [1, 0], [])
        assert play_out(others)["table"]["status"] == "over"
    with serving(tmp_path) as client:
        ana = ana.at(client)
        assert ana.look()["table"]["status"] == "stopped"
        assert [played["move"] for played in ana.ask("GET", "/record").json()["moves"]] == ["boast", "pass", "pass"]
        assert ana.ask("POST", "/rematch").status_code == 200


@pytest.mark.parametrize(("kind", "method"), [(DareState, "deal"), (DareNarrator, "offer"), (DareState, "moves")])
def test_a_fault_anywhere_in_a_games_code_stops_its_table(client, dare, monkeypatch, kind, method):
    monkeypatch.setattr(kind, method, lambda *_: 1 / 0)
    ana, _ = party(client, dare)
    assert ana.look()["table"]["status"] == "stopped"
    assert "has been stopped" in ana.send(1, "pass").json()["detail"]


@pytest.mark.parametrize(
    ("rule", "correction", "difference"),
    [
        ("boast_worth", 2, "Move 2 (p0: boast) differs: view/scores/0 was 1 and is now 2."),
        ("moves", lambda state, seat: [0, 2], "Move 2 (p0: boast) is not legal"),
    ],
)
def test_after_a_change_of_rules_a_table_opens_whole_but_read_only(
    tmp_path, dare, monkeypatch, rule, correction, difference
):
    with serving(tmp_path) as client:
        ana, _ = party(client, dare)
        untouched, _ = party(client, dare)
        for move in ("draw", "boast", "pass"):
            ana.play(move)
        before = ana.look()
    with monkeypatch.context() as corrected:
        corrected.setattr(DareState, rule, correction)
        with serving(tmp_path) as client:
            ana = ana.at(client)
            seen = ana.look()
            assert (seen["table"]["status"], seen["over"], seen["moves"]) == ("read-only", True, [])
            assert difference in seen["table"]["why"]
            assert (seen["view"]["scores"], seen["events"]) == ([1, 0], before["events"])
            assert seen["view"]["zones"]["p0.hand"] == before["view"]["zones"]["p0.hand"]
            assert ana.send(seen["step"], "pass").status_code == 409
            assert len(ana.ask("GET", "/replay").json()["frames"]) == 4
            assert Guest(client, ana.ask("POST", "/rematch").json()["id"], ana.token).look()["moves"]
            assert untouched.at(client).look()["table"]["status"] == "playing"
    # Its secrets have been shown, so going back to the old rules doesn't bring it back to life.
    with serving(tmp_path) as client:
        assert ana.at(client).look()["table"]["status"] == "read-only"


def test_a_table_waits_for_a_game_whose_package_is_broken(tmp_path, dare, monkeypatch):
    with serving(tmp_path) as client:
        ana, _ = party(client, dare)
    with serving(tmp_path) as client:
        with monkeypatch.context() as broken:
            broken.setitem(built_in(), dare, "no.such.module")
            open_box.cache_clear()
            assert "The game is kept" in ana.at(client).ask("GET").json()["detail"]
        assert ana.at(client).look()["moves"]


def test_idle_tables_leave_memory_and_come_back_the_same(tmp_path, dare):
    with serving(tmp_path, limits=Limits(idle_seconds=0)) as client:
        registry = client.app.state.registry
        (idle, _), (watched, _) = party(client, dare), party(client, dare)
        idle.play("draw")
        before = knowledge(idle)
        with watched.socket() as socket:
            update_where(socket)
            eventually(lambda: list(registry.tables) == [watched.table])
        assert knowledge(idle) == before


@pytest.mark.parametrize("version", range(1, len(database.MIGRATIONS) + 1))
def test_a_database_of_each_version_still_opens(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / database.FILE_NAME)) as db:
        db.executescript((SAMPLES / f"tables-{version}.sql").read_text(encoding="utf-8"))
        [table] = db.execute("SELECT id FROM tables").fetchone()
    with serving(tmp_path) as client:
        ana = Guest(client, table, "sample-token")
        seen = ana.look()
        assert [seat["name"] for seat in seen["table"]["seats"]] == ["Ana", "Bolt"]
        assert (seen["table"]["status"], seen["view"]["prompt"]) == ("playing", "Flip any face-down card.")
        assert play_out([ana])["table"]["status"] == "over"


def test_a_migration_runs_once_and_whole_or_not_at_all(tmp_path, monkeypatch):
    with serving(tmp_path) as client:
        ana = join(client, open_table(client))
    released, addition = database.MIGRATIONS, "CREATE TABLE extra (id);"
    monkeypatch.setattr(database, "MIGRATIONS", (*released, f"{addition} DELETE FROM tables; SELECT nonsense;"))
    with pytest.raises(CardwrightError):
        database.Store(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", (*released, addition))
    for _ in range(2):
        with serving(tmp_path) as client:
            assert ana.at(client).look()["table"]["seat"] == 0
    monkeypatch.undo()
    with pytest.raises(CardwrightError, match="from a newer Cardwright"):
        database.Store(tmp_path)


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    shutil.copy(__file__, tmp_path / database.FILE_NAME)
    with pytest.raises(CardwrightError, match="Choose another folder with --data"):
        database.Store(tmp_path)
    assert (tmp_path / database.FILE_NAME).read_bytes() == Path(__file__).read_bytes()


def test_only_old_lobbies_are_ever_deleted(tmp_path, monkeypatch):
    with serving(tmp_path) as client:
        lobby, (ana, _) = join(client, open_table(client)), party(client)
    monkeypatch.setattr(database, "LOBBY_DAYS", -1)
    with serving(tmp_path) as client:
        assert [guest.at(client).ask("GET").status_code for guest in (lobby, ana)] == [404, 200]
