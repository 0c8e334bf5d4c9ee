"""`cardwright layouts`."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from cardwright.cli.common import say
from cardwright.cli.print_output import refuse_if
from cardwright.engine.errors import unknown


def copy_layout(
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="With none, lists them.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FOLDER", help="Where to copy it.")] = None,
) -> None:
    """Copy one of our card templates, to edit in Inkscape or Figma."""
    from cardwright.faces.templates.layouts import shipped

    if name is None:
        say("\n".join(shipped()))
        return
    if name not in shipped():
        raise unknown("layout", name, shipped())
    folder, files = output or Path(name), sorted(shipped()[name].glob("*.svg"))
    for file in files:
        refuse_if((folder / file.name).exists(), f"{folder / file.name} is there already. Give another folder with -o.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        shutil.copyfile(file, folder / file.name)
    say(f"Wrote {' and '.join(file.name for file in files)} to {folder}. Print with --layout {folder}")
