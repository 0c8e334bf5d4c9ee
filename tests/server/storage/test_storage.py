import asyncio
import logging
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cardwright import CardwrightError
from cardwright.catalogue.games import open_box, read_set
from cardwright.records.saved import from_text
from cardwright.records.verify import verify
from cardwright.server.storage import card_sets, database, folder
from cardwright.server.storage.database import FILE_NAME, Store
from tests.server.guests import PATIENCE, eventually, party, serving, whose_move

PAGE = 4096


def store_of(client):
    return client.app.state.registry.services.store


def edit(data, script):
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        db.executescript(script)


def test_a_folder_takes_one_server_at_a_time(tmp_path, dare, monkeypatch):
    monkeypatch.setattr(folder, "PATIENCE_SECONDS", 0)
    with serving(tmp_path) as client:
        ana, _ = party(client, dare)
        with pytest.raises(CardwrightError, match="already running"):
            Store(tmp_path)
        ana.play("boast")
    with serving(tmp_path) as client:
        assert ana.at(client).look()["view"]["scores"] == [1, 0]


def test_a_damaged_page_is_named_and_other_tables_play_on(tmp_path, dare, caplog):
    with serving(tmp_path) as client:
        hurt, _ = party(client, dare)
        for _ in range(40):
            hurt.play("boast")
        whole, _ = party(client, dare)
    content = (tmp_path / FILE_NAME).read_bytes()
    start = content.index(b'{"op":"replace","path":"/scores/0","value":15}') // PAGE * PAGE
    (tmp_path / FILE_NAME).write_bytes(content[:start] + b"\xff" * PAGE + content[start + PAGE :])
    with serving(tmp_path) as client, caplog.at_level(logging.ERROR):
        answer = hurt.at(client).ask("GET")
        assert (answer.status_code, "database is damaged" in answer.json()["detail"]) == (503, True)
        assert "database is damaged" in client.get(f"/t/{hurt.table}").text
        assert whole.at(client).play("boast")["view"]["scores"] == [1, 0]
    assert len(caplog.records) == 1
    (tmp_path / FILE_NAME).write_bytes(content)
    with serving(tmp_path) as client:
        assert hurt.at(client).play("boast")["view"]["scores"] == [41, 0]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET plan = x'00ff'",
        "UPDATE tables SET plan = '{}'",
        "UPDATE journal SET outcome = substr(outcome, 9)",
        "UPDATE journal SET move = CAST(x'ff' AS TEXT) WHERE number = 1",
        "DELETE FROM journal WHERE number = 1",
        "UPDATE card_sets SET cards = CAST(replace(cards, 'name', 'nome') AS BLOB)",
    ],
)
def test_damage_that_sqlite_cannot_see_is_not_taken_for_a_change_of_rules(tmp_path, dare, damage):
    with serving(tmp_path) as client:
        ana, _ = party(client, dare)
        ana.play("boast"), ana.play("boast")
    edit(tmp_path, damage)
    with serving(tmp_path) as client:
        assert "database is damaged" in ana.at(client).ask("GET").json()["detail"]
        assert not store_of(client).value("SELECT count(*) FROM tables WHERE plan LIKE '%read-only%'")
        assert party(client, dare)[0].play("boast")


def test_a_read_only_database_says_so_and_can_still_be_watched(client, dare):
    ana, _ = party(client, dare)
    store_of(client).db.execute("PRAGMA query_only = ON")
    detail = ana.send(1, "boast").json()["detail"]
    assert "is read-only" in detail and "room" not in detail
    assert ana.look()["view"]["scores"] == [0, 0]


def test_a_database_that_another_program_has_locked_says_so(client, tmp_path, dare):
    ana, _ = party(client, dare)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ana.send(1, "boast").json()["detail"].startswith("Another program has locked")
    assert ana.send(1, "boast").status_code == 200


def test_moves_are_synced_soon_with_no_second_connection_and_without_holding_up_the_next(tmp_path, dare, monkeypatch):
    synced, go_on, real_sync = [], threading.Event(), database.sync

    def slow_sync(path):
        real_sync(path)
        synced.append(path.name)
        go_on.wait(PATIENCE)

    monkeypatch.setattr("cardwright.server.tables.registry.HOUSEKEEPING_SECONDS", 0.01)
    monkeypatch.setattr(database, "sync", slow_sync)
    with serving(tmp_path) as client:
        monkeypatch.delattr(sqlite3, "connect")
        ana, _ = party(client, dare)
        assert eventually(lambda: synced) == [f"{FILE_NAME}-wal"]
        ana.play("boast")
        assert store_of(client).unflushed
        go_on.set()
        eventually(lambda: len(synced) == 2)


def test_others_play_while_a_table_reopens_and_it_is_reopened_once(tmp_path, dare, monkeypatch):
    with serving(tmp_path) as client:
        (slow, _), (quick, _) = party(client), party(client, dare)
    loads, go_on, faces_from = [], threading.Event(), card_sets.faces_from

    def slowly(box, rows):
        if box.name != dare:
            loads.append(asyncio._get_running_loop())
            assert go_on.wait(PATIENCE)
        return faces_from(box, rows)

    monkeypatch.setattr(card_sets, "faces_from", slowly)
    with serving(tmp_path) as client, ThreadPoolExecutor() as pool:
        looks = [pool.submit(slow.at(client).look) for _ in range(3)]
        eventually(lambda: loads)
        assert quick.at(client).play("boast")["view"]["scores"] == [1, 0]
        assert not any(look.done() for look in looks)
        go_on.set()
        assert [look.result()["table"]["status"] for look in looks] == ["playing"] * 3
    assert loads == [None]


def test_a_stopped_table_shows_the_same_before_and_after_a_restart(tmp_path, dare):
    with serving(tmp_path) as client:
        ana, bo = party(client, dare)
        ana.play("draw"), ana.play("boast")
        ana.ask("POST", "/take-back", step=3).raise_for_status()
        ana.play("pass"), bo.play("pass")
        assert ana.send(ana.look()["step"], "trip").status_code == 500
        before = bo.look()
    with serving(tmp_path) as client:
        after = bo.at(client).look()
    assert (after["view"], after["events"]) == (before["view"], before["events"])


def test_a_table_reopens_though_the_first_release_gave_two_of_its_moves_one_text(tmp_path):
    rows = [f"K{n // 2}{' as shield' * (n % 2)},creature,human,{n + 1},5," for n in range(26)]
    rows += [f"Chaos {n},chaos,,,,Draw a card." for n in range(5)]
    (tmp_path / "knights.csv").write_text("\n".join(["name,type,species,attack,defense,text", *rows]))
    knights = read_set(open_box("sonic-boom"), tmp_path / "knights.csv")
    with serving(tmp_path, own_cards={"sonic-boom": knights}) as client:
        guests = party(client, "sonic-boom")
        while True:
            mover = whose_move(guests)
            moves = mover.look()["moves"]
            alike = [move for move in moves if move.endswith("(2)")]
            before = mover.play(alike[0] if alike else "end" if "end" in moves else moves[0])
            if alike:
                break
    edit(tmp_path, "UPDATE journal SET move = replace(move, ' (2)', '')")
    with serving(tmp_path) as client:
        mover = mover.at(client)
        assert (mover.look()["table"]["status"], mover.look()["view"]) == ("playing", before["view"])
        mover.ask("POST", "/resign").raise_for_status()
        assert verify(from_text(mover.ask("GET", "/record").content, "The record")) == ""
