"""`cardwright balance`: what each card causes, and whether the game is fair."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.common import (
    Cards,
    Decks,
    Draft,
    GameName,
    Json,
    Options,
    Players,
    Seed,
    load_game,
    print_json,
    read_decks,
    say,
    warn,
)
from cardwright.cli.lab import (
    Bots,
    ClusterAddress,
    Csv,
    Games,
    Workers,
    check_outputs,
    finish,
    play,
    read_bots,
    show_table,
)

if TYPE_CHECKING:
    from cardwright.lab.balance import Balance

Report = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE.html", help="Also write a report with charts and example games."),
]

# How many cards the terminal lists at each extreme.
EXTREMES = 6


def balance(
    name: GameName,
    games: Games = 10_000,
    report: Report = None,
    bots: Bots = None,
    players: Players = None,
    seed: Seed = 0,
    cards: Cards = None,
    draft: Draft = False,
    decks: Decks = None,
    options: Options = None,
    workers: Workers = None,
    cluster: ClusterAddress = None,
    csv: Csv = None,
    as_json: Json = False,
) -> None:
    """Measure what each card does to the chance of winning.

    Also looks at seats, decks, characters, game length, endings and co-op difficulty.
    """
    from cardwright.lab.balance import Balance
    from cardwright.lab.plan import experiment
    from cardwright.lab.tally import Census

    names, players = read_bots(bots, players)
    game = load_game(name, players, options, cards, draft)
    plan = experiment(game, names, read_decks(game, decks), seed or 0)
    check_outputs([report, csv], cards)
    figures = Balance(plan, play(Census(plan, with_rows=csv is not None), games, workers, cluster, csv))
    if as_json:
        print_json(figures.to_json())
    else:
        show(figures)
    if report:
        from cardwright.lab.report import report_html

        report.write_text(report_html(figures, games), encoding="utf-8")
        warn(f"\nThe report is in {report}.")
    finish(figures.tally.games, games)


def show(figures: "Balance") -> None:
    from cardwright.lab.findings import findings
    from cardwright.lab.formatting import counted, percent, percent_range, points, points_range, who_played

    plan = figures.plan
    say(f"{counted(figures.tally.games, 'game')} of {plan.game.name} by {who_played(plan.bots)}, seed {plan.seed}.\n")
    for finding in findings(figures):
        say(f"{finding.level.value.capitalize():9}{finding.title}.")
        say(textwrap.indent(textwrap.fill(finding.text, 70), " " * 9))
    cards = [[figures.name(it.face), points(it.change.value), points_range(it.change)] for it in figures.measured]
    if len(cards) > 3 * EXTREMES:
        cards[EXTREMES:-EXTREMES] = [[f"({len(cards) - 2 * EXTREMES} more)"]]
    if cards:
        show_table(["Card", "Effect, points", "Interval"], cards)
    for heading, rates in ((plan.experiment.side.capitalize(), figures.sides), ("Co-op", figures.levels)):
        if rates:
            rows = [[it.name, f"{it.games:,}", percent(it.share.value), percent_range(it.share)] for it in rates]
            show_table([heading, "Games", "Won", "Interval"], rows)
