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
    Focus,
    MoreFocus,
    Workers,
    check_outputs,
    finish,
    open_rows,
    read_bots,
    read_focus,
    running,
    show_table,
)

if TYPE_CHECKING:
    from cardwright.lab.balance import Balance

Report = Annotated[
    Path | None,
    typer.Option("--report", metavar="FILE.html", help="Also write a report with charts and example games."),
]
Games = Annotated[
    int | None,
    typer.Option("--games", metavar="N", min=1, help="How many games to play: 10,000, or 20,000 with a focus."),
]

# How many cards the terminal lists at each extreme.
EXTREMES = 6


def balance(
    name: GameName,
    more: MoreFocus = None,
    games: Games = None,
    focus: Focus = None,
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
    from cardwright.lab.plan import experiment
    from cardwright.lab.study import FOCUS_GAMES, USUAL_GAMES, study

    names, players = read_bots(bots, players)
    game = load_game(name, players, options, cards, draft)
    # Decks are for the ordinary games, which a focus leaves out.
    focused = read_focus(game, focus, more, None if decks else cards, draft)
    plan = experiment(game, names, read_decks(game, decks), seed or 0, focus=focused)
    games = games or (FOCUS_GAMES if focused else USUAL_GAMES)
    check_outputs([report, csv], cards)
    with running(games, workers, cluster) as runner, open_rows(csv) as rows:
        figures = study(runner, plan, games, rows, with_deck=bool(report) or not as_json)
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
