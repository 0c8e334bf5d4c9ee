"""`cardwright balance`: what each card causes, and whether the game is fair."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.common import Decks, print_json, read_decks, say, warn
from cardwright.cli.lab import Csv, Focus, MoreFocus, check_outputs, finish, open_rows, read_focus, running, show_table
from cardwright.cli.lab_options import LabOptions, with_lab_options

if TYPE_CHECKING:
    from cardwright.lab.balance import Balance

Report = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE.html", help="Also write a report with charts and example games."),
]
Games = Annotated[
    int | None,
    typer.Option("--games", metavar="N", min=1, help="How many games to play: 10,000, or what a focus needs."),
]

# How many cards the terminal lists at each extreme.
EXTREMES = 6


@with_lab_options
def balance(
    lab: LabOptions,
    more: MoreFocus = None,
    games: Games = None,
    focus: Focus = None,
    report: Report = None,
    decks: Decks = None,
    csv: Csv = None,
) -> None:
    """Measure what each card does to the chance of winning.

    Also looks at seats, decks, characters, game length, endings and co-op difficulty.
    """
    from cardwright.lab.plan import experiment
    from cardwright.lab.study import games_for, study

    game = lab.game()
    # Decks are for the ordinary games, which a focus leaves out.
    focused = [] if decks and not (focus or more) else read_focus(lab, game, focus, more)
    plan = experiment(game, lab.bot_names, read_decks(game, decks), lab.seed or 0, focus=focused)
    check_outputs([report, csv], lab.sheets)
    games = games or games_for(plan)
    with running(lab, games) as runner, open_rows(csv) as rows:
        figures = study(runner, plan, games, rows, with_deck=bool(report) or not lab.as_json)
    if report:
        from cardwright.lab.report import report_html

        # First, since printing ends the command if its reader has gone, as `head` does.
        report.write_text(report_html(figures, games), encoding="utf-8")
    if lab.as_json:
        print_json(figures.to_json())
    else:
        show(figures)
    if report:
        warn(f"\nThe report is in {report}.")
    finish(figures.tally.games, games)


def show(figures: "Balance") -> None:
    from cardwright.lab.findings import findings
    from cardwright.lab.formatting import counted, listed, percent, percent_range, points, points_range, who_played

    plan = figures.plan
    say(f"{counted(figures.tally.games, 'game')} of {plan.game.name} by {who_played(plan.bots)}, seed {plan.seed}.")
    say(f"They all went to {listed([figures.name(face) for face in plan.focus], 4)}.\n" if plan.focus else "")
    for finding in findings(figures):
        say(f"{finding.level.value.capitalize():9}{finding.title}.")
        say(textwrap.indent(textwrap.fill(finding.text, 70), " " * 9))
    cards = [[figures.name(it.face), points(it.change.value), points_range(it.change)] for it in figures.measured]
    if len(cards) > 3 * EXTREMES:
        cards[EXTREMES:-EXTREMES] = [[f"({len(cards) - 2 * EXTREMES} more)"]]
    if cards:
        show_table(["Card", "Effect, points", "Interval"], cards)
    sides = (plan.experiment.side.capitalize(), "Games", figures.sides)
    for *headings, rates in (sides, ("Co-op", "Games", figures.levels), ("Against", "Battles", figures.foes)):
        if rates:
            rows = [[it.name, f"{it.games:,}", percent(it.share.value), percent_range(it.share)] for it in rates]
            show_table([*headings, "Won", "Interval"], rows)
