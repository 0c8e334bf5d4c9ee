"""Finding games by name, ours and other packages', and loading them."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, SupportsIndex

from cardwright.catalogue.box import PLUGIN_VERSION, Box
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.engine.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint


@cache
def built_in() -> dict[str, str]:
    """The module that holds each of our boxes. A game is a folder of `games` with a box.py in it."""
    folders = sorted(path.parent.name for path in Path(__file__).parents[1].glob("games/*/box.py"))
    return {folder.replace("_", "-"): f"cardwright.games.{folder}.box" for folder in folders}


@cache
def plugged_in(group: str) -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group=group)}


def game_names() -> list[str]:
    """The name of every game that `load` takes."""
    return sorted({*built_in(), *plugged_in("cardwright.games")})


@cache
def open_box(name: str) -> Box:
    if name in built_in():
        box = import_module(built_in()[name]).BOX
    elif name in plugged_in("cardwright.games"):
        box = plugged_in("cardwright.games")[name].load()
    else:
        raise unknown("game", name, game_names())
    if not isinstance(box, Box) or box.name != name:
        raise CardwrightError(f"The entry point for {name} must be a Box with that name.")
    if box.plugin_version > PLUGIN_VERSION:
        raise CardwrightError(f"{box.title} needs a newer Cardwright.")
    return box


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
    name: str,
    players: SupportsIndex | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    *,
    draft: bool = False,
) -> Game:
    """A game, with its starter set or the sheet at `cards`.

    With `draft`, a card whose text isn't understood plays as a blank. Raises CardwrightError, saying what
    would work, for a bad name, player count, option or sheet.
    """
    box = open_box(name)
    return box.build(starter_set(name) if cards is None else read_set(box, Path(cards), draft), players, options)
