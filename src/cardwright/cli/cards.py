"""`cardwright cards export`, `list`, `check` and `packs`."""

import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import find_box
from cardwright.cli.common import (
    Cards,
    Draft,
    GameName,
    Json,
    Seed,
    console,
    print_json,
    read_cards,
    say,
    show_note,
    warn,
)
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.rng import seeded
from cardwright.lab.formatting import counted
from cardwright.sheets.reading import Reading

if TYPE_CHECKING:
    from cardwright.sheets.sheet import Fault, Sheet

SheetPath = Annotated[Path, typer.Argument(metavar="SHEET", help="A CSV, TSV, XLSX or ODS file, or a zip with one.")]
OfGame = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="The sheet's game. Unless given, its columns tell.")
]
Tabs = Annotated[
    list[str] | None, typer.Option("--tab", metavar="NAME", help="Read this tab of a workbook. May be repeated.")
]
Columns = Annotated[
    str | None, typer.Option("--columns", metavar="A,B,C", help="Name the columns of a sheet that has no header.")
]
Under = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards", metavar="SHEET", help="Check it as an addition to this sheet, or to starter. May be repeated."
    ),
]
HiddenRows = Annotated[bool, typer.Option("--hidden-rows", help="Keep the rows that a workbook hides.")]
SECONDS_BETWEEN_LOOKS = 0.2
MOST_PACKS = 10_000

cards = typer.Typer(help="Export, list and check card sheets, and open packs.", no_args_is_help=True)


@cards.command("export")
def export(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="A .csv, .tsv or .xlsx file.")],
    cards: Cards = None,
    draft: Draft = False,
    tabs: Tabs = None,
    columns: Columns = None,
    hidden_rows: HiddenRows = False,
) -> None:
    """Write a game's starter set as a sheet to edit."""
    from cardwright.catalogue.layers import read_layers
    from cardwright.catalogue.sets import export_set

    box, reading = find_box(game), reading_of(tabs, columns, hidden_rows)
    faces = read_layers(box, cards or (), draft, reading, show_note, whole=False)
    data = export_set(box, faces, output.suffix)
    if output.is_file() and output.read_bytes() not in (b"", data):
        # It may hold an evening's edits.
        names = (output.with_stem(f"{output.stem}-old{number or ''}") for number in count())
        say(f"Kept the earlier {output.name} as {output.rename(next(name for name in names if not name.exists()))}.")
    output.write_bytes(data)
    say(f"Wrote {counted(len(faces), 'card')} to {output}.")


@cards.command("list")
def list_cards(
    sheet: SheetPath,
    game: OfGame = None,
    draft: Draft = False,
    tabs: Tabs = None,
    columns: Columns = None,
    hidden_rows: HiddenRows = False,
    json: Json = False,
) -> None:
    """Show the cards just as they are read."""
    from cardwright.catalogue.sets import read_any
    from cardwright.sheets.export import as_listed

    # People get the cells as they are printed, and programs get their values.
    reading = replace(reading_of(tabs, columns, hidden_rows), for_print=not json)
    read = read_as(sheet, find_box(game), draft, reading) if game else read_any(sheet, draft, reading)
    faces = with_notes(read).readable()
    if json:
        print_json([as_listed(face) for face in faces])
    else:
        show_cards(faces)


@cards.command("check")
def check_cards(
    sheet: SheetPath,
    game: OfGame = None,
    cards: Under = None,
    draft: Draft = False,
    tabs: Tabs = None,
    columns: Columns = None,
    hidden_rows: HiddenRows = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again on every save, until Ctrl-C.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Say what each card's text is taken to mean.")] = False,
    json: Json = False,
) -> None:
    """Report every fault, and whether the set can be played."""
    box, reading = find_box(game) if game else None, reading_of(tabs, columns, hidden_rows)
    if not watch:
        raise typer.Exit(0 if report(sheet, cards or (), box, draft, reading, json, explain) else 1)
    sheet.stat()
    with suppress(KeyboardInterrupt):
        for _ in saves(sheet):
            if not json:
                say(f"\n[{time.strftime('%H:%M:%S')}] Watching {sheet}. Ctrl-C stops.")
            try:
                report(sheet, cards or (), box, draft, reading, json, explain)
            except CardwrightError as error:
                warn(str(error))


@cards.command("packs")
def open_packs(
    game: GameName,
    count: Annotated[int, typer.Option("--count", metavar="N", min=1, max=MOST_PACKS, help="How many packs.")] = 1,
    seed: Seed = None,
    cards: Cards = None,
    draft: Draft = False,
    json: Json = False,
) -> None:
    """Open packs of a game's cards."""
    from cardwright.catalogue.sets import format_of
    from cardwright.sheets.packs import RARITIES, Packer

    box = find_box(game)
    faces = read_cards(box, cards, draft)
    packer = Packer(faces, format_of(box).packs)
    packs = packer.packs(count, seeded(secrets.randbits(64) if seed is None else seed))
    if json:
        print_json([[faces[card].name for card in pack] for pack in packs])
        return
    for number, pack in enumerate(packs, 1):
        say(f"Pack {number}")
        for rarity, alike in groupby(pack, packer.rarity.__getitem__):
            say(f"  {RARITIES[rarity].capitalize()}: {', '.join(faces[card].name for card in alike)}")


def reading_of(tabs: Sequence[str] | None, columns: str | None, hidden_rows: bool) -> Reading:
    return Reading(
        tabs=tuple(tabs or ()), columns=tuple(columns.split(",") if columns else ()), hidden_rows=hidden_rows
    )


def read_as(path: Path, box: Box, draft: bool, reading: Reading) -> "Sheet":
    from cardwright.catalogue.sets import format_of
    from cardwright.sheets.sheet import read_sheet

    return read_sheet(path, format_of(box), draft=draft, reading=reading)


def with_notes(sheet: "Sheet") -> "Sheet":
    for note in sheet.notes:
        show_note(note)
    return sheet


def report(
    path: Path, under: Sequence[Path], box: Box | None, draft: bool, reading: Reading, json: bool, explain: bool
) -> bool:
    """Check a sheet, alone or as an addition to those `under` it, and return whether it can be played."""
    from cardwright.catalogue.games import cards_in
    from cardwright.catalogue.layers import added_to, read_layer
    from cardwright.catalogue.sets import game_of, tried, verdict
    from cardwright.sheets.rules_text import reads_as

    box = box or game_of(path, reading)
    own = read_layer(box, path, draft, reading) if under else read_as(path, box, draft, reading)
    sheet = tried(added_to(box, under, own, draft) if under else own, box)
    if json:
        faults = [asdict(fault) for fault in sheet.faults]
        found = {"game": box.name, "cards": len(sheet.faces), "playable": not faults}
        meanings = {face.name: said for face in own.faces if (said := reads_as(face, box.sheet))}
        print_json({**found, "faults": faults, "notes": sheet.notes, "reads_as": meanings})
    else:
        for face in own.faces if explain else ():
            show_meaning(face, reads_as(face, box.sheet), [it for it in sheet.faults if it.card == face.name])
        for line in (*(f"Note: {note}" for note in sheet.notes), *map(str, sheet.faults), verdict(sheet, box)):
            say(line)
        if sheet.only_text_is_at_fault and not draft:
            say("With --draft, cards whose text isn't understood play as blanks.")
        if not under and any(not it.cell for it in sheet.faults) and len(sheet.faces) < len(cards_in(box)):
            say("To check these cards as an addition to the starter set, add --cards starter.")
    return not sheet.faults


def show_meaning(face: Face, meaning: str, faults: Sequence["Fault"]) -> None:
    lines = {"Printed": face.word("text"), "Plays as": face.word("plays as")}
    if any(lines.values()):
        say(face.name)
        lines["Reads as"] = meaning or ("(not understood)" if face.word("draft") else "Do nothing.")
        lines["Fault"] = " ".join(str(replace(fault, card="")) for fault in faults)
        for label, words in lines.items():
            if words:
                say(f"  {label + ':':<10}{' '.join(words.split())}")


def saves(path: Path) -> Iterator[None]:
    """Yields now, and again whenever the file has changed and come to rest."""
    checked = seen = stamp(path)
    yield
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        before, seen = seen, stamp(path)
        if seen and seen == before and seen != checked:
            checked = seen
            yield


def stamp(path: Path) -> tuple[int, ...]:
    """Empty if there is no file, as happens for a moment while some programs save."""
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_mtime_ns, found.st_size, found.st_ino


def show_cards(faces: Sequence[Face]) -> None:
    from rich import box
    from rich.table import Table

    from cardwright.sheets.export import as_listed

    names = [name for name in as_listed(faces[0]) if any(face.word(name) for face in faces)]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for name in names:
        numeric = any(isinstance(face.columns[name], int) for face in faces)
        table.add_column(name, justify="right" if numeric else "left", overflow="fold")
    for face in faces:
        blank = {"text": f"(plays as a blank) {face.word('text')}"} if face.word("draft") else {}
        table.add_row(*(" ".join((blank.get(name) or face.word(name)).split()) for name in names))
    out = console()
    if not out.is_terminal:
        # One line a card suits grep and diff.
        out.width = 2_000
    out.print(table)
    say(f"{counted(len(faces), 'card')}.")
