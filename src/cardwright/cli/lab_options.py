"""The options that every command of the lab takes, declared once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated

import typer

from cardwright.catalogue.games import find_box
from cardwright.cli.common import (
    Cards,
    Draft,
    GameName,
    Json,
    Options,
    Players,
    Seed,
    comma_list,
    find_bots_here,
    load_game,
)
from cardwright.engine.game import Game

MOST_WORKERS = 512

Bots = Annotated[
    str | None,
    typer.Option(
        "--bots",
        metavar="A,B",
        help="One bot a seat, or one for all: random, easy, normal (the default), hard or module:Class.",
    ),
]
Workers = Annotated[
    int | None,
    typer.Option("--workers", metavar="N", min=1, max=MOST_WORKERS, help="Processes to use. One a core by default."),
]
ClusterAddress = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]


@dataclass(frozen=True)
class LabOptions:
    name: GameName
    cards: Cards = None
    draft: Draft = False
    bots: Bots = None
    players: Players = None
    options: Options = None
    seed: Seed = 0
    workers: Workers = None
    cluster: ClusterAddress = None
    as_json: Json = False

    @property
    def bot_names(self) -> list[str]:
        names = comma_list(self.bots or "")
        find_bots_here(names)
        return names

    @property
    def sheets(self) -> list[Path]:
        return self.cards or []

    def game(self, *more_sheets: Path) -> Game:
        """Unless the number of seats is given, it is as many as there are bots named."""
        named = len(self.bot_names)
        players = named if self.players is None and named > 1 else self.players
        if players != self.players and named not in (seats := find_box(self.name).players):
            # The nearest number, so that it is the list of bots that is found at fault.
            players = seats[0] if named < seats[0] else seats[-1]
        return load_game(self.name, players, self.options, [*self.sheets, *more_sheets], self.draft)


def with_lab_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer the fields of a command's first parameter as its own: the game first, and the options last."""
    first, *own = signature(command).parameters.values()
    game, *shared = signature(first.annotation).parameters.values()

    @wraps(command)
    def gathered(**given: object) -> None:
        command(first.annotation(**{it.name: given.pop(it.name) for it in (game, *shared)}), **given)

    parameters = [it.replace(kind=Parameter.KEYWORD_ONLY) for it in (game, *own, *shared)]
    gathered.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    gathered.__annotations__ = {it.name: it.annotation for it in parameters}
    return gathered
