"""A collection on the server."""

import json
from pathlib import Path

import pytest

from tests.server.devices import Browser
from tests.server.guests import Guest

MINE = "/me/collections/sonic-boom"
FIRST, SECOND = "Pip the Stable Hand", "Granny Grimble"
SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "collection-1.json").read_text())


@pytest.fixture
def ana(client):
    ana = Browser(client).become("Ana")
    for _ in range(3):
        ana.call("POST", f"{MINE}/packs")
    return ana


def loading(client, collection):
    values = [{"kind": "collection", "key": "sonic-boom", "version": 1, "value": collection}]
    archive = {"format": "cardwright-player", "version": 1, "name": "Bo", "values": values, "results": []}
    browser = Browser(client)
    answer = browser.request("POST", "/api/players/archive", json=archive)
    browser.player = answer.json().get("id", "")
    return browser, answer


def challenge(ana, rival):
    return Guest(ana, ana.call("POST", f"{MINE}/games", name=rival)["id"], "seat:0", 0)


def test_three_packs_give_a_deck_that_follows_its_player_and_nobody_else(client, ana):
    mine = ana.call("GET", MINE)
    assert (sum(mine["cards"].values()), mine["unopened"], mine["playable"]) == (54, 0, True)
    assert len(mine["cards"]) + len(mine["prices"]) == 135
    assert ana.request("POST", f"/api{MINE}/packs").status_code == 422
    assert ana.link(Browser(client)).call("GET", MINE) == mine
    assert Browser(client).become("Bo").call("GET", MINE)["cards"] == {}
    assert Browser(client).request("GET", f"/api{MINE}").status_code == 401


def test_a_win_pays_once_and_opens_the_next_rung_and_resigning_pays_nothing(ana):
    assert ana.request("POST", f"/api{MINE}/games", json={"name": SECOND}).status_code == 422
    game = challenge(ana, FIRST)
    assert challenge(ana, FIRST).table == game.table
    assert game.look()["table"]["seats"][1]["name"] == FIRST
    game.ask("POST", "/resign").raise_for_status()
    assert ana.call("GET", MINE)["unopened"] == 0
    for _ in range(8):
        game = challenge(ana, FIRST)
        game.ask("PUT", "/seats/0/stand-in")
        if game.wait_for(lambda seen: seen["over"])["view"]["winners"] == [0]:
            break
    assert [ana.call("GET", MINE)["unopened"] for _ in range(2)] == [2, 2]
    assert ana.call("POST", f"{MINE}/packs")["unopened"] == ana.call("GET", MINE)["unopened"] == 1
    assert challenge(ana, SECOND).look()["table"]["occasion"] == "ladder"


def test_a_half_built_deck_is_kept_but_not_played(ana):
    deck = ana.call("GET", MINE)["deck"]
    assert ana.call("PUT", f"{MINE}/deck", deck=deck[:20])["faults"]
    assert ana.request("PUT", f"/api{MINE}/deck", json={"deck": ["No Such Card"]}).status_code == 422
    assert ana.call("GET", MINE)["deck"] == deck[:20]
    assert "can't be played yet" in ana.request("POST", f"/api{MINE}/games", json={"name": FIRST}).text
    assert ana.call("GET", f"{MINE}/suggestion")["deck"] == deck


def test_a_stored_collection_of_version_1_opens_and_trades(client):
    bo, _ = loading(client, SAMPLE)
    mine = bo.call("GET", MINE)
    assert (mine["cards"], mine["spares"], mine["rivals"][1]["open"]) == (SAMPLE["cards"], 12, True)
    assert bo.request("POST", f"/api{MINE}/trades", json={"name": "Cinder Dragon"}).status_code == 422
    bo.call("POST", f"{MINE}/trades", name="Cave Ogre")
    assert bo.call("GET", MINE)["cards"] == {"Minotaur": 2, "Bog Troll": 2, "Cave Ogre": 1}


@pytest.mark.parametrize("damage", [{"seed": "x"}, {"unopened": -1}, {"cards": {"Minotaur": 10**30}}, {"deck": 3}])
def test_a_damaged_collection_is_refused(client, damage):
    assert loading(client, SAMPLE | damage)[1].status_code == 422


def test_a_game_with_nothing_to_collect_says_so(client, ana):
    assert "no cards to collect" in ana.request("GET", "/api/me/collections/hearts").text
    assert client.get("/collection/hearts").status_code == 404
