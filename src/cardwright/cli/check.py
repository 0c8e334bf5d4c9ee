"""`cardwright check`."""

from pathlib import Path
from textwrap import indent
from typing import Annotated

import typer

from cardwright.cli.common import Cards, Json, print_json, say
from cardwright.engine.errors import CardwrightError


def check(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Scenario files, or folders of them.")],
    cards: Cards = None,
    json: Json = False,
) -> None:
    """Run scenarios: positions whose outcome is known."""
    from cardwright.records.scenario import Result, run_file

    passed, failures = 0, []
    for path in (found for given in files for found in scenarios_in(given)):
        try:
            results = run_file(path, cards)
        except CardwrightError as error:
            # One bad file shouldn't hide how the others fare.
            results = [Result("the file can't be run", str(error).removeprefix(f"{path}: "))]
        passed += sum(not result.failure for result in results)
        failures += [
            {"file": str(path), "case": each.name, "failure": each.failure} for each in results if each.failure
        ]
    if json:
        print_json({"passed": passed, "failed": len(failures), "failures": failures})
    else:
        for failure in failures:
            say(f"FAILED {failure['file']}: {failure['case']}\n{indent(failure['failure'], '    ')}")
        say(f"{passed} passed, {len(failures)} failed")
    raise typer.Exit(1 if failures else 0)


def scenarios_in(path: Path) -> list[Path]:
    found = sorted(path.glob("*.toml")) if path.is_dir() else [path]
    if not found:
        raise CardwrightError(f"There are no .toml files in {path}.")
    return found
