import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from cardwright.server.app import create_app
from cardwright.server.run import running
from tests.server.guests import Guest, join, open_table, party, update_where, whose_move

ROOT = Path(__file__).parents[3]


def test_play_starts_when_the_last_seat_is_taken(client):
    table = open_table(client)
    ana = join(client, table)
    waiting = ana.look()
    assert (waiting["table"]["status"], waiting["view"], waiting["moves"]) == ("lobby", None, [])
    assert ana.send(waiting["step"], "peek a1").status_code == 409
    bo = join(client, table, "Bo")
    assert (ana.seat, bo.seat, ana.look()["table"]["status"]) == (0, 1, "playing")
    assert client.post(f"/api/tables/{table}/seats", json={"name": "Cy"}).status_code == 409


def test_each_move_comes_with_its_offer_and_each_idle_card_with_its_reason(client):
    guests = party(client)
    whose_move(guests).play("peek a1")
    mover = whose_move(guests)
    flipped = mover.look()["offers"][0]
    assert (flipped["move"], flipped["label"], len(flipped["cards"])) == ("flip a1", "Flip", 1)
    seen = mover.look()
    assert [offer["move"] for offer in seen["offers"]] == seen["moves"]
    token = seen["view"]["zones"][f"p{mover.seat}.token"]["cards"][0]["id"]
    assert "isn't played" in seen["reasons"][str(token)]
    assert str(flipped["cards"][0]) not in seen["reasons"]


def test_an_illegal_move_is_told_why_and_changes_nothing(client):
    mover = whose_move(party(client))
    before = mover.look()
    answer = mover.send(before["step"], "flip a1")
    assert answer.status_code == 422
    assert "Peek before you flip" in answer.json()["detail"]
    assert mover.look() == before


@pytest.mark.parametrize("off_by", [-1, 1, -(10**30), 10**30])
def test_any_other_step_is_stale(client, off_by):
    mover = whose_move(party(client))
    assert mover.send(mover.look()["step"] + off_by, "peek a1").status_code == 409


def test_a_move_sent_twice_counts_once_even_after_the_game(client, dare):
    ana, bo = party(client, dare)
    step = ana.look()["step"]
    assert [ana.send(step, "boast").status_code for _ in range(3)] == [200] * 3
    assert ana.send(step, "draw").status_code == 409
    bo.ask("POST", "/resign")
    assert ana.send(step, "boast").json()["view"]["scores"] == [1, 0]


def test_a_simultaneous_move_neither_spoils_nor_shows_in_another_seats_step(client, dare):
    ana, bo = party(client, dare)
    step = bo.look()["step"]
    ana.play("boast")
    ana.play("pass")
    assert bo.look()["step"] == step
    waiting = ana.look()["step"]
    assert bo.send(step, "boast").status_code == 200
    assert ana.look()["step"] == waiting
    bo.play("pass")
    assert ana.look()["step"] > waiting


def test_the_log_names_players_and_calls_the_viewer_you(client, dare):
    ana, bo = party(client, dare)
    ana.play("draw")
    card = ana.look()["view"]["zones"]["p0.hand"]["cards"][0]["name"]
    assert [event["text"] for event in ana.look()["events"]] == ["Then you chose to draw.", f"You were dealt {card}."]
    assert [event["text"] for event in bo.look()["events"]] == ["Then Ana chose to draw.", "Ana was dealt a card."]
    assert [event["n"] for event in bo.ask("GET", "?since=1").json()["events"]] == [2]
    assert bo.look()["view"]["prompt"] == "Outdo Ana."


def test_a_socket_gets_each_event_once_and_a_new_one_carries_on(client, dare):
    ana, bo = party(client, dare)
    ana.play("boast")
    with bo.socket() as socket:
        first = update_where(socket)
        assert {key: first[key] for key in bo.look()} == bo.look()
        ana.play("roll")
        assert [event["kind"] for event in update_where(socket, lambda seen: seen["events"])["events"]] == ["roll"]
        socket.send_json({"type": "beat"})
        while socket.receive_json() != {"type": "beat"}:
            pass
    ana.play("pass")
    with bo.socket(since=2) as socket:
        assert [(event["n"], event["kind"]) for event in update_where(socket)["events"]] == [(3, "pass")]


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ({"game": "mosh-pot"}, "Did you mean mosh-pit?"),
        ({"game": "mosh-pit", "players": 9}, "2 to 6 players"),
        ({"game": "mosh-pit", "players": True}, "players: Input should be a valid integer"),
        ({"game": "mosh-pit", "options": {"mode": "epic"}}, "single or match"),
        ({"game": "mosh-pit", "bots": ["clever"]}, "random, easy, normal"),
        ({"game": "mosh-pit", "bots": ["easy"] * 3}, "3 bots for 2 seats"),
        ({"game": "mosh-pit", "seed": 1}, "seed: Extra inputs"),
        ({}, "game: Field required"),
        ([], "Send a JSON object"),
    ],
)
def test_a_bad_table_is_refused_with_what_would_work(client, body, advice):
    answer = client.post("/api/tables", json=body)
    assert answer.status_code == 422
    assert advice in answer.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff", b'{"step": "1", "move": "pass"}', b'{"step": 1, "move": "\\ud800"}', b"[" * 5000,
     b'{"step": 1, "move": "pass", "reaction_ms": NaN}', b'{"step": 1, "move": "pass", "\\ud800": 1}'],
)  # fmt: skip
def test_a_garbled_body_is_refused_in_words(client, dare, body):
    ana, _ = party(client, dare)
    headers = {"Authorization": f"Bearer {ana.token}", "Content-Type": "application/json"}
    for path in ("", f"/{ana.table}/moves", f"/{ana.table}/take-back"):
        answer = client.post(f"/api/tables{path}", content=body, headers=headers)
        assert answer.status_code in (400, 422)
        assert isinstance(answer.json()["detail"], str)
    assert ana.look()["events"] == []


def test_the_documented_client_plays_a_seat_to_the_end(tmp_path):
    example = ROOT / "examples" / "play_a_seat.py"
    assert example.read_text() in (ROOT / "docs" / "http.md").read_text()
    assert len(example.read_text().splitlines()) <= 20
    with running(create_app(tmp_path)) as url, httpx.Client(base_url=url) as client:
        table = open_table(client, bots=["normal"])
        played = subprocess.run([sys.executable, example, f"{url}/t/{table}"], capture_output=True, timeout=60)
        won = 0 in Guest(client, table).look()["view"]["winners"]
    assert played.stdout.decode().strip() == ("I won." if won else "I didn't win."), played.stderr
