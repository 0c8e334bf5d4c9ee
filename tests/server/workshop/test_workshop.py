import gc
import os
import threading
import time

import pypdfium2
import pytest

from cardwright.server.workshop import jobs
from tests.server.guests import serving
from tests.sheets.making import SAMPLES, picture, zipped

SETS = "/api/workshop/sets"


@pytest.fixture
def client(tmp_path):
    with serving(tmp_path) as client:
        yield client


@pytest.fixture
def pit(client):
    return client.get("/api/workshop/starters/mosh-pit.csv").text


def upload(client, data, **query):
    return client.post(SETS, content=data, params=query).raise_for_status().json()


def finished(client, address):
    while (report := client.get(f"{address}/report").json())["running"]:
        time.sleep(0.02)
    return report


def test_a_downloaded_starter_set_is_recognised_and_playable(client):
    read = upload(client, client.get("/api/workshop/starters/mosh-pit.xlsx").content)
    assert (read["game"]["name"], read["playable"], len(read["cards"])) == ("mosh-pit", True, 9)
    assert "Roadie" in client.get(f"{read['address']}/6.svg").text


def test_tabs_and_hidden_rows_can_be_chosen(client):
    book = (SAMPLES / "own-formats.xlsx").read_bytes()
    usual, kept, other = upload(client, book), upload(client, book, hidden_rows=True), upload(client, book, tab="Stats")
    assert [[tab["read"] for tab in read["tabs"]] for read in (usual, other)] == [[True, False], [False, True]]
    assert (usual["has_hidden_rows"], len(usual["cards"]), len(kept["cards"])) == (True, 2, 3)
    assert sum("tick the box above" in note for note in usual["notes"]) == 2


def test_cards_are_shown_and_printed_in_our_layouts_and_no_other_files(client, tmp_path):
    address = upload(client, (SAMPLES / "own-markup.csv").read_bytes())["address"]
    look = {"layout": "classic", "size": "tarot", "landscape": True}
    assert 'viewBox="0 0 475 275"' in client.get(f"{address}/0.svg", params=look).text
    pdf = client.post(f"{address}/pdf", json={**look, "paper": "card"}).content
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == (360, 216)
    (tmp_path / "front.svg").write_text('<svg viewBox="0 0 250 350"/>')
    assert client.get(f"{address}/0.svg", params={"layout": str(tmp_path)}).status_code == 422


def test_a_faulty_sheet_shows_its_faults_and_cant_be_used(client):
    read = upload(client, (SAMPLES / "faulty.csv").read_bytes())
    assert [fault["cell"] for fault in read["faults"]] == ["B2", "D3", "F4", "A6"]
    for use in ("table", "pdf", "report"):
        refused = client.post(f"{read['address']}/{use}", json={"games": 100})
        assert (refused.status_code, "B2" in refused.json()["detail"]) == (422, True)


def test_a_table_keeps_its_pictures_and_blanks_across_a_restart(tmp_path, client, pit):
    sheet = pit.replace("Swap two adjacent cards.,They came for the drum solo.,", "Levitate.,,jaguar.png")
    read = upload(client, zipped({"pit.csv": sheet, "jaguar.png": picture()}), draft=True)
    with serving(tmp_path / "other") as first:
        address = upload(first, zipped({"pit.csv": sheet, "jaguar.png": picture()}), draft=True)["address"]
        table = first.post(f"{address}/table", json={"players": 3, "bots": ["easy"] * 2}).json()["id"]
        first.post(f"/api/tables/{table}/seats", json={"name": "Ana"})
    with serving(tmp_path / "other") as second:
        seen = second.get(f"/api/tables/{table}").json()
        assert seen["view"]["players"] == 3
        drawn = second.get(f"{seen['table']['faces']}/0.svg").text
    assert "data:image/png" in drawn
    assert drawn == client.get(f"{read['address']}/0.svg").text


def test_a_sheet_with_no_game_prints_but_doesnt_play(client):
    read = upload(client, "name,mana,qty\nImp,2,3\n")
    assert (read["game"], read["printable"], read["playable"]) == (None, True, False)
    assert client.post(f"{read['address']}/pdf", json={}).content.startswith(b"%PDF")
    assert client.post(f"{read['address']}/table", json={}).status_code == 422
    too_many = upload(client, "name,qty\nImp,999\nOgre,2\n")["address"]
    assert "1,000 cards" in client.post(f"{too_many}/pdf", json={}).json()["detail"]


def test_one_report_runs_at_a_time_and_stopping_it_keeps_what_was_played(client, pit, monkeypatch):
    started = threading.Event()

    def run_report(game, games, progress, cancelled):
        progress(7)
        started.set()
        while not cancelled():
            time.sleep(0.005)
        return "<p>Seven games</p>"

    monkeypatch.setattr("cardwright.lab.report.run_report", run_report)
    address, other = upload(client, pit)["address"], upload(client, pit)["address"]
    assert client.post(f"{address}/report", json={"games": 10**9}).status_code == 422
    client.post(f"{address}/report", json={"games": 500})
    assert started.wait(30)
    assert client.get(f"{address}/report").json() == {"running": True, "played": 7, "games": 500, "problem": ""}
    assert client.post(f"{other}/report", json={"games": 500}).status_code == 429
    client.delete(f"{address}/report")
    finished(client, address)
    page = client.get(f"{address}/report.html")
    assert (page.text, "sandbox" in page.headers["content-security-policy"]) == ("<p>Seven games</p>", True)
    # This one is still running when the server closes, which must stop it.
    assert client.post(f"{other}/report", json={"games": 500}).status_code == 200


def test_only_the_latest_sets_are_kept(client):
    first, second, *_ = (upload(client, "name,cost\nImp,1")["address"] for _ in range(jobs.SETS_KEPT + 1))
    assert "Choose the file again" in client.get(f"{first}/0.svg").json()["detail"]
    assert client.get(f"{second}/0.svg").status_code == 200


def test_a_full_line_turns_an_upload_away(client, monkeypatch):
    monkeypatch.setattr(jobs, "TASKS_AT_ONCE", 1)
    with client.app.state.jobs.place_in_line("127.0.0.1"):
        assert client.post(SETS, content="name,cost\nImp,1").status_code == 429
    assert client.post(SETS, content=b"\x00\x01" * 99).status_code == 422
    assert client.post(SETS, content="name,cost\nImp,1").status_code == 200


def test_another_games_sheet_is_shown_and_printed_whole(client):
    read = upload(client, (SAMPLES / "own-like-ours.csv").read_bytes())
    assert (read["game"], read["faults"], sum(card["count"] for card in read["cards"])) == (None, [], 9)
    assert client.post(f"{read['address']}/pdf", json={}).content.startswith(b"%PDF")


def test_a_large_upload_waits_on_disk_until_later_ones_need_the_room(client, monkeypatch):
    large = zipped({"a.csv": "name,art\nImp,a.png\n", "art/a.png": picture(), "raw.bin": os.urandom(6_000_000)})
    monkeypatch.setattr(jobs, "BYTES_KEPT", 10_000_000)
    first = upload(client, large)["address"]
    file = client.app.state.jobs.find(first.rpartition("/")[2]).received.path
    assert client.post(f"{first}/pdf", json={}).content.count(b"/Image") > 0
    upload(client, large)
    gc.collect()
    assert (client.get(f"{first}/0.svg").status_code, file.exists()) == (404, False)


def test_the_page_is_never_told_to_give_an_option_of_the_command(client):
    notes = [
        note
        for name in ("own-markup.csv", "own-formats.xlsx")
        for note in upload(client, (SAMPLES / name).read_bytes())["notes"]
    ]
    assert "These columns aren't printed: id, designer notes. To print one, rename it." in notes
    assert not any("--" in note for note in notes)
    refusal = client.post(SETS, content="Ant,1,Bite\nBee,2,Sting\n").text
    assert "add a row that names the columns." in refusal
