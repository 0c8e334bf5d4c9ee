"""A numbered rule can be traced to the printed rulebook, and to its place in the code."""

import re
from pathlib import Path

import pytest

from cardwright import games

BOXED = ["sonic_boom", "monster_fighters", "monster_mash", "mosh_pit"]
COMMENT = re.compile(r'(?:#|""").*\n')


def folder_of(game):
    return Path(games.__file__).parent / game


def numbered_rules(page):
    rules = set(re.findall(r"\*\*([A-Z]+\d+)\b", page))
    assert rules
    return sorted(rules)


@pytest.mark.parametrize("game", BOXED)
def test_a_boxed_games_page_says_where_each_rule_comes_from(game):
    page = (folder_of(game) / "rules.md").read_text(encoding="utf-8")
    sources = page.split("## Where the rules come from")[1].split("\n## ")[0]
    assert sorted(re.findall(r"\b[A-Z]+\d+\b", sources)) == numbered_rules(page)


@pytest.mark.parametrize("game", [*BOXED, "hearts"])
def test_each_rule_has_one_home_in_the_code(game):
    """The comment at its home has its number before a colon. Code that only serves the rule cites it otherwise."""
    rules = numbered_rules((folder_of(game) / "rules.md").read_text(encoding="utf-8"))
    code = "".join(path.read_text(encoding="utf-8") for path in folder_of(game).rglob("*.py"))
    assert sorted(re.findall(r"\b[A-Z]+\d+(?=(?:, [A-Z]+\d+)*: [a-zA-Z`])", "".join(COMMENT.findall(code)))) == rules
