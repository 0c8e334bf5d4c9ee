import inspect
import re

import pytest

from cardwright.server.app import ROUTERS
from cardwright.server.http.password import NEEDED
from cardwright.server.limits import Guesses, Limits
from cardwright.server.projects import editing, playing
from cardwright.server.projects import routes as projects
from cardwright.server.refusals import Refusal
from cardwright.server.workshop.routes import router as workshop
from tests.server.devices import Browser
from tests.server.guests import join, play_out, serving

PASSWORD = "grüne Äpfel"
RIGHT = {"Authorization": f"Bearer {PASSWORD}".encode()}
TABLE = {"game": "mosh-pit", "players": 2, "bots": ["easy"]}


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDWRIGHT_PASSWORD", PASSWORD)
    with serving(tmp_path) as client:
        yield client


def test_opening_a_table_needs_it_even_from_this_machine(client):
    offers = [{}, {"headers": {"Authorization": "Bearer no"}}, {"headers": RIGHT}, {"auth": ("anyone", PASSWORD)}]
    assert [client.post("/api/tables", json=TABLE, **offer).status_code for offer in offers] == [401, 401, 200, 200]


def reaches(function, name, seen):
    """Whether a function's code uses a name, itself or through the server's other functions."""
    names = set(re.findall(r"\w+", inspect.getsource(function).partition("(")[2]))
    called = {function.__globals__.get(each) for each in names if inspect.isfunction(function.__globals__.get(each))}
    ours = {each for each in called - seen if each.__module__.startswith("cardwright.server")}
    return name in names or any(reaches(each, name, seen | ours) for each in ours)


def test_every_route_that_opens_a_table_needs_it(client):
    browser = Browser(client).become("Ana")
    opening = [route for router in ROUTERS for route in router.routes if reaches(route.endpoint, "open_table", set())]
    assert {route.name for route in opening} >= {"open_table", "begin_lesson", "challenge", "table", "try_card"}
    # A playtest link is itself the host's leave.
    for route in [route for route in opening if route.name != "guest_table"]:
        [method] = route.methods
        answer = browser.request(method, re.sub(r"{\w+}", "sonic-boom", route.path), json={})
        assert (answer.status_code, answer.json()["detail"]) == (401, NEEDED), route.path


def test_every_part_of_the_workshop_needs_it(client):
    for route in [*workshop.routes, *projects.router.routes, *editing.router.routes, *playing.router.routes]:
        for method in route.methods:
            assert client.request(method, re.sub(r"{\w+}", "0", route.path)).status_code == 401, route.path
    assert (client.get("/workshop").status_code, client.get("/workshop", headers=RIGHT).status_code) == (401, 200)


def test_a_guest_needs_only_the_link_to_play_and_to_play_again(client):
    table = client.post("/api/tables", json=TABLE, headers=RIGHT).json()["id"]
    assert client.get(f"/t/{table}").status_code == client.post("/api/players", json={}).status_code == 200
    guest = join(client, table)
    assert play_out([guest])["table"]["status"] == "over"
    assert guest.spectator.ask("POST", "/rematch").status_code == 401
    again = guest.ask("POST", "/rematch").raise_for_status().json()
    assert guest.ask("POST", "/rematch").json() == again
    assert client.post("/api/tables", json=TABLE, headers={"Authorization": f"Bearer {guest.token}"}).status_code == 401


def test_a_browser_gives_it_once_until_it_is_changed(tmp_path):
    with serving(tmp_path, host_password="old") as client:
        assert "HttpOnly" in client.post("/api/password", json={"password": "old"}).headers["set-cookie"]
        cookies = client.cookies
    for password, status in (("old", 200), ("new", 401)):
        with serving(tmp_path, host_password=password) as client:
            client.cookies = cookies
            assert client.post("/api/tables", json=TABLE).status_code == status


def test_after_five_wrong_guesses_by_any_route_even_the_right_one_waits(client):
    for _ in range(3):
        assert client.post("/api/password", json={"password": "no"}).status_code == 401
    for _ in range(2):
        assert client.get("/workshop", auth=("", "no")).status_code == 401
    assert client.post("/api/tables", json=TABLE, headers=RIGHT).status_code == 429


def test_guesses_from_many_addresses_are_slowed_together_and_the_allowance_comes_back():
    now = [0]
    guesses = Guesses(Limits(), "guesses", lambda: now[0])
    for number in range(60):
        guesses.judge(f"192.0.2.{number}", False)
    with pytest.raises(Refusal):
        guesses.judge("192.0.2.99", True)
    now[0] += 1
    assert guesses.judge("192.0.2.99", True)
