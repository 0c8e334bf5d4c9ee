"""The tutorial in docs/own-game.md, run from its own commands; and the commands that it shows."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from cardwright.server import run as server
from tests.cli.running import cardwright
from tests.rulebooks.copies import copy_of, edit

TUTORIAL = Path(__file__).parents[2] / "docs" / "own-game.md"
FILES = {"markdown": Path("orchard/rules.md"), "csv": Path("orchard/cards.csv")}


def test_the_tutorial_takes_a_page_of_rules_to_a_table_a_report_and_a_pdf(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    served, said = [], []
    monkeypatch.setattr(server, "serve", lambda app, listener: served.append(app.state.registry))
    # The only changes are fewer games, a seed, and a server that keeps to itself.
    changes = {"--games 2000": "--games 400 --workers 1", "--save": "--seed 1 --save"}
    changes["serve"] = "serve --port 0 --data data --no-browser"
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8")):
        if language in FILES:
            FILES[language].write_text(block, encoding="utf-8")
        elif language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            edit(Path("orchard"), old, new)
        else:
            line = re.sub("|".join(changes), lambda found: changes[found[0]], block)
            said.append(cardwright(*shlex.split(line)[1:], typed="1\n" * 20))
    served[0].close()

    _, slip, mended, _, _, balance, _, compare, _ = said
    assert [outcome.err for outcome in said if outcome.code and outcome is not slip] == []
    assert slip.code == 1
    assert all(part in slip.out for part in ("25", "baskit", "basket"))
    assert "Every place and action was used" in mended.out
    assert list(served[0].own_games) == ["orchard"]
    assert re.search(r"Golden Quince.*strong", balance.out, re.IGNORECASE)
    assert "points 12 → 4" in compare.out
    assert Path("orchard.pdf").read_bytes().startswith(b"%PDF")
    shutil.rmtree("orchard")
    assert cardwright("replay", "game.json", "--json").json["verified"]


def test_a_new_game_has_its_own_title_and_never_replaces_a_folder(tmp_path):
    folder = tmp_path / "masked ball"
    assert cardwright("new", folder, "--like", "lantern-court").code == 0
    assert (folder / "rules.md").read_text().startswith("# Masked Ball\n")
    assert "is there already" in cardwright("new", folder).err
    assert "Masked Ball" in (folder / "rules.md").read_text()
    assert "written in Python" in cardwright("new", tmp_path / "other", "--like", "hearts").err
    assert not (tmp_path / "other").exists()


def test_a_new_game_may_start_from_a_zip(tmp_path):
    zipped = shutil.make_archive(tmp_path / "shared", "zip", tmp_path, copy_of("high-water", tmp_path).name)
    assert cardwright("new", tmp_path / "mine", "--like", zipped).code == 0
    assert sorted(path.name for path in (tmp_path / "mine").iterdir()) == ["cards.csv", "rules.md"]


@pytest.mark.parametrize(
    ("old", "new", "kind", "words", "code"),
    [
        ("- The bank is", "- The cellar is a shared face-up pile.\n- The bank is", "place", "The cellar", 0),
        ("- **Play:**", "- **Bribe:** Pay 50 sandbags. Lower the river by 9.\n- **Play:**", "action", "Bribe", 0),
        ("2. Draw a card.", "", "stuck", "no move", 1),
        ("lose 1 sandbag and set", "set", "endless", "didn't end", 1),
    ],
)
def test_check_reports_what_quick_games_show(tmp_path, monkeypatch, old, new, kind, words, code):
    monkeypatch.setattr("cardwright.rulebooks.playtest.MOVES", 300)
    monkeypatch.setattr("cardwright.rulebooks.opening.study", lambda *_: {})
    folder = copy_of("high-water", tmp_path)
    edit(folder, old, new)
    outcome = cardwright("check", folder, "--json")
    [checked] = json.loads(outcome.out)["rulebooks"]
    found = {finding["kind"]: finding["message"] for finding in checked["findings"]}
    assert words in found[kind]
    assert outcome.code == code
    assert code or list(found) == [kind]


def test_a_scenario_in_a_games_folder_is_run_by_that_folders_rules(tmp_path):
    folder = copy_of("high-water", tmp_path)
    edit(folder, "Raise the river by its depth", "Raise the river by 7")
    (folder / "rain.toml").write_text(
        'game = "high-water"\n[[case]]\ngiven = { p0 = { hand = ["Drizzle"] }, deck = ["Shower", "Shower"] }\n'
        'moves = ["p0 play Drizzle"]\nexpect = { river = 7 }\n'
    )
    assert cardwright("check", folder).out.endswith("1 passed, 0 failed\n")
