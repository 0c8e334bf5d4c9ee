"""The manual's examples work, and its links lead somewhere."""

import doctest
import re
import textwrap
from pathlib import Path

import pytest

from cardwright.catalogue.games import open_box
from cardwright.language.compiler import compile_text
from cardwright.records.scenario import run_text
from tools import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("path", [path for path in PAGES if ">>>" in path.read_text("utf-8")], ids=lambda p: p.name)
def test_python_examples_run(path):
    assert doctest.testfile(str(path), module_relative=False, encoding="utf-8").failed == 0


def anchors(path):
    """As GitHub makes them from headings."""
    prose = re.sub(r"(?s)```.*?```", "", path.read_text(encoding="utf-8"))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in re.findall(r"(?m)^#+ (.+)", prose)]


def test_links_lead_to_files_and_headings():
    for path in PAGES:
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
            target = path.parent / name if name else path
            assert target.exists(), f"{path.name} links to {name}"
            assert not anchor or anchors(target).count(anchor) == 1, f"{path.name} links to {name}#{anchor}"


def test_the_source_names_only_pages_that_exist():
    for path in (ROOT / "src" / "cardwright").rglob("*"):
        if path.suffix in (".py", ".js"):
            for name in re.findall(r"docs/[\w-]+\.md", path.read_text(encoding="utf-8")):
                assert (ROOT / name).exists(), f"{path} names {name}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [path.name for path in PAGES[1:] if f"docs/{path.name}" not in readme] == []


def test_the_card_languages_examples_are_understood():
    examples = re.findall(r"`([A-Z][^`]*\.)`", page("card-language.md"))
    assert len(examples) > 20
    for example in examples:
        compile_text(example, open_box("sonic-boom").sheet.vocabulary)


def test_the_reference_is_what_the_definitions_give():
    assert page("card-reference.md") == reference.page(), "Run: make docs"


def test_the_example_scenario_passes():
    assert [result.failure for result in run_text(blocks("scenarios.md", "toml")[0])] == [""]


def test_the_plug_in_tutorial_quotes_the_real_example():
    source = "".join(path.read_text() for path in sorted((ROOT / "examples").glob("*/*/*.py")))
    for block in blocks("plugins.md", "python"):
        assert block in source or textwrap.indent(block, "    ") in source
