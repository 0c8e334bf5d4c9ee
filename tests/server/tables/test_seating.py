import pytest

from cardwright.server.tables import presence
from tests.server.guests import Guest, join, open_table, party, serving, update_where


def names(guest):
    return [seat["name"] for seat in guest.look()["table"]["seats"]]


def test_a_join_code_finds_its_table_however_it_is_typed_until_the_game_is_over(client):
    ana = join(client, open_table(client))
    code = ana.look()["table"]["code"]
    assert client.get(f"/api/codes/{code[:3].lower()} - {code[3:]}").json() == {"id": ana.table}
    join(client, ana.table, "Bo")
    assert client.get(f"/api/codes/{code}").json() == {"id": ana.table}
    assert ana.ask("POST", "/resign").json()["table"]["code"] is None
    assert client.get(f"/api/codes/{code}").status_code == 404


def test_a_seat_can_be_asked_for_by_number(client):
    table = open_table(client, players=4)
    assert client.post(f"/api/tables/{table}/bots", json={"bot": "easy", "seat": 1}).json() == {"seat": 1}
    cy = join(client, table, "Cy", seat=2)
    refused = [client.post(f"/api/tables/{table}/seats", json={"name": "Di", "seat": seat}) for seat in (2, 4, -1)]
    assert [answer.status_code for answer in refused] == [409, 422, 422]
    assert names(cy) == [None, "Pixel", "Cy", None]


def test_the_host_can_send_anyone_away_and_is_succeeded_by_whoever_stayed(client):
    table = open_table(client, players=4)
    ana, bo, cy = (join(client, table, name) for name in ("Ana", "Bo", "Cy"))
    assert bo.ask("DELETE", "/seats/2").status_code == 403
    assert ana.ask("DELETE", "/seats/2").status_code == 200
    assert cy.ask("GET").status_code == 401
    ana.ask("DELETE", "/seats/0")
    di = join(client, table, "Di")
    assert (di.seat, di.look()["table"]["host"], di.ask("DELETE", "/seats/1").status_code) == (0, 1, 403)


def test_a_decks_name_is_shown_to_its_player_and_to_the_rest_only_afterwards(client):
    table = open_table(client, "sonic-boom")
    cards = next(game for game in client.get("/api/games").json() if game["name"] == "sonic-boom")["decks"]["Wild Pack"]
    ana, bo = join(client, table, deck=cards, deck_name=" Howl\u202e"), join(client, table, "Bo", deck="Wild Pack")
    decks = [[seat["deck"] for seat in guest.look()["table"]["seats"]] for guest in (ana, bo, ana.spectator)]
    assert decks == [["Howl", None], [None, "Wild Pack"], [None, None]]
    assert [seat["deck"] for seat in ana.ask("POST", "/resign").json()["table"]["seats"]] == ["Howl", "Wild Pack"]


def test_bots_fill_a_lobby_from_the_last_seat_and_can_be_sent_away(client):
    ana = join(client, open_table(client, players=3))
    assert ana.ask("POST", "/bots", bot="easy").json() == {"seat": 2}
    assert ana.ask("DELETE", "/seats/2").status_code == 200
    assert names(ana) == ["Ana", None, None]
    ana.ask("POST", "/bots", bot="easy")
    ana.ask("POST", "/bots", bot="random")
    assert ana.look()["table"]["status"] == "playing"
    assert ana.ask("DELETE", "/seats/2").status_code == 409


def test_whoever_leaves_a_seat_is_sent_nothing_of_its_next_holder(client):
    ana = join(client, open_table(client, players=3))
    bo = join(client, ana.table, "Bo")
    assert bo.ask("DELETE", "/seats/0").status_code == 403
    with ana.socket() as socket:
        update_where(socket)
        assert ana.ask("DELETE", "/seats/0").status_code == 200
        assert [join(client, ana.table, name).seat for name in ("Cy", "Di")] == [0, 2]
        seen = update_where(socket, lambda seen: seen["view"])
    assert seen["view"]["seat"] is None
    assert "face" not in seen["view"]["zones"]["p0.token"]["cards"][0]
    assert ana.ask("GET").status_code == 401


def test_names_stay_text_and_are_told_apart(client):
    table = open_table(client, players=4)
    odd = ["<b>{card}</b>'); DROP TABLE tables;--", " Zoë\n\u202e 👩‍🚀\x00", "Ana", "ana"]
    guests = [join(client, table, name) for name in odd]
    assert names(guests[0]) == [odd[0], "Zoë 👩‍🚀", "Ana", "ana 2"]
    first = guests[0].spectator.look()["events"][0]
    assert first["text"] == f"The crowd came in, and {names(guests[0])[first['seat']]} went first."


@pytest.mark.parametrize("name", ["", " \t", "\u202e", "x" * 61])
def test_a_name_must_be_there_and_be_short(client, name):
    answer = client.post(f"/api/tables/{open_table(client)}/seats", json={"name": name})
    assert (answer.status_code, answer.json()["detail"]) == (422, "Give a name of 1 to 60 characters.")


def test_an_illegal_deck_takes_no_seat_and_a_legal_one_is_played_in_secret(client):
    ready = next(game for game in client.get("/api/games").json() if game["name"] == "sonic-boom")["decks"]
    name, cards = next(iter(ready.items()))
    table = open_table(client, "sonic-boom")
    assert client.post(f"/api/tables/{table}/seats", json={"name": "Ana", "deck": cards[:3]}).status_code == 422
    ana = join(client, table, deck=cards)
    ana.ask("POST", "/bots", bot="easy", deck=name).raise_for_status()
    assert ana.seat == 0
    assert {card["name"] for card in ana.look()["view"]["zones"]["p0.hand"]["cards"]} <= set(cards)
    ana.ask("POST", "/resign")
    assert ana.ask("GET", "/record").json()["decks"] == [cards, name]


def test_a_bot_holds_an_absent_players_seat_until_they_return(client):
    ana, bo = party(client, options={"mode": "match", "target": 50})
    with bo.socket() as socket:
        update_where(socket)
        assert ana.ask("PUT", "/seats/1/stand-in").status_code == 403
    ana.wait_for(lambda seen: not seen["table"]["seats"][1]["connected"])
    assert ana.ask("PUT", "/seats/1/stand-in").json()["table"]["seats"][1]["stand_in"]
    while not any(event["seat"] == 1 and event["kind"] == "flip" for event in ana.look()["events"]):
        if ana.look()["moves"]:
            ana.play()
    with bo.socket() as socket:
        assert not update_where(socket)["table"]["seats"][1]["stand_in"]


def test_a_stand_in_that_you_asked_for_stays_until_you_take_the_seat_back(tmp_path, dare):
    with serving(tmp_path, pace=1000) as client:
        ana, bo = party(client, dare)
        with ana.socket() as socket:
            update_where(socket)
            ana.ask("PUT", "/seats/0/stand-in")
        with ana.socket() as socket:
            assert update_where(socket)["table"]["seats"][0]["stand_in"]
        assert bo.ask("DELETE", "/seats/0/stand-in").status_code == 403
        assert not ana.ask("DELETE", "/seats/0/stand-in").json()["table"]["seats"][0]["stand_in"]
        ana.ask("PUT", "/seats/0/stand-in")
        assert not ana.play("boast")["table"]["seats"][0]["stand_in"]
        assert ana.ask("PUT", "/seats/7/stand-in").status_code == 404


def test_a_script_counts_as_present_only_while_it_keeps_asking(client, dare, monkeypatch):
    ana, _ = party(client, dare)
    assert ana.spectator.look()["table"]["seats"][0]["connected"]
    monkeypatch.setattr(presence, "PRESENT_SECONDS", 0)
    ana.look()
    seen = Guest(client, ana.table).wait_for(lambda seen: not seen["table"]["seats"][0]["connected"])
    assert seen["table"]["seats"][1]["connected"]
