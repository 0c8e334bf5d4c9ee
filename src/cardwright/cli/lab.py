"""What the lab's commands share: their focus and files, and a run with a progress bar that Ctrl-C cuts short."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO, TypeVar

import typer

from cardwright.cli.common import comma_list, console, printable, warn
from cardwright.cli.lab_options import LabOptions
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game

if TYPE_CHECKING:
    from cardwright.lab.runner import Job, Runner, Totals
    from cardwright.lab.workers import Crew

T = TypeVar("T", bound="Totals")

INTERRUPTED = 130

Csv = Annotated[Path | None, typer.Option("--csv", metavar="FILE.csv", help="Also write one row a game.")]
Focus = Annotated[
    list[str] | None,
    typer.Option("--focus", metavar="NAME...", help="Only these cards. By default, those that a later sheet edited."),
]
# The parser gives an option one value, and leaves the names after the first as arguments.
MoreFocus = Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")]


def read_focus(lab: LabOptions, game: Game, focus: Sequence[str] | None, more: Sequence[str] | None) -> list[str]:
    """The cards named, or else those that the sheets after the first added or changed, if any can be measured."""
    from cardwright.catalogue.games import box_for
    from cardwright.catalogue.layers import read_layers
    from cardwright.engine.narrator import loosely
    from cardwright.lab.study import edited

    box, faces = box_for(game), game.setup.faces
    if more and not focus:
        raise typer.BadParameter(f"{more[0]} is an extra argument. To name cards, put --focus before them.")
    if focus:
        # A card's name may have a comma in it.
        known = {loosely(face.name) for face in faces}
        given = [*focus, *(more or ())]
        return [name for each in given for name in ([each] if loosely(each) in known else comma_list(each) or [each])]
    if len(lab.sheets) < 2:
        return []
    names = edited(read_layers(box, lab.sheets[:1], lab.draft, whole=False), faces)
    return names if box.experiment(game).groups.keys() & game.faces_named(names) else []


def check_outputs(outputs: Sequence[Path | None], inputs: Sequence[Path]) -> None:
    """Refuse, before any game is played, a file that can't be written or that the command also uses."""
    taken = [path.resolve() for path in inputs]
    for path in filter(None, outputs):
        if path.is_dir() or not path.parent.is_dir():
            raise CardwrightError(f"{path} can't be written. Name a file in a folder that exists.")
        if path.resolve() in taken:
            raise CardwrightError(f"This command already uses {path}. Name another file to write.")
        taken.append(path.resolve())


def hire(workers: int | None, cluster: str | None) -> "Crew":
    from cardwright.lab.cluster import Cluster
    from cardwright.lab.workers import all_cores, crew_of

    if cluster is not None and workers is not None:
        raise CardwrightError("A cluster has its own workers, so give --cluster or --workers but not both.")
    if cluster is not None:
        crew = Cluster(cluster)
        if not crew.threads():
            warn("The cluster has no workers yet. Waiting for one.")
        return crew
    return crew_of(workers or all_cores())


@contextmanager
def running(lab: LabOptions, games: int | None) -> Iterator["Runner"]:
    """A runner with a progress bar, which has no end if `games` is None."""
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    from cardwright.lab.runner import Runner

    crew, screen = hire(lab.workers, lab.cluster), console(stderr=True)
    columns = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with (
        ctrl_c_noted() as pressed,
        Progress(*columns, console=screen, transient=True, disable=not screen.is_terminal, refresh_per_second=4) as bar,
    ):
        task = bar.add_task("", total=games)
        with Runner(crew, lambda done: bar.update(task, completed=done), pressed) as runner:
            yield runner
    if games and runner.played < games:
        warn(f"Stopped early. These figures are for the first {runner.played:,} of {games:,} games.")


def open_rows(csv: Path | None) -> AbstractContextManager[TextIO | None]:
    # The byte order mark tells Excel that the names are UTF-8.
    return csv.open("w", encoding="utf-8-sig", newline="") if csv else nullcontext()


def play(lab: LabOptions, job: "Job[T]", games: int, csv: Path | None) -> T:
    with running(lab, games) as runner, open_rows(csv) as rows:
        return runner.play(job, games, rows)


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
