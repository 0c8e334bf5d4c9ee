import pytest

from tests.server.designers import MOTH, Tab, png
from tests.server.devices import Browser
from tests.server.guests import play_out, serving


def names_in(guest, zone):
    return [card.get("name") for card in guest.look()["view"]["zones"][zone]["cards"]]


def test_a_card_is_tried_in_hand_whatever_is_wrong_with_the_others(tab):
    tab.with_card("bad", **MOTH | {"name": "Sun Moth", "text": "Dazzle everyone."})
    guest = tab.trial("moth")
    assert "Moon Moth" in names_in(guest, "p0.hand") and 0 in guest.look()["view"]["to_act"]
    assert guest.look()["table"]["project"] == tab.id
    assert tab.browser.call("GET", f"/tables/{guest.table}")["table"]["project"] == ""
    assert tab.request("POST", "/trial", json={"card": "bad"}).json()["detail"].startswith("Mend ")
    again = tab.trial("moth")
    assert list(tab.browser.seats()) == [again.table]


def test_a_card_that_would_have_to_be_bought_is_tried_in_the_opening_field(ana):
    cells = {
        "name": "Dear Friend",
        "type": "agent",
        "pile": "unique",
        "cost": "9",
        "worth": "1",
        "text": "Draw a card.",
    }
    guest = Tab.start(ana, game="monster-fighters").with_card(**cells).trial("moth")
    assert "Dear Friend" in names_in(guest, "p0.field")


def test_a_rulebooks_card_is_tried_in_hand(ana):
    tab = Tab.start(ana, "rulebook", "high-water")
    assert "Bucket Chain" in names_in(tab.trial(tab.doc["cards"][-1]["id"]), "p0.hand")


def test_decks_are_judged_by_the_tables_own_set(tab):
    game = tab.call("GET", "/game")
    deck = ["Moon Moth", *(name for name in game["decks"]["Monster Mayhem"] if name != "Minotaur")]
    judge = tab.browser.call
    assert judge("POST", "/games/sonic-boom/deck", deck=deck)["faults"]
    assert judge("POST", f"/games/sonic-boom/deck?cards={game['cards']}", deck=deck)["faults"] == []
    table = judge("POST", "/tables", game="sonic-boom", cards=game["cards"])["id"]
    assert judge("POST", f"/tables/{table}/seats", name="Ana", deck=deck)["seat"] == 0
    assert tab.browser.request("GET", f"/api/games/mosh-pit?cards={game['cards']}").status_code == 404


TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" width="2.5in" height="3.5in">
<rect width="250" height="350" fill="{}"/><image href="crest.png" width="50" height="50"/>
<rect id="name" x="20" y="60" width="210" height="40" fill="none"/>
<rect id="clan" x="20" y="120" width="210" height="40" fill="none"/></svg>"""


def test_a_table_draws_the_templates_of_the_version_that_it_plays_until_the_project_is_deleted(tab):
    def drawn(table):
        faces = ana.call("GET", f"/tables/{table}")["table"]["faces"]
        moth = [face["name"] for face in ana.call("GET", faces.removeprefix("/api"))].index("Moon Moth")
        return [ana.request("GET", f"{faces}/{side}.svg").text for side in (moth, "back")]

    ana = tab.browser
    tab.with_file("layouts/crest.png", png()).with_file("layouts/back.svg", TEMPLATE.format("#654321").encode())
    tab.with_file("layouts/front.svg", TEMPLATE.format("#123456").encode()).with_card(clan="Dusk")
    edited, trial = tab.request("GET", "/cards/moth.svg").text, tab.trial("moth").table
    game = tab.call("GET", "/game")
    built = ana.call("POST", "/tables", game="sonic-boom", cards=game["cards"])["id"]
    assert tab.with_card(clan="Dawn").request("GET", "/cards/moth.svg").text != edited
    front, back = drawn(trial)
    assert front == edited and "#123456" in front and "<image" in front and "#654321" in back
    assert drawn(built) == [front, back]
    tab.call("DELETE")
    assert "Moon Moth" in drawn(trial)[0] and "#123456" not in drawn(trial)[0]


@pytest.fixture
def locked(tmp_path):
    with serving(tmp_path, host_password="sesame") as client:
        client.headers["Authorization"] = "Bearer sesame"
        yield client


def test_a_playtests_decks_are_legal_and_hold_the_new_cards(tab):
    game = tab.call("GET", "/game")
    assert [deck.count("Moon Moth") for deck in game["playtest_decks"]] == [1, 1]
    for deck in game["playtest_decks"]:
        assert tab.browser.call("POST", f"/games/sonic-boom/deck?cards={game['cards']}", deck=deck)["faults"] == []


def test_friends_play_by_the_link_alone_and_their_games_and_comments_show(locked):
    tab = Tab.start(Browser(locked).become("Ana"), "set", "mosh-pit")
    tab.call("PUT", "/link")
    link = tab.call("GET", "/playtests")["link"].rpartition("/")[2]
    playable = tab.version
    tab.with_card("0", text="Swap two adjoinin")

    del locked.headers["Authorization"]
    bo = Browser(locked).become("Bo")
    assert bo.request("GET", f"/p/{link}").is_success
    tables = bo.call("GET", f"/playtests/{link}")["tables"].removeprefix("/api")
    guest = bo.sit(bo.call("POST", tables, game="mosh-pit", players=2, bots=["random"])["id"], "Bo")
    assert play_out([guest])["table"]["playtest"]
    guest.ask("PUT", "/comment", text="<b>Too</b> swingy").raise_for_status()
    guest.ask("POST", "/rematch").raise_for_status()

    locked.headers["Authorization"] = "Bearer sesame"
    found = tab.call("GET", "/playtests")
    assert (len(found["games"]), found["finished"]) == (2, 1) and found["cards"]
    [game] = [game for game in found["games"] if game["over"]]
    assert (game["version"], game["seats"][0]["comment"]) == (playable, "<b>Too</b> swingy")
    bo.call("DELETE", "/me")
    assert tab.call("GET", "/playtests")["games"] == []
    tab.call("DELETE", "/link")
    assert locked.get(f"/api/playtests/{link}").status_code == 404
