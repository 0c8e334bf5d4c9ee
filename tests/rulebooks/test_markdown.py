"""A page means the same however its lists and headings were marked."""

import re

import pytest

from cardwright.rulebooks.box import SHIPPED
from cardwright.rulebooks.definition import Definition
from cardwright.rulebooks.markdown import as_markdown
from cardwright.rulebooks.opening import box_from
from cardwright.rulebooks.page import read_page

RULES = (SHIPPED / "go-fish" / "rules.md").read_text(encoding="utf-8")


def items(text):
    page = read_page(text)
    return page.title, {name: [item.text for item in section.items] for name, section in page.sections.items()}


@pytest.mark.parametrize(
    ("pattern", "typed"),
    [
        ("^- ", "•\t"),
        ("^- ", "– "),
        (r"^- (?=\D)", "-"),
        (r"^(\d)\. ", r"\n\1."),
        ("^(#+) ", r"\1"),
        ("^## (.*)", r"\1\n-----"),
        ("^# (.*)", r"\1\n====="),
        ("\n\n## ", "\n---\n## "),
        ("\n\n## ", "\n* * *\n## "),
        ("([-.#])", r"\\\1"),
    ],
)
def test_other_marks_give_the_same_rules(pattern, typed):
    changed = re.sub(pattern, typed, RULES, flags=re.MULTILINE)
    assert changed != RULES
    assert items(changed) == items(RULES)
    assert as_markdown(changed).count("\n") == changed.count("\n")


def test_plain_markdown_is_left_alone():
    for text in (RULES, "- Gain\n-1 coin and\n2.5 more.", "```\n-x\n• y\n```", "*Swift* and **bold**"):
        assert as_markdown(text) == text


def test_players_are_shown_the_lists_that_were_read():
    assert box_from(Definition(RULES.replace("\n- ", "\n• ")).canonical, "").rules_page() == RULES
