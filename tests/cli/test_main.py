import subprocess
import sys

import pytest

import cardwright as api
from cardwright.cli.common import read_decks
from tests.cli.running import cardwright


def test_the_version_says_how_it_was_built():
    build = "interpreted" if sys.modules[api.State.__module__].__file__.endswith(".py") else "compiled"
    assert cardwright("--version").out.endswith(f"({build})\n")


def test_help_imports_nothing_heavy():
    heavy = "{'fastapi', 'numpy', 'lark', 'rich', 'typst', 'PIL', 'altair', 'pydantic', 'uvicorn'}"
    probe = f"import atexit, sys; atexit.register(lambda: print('Heavy:', {heavy} & sys.modules.keys()))"
    program = f"{probe}; from cardwright.cli.main import run; run(['--help'])"
    shown = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert "Commands:" in shown
    assert shown.endswith("Heavy: set()\n")


def test_the_bare_command_serves(monkeypatch):
    asked = []
    monkeypatch.setattr("cardwright.cli.main.app", lambda arguments, prog_name: asked.append(arguments))
    cardwright()
    assert asked == [["serve"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play mosh-pot", "Did you mean mosh-pit?"),
        ("play mosh-pit --players 9", "2 to 6 players"),
        ("play mosh-pit --players many", "--players"),
        ("play mosh-pit --option mode", "NAME=VALUE"),
        ("play mosh-pit --option mode=[red]x[/]", "[red]x[/]"),
        ("play mosh-pit --bots clever", "no bot called"),
        ("play mosh-pit --bots no.such:Bot", "can't be imported"),
        ("play mosh-pit --players 2 --people 3", "2 seats for 3 players"),
        ("play mosh-pit --decks a,b", "no decks"),
        ("play mosh-pit --cards missing.csv", "missing.csv can't be opened"),
        ("play mosh-pit --save no/such/folder.json", "folder.json: No such file"),
        ("play sonic-boom --decks random", "takes 2 decks"),
        ("play hearts --cards a.csv", "fixed cards"),
        ("cards export mosh-pit -o a.pdf", ".xlsx"),
        ("cards export mosh-pit -o no/such/a.csv", "No such file"),
        ("cards list .", "can't be opened"),
        ("cards check missing.csv --watch", "No such file"),
        ("replay missing.json", "can't be read"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gives_a_plain_message_and_a_failing_status(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = cardwright(*arguments.split())
    assert (outcome.code != 0, outcome.out) == (True, "")
    assert message in outcome.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_deck_is_a_ready_made_name_or_a_list_in_a_file(tmp_path, encoding):
    game = api.load("sonic-boom")
    name, cards = next(iter(game.ready_decks.items()))
    (mine := tmp_path / "mine, v2.txt").write_text("# Señor's\n" + "\n".join(cards), encoding=encoding)
    assert read_decks(game, [f"{name.upper()},random"]) == [name, None]
    assert sorted(read_decks(game, [str(mine), name])[0]) == sorted(cards)
    mine.write_text("\n".join(cards[1:]), encoding=encoding)
    with pytest.raises(api.CardwrightError, match=r"v2\.txt: .*30"):
        read_decks(game, [str(mine), name])
