"""The `cardwright` command. Each command's module imports heavy things only when it runs, so that help is quick."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from cardwright.cli.backup import backup, restore
from cardwright.cli.balance import balance
from cardwright.cli.cards import cards
from cardwright.cli.check import check
from cardwright.cli.common import warn
from cardwright.cli.compare import compare
from cardwright.cli.layouts import copy_layout
from cardwright.cli.new import new
from cardwright.cli.play import play
from cardwright.cli.print import print_cards
from cardwright.cli.repeats import refuse_repeats
from cardwright.cli.replay import replay
from cardwright.cli.serve import serve
from cardwright.cli.simulate import simulate
from cardwright.cli.tune import tune
from cardwright.engine import state
from cardwright.engine.errors import CardwrightError

# At Python's usual 700, and again at exit, looking for cycles takes a tenth of a command's time and finds few.
OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
# Commands are listed in help in this order.
app.command("serve")(serve)
app.command("new")(new)
app.command("simulate")(simulate)
app.command("balance")(balance)
app.command("compare")(compare)
app.command("tune")(tune)
app.command("print")(print_cards)
app.command("layouts")(copy_layout)
app.command("play")(play)
app.command("replay")(replay)
app.command("check")(check)
app.command("backup")(backup)
app.command("restore")(restore)
app.add_typer(cards, name="cards")


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        build = "interpreted" if state.__file__.endswith(".py") else "compiled"
        print(f"cardwright {version('cardwright')} ({build})")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"]})
def cardwright(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version and the build."),
    ] = False,
) -> None:
    """Card games with their rules enforced. With no command, opens the table in your browser."""


def run(arguments: Sequence[str] | None = None) -> None:
    """Run a command and exit. Bad input gives a plain message on stderr and status 1, or 2 for bad usage."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # A card's name may hold letters that this terminal lacks.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments) or ["serve"]
    try:
        if len(words) > 1:
            refuse_repeats(typer.main.get_command(app), words)
        app(words, prog_name="cardwright")
    except CardwrightError as error:
        fail(str(error))
    except OSError as error:
        fail(file_trouble(error))
    except UnicodeDecodeError:
        fail("A file that should be text isn't UTF-8. Check that it is the right file, and save it as UTF-8.")


def file_trouble(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{os.fsdecode(error.filename)}: {reason}." if isinstance(error.filename, str | os.PathLike) else reason


def fail(message: str) -> NoReturn:
    warn(message)
    sys.exit(1)
