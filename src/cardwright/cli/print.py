"""`cardwright print`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import open_box
from cardwright.cli.cards import Columns, HiddenRows, Tabs, reading_of, with_notes
from cardwright.cli.common import Draft, console, say, warn
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.sheets.reading import Reading

SUFFIXES = {"pdf": ".pdf", "png": ".png", "tts": ".json"}


def print_cards(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="A card sheet.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write, or a folder for png and tts.")
    ],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Use this game's art instead of the plain layout.")
    ] = None,
    kind: Annotated[
        str | None,
        typer.Option("--format", metavar="pdf|png|tts", help="For home, a print service or Tabletop Simulator."),
    ] = None,
    paper: Annotated[str | None, typer.Option("--paper", metavar="a4|letter", help="A4 unless given.")] = None,
    duplex: Annotated[bool, typer.Option("--duplex", help="Add the backs, to be flipped on the long edge.")] = False,
    tokens: Annotated[bool, typer.Option("--tokens", help="Add the game's tokens, if it has any.")] = False,
    draft: Draft = False,
    tabs: Tabs = None,
    columns: Columns = None,
    hidden_rows: HiddenRows = False,
) -> None:
    """Make a sheet's cards ready to print."""
    from cardwright.printing.paper import print_pdf, print_pngs
    from cardwright.printing.tabletop_simulator import print_tts

    kind = read_format(kind, output)
    if kind != "pdf" and (paper or duplex):
        raise CardwrightError("--paper and --duplex are for PDFs. The other formats always include a back.")
    box = open_box(game) if game else None
    faces = read_faces(sheet, box, draft, tokens, replace(reading_of(tabs, columns, hidden_rows), for_print=True))
    style = box.style if box else None

    # A name with the format's suffix is a file, and the rest go beside it. Any other is a folder.
    is_file = kind == "pdf" or output.suffix.lower() == SUFFIXES[kind]
    folder = output.parent if is_file else output
    with console(stderr=True).status("Drawing the cards"):
        if kind == "pdf":
            printed = print_pdf(faces, style, (paper or "a4").lower(), duplex)
            files = {output: printed.files["cards.pdf"]}
        else:
            saved_object = output if is_file else folder / f"{sheet.stem}.json"
            printed = print_pngs(faces, style) if kind == "png" else print_tts(faces, style, saved_object)
            prefix = f"{output.stem}-" if is_file and kind == "png" else ""
            files = {folder / f"{prefix}{name}": data for name, data in printed.files.items()}

    folder.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        path.write_bytes(data)
    for warning in printed.warnings:
        warn(warning)
    if kind == "png" and not is_file and (older := sorted(set(folder.glob("[0-9]*-*.png")) - set(files))):
        warn(f"{folder} also holds pictures that this run didn't make, such as {older[0].name}.")
    where = output if kind == "pdf" else f"{len(files)} files in {folder}"
    say(f"Wrote {printed.cards} {'card' if printed.cards == 1 else 'cards'} to {where}.")
    if kind == "pdf":
        say("Print it at actual size" + (", on both sides, flipped on the long edge." if duplex else "."))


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


def read_faces(path: Path, box: Box | None, draft: bool, tokens: bool, reading: Reading) -> Sequence[Face]:
    from cardwright.sheets.sheet import read_sheet

    if box and box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so it takes no sheet. Leave out --game.")
    sheet = with_notes(read_sheet(path, box.sheet if box else None, draft=draft, reading=reading))
    if not tokens:
        return sheet.readable()
    if box is None:
        raise CardwrightError("Tokens belong to a game, so --tokens needs --game.")
    faces = sheet.playable()
    return [*faces, *(face for face in box.build(faces).faces[len(faces) :] if face.word("type") == "token")]
