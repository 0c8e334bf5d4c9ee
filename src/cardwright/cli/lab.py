"""What the lab's commands share: their options, and a run with a progress bar that Ctrl-C cuts short."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from cardwright.cli.common import comma_list, console, find_bots_here, printable, warn
from cardwright.engine.errors import CardwrightError

if TYPE_CHECKING:
    from cardwright.lab.runner import Job, Totals
    from cardwright.lab.workers import Crew

T = TypeVar("T", bound="Totals")

MOST_WORKERS = 512
INTERRUPTED = 130

Games = Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games to play in all.")]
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
Csv = Annotated[Path | None, typer.Option("--csv", metavar="FILE.csv", help="Also write one row a game.")]


def read_bots(bots: str | None, players: int | None) -> tuple[list[str], int | None]:
    """The bots' names, and how many seats there are: unless that is given, as many as there are names."""
    names = comma_list(bots or "")
    find_bots_here(names)
    return names, len(names) if players is None and len(names) > 1 else players


def check_outputs(outputs: Sequence[Path | None], inputs: Sequence[Path] | None) -> None:
    """Refuse, before any game is played, a file that can't be written or that the command also uses."""
    taken = [path.resolve() for path in inputs or ()]
    for path in filter(None, outputs):
        if path.is_dir() or not path.parent.is_dir():
            raise CardwrightError(f"{path} can't be written. Name a file in a folder that exists.")
        if path.resolve() in taken:
            raise CardwrightError(f"This command already uses {path}. Name another file to write.")
        taken.append(path.resolve())


def hire(workers: int | None, cluster: str | None) -> "Crew":
    from cardwright.lab.cluster import Cluster
    from cardwright.lab.workers import Crew, Processes, all_cores

    if cluster is not None and workers is not None:
        raise CardwrightError("A cluster has its own workers, so give --cluster or --workers but not both.")
    if cluster is not None:
        crew = Cluster(cluster)
        if not crew.threads():
            warn("The cluster has no workers yet. Waiting for one.")
        return crew
    workers = workers or all_cores()
    return Processes(workers) if workers > 1 else Crew()


def play(job: "Job[T]", games: int, workers: int | None, cluster: str | None, csv: Path | None) -> T:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from cardwright.lab.runner import run

    crew, screen = hire(workers, cluster), console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with (
        # The byte order mark tells Excel that the names are UTF-8.
        csv.open("w", encoding="utf-8-sig", newline="") if csv else nullcontext() as rows,
        ctrl_c_noted() as pressed,
        Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal, refresh_per_second=4) as bar,
    ):
        task = bar.add_task("", total=games)
        totals = run(
            job, games, crew, progress=lambda done: bar.update(task, completed=done), cancelled=pressed, rows=rows
        )
    if totals.games < games:
        warn(f"Stopped early. These figures are for the first {totals.games:,} of {games:,} games.")
    return totals


def finish(played: int, games: int) -> None:
    """Tell a script that the run was cut short, as a shell would."""
    if played < games:
        raise typer.Exit(INTERRUPTED)


@contextmanager
def ctrl_c_noted() -> Iterator[Callable[[], bool]]:
    """Gives a test of whether Ctrl-C has been pressed. A second press interrupts as usual."""
    presses: list[int] = []

    def note(number: int, _: object) -> None:
        presses.append(number)
        signal.signal(signal.SIGINT, signal.default_int_handler)

    if threading.current_thread() is not threading.main_thread():
        yield lambda: False
        return
    before = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: bool(presses)
    finally:
        signal.signal(signal.SIGINT, before)


def show_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """A name and then figures, a row."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False, padding=(0, 2))
    for at, heading in enumerate(headings):
        table.add_column(heading, justify="right" if at else "left", overflow="fold", no_wrap=at > 0)
    for row in rows:
        table.add_row(*map(printable, row))
    console().print("", table, sep="")
