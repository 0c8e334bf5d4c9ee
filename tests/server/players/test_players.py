import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from cardwright.server.limits import Limits
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import FILE_NAME
from cardwright.server.storage.players import Players
from cardwright.server.storage.values import Kind
from tests.server.devices import Browser
from tests.server.guests import Guest, join, open_table, party, play_out, serving, update_where

SAMPLES = Path(__file__).parents[1] / "samples"
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"


@pytest.fixture
def ana(client):
    return Browser(client).become("Ana")


def dump(data):
    with closing(sqlite3.connect(data / FILE_NAME)) as db:
        return repr([db.execute(f"SELECT * FROM {table}").fetchall() for (table,) in db.execute(TABLES).fetchall()])


def test_looking_makes_no_player_and_sets_no_cookie(client):
    answer = client.get("/api/me")
    assert (answer.json()["id"], "set-cookie" in answer.headers) == (None, False)


def test_the_secret_is_in_a_lasting_cookie_that_no_script_reads_and_only_its_hash_is_stored(client, tmp_path, ana):
    answer = ana.request("GET", "/api/me")
    assert {"HttpOnly", "SameSite=lax", f"Max-Age={400 * 86400}"} <= set(answer.headers["set-cookie"].split("; "))
    secret = ana.cookie.partition("=")[2]
    assert len(secret) >= 43 and secret not in answer.text + dump(tmp_path)


def test_over_tls_the_cookie_is_for_this_host_alone_and_never_sent_plain(client):
    cookie = client.post("https://localhost/api/players", json={}).headers["set-cookie"]
    assert cookie.startswith("__Host-") and "; Secure" in cookie


def test_a_planted_cookie_is_not_adopted(client, ana):
    planted = f"{ana.cookie.partition('=')[0]}=known-to-someone-else"
    assert Browser(client, planted).become("Bo").cookie != planted
    assert ana.link(Browser(client, planted)).cookie != planted


def test_a_cookie_alone_or_an_id_alone_or_another_sites_page_changes_nothing(client, ana):
    bo = Browser(client).become("Bo")
    assert Browser(client, ana.cookie).request("DELETE", "/api/me").status_code == 401
    assert Browser(client, bo.cookie, ana.player).request("DELETE", "/api/me").status_code == 401
    assert ana.request("DELETE", "/api/me", {"Origin": "http://localhost:8000"}).status_code == 403
    assert ana.call("GET", "/me")["name"] == "Ana"


def test_a_player_is_the_same_on_another_device_and_after_a_restart(tmp_path, dare):
    with serving(tmp_path) as client:
        ana, table = Browser(client).become("Ana"), open_table(client, dare)
        seat = ana.sit(table)
        join(client, table, "Bo")
        ana.keep_deck("Mine", ["Minotaur"])
        phone = ana.link(Browser(client))
        assert Guest(Browser(client).become("Cy"), table, seat.token).ask("GET").status_code == 401
        assert Guest(client, table, seat.token).ask("GET").status_code == 401
    with serving(tmp_path) as phone.client:
        me = phone.call("GET", "/me")
        assert (me["name"], me["decks"]) == ("Ana", {"sonic-boom": [{"name": "Mine", "cards": ["Minotaur"]}]})
        assert Guest(phone, table, me["tables"][0]["seats"][0]["token"]).play("boast")["view"]["scores"] == [1, 0]


def test_a_link_works_once_for_ten_minutes_and_looking_does_not_use_it(client, ana):
    def use(code):
        return Browser(client).request("POST", "/api/links/use", json={"code": code}).status_code

    replaced, link = ana.call("POST", "/me/link"), ana.call("POST", "/me/link")
    assert link["url"].endswith("/link#" + link["code"].replace("-", ""))
    assert Browser(client).call("POST", "/links/look", code=link["code"]) == {"name": "Ana"}
    assert [use(replaced["code"]), use(link["code"].lower()), use(link["code"])] == [404, 200, 404]
    late, links = ana.call("POST", "/me/link"), client.app.state.device_links
    later = links.clock() + 601
    links.clock = lambda: later
    assert use(late["code"]) == 404


def test_guessing_at_links_is_slowed_even_from_this_machine(client, ana):
    codes = [*["WRONG"] * 5, ana.call("POST", "/me/link")["code"]]
    assert [client.post("/api/links/use", json={"code": code}).status_code for code in codes] == [*[404] * 5, 429]


def test_a_link_adds_its_player_to_those_on_the_device(client, ana):
    tablet = Browser(client).become("Bo")
    assert [each["name"] for each in ana.link(tablet).call("GET", "/me")["players"]] == ["Ana", "Bo"]


def test_a_device_that_is_signed_out_loses_its_seats_its_sockets_and_its_links(client, dare, ana):
    table, lost = open_table(client, dare), ana.link(Browser(client))
    seat = lost.sit(table)
    join(client, table, "Bo")
    way_back = lost.call("POST", "/me/link")["code"]
    here, other = ana.call("GET", "/me/devices")["devices"]
    with seat.socket() as socket:
        assert update_where(socket)["table"]["seat"] == 0
        ana.call("DELETE", f"/me/devices/{other['id']}")
        assert update_where(socket, lambda seen: seen["table"]["seat"] is None)["moves"] == []
    assert seat.ask("GET").status_code == 401
    assert lost.request("POST", "/api/links/use", json={"code": way_back}).status_code == 404
    assert Guest(ana, table, seat.token).look()["moves"]
    assert ana.request("DELETE", f"/api/me/devices/{here['id']}").status_code == 409


def test_people_who_share_a_device_each_have_their_own_seats_and_results(client, dare, ana):
    bo = Browser(client, ana.cookie).become("Bo")
    table = open_table(client, "mosh-pit", 3)
    seats = [ana.sit(table, name) for name in ("Ana", "bo", "Gran")]
    assert (ana.seats(), bo.seats()) == ({table: [0, 1, 2]}, {table: [1]})
    assert Browser(client, ana.cookie).call("GET", "/me")["name"] == "Bo"
    ana.call("POST", "/me/choose")
    assert Browser(client, ana.cookie).call("GET", "/me")["name"] == "Ana"
    for seat in (seats[0], seats[2]):
        seat.ask("POST", "/resign").raise_for_status()
    assert ana.results() == {"mosh-pit": (0, 0, 1)}
    assert bo.results() == {"mosh-pit": (1, 0, 0)}


def test_a_result_that_a_crash_interrupted_is_counted_later_and_once(tmp_path, monkeypatch):
    with serving(tmp_path) as client:
        ana = Browser(client).become("Ana")
        seat = ana.sit(open_table(client, bots=["easy"]))
        with monkeypatch.context() as patch:
            patch.setattr(Players, "settle", lambda *_: None)
            seat.ask("POST", "/resign").raise_for_status()
        assert ana.call("GET", "/me/results") == {}
    for _ in range(2):
        with serving(tmp_path) as ana.client:
            seat.look()
            assert ana.results() == {"mosh-pit": (0, 0, 1)}


def test_a_rematch_is_listed_and_only_a_finished_game_can_be_forgotten(client, dare, ana):
    table = open_table(client, dare)
    ana.sit(table)
    bo = join(client, table, "Bo")
    bo.ask("POST", "/resign")
    again = bo.ask("POST", "/rematch").json()["id"]
    assert list(ana.seats()) == [again, table]
    for each in (table, again):
        ana.call("DELETE", f"/me/tables/{each}")
    assert list(ana.seats()) == [again]


def test_a_live_game_stays_listed_behind_any_number_of_finished_ones(client, dare, ana, monkeypatch):
    monkeypatch.setattr("cardwright.server.players.routes.MOST_FINISHED_LISTED", 2)
    live, *finished = (ana.sit(open_table(client, dare, bots=["random"])) for _ in range(4))
    for seat in finished:
        seat.ask("POST", "/resign").raise_for_status()
    assert list(ana.seats()) == [finished[2].table, finished[1].table, live.table]


def test_a_browsers_tokens_and_decks_move_over_and_the_tokens_still_work(tmp_path, dare):
    with serving(tmp_path) as client:
        (first, bo), (other, _) = party(client, dare), party(client, dare)
        bo.ask("POST", "/resign")
        again = bo.ask("POST", "/rematch").json()["id"]
    with serving(tmp_path) as client:
        ana = Browser(client).become("Ana")
        ana.keep_deck("Mine", ["Minotaur"])
        tokens = {first.table: [first.token], other.table: ["wrong"], "elsewhere": ["token"]}
        decks = {"sonic-boom": [{"name": "Mine", "cards": ["Backfire"]}, {"name": "Old", "cards": []}]}
        assert ana.call("POST", "/me/belongings", tokens=tokens, decks=decks) == {"moved": [first.table, other.table]}
        assert ana.seats() == {first.table: [0], again: [0]}
        assert [deck["name"] for deck in ana.call("GET", "/me")["decks"]["sonic-boom"]] == ["Mine", "Mine 2", "Old"]
        assert first.at(client).look()["table"]["seat"] == 0
        assert ana.call("GET", "/me/results")[dare]["won"] == 1


def test_two_devices_change_different_decks_and_a_repeated_change_counts_once(client, ana):
    phone = ana.link(Browser(client))
    ana.keep_deck("One", ["A"]), phone.keep_deck("Two", ["B"])
    for _ in range(2):
        decks = ana.keep_deck("First", ["A", "A"], formerly="One")
    assert decks == [{"name": "First", "cards": ["A", "A"]}, {"name": "Two", "cards": ["B"]}]
    assert [deck["name"] for deck in phone.keep_deck("First", ["B"], formerly="Two")] == ["First", "First 2"]
    assert len(phone.call("POST", "/me/decks/sonic-boom", formerly="First")) == 1


def test_a_player_who_keeps_too_much_is_refused_and_loses_nothing(tmp_path):
    with serving(tmp_path, limits=Limits(player_bytes=1024)) as client:
        ana = Browser(client).become("Ana")
        ana.keep_deck("Mine", ["A"])
        body = {"formerly": "Mine", "deck": {"name": "Mine", "cards": ["A"] * 500}}
        assert ana.request("POST", "/api/me/decks/sonic-boom", json=body).status_code == 413
        assert ana.call("GET", "/me")["decks"]["sonic-boom"][0]["cards"] == ["A"]


@dataclass
class Purse:
    coins: int


def test_a_value_is_upgraded_when_read_and_a_newer_one_is_left_alone(client, ana):
    values = client.app.state.registry.services.players.values
    old, new = Kind("purse", 1, int), Kind("purse", 2, Purse, {1: lambda coins: {"coins": coins}})
    assert values.get(ana.player, new) is None
    values.put(ana.player, old, 7)
    assert values.get(ana.player, new) == Purse(7)
    values.put(ana.player, new, Purse(8))
    with pytest.raises(Refusal, match="newer"):
        values.get(ana.player, old)


def test_a_download_loads_on_another_server_with_every_value_and_result(client, tmp_path, ana):
    ana.keep_deck("Mine", ["Minotaur"])
    client.app.state.registry.services.players.values.put(ana.player, Kind("purse", 3, Purse), Purse(8))
    ana.sit(open_table(client, bots=["easy"])).ask("POST", "/resign")
    file = ana.request("GET", "/api/me/archive")
    assert file.json()["tables"][0]["names"] == ["Ana", "Bolt"]
    assert ana.cookie.partition("=")[2] not in file.text and ana.player not in file.text
    with serving(tmp_path / "other") as other:
        there = Browser(other).become("Bo")
        there.player = there.request("POST", "/api/players/archive", content=file.content).json()["id"]
        again = there.call("GET", "/me/archive")
        assert [each["name"] for each in there.call("GET", "/me")["players"]] == ["Ana", "Bo"]
    assert (len(again["values"]), len(again["results"])) == (2, 1)
    assert all(again[part] == file.json()[part] for part in ("name", "values", "results"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_players_file_of_the_first_version_loads(client, encoding):
    content = (SAMPLES / "player-1.json").read_text(encoding="utf-8").encode(encoding)
    me = client.post("/api/players/archive", content=content).json()
    assert (me["name"], me["decks"]["sonic-boom"][0]["name"]) == ("Zoë", "Half done")


@pytest.mark.parametrize(
    "change",
    [
        {"format": "other"},
        {"version": 2},
        {"name": 7},
        {"name": "\ud800"},
        {"values": [{"kind": "decks", "key": "sonic-boom", "version": 1, "value": [{"name": "No cards"}]}]},
        {"values": [{"kind": "decks", "key": "sonic-boom", "version": 9, "value": []}]},
        {"results": [{"table": "t", "game": "g", "opened": 2**63, "outcome": "won"}]},
    ],
)
def test_a_bad_file_is_refused_and_makes_no_player(client, change):
    content = json.dumps(json.loads((SAMPLES / "player-1.json").read_bytes()) | change)
    assert client.post("/api/players/archive", content=content).status_code in (409, 422)
    assert client.app.state.registry.services.store.value("SELECT count(*) FROM players") == 0


def test_a_file_loaded_twice_makes_two_people_who_can_be_told_apart(ana):
    file = ana.request("GET", "/api/me/archive").content
    assert ana.request("POST", "/api/players/archive", content=file).json()["name"] == "Ana 2"


@pytest.mark.parametrize(("content", "advice"), [(b"SQLite format 3\0\xfb", "restore"), (b"\x89PNG", ".json")])
def test_a_file_of_another_kind_is_refused_with_advice(client, content, advice):
    assert advice in client.post("/api/players/archive", content=content).json()["detail"]


def test_a_rematch_keeps_no_seat_for_a_deleted_player(client, dare, ana):
    ana.sit(table := open_table(client, dare))
    bo = join(client, table, "Bo")
    ana.call("DELETE", "/me")
    bo.table = bo.ask("POST", "/rematch").json()["id"]
    assert [seat["name"] for seat in bo.look()["table"]["seats"]] == [None, "Bo"]


def test_deleting_a_player_leaves_nothing_of_theirs_and_others_keep_their_game(client, tmp_path, dare):
    zed = Browser(client).become("Zebedee")
    zed.keep_deck("Zebedee's best", ["Minotaur"])
    alone = zed.sit(open_table(client, dare, bots=["random"]), "Zebedee")
    tables = [open_table(client, dare), open_table(client, "mosh-pit", 3)]
    for table in tables:
        zed.sit(table, "Zebedee")
    playing, waiting = (join(client, table, "Bo") for table in tables)
    phone = zed.link(Browser(client))
    with alone.socket() as socket:
        update_where(socket)
        assert zed.call("DELETE", "/me")["players"] == []
        assert socket.receive_json()["detail"] == "This table has been deleted."
    assert not any(trace in dump(tmp_path) for trace in ("Zebedee", zed.player, alone.table))
    assert phone.request("GET", "/api/me/results").status_code == 401
    assert (playing.look()["view"]["winners"], playing.ask("GET", "/record").status_code) == ([1], 200)
    assert [seat["name"] for seat in waiting.look()["table"]["seats"]] == [None, "Bo", None]


def test_the_sample_databases_player_is_still_signed_in(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((SAMPLES / "tables-2.sql").read_text(encoding="utf-8"))
    with serving(tmp_path) as client:
        ana = Browser(client, f"cardwright-device-{client.get('/api/me').json()['server']}=sample-secret")
        me = ana.call("GET", "/me")
        assert (me["name"], me["decks"]["sonic-boom"][0]["name"]) == ("Ana", "Half done")
        assert Guest(ana, me["tables"][0]["id"], "seat:0").look()["moves"]


def test_a_seat_in_the_released_database_moves_over_to_a_player_and_plays_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((SAMPLES / "tables-1.sql").read_text(encoding="utf-8"))
        [table] = db.execute("SELECT id FROM tables").fetchone()
    with serving(tmp_path) as client:
        ana = Browser(client).become("Ana")
        ana.call("POST", "/me/belongings", tokens={table: ["sample-token"]}, decks={})
        assert play_out([Guest(ana, table, "seat:0")])["table"]["status"] == "over"
        assert sum(ana.results()["mosh-pit"]) == 1


def test_a_second_person_on_a_device_needs_another_name(client):
    mum = Browser(client).become("Mum")
    assert "Mum already plays" in mum.request("POST", "/api/players", json={"name": "mum "}).json()["detail"]
    assert Browser(client).become("Mum").player != mum.player
