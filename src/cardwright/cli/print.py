"""`cardwright print`."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in, find_box, game_names, is_rulebook
from cardwright.cli.cards import Columns, HiddenRows, Tabs, reading_of, with_notes
from cardwright.cli.common import Draft, Options, Players, Seed, comma_list, read_options, say, warn
from cardwright.cli.print_output import make_leaflet, read_format, read_paper, refuse_if, write
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.sheets.reading import Reading

if TYPE_CHECKING:
    from cardwright.sheets.sheet import Sheet


def option(flag: str, metavar: str | None, about: str, **more: Any) -> Any:
    return typer.Option(flag, metavar=metavar, help=about, **more)


def print_cards(
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A card sheet, or a game's name or folder for its own cards.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write, or a folder for png and tts.")
    ],
    more_names: Annotated[list[str] | None, typer.Argument(metavar="NAME", help="More cards for --only.")] = None,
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
    conditions: Annotated[
        list[str] | None, option("--where", "COLUMN=VALUE", "Only the cards with this value. May be repeated.")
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
    refuse_if(conditions and (tokens or whole_box), "--where can't be combined with --tokens or --box.")
    sheets = read_paper(paper, duplex, fold, gutter, offset)
    box = find_game(sheet, game, whole_box)
    refuse_if(tokens and not box, "Tokens belong to a game, so --tokens needs --game.")
    refuse_if(copies and box, "A game counts its own cards, so --copies is for a sheet with no game.")

    has_templates = bool(layouts or (box and box.file(LAYOUTS)) or (sheet.parent / LAYOUTS).is_dir())
    reading = replace(
        reading_of(tabs, columns, hidden_rows),
        copies=copies,
        keep_all=has_templates or bool(conditions),
        for_print=True,
    )
    names = [*(names or ()), *(more_names or ())]
    read, faces = read_faces(sheet, box, draft, reading, tokens or whole_box, names)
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
    if kind != "pdf" or duplex or fold:
        notes += notes_on_backs(faces)
    elif back or whole_box:
        notes.append("The backs aren't printed without --duplex or --fold.")
    if not box and (draft or "plays as" in read.header):
        notes.append("It is printed with no game. For a game's own layout, give --game.")
    for note in notes:
        warn(f"Note: {note}")

    faces = selection.where(faces, conditions) if conditions else faces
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
        cards = selection.only(cards, names)
    if old and not (cards := selection.changed_since(cards, read_old(old, sheet, box, draft, reading), style)):
        say(f"No card has changed since {old}, so nothing was written.")
        return

    rules = box.rules_page() if box and whole_box else ""
    leaflet = make_leaflet(rules, cards, box.read_players(players), sheets) if box and rules else None
    write(kind, cards, style, sheets, output, box.name if box and is_a_game(sheet) else sheet.stem, host or "", leaflet)


def notes_on_backs(faces: Sequence[Face]) -> list[str]:
    """An odd back marks a card, and is most likely a cell that was missed."""
    from cardwright.faces.style import value_of

    bare = [face.name for face in faces if not value_of(face, "back")]
    is_odd = 0 < len(bare) <= min(3, len(faces) // 4)
    return [f"The back cell is empty for {', '.join(bare)}, so the back is unlike the others."] * is_odd


def read_place(given: str) -> tuple[str, str]:
    column, equals, place = given.rpartition("=")
    refuse_if(not equals, f"Write a place as COLUMN=PLACE, such as gold=badge, not {given!r}.")
    return column.strip(), place.strip()


def is_a_game(sheet: Path) -> bool:
    return is_rulebook(sheet) or (not sheet.exists() and str(sheet) in game_names())


def find_game(sheet: Path, game: str | None, needed: bool) -> Box | None:
    from cardwright.catalogue.sets import likely_game

    if is_a_game(sheet):
        refuse_if(game and game != str(sheet), f"The game was given twice, as {sheet} and as {game}. Give it once.")
        return with_templates(find_box(sheet if sheet.exists() else str(sheet)), sheet)
    box = find_box(game) if game else likely_game(sheet) if needed else None
    refuse_if(needed and not box, "A box belongs to a game, so --box needs --game.")
    if box and box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so it takes no sheet. Leave out --game.")
    return box


def with_templates(box: Box, place: Path) -> Box:
    """A rulebook's folder may hold templates for its cards."""
    return replace(box, folder=place if place.is_dir() else place.parent) if place.exists() else box


def read_faces(
    path: Path, box: Box | None, draft: bool, reading: Reading, whole: bool, names: Sequence[str]
) -> tuple["Sheet", Sequence[Face]]:
    """With `names`, the faults of other cards don't matter."""
    from cardwright.printing.selection import asked_for
    from cardwright.sheets.sheet import Sheet, read_sheet

    if box and is_a_game(path):
        if not isinstance(box.cards, Path):
            return Sheet([], []), cards_in(box)
        path = box.cards
    sheet = with_notes(read_sheet(path, box.sheet if box else None, draft=draft, reading=reading))
    if names and not whole:
        wanted = {"", *map(loosely, asked_for(names, [fault.card for fault in sheet.faults]))}
        sheet = replace(sheet, faults=[fault for fault in sheet.faults if loosely(fault.card) in wanted])
    return sheet, sheet.playable() if whole else sheet.readable()


def read_old(path: Path, new: Path, box: Box | None, draft: bool, reading: Reading) -> Sequence[Face]:
    """Its faults don't matter: a card that can't be read counts as changed."""
    from cardwright.sheets.sheet import read_sheet

    # Sheets in one folder have the same pictures.
    reading = replace(reading, pictures=path.resolve().parent != new.resolve().parent or path.suffix.lower() == ".zip")
    return read_sheet(path, box.sheet if box else None, draft=draft, reading=reading).faces
