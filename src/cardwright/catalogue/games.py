"""Finding games and loading them: ours and other packages' by name, and a designer's by its path."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, SupportsIndex, cast

from cardwright.catalogue.box import PLUGIN_VERSION, Box
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.engine.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

RULES_FILE = "rules.md"


class Rulebooks(Protocol):
    """What turns rulebooks into boxes. Like a game, it is built on this package, and is imported when first needed."""

    def box_at(self, path: Path, name: str = "") -> Box: ...
    def box_from(self, rulebook: str, name: str) -> Box: ...


def rulebooks() -> Rulebooks:
    return cast(Rulebooks, import_module("cardwright.rulebooks.opening"))


@cache
def built_in() -> dict[str, str]:
    """The module that holds each of our boxes. A game is a folder of `games` with a box.py in it."""
    folders = sorted(path.parent.name for path in Path(__file__).parents[1].glob("games/*/box.py"))
    return {folder.replace("_", "-"): f"cardwright.games.{folder}.box" for folder in folders}


@cache
def plugged_in(group: str) -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=group)}


@cache
def shipped_rulebooks() -> dict[str, Path]:
    """The folder of each rulebook that comes with Cardwright."""
    pages = sorted(Path(__file__).parents[1].glob(f"rulebooks/games/*/{RULES_FILE}"))
    return {page.parent.name.replace("_", "-"): page.parent for page in pages}


def coded_names() -> list[str]:
    """The games that are written in Python. Only they have layouts and card sheets of a known form."""
    return sorted({*built_in(), *plugged_in("cardwright.games")})


def game_names() -> list[str]:
    """The name of every game that `load` takes."""
    return sorted({*coded_names(), *shipped_rulebooks()})


@cache
def open_box(name: str) -> Box:
    """By name alone. It never takes a path, so the name may come from the network."""
    if name in built_in():
        box = import_module(built_in()[name]).BOX
    elif name in plugged_in("cardwright.games"):
        box = load_plug_in(plugged_in("cardwright.games")[name])
    elif name in shipped_rulebooks():
        box = rulebooks().box_at(shipped_rulebooks()[name], name)
    else:
        raise unknown("game", name, game_names())
    if not isinstance(box, Box) or box.name != name:
        raise CardwrightError(f"The entry point for {name} must be a Box with that name.")
    if box.plugin_version > PLUGIN_VERSION:
        raise CardwrightError(f"{box.title} needs a newer Cardwright.")
    return box


def load_plug_in(entry: EntryPoint) -> object:
    try:
        return entry.load()
    except Exception as error:
        from traceback import extract_tb

        lines = [it for it in extract_tb(error.__traceback__) if it.name == "<module>"]
        where = f" ({lines[-1].filename}, line {lines[-1].lineno})" if lines else ""
        why = error if isinstance(error, CardwrightError) else f"{type(error).__name__}: {error}"
        raise CardwrightError(f"The plug-in {entry.name} = {entry.value} can't be loaded. {why}{where}") from error


def working_boxes(names: Iterable[str]) -> Iterator[Box]:
    """One broken plug-in doesn't stop the other games. Asking for it by name says what is wrong."""
    for name in names:
        with suppress(CardwrightError):
            yield open_box(name)


def find_box(game: str | os.PathLike[str], beside: Path = Path()) -> Box:
    """By name, or else by the path from `beside` of a rulebook's folder, zip or rules.md. A name comes first."""
    if isinstance(game, str) and (game in built_in() or game in game_names()):
        return open_box(game)
    if not isinstance(game, str | os.PathLike) or not os.fspath(game):
        raise unknown("game", game, game_names())
    if (path := beside / game).exists():
        return rulebooks().box_at(path)
    if isinstance(game, str) and Path(game).name == game and not Path(game).suffix:
        raise unknown("game", game, game_names())
    raise CardwrightError(f"There is no game at {path}. Give a game's name, or its folder, zip or {RULES_FILE}.")


def is_rulebook(path: Path) -> bool:
    """Whether a path holds a whole game, and not just cards or scenarios."""
    if path.is_dir():
        return (path / RULES_FILE).is_file()
    if path.suffix.lower() == ".zip" and path.is_file():
        from cardwright.sheets.archive import Archive

        return any(Path(name).name.lower() == RULES_FILE for name in Archive(path).members)
    return path.suffix.lower() == ".md" and path.is_file()


def box_for(game: Game) -> Box:
    """The box that a game came from, even in another process, or if its folder has changed since."""
    return rulebooks().box_from(game.setup.rulebook, game.name) if game.setup.rulebook else open_box(game.name)


def stored_rulebook(game: Game) -> dict[str, Any] | None:
    """What must be stored beside a game's name for `stored_box` to find its rules again."""
    return json.loads(game.setup.rulebook) if game.setup.rulebook else None


def stored_box(name: str, rulebook: Mapping[str, Any] | None) -> Box:
    """It opens no file, so its arguments may come from the network."""
    return open_box(name) if rulebook is None else rulebooks().box_from(json.dumps(rulebook), name)


def cards_in(box: Box) -> Sequence[Face]:
    """The cards that a box comes with."""
    return starter_set(box.name) if isinstance(box.cards, Path) else box.cards


@cache
def starter_set(name: str) -> Sequence[Face]:
    box = open_box(name)
    return read_set(box, box.cards) if isinstance(box.cards, Path) else box.cards


def read_set(box: Box, path: Path, draft: bool = False) -> Sequence[Face]:
    """The cards in a sheet. Raises CardwrightError with every fault, unless they can be played."""
    from cardwright.sheets.sheet import read_sheet

    if box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so it takes no sheet.")
    return read_sheet(path, box.sheet, draft=draft).playable()


def load(
    name: str | os.PathLike[str],
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    *,
    draft: bool = False,
) -> Game:
    """A game, by its name or its rulebook's path, with its starter set or the sheet at `cards`.

    With `draft`, a card whose text isn't understood plays as a blank. Raises CardwrightError, saying what
    would work, for a bad name, player count, option or sheet.
    """
    box = find_box(name)
    return box.build(cards_in(box) if cards is None else read_set(box, Path(cards), draft), players, options)
