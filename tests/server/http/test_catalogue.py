import base64
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
import segno

import cardwright
from cardwright.catalogue.games import built_in, coded_names, open_box
from cardwright.games.mosh_pit.cards.vocabulary import WORDS
from cardwright.language.compiler import compile_text
from cardwright.language.grammar import grammar_for
from cardwright.server.http.invites import Reach
from cardwright.sheets.sheet import read_sheet
from tests.server.guests import Guest, eventually, join, open_table, party, play_out, serving

DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="


def title_of(answer):
    assert answer.headers["content-type"] == "image/svg+xml"
    return ElementTree.fromstring(answer.text).findtext("{*}title")


def test_the_list_has_every_game_with_its_options_bots_and_cards(client, monkeypatch):
    names = cardwright.game_names()
    monkeypatch.setitem(built_in(), "broken", "no.such.module")
    games = {game["name"]: game for game in client.get("/api/games").json()}
    assert sorted(games) == names
    assert list(games).index("sonic-boom") < list(games).index("hearts")
    pit = games["mosh-pit"]
    assert (pit["players"], pit["bots"][:4]) == ([2, 3, 4, 5, 6], ["random", "easy", "normal", "hard"])
    assert [(each["name"], each["words"], each["max"]) for each in pit["options"][:2]] == [
        ("mode", ["single", "match"], None),
        ("target", [], 50),
    ]
    for game in games.values():
        faces = client.get(game["faces"]).json()
        assert title_of(client.get(f"{game['faces']}/{len(faces) - 1}.svg")) == faces[-1]["name"]
        assert title_of(client.get(f"{game['faces']}/back.svg")) == "Face-down card"


def test_a_warm_server_reads_the_coded_games_before_anyone_asks(tmp_path):
    with serving(tmp_path, warm=True) as client:
        eventually(lambda: sorted(client.app.state.catalogue.described) == coded_names())


def test_a_grammar_is_not_kept_once_the_cards_are_read(client):
    def read_a_new_card(name):
        compile_text("Swap two cards.", replace(WORDS))
        return usual(name)

    registry = client.app.state.registry
    usual, registry.usual_cards = registry.usual_cards, read_a_new_card
    client.get("/api/games/mosh-pit").raise_for_status()
    assert grammar_for.cache_info().currsize == 0


def test_the_home_page_reads_no_game_and_one_game_can_be_asked_for_alone(client):
    catalogue = client.app.state.catalogue
    assert "Go Fish" in client.get("/").text and not catalogue.described
    assert client.get("/api/games/go-fish").json()["face_count"] == 52
    assert list(catalogue.described) == ["go-fish"]
    assert client.get("/api/games/chess").status_code == 404
    for cover, game in zip(catalogue.covers(), client.get("/api/games").json(), strict=True):
        assert json.loads(json.dumps(cover)).items() <= game.items()


def test_a_picture_is_cached_and_is_there_before_the_list_is_asked_for(tmp_path):
    with serving(tmp_path) as client:
        faces = client.get("/api/games").json()[0]["faces"]
    with serving(tmp_path) as client:
        headers = client.get(f"{faces}/0.svg").raise_for_status().headers
        assert "max-age" in headers["cache-control"] and "sandbox" in headers["content-security-policy"]
        assert client.get(f"{faces}/0.svg", headers={"If-None-Match": headers["etag"]}).status_code == 304
        missing = (f"{faces}/-1.svg", f"{faces}/9999.svg", "/api/sets/none/0.svg")
        assert [client.get(path).status_code for path in missing] == [404] * 3


def test_a_designers_own_cards_survive_a_restart_with_their_pictures_and_drafts(tmp_path):
    (tmp_path / "dot.png").write_bytes(base64.b64decode(DOT))
    rows = ["name,logo,text,art", "<b>Dot</b>,Dots,Swap two cards.,dot.png", "Odd,,Juggle the moon.,"]
    (tmp_path / "own.csv").write_text("\n".join([*rows, *(f"Fan {number},,," for number in range(7))]))
    faces = read_sheet(tmp_path / "own.csv", open_box("mosh-pit").sheet, draft=True).playable()
    with serving(tmp_path) as client:
        table = client.portal.call(lambda: client.app.state.registry.open_table("mosh-pit", bots=["easy"], faces=faces))
        ana = join(client, table.id)
    with serving(tmp_path) as client:
        seen = play_out([ana.at(client)])
        assert seen["table"]["status"] == "over"
        address = seen["table"]["faces"]
        dot = client.get(f"{address}/0.svg")
        assert title_of(dot) == "<b>Dot</b>" and "data:image/" in dot.text
        assert "DRAFT" in client.get(f"{address}/1.svg").text
        assert "data:image/" not in client.get(address).text


def test_a_downloaded_record_can_be_uploaded_to_any_server_and_watched(tmp_path):
    with serving(tmp_path / "ours") as client:
        ana, _ = guests = party(client)
        last = play_out(guests)
        record, replay = ana.ask("GET", "/record"), ana.ask("GET", "/replay").json()
    assert record.headers["content-disposition"].startswith('attachment; filename="mosh-pit-')
    assert all("name" in card for card in replay["frames"][0]["view"]["zones"]["grid"]["cards"])
    assert replay["frames"][-1]["view"]["winners"] == last["view"]["winners"]
    assert replay["frames"][1]["events"][0]["text"].startswith(("Ana peeked at", "Bo peeked at"))
    with serving(tmp_path / "theirs") as client:
        assert client.post("/api/replays", content=record.content).json() == replay
        assert title_of(client.get(f"{replay['faces']}/0.svg")) == record.json()["cards"][0]["name"]
        for damage in ({"game": "chess"}, {"players": 10**9}, {"cards": [{"name": 10**30}]}, {"names": ["\ud800"]}):
            assert client.post("/api/replays", content=json.dumps(record.json() | damage)).status_code == 422


@pytest.mark.parametrize(
    ("reach", "host", "start", "loopback_only"),
    [
        (Reach(), "localhost:7420", "http://localhost:7420", True),
        (Reach("0.0.0.0"), "localhost:7420", "http://192.0.2.1:7420", False),
        (Reach("0.0.0.0"), "192.0.2.2:7420", "http://192.0.2.2:7420", False),
        (Reach(public_url="https://cards.example"), "localhost:7420", "https://cards.example", False),
    ],
)
def test_an_invite_has_an_address_that_a_friend_can_use(tmp_path, monkeypatch, reach, host, start, loopback_only):
    monkeypatch.setattr("cardwright.server.http.invites.lan_address", lambda: "192.0.2.1")
    with serving(tmp_path, reach=reach) as client:
        client.headers["Host"] = host
        table = Guest(client, open_table(client))
        invite = table.ask("GET", "/invite").json()
        assert (invite["url"], invite["loopback_only"]) == (f"{start}/t/{table.table}", loopback_only)
        assert invite["code"] == table.look()["table"]["code"]
        assert segno.make_qr(invite["url"]).svg_inline(scale=6, light="white").split(">", 1)[1] in (
            client.get(invite["qr"]).text
        )
