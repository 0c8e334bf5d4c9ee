"""Where and how `cardwright print` writes its files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.cli.common import console, say, warn
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.lab.formatting import counted

if TYPE_CHECKING:
    from cardwright.faces.style import Style
    from cardwright.printing.paper import Paper
    from cardwright.printing.progress import Progress

SUFFIXES = {"pdf": ".pdf", "png": ".png", "tts": ".json"}


def refuse_if(wrong: object, message: str) -> None:
    if wrong:
        raise CardwrightError(message)


def read_format(given: str | None, output: Path) -> str:
    """The format that was asked for, or else the one that the output's name implies."""
    suffix = output.suffix.lower()
    implied = next((kind for kind in SUFFIXES if SUFFIXES[kind] == suffix), None)
    kind = (given or implied or "pdf").lower()
    if kind not in SUFFIXES:
        raise unknown("format", given, SUFFIXES)
    # This also keeps a slip of the hand from overwriting the sheet.
    if implied != kind and kind == "pdf":
        raise CardwrightError(
            f"Give a PDF a name that ends in .pdf, not {output.name!r}, or choose --format png or tts."
        )
    if implied not in (None, kind):
        raise CardwrightError(f"--format {kind} writes several files, so give -o a folder, not {output.name!r}.")
    return kind


def read_paper(paper: str | None, duplex: bool, fold: bool, gutter: str | None, offset: str | None) -> "Paper":
    from cardwright.faces.sizes import read_length
    from cardwright.printing.paper import Paper

    right, comma, down = (offset or "0,0").partition(",")
    refuse_if(not comma, f"Write an offset as right,down in mm, such as 1.5,-0.5, not {offset!r}.")
    return Paper(
        (paper or "a4").lower(), duplex, fold, read_length(gutter or "0"), (read_length(right), read_length(down))
    )


def make_leaflet(rules: str, cards: Sequence[Face], players: int, paper: "Paper") -> bytes:
    from cardwright.printing.leaflet import print_leaflet
    from cardwright.printing.paper import PAPERS

    return print_leaflet(rules, cards, players, PAPERS.get(paper.name, PAPERS["a4"]))


def write(
    kind: str,
    cards: Sequence[Face],
    style: "Style",
    paper: "Paper",
    output: Path,
    stem: str,
    host: str,
    leaflet: bytes | None,
) -> None:
    from cardwright.printing.leaflet import bound_together
    from cardwright.printing.paper import PAPERS, print_pdf

    # Drawing does no algebra, and NumPy would start a busy thread for each core in each process.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A name with the format's suffix is a file, and the rest go beside it. Any other is a folder.
    is_file = kind == "pdf" or output.suffix.lower() == SUFFIXES[kind]
    folder, prefix = (output.parent, f"{output.stem}-") if is_file else (output, "")
    with progress_bar() as progress:
        if kind == "pdf":
            printed = print_pdf(cards, style, paper, progress)
            files = {output: printed.files["cards.pdf"]}
        elif kind == "png":
            from cardwright.printing.pngs import print_pngs

            printed = print_pngs(cards, style, progress)
            files = {folder / f"{prefix}{name}": data for name, data in printed.files.items()}
        else:
            from cardwright.printing.tabletop_simulator import print_tts

            printed = print_tts(cards, style, output if is_file else folder / f"{stem}.json", host, progress)
            files = {folder / name: data for name, data in printed.files.items()}
    if leaflet and kind == "pdf" and paper.name in PAPERS:
        files[output] = bound_together(files[output], leaflet)
    elif leaflet:
        files[folder / f"{prefix}rules.pdf"] = leaflet

    folder.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    for warning in printed.warnings:
        warn(warning)
    if kind == "png" and not is_file and (older := sorted(set(folder.glob("[0-9]*-*.png")) - set(files))):
        warn(f"{folder} also holds pictures that this run didn't make, such as {older[0].name}.")
    where = " and ".join(map(str, files)) if kind == "pdf" else f"{len(files)} files in {folder}"
    say(f"Wrote {counted(printed.cards, 'card')}{' and the rules' * bool(leaflet)} to {where}.")
    if kind == "pdf" and paper.name in PAPERS:
        then = (
            ", on both sides, flipped on the long edge"
            if paper.duplex
            else ", fold it on the dashes, glue it and cut it" * paper.fold
        )
        say(f"It has {counted(pages_in(files[output]), 'page')}. Print it at actual size{then}.")
    if host:
        say(f"Upload the pictures to {host}")


def pages_in(pdf: bytes) -> int:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    from rich import progress

    screen = console(stderr=True)
    parts = ("Drawing the cards", progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeRemainingColumn())
    with progress.Progress(*parts, console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
