"""The tutorial in docs/workshop.md, run from its own commands."""

import json
import re
import shlex
from pathlib import Path

from tests.cli.running import cardwright

TUTORIAL = Path(__file__).parents[2] / "docs" / "workshop.md"


def test_the_tutorial_takes_a_new_card_to_a_report_a_game_and_a_pdf(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = {}
    for language, block in re.findall(r"(?s)```(\w+)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8")):
        if language == "csv":
            with Path("my-set.csv").open("a", encoding="utf-8") as sheet:
                sheet.write(block)
            continue
        # The only changes are fewer games, and a seed.
        _, *arguments = shlex.split(re.sub(r"--games \d+", "--games 200", block).replace("--save", "--seed 1 --save"))
        outcome = cardwright(*arguments, typed="look moon moth\n" + "1\n" * 8)
        assert outcome.code == 0, outcome.err
        said[arguments[1] if arguments[0] == "cards" else arguments[0]] = outcome.out

    assert list(said) == ["export", "check", "balance", "play", "print"]
    assert "136 cards, no faults" in said["check"]
    assert "Moon Moth" in Path("report.html").read_text(encoding="utf-8")
    assert "When this is destroyed, draw 2 cards." in said["play"]
    assert json.loads(Path("game.json").read_bytes())["cards"][-1]["name"] == "Moon Moth"
    assert "136 cards" in said["print"]
    assert Path("cards.pdf").read_bytes().startswith(b"%PDF")
