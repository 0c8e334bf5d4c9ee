import re
import socket
import sys

import pytest
import segno
from fastapi.testclient import TestClient

from cardwright.catalogue.games import open_box
from cardwright.cli.serve import qr_code, welcome
from cardwright.server.http.invites import Reach
from tests.cli.running import cardwright
from tests.server.guests import Guest, open_table

BOASTER = "tests.server.tables.test_autoplay:Boaster"


@pytest.fixture
def served(monkeypatch, tmp_path):
    """Each application that the command would have served, and the address that it listened on."""
    calls = []
    monkeypatch.setattr("cardwright.server.run.serve", lambda app, port: calls.append((app, port.getsockname())))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "usual")
    monkeypatch.setattr("sys.path", sys.path.copy())
    return calls


def serve(*arguments):
    return cardwright("serve", "--port", 0, "--no-browser", *arguments)


def test_it_listens_on_loopback_only_and_says_where_games_are_kept(served, tmp_path):
    outcome = serve()
    [(_, (host, port))] = served
    assert host == "127.0.0.1"
    assert outcome.out.startswith(f"Cardwright is at http://127.0.0.1:{port}\n")
    assert "--lan" in outcome.out and str(tmp_path / "usual") in outcome.out
    assert (tmp_path / "usual" / "tables.sqlite3").exists()


def test_on_a_network_it_shows_the_address_for_phones_as_a_qr_code(monkeypatch, tmp_path):
    monkeypatch.setattr("cardwright.server.http.invites.lan_address", lambda: "192.0.2.1")
    said = welcome("http://127.0.0.1:7420", Reach("0.0.0.0"), 7420, tmp_path)
    assert "Friends can open http://192.0.2.1:7420" in said
    assert qr_code("http://192.0.2.1:7420", "utf-8") in said and said.count("█") > 100


def test_the_host_can_offer_a_bot_and_a_sheet_of_their_own(served, tmp_path):
    sheet = tmp_path / "own.csv"
    sheet.write_text(open_box("mosh-pit").cards.read_text().replace("Roadie", "Drum Tech"))
    assert serve("--bot", BOASTER, "--bot", f"loud={BOASTER}", "--cards", sheet).code == 0
    with TestClient(served[0][0], base_url="http://localhost") as client:
        table = Guest(client, open_table(client, players=3, bots=["Boaster", "loud"])).look()["table"]
        assert "Drum Tech" in [face["name"] for face in client.get(table["faces"]).json()]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--bot", "no_such_module:Bot"], "can't be imported"),
        (["--bot", "pathlib:Path"], "a subclass of cardwright.Bot"),
        (["--bot", f"easy={BOASTER}"], "already a bot called easy"),
        (["--public-url", "cards.example"], "like https://cards.example.com"),
        (["--public-url", "https://example.com/cards"], "with no path"),
        (["--data", __file__], "Choose another folder with --data"),
    ],
)
def test_a_bad_flag_gets_a_plain_message(served, arguments, advice):
    outcome = serve(*arguments)
    assert (outcome.code, served) == (1, [])
    assert advice in " ".join(outcome.err.split())


def test_a_port_in_use_gets_a_plain_message(served):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = cardwright("serve", "--no-browser", "--port", taken.getsockname()[1])
    assert outcome.code == 1 and "is in use" in outcome.err


@pytest.fixture
def opened(monkeypatch):
    urls = []
    monkeypatch.setattr("cardwright.server.storage.folder.PATIENCE_SECONDS", 0)
    monkeypatch.setattr("webbrowser.open", urls.append)
    monkeypatch.setenv("DISPLAY", ":0")
    return urls


def test_running_it_again_opens_the_table_that_is_running(served, opened):
    url = serve().out.split()[3]
    again = cardwright()
    assert (again.code, opened, len(served)) == (0, [url], 1)
    assert f"already running at {url}" in again.out


@pytest.mark.parametrize("flags", [["--port", 1], ["--public-url", "https://cards.example"], ["--no-browser"]])
def test_a_second_server_that_wants_more_than_the_first_offers_is_refused(served, opened, flags):
    url = serve().out.split()[3]
    again = cardwright("serve", *flags)
    assert (again.code, opened, len(served)) == (1, [], 1)
    assert url in again.err and "its own --data" in " ".join(again.err.split())


def test_a_console_with_no_block_characters_gets_the_same_qr_code_in_spaces():
    drawn = qr_code("http://192.0.2.1:7420", "cp1252").encode("cp1252").decode()
    rows = [re.findall(r"\x1b\[(7|49)m( +)", line) for line in drawn.splitlines()]
    dark = [[int(code == "49") for code, run in row for _ in run[::2]] for row in rows]
    assert dark == [list(row) for row in segno.make_qr("http://192.0.2.1:7420").matrix_iter(border=2)]


@pytest.mark.parametrize(
    ("reach", "locked", "said", "unsaid"),
    [
        (Reach(), False, "Only this computer", "CARDWRIGHT_PASSWORD"),
        (
            Reach("192.0.2.1"),
            False,
            "Anyone on your network can open tables and use the Workshop",
            "needs the password",
        ),
        (Reach("192.0.2.1"), True, "not encrypted", "can open tables"),
        (Reach(public_url="https://cards.example.com"), False, "Anyone who can reach that address", "not encrypted"),
        (Reach(public_url="https://cards.example.com"), True, "needs the password", "can open tables"),
    ],
)
def test_it_says_what_is_open_to_whom(tmp_path, reach, locked, said, unsaid):
    text = welcome("http://127.0.0.1:7420", reach, 7420, tmp_path, locked)
    assert said in text and unsaid not in text
