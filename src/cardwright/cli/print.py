"""`cardwright print` and `cardwright layouts`."""

import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import game_names, open_box, starter_set
from cardwright.cli.cards import Columns, HiddenRows, Tabs, reading_of, with_notes
from cardwright.cli.common import Draft, Options, Players, Seed, comma_list, console, read_options, say, warn
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.lab.formatting import counted
from cardwright.sheets.reading import Reading

if TYPE_CHECKING:
    from cardwright.faces.style import Style
    from cardwright.printing.paper import Paper
    from cardwright.printing.raster import Progress
    from cardwright.sheets.sheet import Sheet

SUFFIXES = {"pdf": ".pdf", "png": ".png", "tts": ".json"}


def option(flag: str, metavar: str | None, about: str, **more: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=about, **more)


def print_cards(
    sheet: Annotated[Path, typer.Argument(metavar="SHEET", help="A card sheet, or a game for its starter set.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write, or a folder for png and tts.")
    ],
    more_names: Annotated[list[str] | None, typer.Argument(metavar="", hidden=True)] = None,
    game: Annotated[str | None, option("--game", "GAME", "Use this game's art instead of the plain layout.")] = None,
    kind: Annotated[
        str | None, option("--format", "pdf|png|tts", "For paper, a print service or Tabletop Simulator.")
    ] = None,
    layouts: Annotated[
        list[str] | None, option("--layout", "[TYPE=]FILE.svg", "A template, a folder of them, or one of ours by name.")
    ] = None,
    back: Annotated[Path | None, option("--back", "FILE", "A template or a picture for the backs.")] = None,
    places: Annotated[
        list[str] | None, option("--place", "COLUMN=PLACE", "Where a column goes, such as badge or footer.")
    ] = None,
    private: Annotated[list[str] | None, option("--private", "A,B", "Columns not to print.")] = None,
    fonts: Annotated[
        list[Path] | None, option("--font", "FILE", "A TTF or OTF font. Repeat it for bold and italics.")
    ] = None,
    title_fonts: Annotated[list[Path] | None, option("--title-font", "FILE", "A font for names and numbers.")] = None,
    size: Annotated[
        str | None, option("--size", "SIZE", "poker, bridge, tarot, mini, square, or one such as 63x88mm.")
    ] = None,
    landscape: Annotated[bool, option("--landscape", None, "Cards that are wider than they are tall.")] = False,
    paper: Annotated[
        str | None, option("--paper", "a4|letter|card", "A4 unless given. card is a page each, with bleed.")
    ] = None,
    duplex: Annotated[bool, option("--duplex", None, "Add the backs, to be flipped on the long edge.")] = False,
    fold: Annotated[bool, option("--fold", None, "Put the backs beside the fronts, to fold over and glue.")] = False,
    gutter: Annotated[
        str | None, option("--gutter", "3mm", "Space between the cards, filled with their bleed.")
    ] = None,
    offset: Annotated[str | None, option("--offset", "X,Y", "Move the backs right and down by so many mm.")] = None,
    host: Annotated[str | None, option("--host-url", "URL", "Where the pictures for tts will be uploaded.")] = None,
    names: Annotated[list[str] | None, option("--only", "NAME...", "Only these cards.")] = None,
    decks: Annotated[
        list[str] | None, option("--deck", "DECK", "Only a deck: its name in the sheet, or a file that lists it.")
    ] = None,
    old: Annotated[Path | None, option("--changed-since", "OLD", "Only what differs from this earlier sheet.")] = None,
    packs: Annotated[int | None, option("--packs", "N", "So many random packs.", min=1, max=1000)] = None,
    pack_size: Annotated[int | None, option("--pack-size", "N", "Cards in a pack, if not 18.", min=1)] = None,
    seed: Seed = None,
    whole_box: Annotated[bool, option("--box", None, "All that --players need, with tokens and the rules.")] = False,
    players: Players = None,
    options: Options = None,
    tokens: Annotated[bool, option("--tokens", None, "Add the game's tokens, if it has any.")] = False,
    copies: Annotated[str, option("--copies", "COLUMN|none", "The column that gives each card's copies.")] = "",
    draft: Draft = False,
    tabs: Tabs = None,
    columns: Columns = None,
    hidden_rows: HiddenRows = False,
) -> None:
    """Make a sheet's cards ready to print."""
    from cardwright.catalogue.looks import LAYOUTS, Look, style_for
    from cardwright.faces.sizes import read_size
    from cardwright.printing import selection
    from cardwright.printing.contents import contents
    from cardwright.sheets.packs import PackFormat

    kind = read_format(kind, output)
    refuse_if(
        kind != "pdf" and (paper or duplex or fold or gutter or offset),
        "--paper, --duplex, --fold, --gutter and --offset are for PDFs. The other formats always include a back.",
    )
    refuse_if(host and kind != "tts", "--host-url is for --format tts.")
    refuse_if(more_names and not names, "Give one sheet at a time. To choose cards, put --only before their names.")
    refuse_if(sum(map(bool, (decks, packs, whole_box))) > 1, "Choose one of --deck, --packs and --box.")
    refuse_if((players or options) and not whole_box, "--players and --option are for --box.")
    refuse_if((seed is not None or pack_size) and not packs, "--seed and --pack-size are for --packs.")
    refuse_if(old and (packs or whole_box), "--changed-since can't be combined with --packs or --box.")
    sheets = read_paper(paper, duplex, fold, gutter, offset)
    box = find_game(sheet, game, whole_box)
    refuse_if(tokens and not box, "Tokens belong to a game, so --tokens needs --game.")
    refuse_if(copies and box, "A game counts its own cards, so --copies is for a sheet with no game.")

    has_templates = bool(layouts or (box and box.file(LAYOUTS)) or (sheet.parent / LAYOUTS).is_dir())
    reading = replace(reading_of(tabs, columns, hidden_rows), copies=copies, keep_all=has_templates, for_print=True)
    read, faces = read_faces(sheet, box, draft, reading, whole=tokens or whole_box)
    chosen = [(column, "private") for value in private or () for column in comma_list(value)]
    look = Look(
        layouts=layouts or (),
        back=back,
        places=[*map(read_place, places or ()), *chosen],
        size=read_size(size) if size else None,
        landscape=landscape,
        fonts=fonts or (),
        title_fonts=title_fonts or (),
    )
    style, notes = style_for(box, faces, read, look)
    for note in notes:
        warn(f"Note: {note}")

    cards: Sequence[Face] = faces
    if box and whole_box:
        cards = contents(box, faces, players, read_options(options))
    elif decks:
        cards = selection.in_decks(faces, decks)
    elif packs:
        wanted = box.sheet.packs if box and box.sheet and not pack_size else PackFormat(pack_size or PackFormat.size)
        cards = selection.in_packs(faces, wanted, packs, secrets.randbits(64) if seed is None else seed)
    if box and tokens and not whole_box:
        cards = [*cards, *(face for face in box.build(faces).faces[len(faces) :] if face.word("type") == "token")]
    if names:
        cards = selection.only(cards, [*names, *(more_names or ())])
    if old and not (cards := selection.changed_since(cards, read_old(old, box, draft, reading), style)):
        say(f"No card has changed since {old}, so nothing was written.")
        return

    rules = box.file("rules.md") if box and whole_box else None
    leaflet = make_leaflet(rules, cards, box.read_players(players), sheets) if box and rules else None
    write(kind, cards, style, sheets, output, sheet.stem, host or "", leaflet)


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


def read_place(given: str) -> tuple[str, str]:
    column, equals, place = given.rpartition("=")
    refuse_if(not equals, f"Write a place as COLUMN=PLACE, such as gold=badge, not {given!r}.")
    return column.strip(), place.strip()


def is_a_game(sheet: Path) -> bool:
    return not sheet.exists() and str(sheet) in game_names()


def find_game(sheet: Path, game: str | None, needed: bool) -> Box | None:
    from cardwright.catalogue.sets import likely_game

    if is_a_game(sheet):
        refuse_if(game and game != str(sheet), f"The game was given twice, as {sheet} and as {game}. Give it once.")
        return open_box(str(sheet))
    box = open_box(game) if game else likely_game(sheet) if needed else None
    refuse_if(needed and not box, "A box belongs to a game, so --box needs --game.")
    if box and box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so it takes no sheet. Leave out --game.")
    return box


def read_faces(
    path: Path, box: Box | None, draft: bool, reading: Reading, whole: bool
) -> tuple["Sheet", Sequence[Face]]:
    from cardwright.sheets.sheet import Sheet, read_sheet

    if box and is_a_game(path):
        if not isinstance(box.cards, Path):
            return Sheet([], []), starter_set(box.name)
        path = box.cards
    sheet = with_notes(read_sheet(path, box.sheet if box else None, draft=draft, reading=reading))
    return sheet, sheet.playable() if whole else sheet.readable()


def read_old(path: Path, box: Box | None, draft: bool, reading: Reading) -> Sequence[Face]:
    """Its faults don't matter: a card that can't be read counts as changed."""
    from cardwright.sheets.sheet import read_sheet

    return read_sheet(path, box.sheet if box else None, draft=draft, reading=reading).faces


def make_leaflet(rules: Path, cards: Sequence[Face], players: int, paper: "Paper") -> bytes:
    from cardwright.printing.leaflet import print_leaflet
    from cardwright.printing.paper import PAPERS

    return print_leaflet(rules.read_text(encoding="utf-8-sig"), cards, players, PAPERS.get(paper.name, PAPERS["a4"]))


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
    from cardwright.printing.pngs import print_pngs
    from cardwright.printing.tabletop_simulator import print_tts

    # A name with the format's suffix is a file, and the rest go beside it. Any other is a folder.
    is_file = kind == "pdf" or output.suffix.lower() == SUFFIXES[kind]
    folder, prefix = (output.parent, f"{output.stem}-") if is_file else (output, "")
    with progress_bar() as progress:
        if kind == "pdf":
            printed = print_pdf(cards, style, paper)
            files = {output: printed.files["cards.pdf"]}
        elif kind == "png":
            printed = print_pngs(cards, style, progress)
            files = {folder / f"{prefix}{name}": data for name, data in printed.files.items()}
        else:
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
        say(f"Print it at actual size{then}.")
    if host:
        say(f"Upload the pictures to {host}")


@contextmanager
def progress_bar() -> Iterator["Progress"]:
    from rich import progress

    screen = console(stderr=True)
    parts = ("Drawing the cards", progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeRemainingColumn())
    with progress.Progress(*parts, console=screen, transient=True, disable=not screen.is_terminal) as bar:
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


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
