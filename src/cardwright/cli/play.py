"""`cardwright play`."""

import os
import sys
from contextlib import redirect_stdout
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import typer

from cardwright.catalogue.bots import import_bot, with_sealed_decks
from cardwright.catalogue.games import find_box
from cardwright.cli.common import (
    Cards,
    Decks,
    Draft,
    GameName,
    Json,
    Options,
    Players,
    Seed,
    comma_list,
    find_bots_here,
    load_game,
    print_json,
    read_decks,
    say,
)
from cardwright.engine.errors import CardwrightError
from cardwright.lab.formatting import counted

RESULT = ("game", "over", "unfinished", "ending", "winners", "scores")


def play(
    name: GameName,
    players: Players = None,
    people: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, help="People at this keyboard: 1 unless given, or 0 if --bots fills the seats."
        ),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="For the other seats: random, easy, normal, hard or module:Class.")
    ] = "normal",
    seed: Seed = None,
    cards: Cards = None,
    draft: Draft = False,
    decks: Decks = None,
    options: Options = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the game here, finished or not.")] = None,
    json: Json = False,
) -> None:
    """Play in the terminal, against bots or each other."""
    from cardwright.cli.terminal.play import Sitting
    from cardwright.records.recorder import Recorder

    levels = seating(find_box(name).read_players(players), players is None, people, comma_list(bots))
    find_bots_here(levels)
    game = load_game(name, len(levels), options, cards, draft)
    seed = int.from_bytes(os.urandom(6)) if seed is None else seed
    names = [
        f"{level.rpartition(':')[2].title()} bot" if level else f"Player {at}" for at, level in enumerate(levels, 1)
    ]
    names = [f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names)]
    seated = [import_bot(level, game, seed + seat) if level else None for seat, level in enumerate(levels)]
    recorder = Recorder(game, seed, with_sealed_decks(game, seed, seated, read_decks(game, decks)), names)
    if save:
        # Better to find out now than after the game that it can't be written.
        save.open("a").close()
    with redirect_stdout(sys.stderr if json else sys.stdout):
        try:
            Sitting(recorder, seated).play()
        except (EOFError, KeyboardInterrupt):
            say("\nYou left before the end.")
        finally:
            if save:
                recorder.saved().write(save)
                say(f"Saved {counted(len(recorder.moves), 'move')} to {save}.")
    if json:
        view = recorder.state.view(None)
        print_json({**{key: view[key] for key in RESULT}, "seed": seed, "moves": len(recorder.moves)})


def seating(seats: int, may_grow: bool, people: int | None, bots: list[str]) -> list[str]:
    """Each seat's bot, empty for a person. People sit first, and the bots repeat to fill the table."""
    if not bots:
        raise CardwrightError("--bots needs a name, such as normal. To play with no bots, give --people.")
    named = len(bots) if len(bots) > 1 else 0
    if may_grow:
        seats = max(seats, (people or 0) + named)
    if people is None:
        people = 0 if named >= seats else 1
    if people + named > seats:
        raise CardwrightError(f"There are {seats} seats for {people + named} players. Change --players.")
    return [""] * people + list(islice(cycle(bots), seats - people))
