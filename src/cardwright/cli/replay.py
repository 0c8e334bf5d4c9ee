"""`cardwright replay`."""

from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.common import Json, console, print_json, say
from cardwright.engine.errors import CardwrightError
from cardwright.lab.formatting import counted

if TYPE_CHECKING:
    from cardwright.records.saved import SavedGame


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    tables: Annotated[bool, typer.Option("--tables", help="Show the whole table after every move.")] = False,
    json: Json = False,
) -> None:
    """Show a saved game, and verify it by playing it again."""
    from cardwright.records.saved import read_saved
    from cardwright.records.verify import verify

    saved = read_saved(file)
    if json:
        [last] = deque(saved.skim(), maxlen=1)
        result = {key: last.view[key] for key in ("over", "ending", "winners", "scores")}
        difference = verify(saved)
        checked = {"verified": not difference, "difference": difference}
        print_json({"game": saved.game, "moves": len(saved.moves), **result, **checked})
    else:
        show(saved, tables)
        difference = verify(saved)
    if difference:
        raise CardwrightError(f"Not verified. {difference}")
    if not json:
        say(f"Verified: {counted(len(saved.moves), 'move')}, and each plays out as it was saved.")


def show(saved: "SavedGame", tables: bool) -> None:
    """Only what is stored is shown, so this works whatever has become of the rules."""
    from cardwright.cli.terminal.view import Scene, plain

    out = console()
    names = [saved.names[seat] if seat < len(saved.names) else f"p{seat}" for seat in range(saved.players)]
    scene = Scene(saved.cards, names)
    out.print(plain(f"{saved.game}: {', '.join(names)}", "bold"))
    for number, frame in enumerate(saved.skim()):
        move = "The deal" if frame.seat is None else f"{number}. p{frame.seat} {frame.move}"
        out.print(plain(move, "cyan") + plain("".join(f"\n    {line}" for line in frame.lines(names))))
        # A view that someone has edited may not be fit to draw. Verifying will say where it differs.
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            if tables or number == len(saved.moves):
                out.print(scene.draw(frame.view))
            if number == len(saved.moves):
                out.print(scene.result(frame.view))
