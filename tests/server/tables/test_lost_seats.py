import pytest

from cardwright.server.tables import lost_seats
from tests.server.devices import Browser
from tests.server.guests import Guest, eventually, party, update_where


@pytest.fixture(autouse=True)
def _only_sockets_count_as_present(monkeypatch):
    monkeypatch.setattr("cardwright.server.tables.presence.Presence.heard_from", lambda *_: None)


def ask(client, table, seat):
    asked = Guest(client, table).ask("POST", f"/seats/{seat}/requests").raise_for_status().json()
    return Guest(client, table, asked["token"], seat), f"/requests/{asked['id']}"


def test_another_player_allows_it_and_the_seat_moves_whole(client, dare):
    ana, bo = party(client, dare)
    browser = Browser(client).become("")
    back, request = ask(browser, ana.table, 0)
    assert back.ask("GET").status_code == 401
    assert [(each["seat"], each["deciders"]) for each in bo.look()["requests"]] == [(0, [1])]
    assert ana.spectator.ask("PUT", request, allow=True).status_code == 401
    assert "requests" not in bo.ask("PUT", request, allow=True).json()
    assert (back.play("boast")["view"]["scores"], browser.seats()) == ([1, 0], {ana.table: [0]})
    assert ana.ask("GET").status_code == 401


def test_a_refusal_changes_nothing_and_cannot_be_overruled(client, dare):
    ana, bo, cy = party(client, dare, 3)
    stranger, request = ask(client, ana.table, 0)
    bo.ask("PUT", request, allow=False).raise_for_status()
    assert cy.ask("PUT", request, allow=True).status_code == 404
    assert (stranger.ask("GET").status_code, ana.ask("GET").status_code) == (401, 200)


def test_only_its_holder_gives_away_a_seat_that_is_in_use_and_is_then_sent_no_more_secrets(client, dare):
    ana, bo = party(client, dare)
    with ana.socket() as socket:
        update_where(socket)
        back, request = ask(client, ana.table, 0)
        assert bo.ask("PUT", request, allow=True).status_code == 403
        assert ana.ask("PUT", request, allow=True).json()["table"]["seat"] is None
        assert update_where(socket, lambda seen: seen["table"]["seat"] is None)["moves"] == []
    assert back.look()["moves"]


def test_allowing_one_request_voids_the_others_for_that_seat(client, dare):
    ana, bo = party(client, dare)
    (_, first), (_, second) = ask(client, ana.table, 0), ask(client, ana.table, 0)
    assert [bo.ask("PUT", request, allow=True).status_code for request in (first, second)] == [200, 404]


def test_requests_lapse_and_are_limited_and_a_bots_seat_has_none(client, dare, monkeypatch):
    [ana] = party(client, dare, bots=["random"])
    assert ana.spectator.ask("POST", "/seats/1/requests").status_code == 409
    with monkeypatch.context() as patch:
        patch.setattr(lost_seats, "LAPSE_SECONDS", 0)
        ask(client, ana.table, 0)
        eventually(lambda: "requests" not in ana.look())
    assert [ana.spectator.ask("POST", "/seats/0/requests").status_code for _ in range(9)] == [*[200] * 8, 429]
