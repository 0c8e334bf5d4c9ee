"""What commands share: their options, loading a game from them, and output that keeps users' text as text."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in, find_box
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.engine.game import Deck, Game

if TYPE_CHECKING:
    from rich.console import Console

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="A name such as sonic-boom, or a rulebook's folder, zip or rules.md.")
]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many seats.")]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed gives the same games.")]
Cards = Annotated[
    list[Path] | None,
    typer.Option(
        "--cards",
        metavar="SHEET",
        help="Use this card sheet. Repeat it to add or replace cards; starter names the starter set.",
    ),
]
Draft = Annotated[bool, typer.Option("--draft", help="Treat a card whose text isn't understood as a blank.")]
Decks = Annotated[
    list[str] | None,
    typer.Option(
        "--decks", metavar="A,B", help="One deck a seat: a ready-made deck's name, a file that lists cards, or random."
    ),
]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="One of the game's options. May be repeated.")
]
Json = Annotated[bool, typer.Option("--json", help="Write only JSON to stdout.")]

RANDOM_DECK = "random"
# All that could steer a terminal, which is every control character but the tab and the line feed.
CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def load_game(
    name: str,
    players: int | None = None,
    options: Sequence[str] | None = None,
    cards: Sequence[Path] | None = None,
    draft: bool = False,
) -> Game:
    """The game that the shared options describe. Notes on its sheet, such as which cards are blanks, go to stderr."""
    box = find_box(name)
    return box.build(read_cards(box, cards, draft), players, read_options(options))


def read_cards(box: Box, sheets: Sequence[Path] | None, draft: bool = False) -> Sequence[Face]:
    if not sheets:
        return cards_in(box)
    from cardwright.catalogue.layers import read_layers

    return read_layers(box, sheets, draft, note=show_note)


def show_note(note: str) -> None:
    warn(f"Note: {note}")


def find_bots_here(names: Sequence[str]) -> None:
    """Let `module:Class` name a module in the current folder. It comes last, so that it hides no installed one."""
    if any(":" in name for name in names) and str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


def read_options(pairs: Sequence[str] | None) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise CardwrightError(f"Write an option as NAME=VALUE, not {pair!r}.")
        name = name.strip().replace("-", "_")
        if options.setdefault(name, value) != value:
            raise CardwrightError(
                f"The option {name} was given twice, as {options[name]} and as {value}. Give it once."
            )
    return options


def read_decks(game: Game, given: Sequence[str] | None) -> list[Deck] | None:
    """The value of --decks as `game.start` takes it, already checked."""
    if not given:
        return None
    if not game.brings_decks:
        raise CardwrightError(f"Players bring no decks of their own to {game.name}, so leave out --decks.")
    # A file's name may have a comma in it.
    names = [name for value in given for name in ([value] if Path(value).is_file() else comma_list(value))]
    if len(names) != game.players:
        raise CardwrightError(f"--decks takes {game.players} decks, one a seat, not {len(names)}. One may be random.")
    return [read_deck(game, name) for name in names]


def read_deck(game: Game, name: str) -> Deck:
    for ready in game.ready_decks:
        if ready.casefold() == name.casefold():
            return ready
    if name.casefold() == RANDOM_DECK:
        return None
    if not Path(name).is_file():
        raise unknown("ready-made deck or file", name, [*game.ready_decks, RANDOM_DECK])
    from cardwright.sheets.decklist import read_decklist
    from cardwright.sheets.encoding import decode
    from cardwright.sheets.source import read_file

    try:
        deck = read_decklist(decode(read_file(Path(name)), []), [face.name for face in game.faces])
        game.read_deck(deck)
    except CardwrightError as error:
        raise CardwrightError(f"{name}: {error}") from error
    return deck


def comma_list(value: str) -> list[str]:
    return [part.strip() for part in value.split(",") if part.strip()]


def printable(text: str) -> str:
    return CONTROLS.sub("\ufffd", text)


def console(stderr: bool = False) -> "Console":
    """A Rich console that finds no markup or emoji codes in strings. Style with `rich.text.Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(message: str) -> None:
    print(printable(message), flush=True)


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2), flush=True)
