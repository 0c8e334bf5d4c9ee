"""Guided games at a table."""

import pytest

from tests.server.devices import Browser
from tests.server.guests import Guest, serving


def learner(client, game):
    browser = Browser(client).become("Ana")
    return Guest(browser, browser.call("POST", f"/games/{game}/lesson")["id"], "seat:0", 0)


def next_choice(ana):
    return ana.wait_for(lambda seen: seen["moves"] or seen["over"])


@pytest.mark.parametrize("game", ["sonic-boom", "monster-fighters"])
def test_whatever_is_offered_leads_through_every_step_to_a_win(client, game):
    ana, steps = learner(client, game), set()
    while not (seen := next_choice(ana))["over"]:
        steps.add(seen["lesson"]["step"]["number"])
        ana.play(seen["moves"][-1])
    assert sorted(steps) == list(range(1, seen["lesson"]["steps"] + 1))
    assert seen["view"]["winners"] == [0]


def test_a_lesson_keeps_its_place_through_a_take_back_and_a_restart_until_it_is_skipped(tmp_path):
    with serving(tmp_path) as client:
        ana = learner(client, "sonic-boom")
        refused = ana.send(ana.look()["step"], "play Bog Troll")
        assert refused.json()["detail"] == "Not in this lesson. Tap Minotaur, and play it."
        assert ana.ask("GET", "/hint").json()["move"] == "play Minotaur"
        ana.play()
        ana.play()
        next_choice(ana)
        step = ana.play("stance Minotaur attack")["step"]
        assert ana.ask("POST", "/take-back", step=step).json()["lesson"]["step"]["number"] == 3
    with serving(tmp_path) as client:
        ana.client.client = client
        assert ana.look()["moves"] == ["stance Minotaur attack"]
        free = ana.ask("DELETE", "/lesson").json()
        assert "lesson" not in free
        ana.play("play Bog Troll")


def test_a_purchase_that_strays_from_the_lesson_is_stopped_before_it_is_made(client):
    ana = learner(client, "monster-fighters")
    while (seen := next_choice(ana))["moves"] != ["buy Flame Knight"]:
        ana.play()

    def tried(*spent):
        return ana.ask("POST", "/preview", step=seen["step"], moves=["buy Flame Knight", *spent])

    assert [offer["move"] for offer in tried("spend Villager", "spend Forge Hand").json()["offers"]] == ["done"]
    assert "Not in this lesson" in tried("spend Forge Hand", "spend Forge Hand").text


def test_a_game_with_no_lesson_says_so(client):
    answer = Browser(client).become("Ana").request("POST", "/api/games/hearts/lesson")
    assert (answer.status_code, answer.json()["detail"]) == (422, "Hearts has no guided game.")
