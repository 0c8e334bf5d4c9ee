"""Clients that stall, trickle or leave, against a real server on loopback."""

import asyncio
import json
import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

import httpx
import pytest

from cardwright import CardwrightError
from cardwright.server.app import create_app
from cardwright.server.http import replays
from cardwright.server.limits import Limits
from cardwright.server.run import running
from tests.records.test_saved import SAMPLE
from tests.server.guests import PATIENCE, eventually, open_table

IMPATIENT = Limits(stall_seconds=0.3, uploads_at_once=1)


@pytest.fixture(autouse=True)
def no_tracebacks(capfd, caplog, monkeypatch):
    # Starting a server closes old log handlers, and OpenSpiel's would take pytest's own stream with it.
    monkeypatch.setattr("logging.shutdown", lambda *_: None)
    yield
    assert "Traceback" not in capfd.readouterr().err
    assert not caplog.get_records("call")


@contextmanager
def sending(url, start):
    with socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE) as client:
        client.sendall(start)
        yield client


def head(path, length):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n".encode()


def is_dropped(client):
    with suppress(ConnectionError):
        return client.recv(1) == b""
    return True


def long_game():
    """A small file, whose replay is about 40 MB."""
    stored = json.loads(SAMPLE.read_text())
    stored["deal"]["changes"].append({"op": "add", "path": "/wide", "value": "x" * 100_000})
    return json.dumps(stored | {"moves": [{"seat": 0, "move": "", "events": [], "changes": []}] * 400}).encode()


@pytest.mark.parametrize("path", ["/api/replays", "/api/workshop/sets"])
def test_a_stalled_upload_gives_up_its_place(tmp_path, path):
    with running(create_app(tmp_path, limits=IMPATIENT)) as url, sending(url, head(path, 10**6) + b"{") as stalled:
        assert stalled.recv(100).startswith(b"HTTP/1.1 408")
        eventually(lambda: httpx.post(f"{url}/api/replays", content=b" " * 100_000).status_code == 422)


def test_a_trickle_is_given_up_too(tmp_path):
    with running(create_app(tmp_path, limits=IMPATIENT)) as url, sending(url, head("/api/tables", 60_000)) as client:
        client.settimeout(0.02)

        def answered():
            with suppress(TimeoutError):
                return client.recv(100)
            client.sendall(b" ")
            return None

        assert eventually(answered).startswith(b"HTTP/1.1 408")


def test_neither_leaving_nor_stopping_the_server_in_mid_upload_prints_a_traceback(tmp_path, monkeypatch):
    monkeypatch.setattr("cardwright.server.run.GRACE_SECONDS", 0.3)
    app = create_app(tmp_path)
    with socket.socket() as lingering, running(app) as url:
        with sending(url, head("/api/workshop/sets", 10**6)):
            eventually(lambda: app.state.jobs.tasks == 1)
        eventually(lambda: app.state.jobs.tasks == 0)
        lingering.connect(("127.0.0.1", urlsplit(url).port))
        lingering.sendall(head("/api/workshop/sets", 10**6))
        eventually(lambda: app.state.jobs.tasks == 1)
    assert app.state.jobs.tasks == 0


@pytest.mark.parametrize("start", [b"", b"GET / HTTP/1.1\r\nHost: local"])
def test_a_connection_that_never_finishes_asking_is_dropped(tmp_path, start):
    with running(create_app(tmp_path, limits=IMPATIENT)) as url, sending(url, start) as client:
        assert is_dropped(client)


def test_an_endless_head_is_dropped(tmp_path):
    app = create_app(tmp_path, limits=Limits(stall_seconds=10 * PATIENCE))
    with running(app) as url, sending(url, b"GET / HTTP/1.1\r\nX: " + b"x" * 70_000) as client:
        assert is_dropped(client)


def test_a_replay_that_nobody_reads_is_let_go(tmp_path):
    app, game = create_app(tmp_path, limits=Limits(stall_seconds=1)), long_game()
    with running(app) as url, sending(url, head("/api/replays", len(game)) + game):
        eventually(lambda: app.state.replays.unsent)
        eventually(lambda: not app.state.replays.unsent)


def test_a_replay_stops_being_made_when_its_sender_leaves(tmp_path, monkeypatch):
    began, ended = threading.Event(), threading.Event()

    def endless(*_):
        began.set()
        deadline = time.monotonic() + 2 * PATIENCE
        try:
            while time.monotonic() < deadline:
                yield b""
        finally:
            ended.set()

    monkeypatch.setattr(replays, "frames_of", endless)
    game = SAMPLE.read_bytes()
    with running(create_app(tmp_path)) as url:
        with sending(url, head("/api/replays", len(game)) + game):
            assert began.wait(PATIENCE)
        assert ended.wait(PATIENCE)


def test_a_replay_is_refused_if_it_is_too_large_or_too_much_is_unsent(tmp_path):
    app = create_app(tmp_path, limits=Limits(replay_answer_bytes=2**20))
    with running(app) as url, httpx.Client(base_url=url) as client:
        for content in (long_game(), b"[" * 2**21):
            assert client.post("/api/replays", content=content).status_code == 413
        assert client.post("/api/replays", content=SAMPLE.read_bytes()).status_code == 200
        eventually(lambda: not app.state.replays.unsent)
        app.state.replays.unsent = 2**21
        assert client.post("/api/replays", content=SAMPLE.read_bytes()).status_code == 503


def test_a_bad_deck_is_judged_off_the_event_loop(client, monkeypatch):
    table, loops = open_table(client, "sonic-boom"), []

    def refuse(game, deck):
        loops.append(asyncio._get_running_loop())
        raise CardwrightError("No.")

    monkeypatch.setattr("cardwright.server.http.routes.refuse_if_illegal", refuse)
    for path, body in (("seats", {"name": "Ana"}), ("bots", {})):
        assert client.post(f"/api/tables/{table}/{path}", json={**body, "deck": ["Imp"]}).status_code == 422
    assert loops == [None, None]


def test_answers_asked_for_at_once_come_whole_and_in_order_with_or_without_a_body(tmp_path):
    asked = ["HEAD /static/nothing", "GET /api/tables/nothing", "HEAD /static/nothing"]
    heads = "\r\n".join(f"{line} HTTP/1.1\r\nHost: localhost\r\n" for line in asked) + "Connection: close\r\n\r\n"
    with running(create_app(tmp_path)) as url, sending(url, heads.encode()) as client:
        answers = b"".join(iter(lambda: client.recv(4096), b"")).split(b"HTTP/1.1 404")
    bodies = [answer.partition(b"\r\n\r\n")[2] for answer in answers[1:]]
    assert [body and list(json.loads(body)) for body in bodies] == [b"", ["detail"], b""]
