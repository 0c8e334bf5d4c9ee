from dataclasses import replace

from cardwright.server.storage import database
from cardwright.server.tables import presence
from tests.server.guests import Guest, join, party, play_out, serving, update_where


def ask_from_a_page(guests):
    """The first guest resigns and asks for a rematch. Returns the same guests at the new table."""
    with guests[0].socket() as socket:
        update_where(socket)
        for guest in guests:
            guest.ask("POST", "/resign")
        again = guests[0].ask("POST", "/rematch").json()["id"]
    return [replace(guest, table=again) for guest in guests]


def awaited(guest):
    return [seat["name"] for seat in guest.spectator.look()["table"]["seats"] if seat["awaited"]]


def test_a_rematch_keeps_the_seats_and_tokens_and_everyone_gets_the_same_one(client):
    ana, bo = guests = party(client, players=3, bots=["easy"], options={"target": 3})
    assert ana.ask("POST", "/rematch").status_code == 409
    play_out(guests)
    again = ana.ask("POST", "/rematch").json()["id"]
    assert bo.look()["table"]["rematch"] == bo.ask("POST", "/rematch").json()["id"] == again
    table = Guest(client, again, bo.token).look()["table"]
    assert (table["seat"], table["status"], table["options"]["target"]) == (1, "playing", 3)
    assert [(seat["name"], seat["bot"]) for seat in table["seats"]] == [("Ana", None), ("Bo", None), ("Bolt", "easy")]
    records = [client.app.state.registry.services.store.record(table_id) for table_id in (ana.table, again)]
    assert records[0].seed != records[1].seed


def test_a_rematch_waits_through_a_restart_until_each_player_has_come(tmp_path):
    with serving(tmp_path) as client:
        before = party(client, players=5, bots=["easy"])
        guests = ask_from_a_page(before)
        assert before[1].look()["table"]["rematch_by"] == 0
    with serving(tmp_path) as client:
        ana, bo, _, di = (guest.at(client) for guest in guests)
        glance = bo.ask("GET", "?present=false").json()["table"]
        assert (glance["status"], glance["seats"][1]["connected"]) == ("lobby", False)
        assert awaited(ana) == ["Bo", "Cy", "Di"]
        assert client.post(f"/api/tables/{ana.table}/seats", json={"name": "Ed"}).status_code == 409
        bo.look()
        before[2].at(client).ask("POST", "/rematch")
        assert awaited(ana) == ["Di"]
        with di.socket() as socket:
            assert update_where(socket)["table"]["status"] == "playing"


def test_whoever_declines_a_rematch_leaves_a_seat_for_someone_else(client):
    before = party(client)
    ana, bo = ask_from_a_page(before)
    assert bo.ask("DELETE", "/seats/1").json()["table"]["status"] == "lobby"
    assert before[1].ask("POST", "/rematch").json() == {"id": ana.table}
    join(client, client.get(f"/api/codes/{ana.look()['table']['code']}").json()["id"], "Cy")
    assert ana.look()["table"]["status"] == "playing"


def test_a_race_does_not_start_without_someone_who_accepted_and_then_left(client, monkeypatch):
    monkeypatch.setattr(presence, "PRESENT_SECONDS", 0)
    ana, bo = ask_from_a_page(party(client, "monster-mash"))
    ana.spectator.wait_for(lambda seen: not seen["table"]["seats"][0]["connected"])
    with bo.socket() as socket:
        assert update_where(socket)["table"]["status"] == "lobby"
        assert awaited(bo) == ["Ana"]
        assert ana.look()["table"]["status"] == "playing"


def test_a_rematch_that_never_began_and_was_deleted_can_be_asked_for_again(tmp_path, monkeypatch):
    with serving(tmp_path) as client:
        before = party(client)
        lapsed = ask_from_a_page(before)[0].table
    monkeypatch.setattr(database, "LOBBY_DAYS", -1)
    with serving(tmp_path) as client:
        assert before[0].at(client).ask("POST", "/rematch").json()["id"] != lapsed


def test_a_rematch_keeps_the_random_decks_that_were_dealt(client):
    ana, _ = party(client, "sonic-boom")
    ana.ask("POST", "/resign")
    zones = ana.ask("GET", "/replay").json()["frames"][0]["view"]["zones"]
    again = replace(ana, table=ana.ask("POST", "/rematch").json()["id"])
    assert again.ask("POST", "/resign").json()["table"]["seats"][0]["deck"] == "A random deck"
    decks = again.ask("GET", "/record").json()["decks"]
    for seat, deck in enumerate(decks):
        dealt = [card["name"] for key in ("deck", "hand", "out") for card in zones[f"p{seat}.{key}"]["cards"]]
        assert sorted(deck) == sorted(dealt)
