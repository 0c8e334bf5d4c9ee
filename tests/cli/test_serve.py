import socket
import sys

import pytest
from fastapi.testclient import TestClient

from cardwright.catalogue.games import open_box
from cardwright.cli.serve import qr_code, welcome
from cardwright.server.http.invites import Reach
from tests.cli.running import cardwright
from tests.server.guests import Guest, open_table

BOASTER = "tests.server.test_autoplay:Boaster"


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
        outcome = serve("--port", taken.getsockname()[1])
    assert outcome.code == 1 and "is in use" in outcome.err
