import csv
import sys
from pathlib import Path

import pytest

from cardwright.catalogue.games import cards_in, open_box
from cardwright.cli.common import load_game
from cardwright.cli.serve import cards_by_game
from tests.cli.running import cardwright

HEADER = "name,type,species,attack,defense,text\n"
STARTER = Path("starter")
SHEETS = ("--cards", "starter", "--cards", "one.csv", "--cards", "two.csv")


@pytest.fixture(autouse=True)
def expansions(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("one.csv").write_text(f"{HEADER}Newt,creature,animal,1,1,\nminotaur,creature,monster,2,2,\n")
    Path("two.csv").write_text(f"{HEADER}Newt,creature,animal,3,3,\n")


def test_later_sheets_add_cards_and_replace_them_in_place():
    game = load_game("sonic-boom", cards=[STARTER, Path("one.csv"), Path("two.csv")])
    first, *_, last = faces = game.setup.faces
    assert len(faces) == len(cards_in(open_box("sonic-boom"))) + 1
    assert [(face.name, face.number("attack")) for face in (first, last)] == [("minotaur", 2), ("Newt", 3)]
    assert "minotaur" in game.ready_decks["Monster Mayhem"]


def test_an_expansion_alone_is_refused_with_the_way_to_add_it():
    outcome = cardwright("simulate", "sonic-boom", "--cards", "one.csv")
    assert outcome.code == 1
    assert "put --cards starter first" in outcome.err


def test_a_fault_names_its_sheet_and_cell():
    Path("two.csv").write_text(f"{HEADER}Newt,creature,animal,lots,3,\n")
    assert (
        "two.csv can't be played as Sonic Boom: Monster Madness.\nD2" in cardwright("play", "sonic-boom", *SHEETS).err
    )


def test_export_serve_check_and_a_saved_game_all_have_the_whole_set():
    assert cardwright("cards", "export", "sonic-boom", *SHEETS, "-o", "all.csv").code == 0
    with Path("all.csv").open(encoding="utf-8-sig") as file:
        assert [row["attack"] for row in csv.DictReader(file) if row["name"] == "Newt"] == ["3"]
    assert cards_by_game([STARTER, Path("two.csv")], False)["sonic-boom"][-1].name == "Newt"
    Path("newt.toml").write_text('game = "sonic-boom"\n[[case]]\ngiven.p0.hand = ["Newt"]\nmoves = ["p0 play Newt"]\n')
    assert cardwright("check", "newt.toml", *SHEETS, "--json").json["passed"] == 1
    assert cardwright("play", "sonic-boom", *SHEETS, "--bots", "random,random", "--save", "game.json").code == 0
    assert cardwright("replay", "game.json", "--json").code == 0


def test_compare_lays_both_versions_on_the_sheets_given():
    quick = ("--games", 1, "--bots", "random", "--workers", 1, "--json")
    edits = cardwright("compare", "sonic-boom", "one.csv", "two.csv", "--cards", "starter", *quick).json["edits"]
    assert {"name": "Newt", "change": "attack 1 → 3; defense 1 → 3"} in edits


@pytest.mark.parametrize("command", [("simulate", "--games", 2, "--workers", 2), ("play", "--people", 0)])
def test_a_bot_is_found_in_the_current_folder(command, monkeypatch):
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    module = f"bot_for_{command[0]}"
    Path(f"{module}.py").write_text(
        "import cardwright\nclass Mine(cardwright.Bot):\n def choose(self, window): return window.moves[0]"
    )
    assert (
        cardwright(command[0], "mosh-pit", *command[1:], "--option", "max_turns=3", "--bots", f"{module}:Mine").code
        == 0
    )
