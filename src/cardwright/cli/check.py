"""`cardwright check`."""

from dataclasses import asdict
from pathlib import Path
from textwrap import indent
from typing import Annotated, Any

import typer

from cardwright.catalogue.games import coded_names, find_box, is_rulebook
from cardwright.cli.common import Cards, Json, print_json, say
from cardwright.engine.errors import CardwrightError

PROJECT_FILE = "pyproject.toml"
IN_PYTHON = (
    "{path} is written in Python, and this command takes rulebooks and scenario files. Check its sheet with "
    "`cardwright cards check SHEET --game {game}`, and its rules with cardwright.testing.Conformance."
    " See docs/plugins.md."
)


def check(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="A game's folder, zip or rules.md; scenario files, or folders of them."),
    ],
    cards: Cards = None,
    json: Json = False,
) -> None:
    """Check a rulebook and play some quick games of it, or run scenarios: positions whose outcome is known."""
    from cardwright.records.scenario import Result, run_file

    for path in filter(is_in_python, files):
        raise CardwrightError(IN_PYTHON.format(path=path, game="GAME" if path.exists() else path))
    scenarios = [found for given in files for found in scenarios_in(given)]
    rulebooks = [check_rulebook(path, quietly=json) for path in files if is_rulebook(path)]
    passed, failures = 0, []
    for path in scenarios:
        try:
            results = run_file(path, cards or ())
        except CardwrightError as error:
            # One bad file shouldn't hide how the others fare.
            results = [Result("the file can't be run", str(error).removeprefix(f"{path}: "))]
        passed += sum(not result.failure for result in results)
        failures += [
            {"file": str(path), "case": each.name, "failure": each.failure} for each in results if each.failure
        ]
    if json:
        checked = {"rulebooks": rulebooks} if rulebooks else {}
        print_json({"passed": passed, "failed": len(failures), "failures": failures, **checked})
    elif scenarios:
        for failure in failures:
            say(f"FAILED {failure['file']}: {failure['case']}\n{indent(failure['failure'], '    ')}")
        say(f"{passed} passed, {len(failures)} failed")
    raise typer.Exit(1 if failures or not all(each["playable"] for each in rulebooks) else 0)


def check_rulebook(path: Path, quietly: bool) -> dict[str, Any]:
    from cardwright.rulebooks.faults import Fault, RulebookError
    from cardwright.rulebooks.playtest import Playtest

    tell = (lambda _: None) if quietly else say
    try:
        box = find_box(path)
        tell(f"{box.title}: every rule and card is understood.")
        test = Playtest(box)
    except CardwrightError as error:
        tell(f"{error}\n{path} can't be played yet.")
        faults = error.faults if isinstance(error, RulebookError) else [Fault(0, str(error))]
        return {"path": str(path), "playable": False, "faults": [*map(asdict, faults)], "games": 0, "findings": []}
    findings = list(test.findings())
    tell(test.summary())
    for finding in findings:
        tell(f"- {f'Line {finding.line}: ' if finding.line else ''}{finding.message}")
    if not findings:
        tell("Every place and action was used, everyone always had a move, and the game comes to an end.")
    found = {"games": test.played, "findings": [asdict(finding) for finding in findings]}
    return {"path": str(path), "playable": test.is_playable, "faults": [], **found}


def is_in_python(path: Path) -> bool:
    """Whether it is such a game's name, its package, or its project's folder."""
    if not path.exists():
        return str(path) in coded_names()
    if is_rulebook(path):
        return path.suffix.lower() != ".zip" and ((path if path.is_dir() else path.parent) / "__init__.py").exists()
    return (path / PROJECT_FILE).exists() and not toml_in(path)


def toml_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.toml") if path.name != PROJECT_FILE)


def scenarios_in(path: Path) -> list[Path]:
    if is_rulebook(path):
        return toml_in(path) if path.is_dir() else []
    found = toml_in(path) if path.is_dir() else [path]
    if not found:
        raise CardwrightError(f"There are no .toml files in {path}, and no rules.md.")
    return found
