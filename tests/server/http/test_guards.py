import asyncio
import json
import socket

import httpx
import pytest
from starlette.websockets import WebSocketDisconnect
from websockets.sync.client import connect

from cardwright.server.app import create_app
from cardwright.server.http.invites import Reach
from cardwright.server.limits import Allowance, Limits
from cardwright.server.refusals import Refusal
from cardwright.server.run import running
from cardwright.server.tables.presence import MESSAGES_QUEUED, Link
from tests.server.guests import Guest, open_table, party, serving, update_where

# An address set aside for documentation. It is only ever a label on a request made inside this process.
ELSEWHERE = "192.0.2.7"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:7420", 200), ("[::1]:7420", 200), (f"{ELSEWHERE}:7420", 200), (socket.gethostname(), 200),
     ("cards.example", 200), ("evil.example", 400), ("localhost.evil.example", 400), ("127.0.0.1.example", 400),
     ("localhost:1@evil.example", 400), ("", 400)],
)  # fmt: skip
def test_the_server_answers_only_to_its_own_names(tmp_path, host, status):
    with serving(tmp_path, reach=Reach(public_url="https://cards.example")) as client:
        assert client.post("/api/tables", json={"game": "mosh-pit"}, headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["https://evil.example", "http://localhost:81", "null", "http://localhost.example"])
def test_another_sites_page_can_neither_post_nor_listen(client, origin):
    table, headers = open_table(client), {"Origin": origin}
    assert client.post(f"/api/tables/{table}/seats", json={"name": "Eve"}, headers=headers).status_code == 403
    url = f"ws://localhost/api/tables/{table}/socket"
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(url, headers=headers):
        pass
    with client.websocket_connect(url, headers={"Origin": "http://localhost"}) as ours:
        ours.send_json({"type": "hello"})
        assert update_where(ours)["table"]["seats"][0]["name"] is None


@pytest.mark.parametrize("path", ["/", "/api/tables/none", "/static/none.js"])
def test_every_answer_forbids_inline_script_and_sniffing(client, path):
    headers = client.get(path).headers
    policy = dict(rule.strip().split(" ", 1) for rule in headers["content-security-policy"].split(";"))
    assert policy.get("script-src", policy["default-src"]) == "'self'"
    assert headers["x-content-type-options"] == "nosniff"


def test_a_large_body_is_refused_whether_or_not_it_declares_its_length(client):
    body = json.dumps({"game": "x" * 70_000}).encode()
    for content in (body, iter([body[:40_000], body[40_000:]])):
        answer = client.post("/api/tables", content=content, headers={"Content-Type": "application/json"})
        assert (answer.status_code, answer.json()["detail"]) == (413, "That is too large. The limit is 64 KB.")


def test_uploads_have_limits_of_their_own(tmp_path):
    with serving(tmp_path, limits=Limits(replay_bytes=200 * 1024, uploads_at_once=1)) as client:
        assert [client.post("/api/replays", content=b" " * 100_000).status_code for _ in range(2)] == [422, 422]
        assert client.post("/api/replays", content=b" " * 300_000).status_code == 413
    with serving(tmp_path, limits=Limits(uploads_at_once=0)) as client:
        assert client.post("/api/replays", content=b" " * 100_000).status_code == 503


@pytest.mark.parametrize(("message", "code"), [("x" * 5000, 4413), ("[1]", 4422), ("{", 4422)])
def test_a_bad_message_closes_its_own_socket_and_nothing_else(client, dare, message, code):
    ana, bo = party(client, dare)
    with ana.socket() as socket:
        update_where(socket)
        socket.send_text(message)
        assert socket.receive_json()["type"] == "error"
        assert socket.receive()["code"] == code
    assert bo.play("boast")["table"]["status"] == "playing"


def test_a_socket_that_never_says_hello_is_closed(tmp_path):
    with (
        serving(tmp_path, limits=Limits(hello_seconds=0)) as client,
        client.websocket_connect(f"ws://localhost/api/tables/{open_table(client)}/socket") as socket,
    ):
        assert "hello" in socket.receive_json()["detail"]


def test_an_allowance_comes_back_evenly_and_each_address_has_its_own():
    now = 0.0
    allowance = Allowance(6, "tries", lambda: now)
    for _ in range(6):
        allowance.spend(ELSEWHERE)
    with pytest.raises(Refusal, match="Too many tries: the limit is 6 a minute"):
        allowance.spend(f"::ffff:{ELSEWHERE}")
    allowance.spend("192.0.2.8")
    now = 10.0
    allowance.spend(ELSEWHERE)
    with pytest.raises(Refusal):
        allowance.spend(ELSEWHERE)


@pytest.mark.parametrize(("address", "status"), [(ELSEWHERE, 429), ("127.0.0.1", 200), ("::1", 200)])
@pytest.mark.parametrize("limits", [Limits(requests_a_minute=2), Limits(new_tables_a_minute=2)])
def test_rates_are_limited_for_other_machines_only(tmp_path, dare, limits, address, status):
    with serving(tmp_path, address, limits=limits) as client:
        assert [client.post("/api/tables", json={"game": dare}).status_code for _ in range(3)] == [200, 200, status]


def test_visitors_behind_a_proxy_are_limited_by_their_own_addresses(tmp_path, dare):
    app = create_app(tmp_path, limits=Limits(new_tables_a_minute=1), reach=Reach(public_url="https://cards.example"))
    with running(app) as url, httpx.Client(base_url=url, headers={"Origin": "https://cards.example"}) as proxy:
        answers = [
            proxy.post("/api/tables", json={"game": dare}, headers={"X-Forwarded-For": visitor})
            for visitor in (ELSEWHERE, "192.0.2.8", f"127.0.0.1, {ELSEWHERE}")
        ]
    assert [answer.status_code for answer in answers] == [200, 200, 429]


def test_a_flood_of_messages_closes_its_socket(tmp_path, dare):
    limits = Limits(messages_a_minute=1)
    with serving(tmp_path, ELSEWHERE, limits=limits) as client, party(client, dare)[0].socket() as socket:
        update_where(socket)
        socket.send_json({"type": "beat"})
        assert "Too many messages" in socket.receive_json()["detail"]


def test_join_codes_cannot_be_found_by_trying_many(tmp_path):
    with serving(tmp_path, ELSEWHERE, limits=Limits(wrong_codes_a_minute=2)) as client:
        code = Guest(client, open_table(client)).look()["table"]["code"]
        tries = [client.get(f"/api/codes/{each}").status_code for each in (code, code, code, "A", "B", "C", code)]
        assert tries == [200, 200, 200, 404, 404, 429, 429]


def test_a_full_server_makes_room_from_idle_tables_and_otherwise_refuses_new_ones(tmp_path, dare):
    with serving(tmp_path, limits=Limits(tables_in_memory=1, tables_stored=2)) as client:
        ana, _ = party(client, dare)
        with ana.socket() as socket:
            update_where(socket)
            assert "1 tables in play" in client.post("/api/tables", json={"game": dare}).json()["detail"]
        party(client, dare)
        assert "keeps 2 tables" in client.post("/api/tables", json={"game": dare}).json()["detail"]
        assert ana.play("boast")["view"]["scores"] == [1, 0]


def test_a_rematch_may_take_the_old_tables_place_in_memory(tmp_path, dare):
    with serving(tmp_path, limits=Limits(tables_in_memory=1)) as client:
        ana, _ = party(client, dare)
        ana.ask("POST", "/resign")
        again = ana.ask("POST", "/rematch").json()["id"]
        assert Guest(client, again, ana.token).look()["moves"]
        assert (ana.look()["table"]["status"], ana.look()["table"]["rematch"]) == ("over", again)


def test_spectators_cannot_crowd_out_a_player(tmp_path, dare):
    with serving(tmp_path, limits=Limits(spectators_a_table=1, sockets_a_seat=1, sockets=3)) as client:
        ana, bo = party(client, dare)

        def refusal(guest):
            with guest.socket() as socket:
                return socket.receive_json().get("detail")

        with ana.spectator.socket() as first, ana.socket() as second:
            update_where(first), update_where(second)
            assert "1 spectators" in refusal(ana.spectator)
            assert "open in 1 pages" in refusal(ana)
            with bo.socket() as third:
                assert update_where(third)["table"]["spectators"] == 1
                assert "3 connections" in refusal(bo)


def test_an_endless_game_is_stopped_with_its_record(tmp_path, dare):
    with serving(tmp_path, limits=Limits(moves_a_table=2)) as client:
        ana, _ = party(client, dare)
        assert [ana.send(step, "boast").status_code for step in (1, 2, 3)] == [200, 200, 409]
        assert len(ana.ask("GET", "/record").json()["moves"]) == 2


def test_a_stalled_socket_holds_a_bounded_queue_and_then_gets_the_latest():
    async def scenario():
        link, written, flowing, latest = Link(0), [], asyncio.Event(), 0

        async def write(text):
            await flowing.wait()
            written.append(text)

        writer = asyncio.create_task(link.deliver(write, lambda _: b"update %d" % latest))
        while (latest := latest + 1) < 1000:
            link.refresh()
            await asyncio.sleep(0)
            link.send({"type": "beat"})
        flowing.set()
        await asyncio.sleep(0)
        writer.cancel()
        return written

    assert asyncio.run(scenario()) == ["update 1", *['{"type":"beat"}'] * MESSAGES_QUEUED, "update 1000"]


def test_a_client_that_stops_reading_delays_nobody_else(tmp_path, dare, monkeypatch):
    # Large updates fill the stalled socket's buffers within a few moves.
    monkeypatch.setattr("tests.server.dare.DareNarrator.prompt", lambda _, state, seat: "." * 500_000 * seat)
    app = create_app(tmp_path)
    with running(app) as url, httpx.Client(base_url=url) as client:
        ana, bo = party(client, dare)
        address = f"{url.replace('http', 'ws')}/api/tables/{ana.table}/socket"
        with connect(address, max_queue=1, proxy=None, close_timeout=0) as stalled, connect(address, proxy=None) as ok:
            stalled.send(json.dumps({"type": "hello", "token": bo.token}))
            ok.send(json.dumps({"type": "hello", "token": ana.token}))
            for boasts in range(1, 61):
                ana.send(boasts, "boast").raise_for_status()
                while json.loads(ok.recv(30))["view"]["scores"][0] < boasts:
                    pass
            assert [link.seat for link in app.state.registry.tables[ana.table].links if link.behind] == [1]
            while json.loads(stalled.recv(30))["view"]["scores"][0] < 60:
                pass
