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
    folder, source = output or Path(name), shipped()[name]
    copies = {path: folder / path.relative_to(source) for path in sorted(source.rglob("*.svg"))}
    for copy in copies.values():
        refuse_if(copy.exists(), f"{copy} is there already. Give another folder with -o.")
    for path, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    say(f"Wrote front.svg and back.svg to {folder}, with folders for other shapes. Print with --layout {folder}")
