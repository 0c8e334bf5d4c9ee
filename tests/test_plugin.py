"""The example plug-ins get everything, with no code but their own. `make test` installs them."""

import json
from dataclasses import replace
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cardwright import CardwrightError, Window, load, make_bot
from cardwright import plugin as cw
from cardwright.catalogue.games import coded_names, open_box, plugged_in
from cardwright.faces.render import face_svg
from cardwright.server.app import create_app
from cardwright.sheets.sheet import read_text
from tests.cli.running import cardwright
from tests.web.helpers import needs

EXAMPLE = Path(__file__).parents[1] / "examples" / "crazy-eights"
SPARKS = EXAMPLE.with_name("sparks")


@pytest.fixture(autouse=True)
def installed():
    needs({"crazy-eights", "sparks"} <= set(coded_names()), f"Run: pip install {EXAMPLE} {SPARKS}")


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


# Sparks has all that a built-in game has.


def test_a_designers_sheet_is_checked_in_the_plugins_own_words(tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("name,type,text\nTrade,spell,trade life with the opponent\nOops,spell,Destroy a planet.\n")
    said = cardwright("cards", "check", sheet, "--game", "sparks", "--explain")
    assert "Reads as: Swap life with your opponent." in said.out
    assert '"planet" is not a word that this game knows' in said.out + said.err


def test_its_scenarios_run():
    assert "2 passed, 0 failed" in cardwright("check", SPARKS / "tests" / "cards.toml").out


@pytest.mark.parametrize(("life", "move"), [(3, "play Mirror"), (30, "play Zap")])
def test_normal_weighs_its_own_verb(life, move):
    game = load("sparks")
    state = game.new_state(0)
    given = {"p0.life": life, "p0.hand": ["Zap", "Mirror"]}
    open_box("sparks").positions.arrange(state, 0, cw.Given(game, given))
    assert state.say(0, make_bot("normal", game).choose(Window(state, 0))) == move


def test_its_layout_and_its_style_are_served(tmp_path):
    with TestClient(create_app(tmp_path, pace=0), base_url="http://127.0.0.1") as client:
        assert "Spells act once" in client.get("/static/games/sparks/layout.js").text
    assert "#b4472f" in face_svg(load("sparks").faces[0], open_box("sparks").style)


def test_the_lab_runs_its_experiment():
    cards = cardwright("balance", "sparks", "--games", 200, "--workers", 1, "--json").json["cards"]
    # Both decks hold every card, so the usual experiment would find that nothing differs.
    assert len(cards) == 16
    assert max(card["effect"] for card in cards) > 0.1


def sparks_with_might(stats):
    box = open_box("sparks")

    def game(setup):
        made = box.game(setup)
        made.stats = stats
        return made

    words = replace(box.sheet.vocabulary, stats={"might": 0})
    sheet = cw.SheetFormat((*box.sheet.columns, cw.Column("might", numbers=range(10))), words)
    rows = "name,type,might,text\nPage,ally,1,\nCaptain,ally,2,Your other allies have +3 might.\n"
    return replace(box, game=game, sheet=sheet).build(read_text(rows, sheet).playable())


def test_a_bonus_changes_a_stat_and_the_table_is_told():
    game = sparks_with_might(["might"])
    state = game.new_state(0)
    page, captain, rival = (state.create(face, cw.IN_PLAY, seat) for face, seat in [(0, 0), (1, 0), (0, 1)])
    assert [state.stat(card, 0) for card in (page, captain, rival)] == [4, 2, 1]
    assert [open_box("sparks").narrator.card_facts(state, card) for card in (page, captain)] == [{"might": 4}, {}]
    state.destroy([captain], 1)
    assert state.stat(page, 0) == 1


def test_a_stat_that_only_the_vocabulary_has_is_refused_before_play():
    with pytest.raises(CardwrightError, match=r'"might" the number 0, but Sparks\.stats has no item 0'):
        sparks_with_might([])


def test_each_players_numbers_are_shown_with_no_code():
    state = load("sparks").start(seed=0)
    state.set_number(0, 1, 7)
    assert open_box("sparks").narrator.facts(state, 0) == {"effect": None, "p0.life": 20, "p1.life": 7}


def test_a_broken_plugin_says_why_and_stops_no_other_game(tmp_path, monkeypatch):
    (tmp_path / "half_written.py").write_text("\nBOX = Bx()\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(plugged_in("cardwright.games"), "half", EntryPoint("half", "half_written:BOX", ""))
    with pytest.raises(CardwrightError, match=r"half = half_written:BOX .* NameError: .*half_written.py, line 2"):
        load("half")
    assert cardwright("cards", "check", SPARKS / "sparks" / "cards.csv").code == 0
    with TestClient(create_app(tmp_path / "data", pace=0), base_url="http://127.0.0.1") as client:
        assert client.get("/").status_code == 200
