import pytest

from tests.server.guests import serving

CHECK = "/api/games/sonic-boom/deck"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as client:
        yield client


def test_a_list_comes_back_spelt_as_the_set_spells_it_with_every_fault(client):
    verdict = client.post(CHECK, json={"deck": "2x dark moon\r\nMinotuar"}).json()
    assert verdict["cards"] == ["Dark Moon", "Dark Moon", "Minotuar"]
    assert verdict["list"] == "2 Dark Moon\n1 Minotuar\n"
    assert len(verdict["faults"]) == 3
    assert verdict["faults"][0].endswith("Did you mean Minotaur?")


def test_a_ready_made_deck_is_legal_and_survives_export_and_import(client):
    (game,) = [game for game in client.get("/api/games").json() if game["name"] == "sonic-boom"]
    verdict = client.post(CHECK, json={"deck": game["decks"]["Wild Pack"]}).json()
    assert verdict["faults"] == []
    assert client.post(CHECK, json={"deck": verdict["list"]}).json() == verdict


@pytest.mark.parametrize("body", [{}, {"deck": 3}, {"deck": [1]}, {"deck": ["a"] * 1001}, {"deck": "5000 Minotaur"}])
def test_what_is_no_deck_is_refused_plainly(client, body):
    answer = client.post(CHECK, json=body)
    assert (answer.status_code, type(answer.json()["detail"])) == (422, str)


def test_half_a_character_in_a_name_is_only_an_unknown_card(client):
    answer = client.post(CHECK, content=rb'{"deck": ["\ud800"]}', headers={"Content-Type": "application/json"})
    assert answer.json()["cards"] == ["?"]


def test_only_a_game_with_decks_has_a_builder(client):
    assert [client.get(f"/decks/{game}").status_code for game in ("sonic-boom", "mosh-pit", "chess")] == [200, 404, 404]
    assert "no decks" in client.post("/api/games/mosh-pit/deck", json={"deck": []}).json()["detail"]
