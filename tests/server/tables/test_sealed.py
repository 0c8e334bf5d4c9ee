"""Sealed play at a table."""

from collections import Counter

from cardwright.records.saved import from_text
from cardwright.records.verify import verify
from tests.server.guests import Guest, serving

SEALED = {"game": "sonic-boom", "options": {"mode": "sealed"}}


def open_table(client, **more):
    return client.post("/api/tables", json=SEALED | more).raise_for_status().json()["id"]


def sit(client, table, name):
    held = client.post(f"/api/tables/{table}/seats", json={"name": name}).raise_for_status().json()
    return Guest(client, table, held["token"], held["seat"])


def packs(guest):
    return guest.ask("GET", "/packs").raise_for_status().json()


def test_friends_build_in_private_and_the_deal_waits_for_both_through_a_restart(tmp_path):
    with serving(tmp_path) as client:
        table = open_table(client)
        ana = sit(client, table, "Ana")
        assert ana.ask("GET", "/packs").status_code == 409
        bo = sit(client, table, "Bo")
        hers, his = packs(ana), packs(bo)
        assert hers["packs"] != his["packs"]
        assert Guest(client, table).ask("GET", "/packs").status_code == 401
        refused = ana.ask("PUT", "/deck", deck=his["suggestion"])
        assert (refused.status_code, "isn't one of your cards" in refused.text) == (422, True)
        assert ana.ask("POST", "/deck", deck=hers["suggestion"][1:]).json()["faults"]
        ana.ask("PUT", "/deck", deck=hers["suggestion"]).raise_for_status()
        for other in (bo, Guest(client, table)):
            assert [seat["built"] for seat in other.look()["table"]["seats"]] == [True, False]
            assert not [name for pack in hers["packs"] for name in pack if f'"{name}"' in other.ask("GET").text]
    with serving(tmp_path) as client:
        ana.client = bo.client = client
        assert (bo.look()["view"], packs(bo)) == (None, his)
        assert bo.ask("PUT", "/deck", deck=None).json()["table"]["status"] == "playing"
        assert ana.ask("PUT", "/deck", deck=None).status_code == 409
        ana.ask("POST", "/resign").raise_for_status()
        saved = from_text(ana.ask("GET", "/record").content, "The record")
    assert (saved.decks, verify(saved)) == ([hers["suggestion"], his["suggestion"]], "")


def test_a_deck_in_the_making_is_there_for_its_seat_alone(client):
    table = open_table(client)
    ana, bo = sit(client, table, "Ana"), sit(client, table, "Bo")
    begun = packs(ana)["suggestion"][:7]
    ana.ask("POST", "/deck", deck=[*begun, "No such card"])
    assert (packs(ana)["draft"], packs(bo)["draft"]) == (begun, None)


def test_a_bot_builds_by_itself_and_a_rematch_has_new_packs(client):
    ana = sit(client, open_table(client, bots=["normal"]), "Ana")
    first = packs(ana)
    assert Counter(first["suggestion"]) <= Counter(name for pack in first["packs"] for name in pack)
    assert ana.ask("PUT", "/deck", deck=None).json()["view"]
    ana.ask("POST", "/resign").raise_for_status()
    ana.table = ana.ask("POST", "/rematch").json()["id"]
    assert packs(ana)["packs"] != first["packs"]
    assert ana.ask("PUT", "/deck", deck=None).json()["view"]


def test_nobody_inherits_packs_that_someone_else_has_seen(client):
    table = open_table(client)
    ana, bo = sit(client, table, "Ana"), sit(client, table, "Bo")
    seen = packs(bo)["packs"]
    ana.ask("PUT", "/deck", deck=None).raise_for_status()
    bo.ask("DELETE", "/seats/1").raise_for_status()
    cy = sit(client, table, "Cy")
    assert packs(cy)["packs"] != seen
    assert [seat["built"] for seat in cy.look()["table"]["seats"]] == [False, False]


def test_no_deck_is_brought_to_a_sealed_table(client):
    answer = client.post(f"/api/tables/{open_table(client)}/seats", json={"name": "Ana", "deck": "Wild Pack"})
    assert (answer.status_code, "built from packs" in answer.text) == (422, True)
