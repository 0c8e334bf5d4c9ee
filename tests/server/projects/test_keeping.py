import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cardwright.server.limits import Limits
from cardwright.server.storage.backups import back_up, restore
from tests.server.designers import MOTH, Tab, png
from tests.server.devices import Browser
from tests.server.guests import serving

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_project_outlasts_a_restart_and_a_backup_with_its_pictures_and_versions(tmp_path):
    with serving(tmp_path / "one") as client:
        ana = Browser(client).become("Ana")
        tab = Tab.start(ana).with_card(**MOTH).with_file("art/moth.png", png())
        assert back_up(tmp_path / "one", tmp_path / "copy").endswith("with 1 project")
    restore(tmp_path / "copy", tmp_path / "two")
    for folder in ("one", "two"):
        with serving(tmp_path / folder) as ana.client:
            again = Tab(ana, tab.id)
            assert again.doc == tab.doc
            assert again.summaries() == ["Added: art/moth.png", "Added: Moon Moth", "Started"]
            assert again.request("GET", f"/files/{tab.doc['files']['art/moth.png']}/moth.png").content == png()


def test_a_save_from_an_older_version_is_refused_and_changes_nothing(tab):
    other = Tab(tab.browser, tab.id)
    tab.with_card(attack="7")
    assert other.offer(title="Mine").status_code == 409
    assert other.load() == tab.doc


def test_a_save_whose_answer_was_lost_can_be_sent_again(tab):
    assert [tab.offer(title="Moths").json() for _ in range(2)] == [{"version": tab.version + 1}] * 2


def test_typing_on_in_one_cell_makes_one_version_and_any_two_can_be_compared(tab):
    first = tab.version
    tab.with_card(attack="1").with_card(attack="12", continues=True).with_card(name="Sun Moth")
    assert tab.summaries()[:3] == [
        "Changed: Sun Moth (name Moon → Sun)",
        "Changed: Moon Moth (attack 6 → 12)",
        "Added: Moon Moth",
    ]
    changes = tab.call("GET", f"/changes?old={first}&new={tab.version}")["changes"]
    assert [(it["part"], it["old"], it["new"]) for it in changes] == [
        ("name", "Moon Moth", "Sun Moth"),
        ("attack", "6", "12"),
    ]
    assert tab.call("GET", f"/versions/{first}")["cards"][0]["cells"]["attack"] == "6"


def test_only_its_players_devices_can_open_it(tab, client):
    bo = Browser(client).become("Bo")
    for method, path in (
        ("GET", ""),
        ("GET", "/export.zip"),
        ("GET", "/cards/moth.svg"),
        ("DELETE", ""),
        ("PUT", "/link"),
    ):
        assert bo.request(method, f"/api/projects/{tab.id}{path}").status_code == 404
    assert bo.call("GET", "/projects") == []
    assert bo.request("GET", f"/workshop/{tab.id}").status_code == 404
    assert Tab(tab.browser.link(Browser(client)), tab.id).doc == tab.doc
    # The cookie alone, as another site's form would send it, changes nothing.
    assert tab.request("DELETE", headers={"Cardwright-Player": ""}).status_code == 401


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"format": 2}, "newer Cardwright"),
        ({"game": "chess"}, "chess"),
        ({"cards": [{"id": "a", "cells": {}}] * 2}, "same id"),
        ({"cards": [{"id": "a", "cells": {"attack": 6}}]}, "damaged"),
        ({"columns": ["name", "name"]}, "name of its own"),
        ({"files": {"../moth.png": "0"}}, "can't hold"),
        ({"files": {"run.py": "0"}}, "can't hold"),
        ({"files": {"moth.png": "0"}}, "hasn't been uploaded"),
    ],
)
def test_a_document_that_makes_no_sense_is_refused(tab, change, reason):
    answer = tab.offer(**change)
    assert answer.status_code == 422 and reason in answer.json()["detail"]
    assert Tab(tab.browser, tab.id).doc == tab.doc


def test_limits_refuse_and_lose_nothing(tmp_path):
    with serving(tmp_path, limits=Limits(projects_a_player=1, project_bytes_a_player=5000)) as client:
        tab = Tab.start(ana := Browser(client).become("Ana"))
        assert ana.request("POST", "/api/projects", json={"kind": "print"}).status_code == 409
        assert tab.request("POST", "/files", content=bytes(5000)).status_code == 413
        assert tab.with_card(**MOTH).load()["cards"][0]["cells"] == MOTH


def test_a_players_download_carries_projects_to_another_server(tab, tmp_path):
    tab.with_file("art/moth.png", png())
    archive = tab.browser.request("GET", "/api/me/archive").content
    with serving(tmp_path / "other", host_password="sesame") as client:
        there = Browser(client)
        assert there.request("POST", "/api/players/archive", content=archive).status_code == 401
        client.headers["Authorization"] = "Bearer sesame"
        there.player = there.request("POST", "/api/players/archive", content=archive).json()["id"]
        moved = Tab(there, there.call("GET", "/projects")[0]["id"])
        assert (moved.doc, moved.summaries()) == (tab.doc, tab.summaries())
        moved.with_card(art="moth.png")
        assert moved.call("GET", "/check")["problems"] == []


def test_a_download_says_what_it_had_no_room_for_and_still_loads(tmp_path):
    with serving(tmp_path, limits=Limits(archive_bytes=1_100_000)) as client:
        tab = Tab.start(ana := Browser(client).become("Ana")).with_card(**MOTH).with_file("big.png", bytes(200_000))
        archive = ana.call("GET", "/me/archive")
        assert archive["projects"][0]["left_out"] == 1
        ana.player = ana.call("POST", "/players/archive", **archive)["id"]
        assert Tab(ana, ana.call("GET", "/projects")[0]["id"]).doc == tab.doc | {"files": {}}


def test_a_damaged_download_makes_no_player(ana, tab):
    archive = ana.call("GET", "/me/archive")
    archive["projects"][0]["versions"][-1]["document"] = "AAAA"
    assert ana.request("POST", "/api/players/archive", json=archive).status_code == 422
    assert len(ana.call("GET", "/me")["players"]) == 1


def test_deleting_a_player_leaves_nothing_of_their_projects(tab, tmp_path):
    tab.with_file("art/moth.png", png()).browser.call("DELETE", "/me")
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as db:
        for table in ("projects", "project_versions", "project_files"):
            assert db.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)


def test_a_stored_project_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "tables.sqlite3")) as db:
        db.executescript((SAMPLES / "tables-3.sql").read_text(encoding="utf-8"))
    expected = json.loads((SAMPLES / "project-1.json").read_bytes())
    with serving(tmp_path) as client:
        projects = client.app.state.studio.projects
        [project] = projects.select("true")
        snapshot = client.app.state.studio.snapshot(project)
        assert snapshot.document.title == expected["title"]
        assert [card.cells for card in snapshot.document.cards] == [card["cells"] for card in expected["cards"]]
        assert snapshot.playing()[1][-1].word("picture").startswith("data:image/")
        assert len(projects.versions(project.id)) == 4
        tab = Tab.start(Browser(client).become("Ana"))
        assert tab.save(**expected | {"files": {}}).load() == expected | {"files": {}}
