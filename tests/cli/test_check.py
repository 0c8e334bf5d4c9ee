import pytest

from tests.cli.running import cardwright

SCENARIO = """
game = "sonic-boom"
cards = "name,type,text\\nZap,sorcery,Deal 8 damage to your opponent."

[[case]]
name = "{card} hurts"
given = {{ "p0.hand" = ["{card}"] }}
moves = ["p0 play {card}"]
expect = {{ "p1.health" = {health} }}
"""


def scenario(path, card="Zap", health=92):
    path.write_text(SCENARIO.format(card=card, health=health))
    return path


def test_passing_scenarios_are_counted(tmp_path):
    outcome = cardwright("check", scenario(tmp_path / "a.toml"), scenario(tmp_path / "b.toml"))
    assert (outcome.code, outcome.out) == (0, "2 passed, 0 failed\n")


def test_a_failing_case_and_a_broken_file_are_both_named_and_the_rest_still_run(tmp_path):
    scenario(tmp_path / "a.toml", health=1)
    (tmp_path / "b.toml").write_text("game = ")
    scenario(tmp_path / "c.toml")
    outcome = cardwright("check", tmp_path)
    assert outcome.code == 1
    assert "a.toml: Zap hurts" in outcome.out
    assert "not TOML" in outcome.out
    assert outcome.out.endswith("1 passed, 2 failed\n")


def test_scenarios_can_use_a_sheet_of_ones_own(tmp_path):
    cardwright("cards", "export", "sonic-boom", "-o", sheet := tmp_path / "mine.csv")
    with sheet.open("a") as file:
        file.write("Pinch,sorcery,,,,Deal 3 damage to your opponent.\n")
    path = scenario(tmp_path / "a.toml", "Pinch", 97)
    assert cardwright("check", path).code == 1
    assert cardwright("check", path, "--cards", sheet, "--json").json["passed"] == 1


@pytest.mark.parametrize("given", ["sonic-boom", "reef", "reef/reef", "reef/reef/rules.md"])
def test_a_game_in_python_is_pointed_to_its_own_checks(tmp_path, monkeypatch, given):
    (tmp_path / "reef" / "reef").mkdir(parents=True)
    for name in ("pyproject.toml", "reef/__init__.py", "reef/rules.md"):
        (tmp_path / "reef" / name).touch()
    monkeypatch.chdir(tmp_path)
    outcome = cardwright("check", given)
    assert outcome.code == 1
    assert "cardwright cards check" in outcome.err
    assert "Conformance" in outcome.err


def test_a_projects_scenarios_run_without_its_pyproject(tmp_path):
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "__init__.py").touch()
    scenario(tmp_path / "a.toml")
    assert cardwright("check", tmp_path).out == "1 passed, 0 failed\n"
