"""The example plug-in gets everything, with no code but its rules. `make test` installs it."""

import json
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cardwright import Window, load, make_bot
from cardwright.catalogue.games import coded_names
from cardwright.server.app import create_app
from tests.cli.running import cardwright
from tests.web.helpers import needs

EXAMPLE = Path(__file__).parents[1] / "examples" / "crazy-eights"


@pytest.fixture(autouse=True)
def installed():
    needs("crazy-eights" in coded_names(), f"Run: pip install {EXAMPLE}")


def test_its_rules_take_at_most_200_lines():
    assert len((EXAMPLE / "crazy_eights" / "__init__.py").read_text().splitlines()) <= 200


def test_hard_plays_it_with_no_tactics():
    game = load("crazy-eights")
    state = game.new_state(0)
    names = [face.name for face in game.faces]
    for zone, cards in enumerate([["9D", "TD"], ["2C"], ["5C"], ["KC"]]):
        state.add_cards(zone, [names.index(card) for card in cards])
    state.begin_turn(0)
    assert state.say(0, make_bot("hard", game).choose(Window(state, 0))) == "play 5C"


@pytest.mark.parametrize("bot", ["eager", "crazy_eights.bots:Eager"])
def test_its_bot_takes_a_seat_by_entry_point_or_by_class(bot):
    result = cardwright("simulate", "crazy-eights", "--games", 60, "--bots", f"{bot},random", "--workers", 1, "--json")
    eager, random = result.json["wins_by_bot"]
    assert eager > 2 * random


def test_http_takes_an_entry_points_name_but_never_a_class(tmp_path):
    with TestClient(create_app(tmp_path, pace=0), base_url="http://127.0.0.1") as client:
        statuses = [
            client.post("/api/tables", json={"game": "crazy-eights", "players": 2, "bots": [bot]}).status_code
            for bot in ("eager", "crazy_eights.bots:Eager")
        ]
        assert statuses[0] < 300
        assert statuses[1] == 422
        assert "any eight" in client.get("/rules/crazy-eights").text


def test_the_lab_reports_on_it(tmp_path):
    report = tmp_path / "report.html"
    result = cardwright("balance", "crazy-eights", "--games", 300, "--workers", 1, "--report", report, "--json")
    assert len(result.json["cards"]) == 52
    assert "Crazy Eights" in report.read_text()


def test_its_games_are_saved_and_replayed(tmp_path):
    saved = tmp_path / "game.json"
    assert cardwright("play", "crazy-eights", "--people", 0, "--seed", 1, "--save", saved).code == 0
    assert json.loads(saved.read_text())["game"] == "crazy-eights"
    assert cardwright("replay", saved, "--json").json["verified"]
