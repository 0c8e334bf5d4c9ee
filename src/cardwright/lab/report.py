"""The balance report: one HTML file with no scripts, which fetches nothing."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from cardwright.catalogue.games import box_for
from cardwright.catalogue.looks import style_at_table
from cardwright.engine.game import Game
from cardwright.faces.render import face_svg
from cardwright.lab import charts, formatting
from cardwright.lab.balance import Balance
from cardwright.lab.examples import replay
from cardwright.lab.findings import UNFAIR, findings
from cardwright.lab.plan import experiment
from cardwright.lab.rows import deck_name
from cardwright.lab.runner import Runner
from cardwright.lab.study import study
from cardwright.lab.workers import Processes, all_cores

# How many cards are charted at each extreme. The table has them all.
EXTREMES = 12
MOST_SIDES_IN_A_GRID = 16


@dataclass(frozen=True)
class Figure:
    title: str
    caption: str
    svg: str


def run_report(
    game: Game,
    games: int,
    *,
    seed: int = 0,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> str:
    """Play `games` between normal bots in worker processes, and give the report's HTML.

    It blocks, and calls `progress` with the games played so far. Once `cancelled()`, it reports on those.
    """
    with Runner(Processes(workers or all_cores()), progress, cancelled) as runner:
        balance = study(runner, experiment(game, seed=seed), games)
    return report_html(balance, games)


def report_html(balance: Balance, asked: int) -> str:
    """`asked` is how many games were wanted, which is more than were played if the run was stopped."""
    plan, game, box = balance.plan, balance.game, box_for(balance.game)
    widest = max([UNFAIR, *(abs(end) for effect in balance.measured for end in vars(effect.change).values())])
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters |= {"data_url": data_url, "drawing": Markup}
    style = style_at_table(box, game.faces)
    return pages.get_template("report.html").render(
        balance=balance,
        box=box,
        asked=asked,
        words=formatting,
        findings=findings(balance),
        card_figures=list(card_figures(balance, widest)),
        figures=list(other_figures(balance)),
        decks=[deck_name(deck, at) for at, deck in enumerate(plan.decks or ())],
        changed={
            option.name: value for option in box.options if (value := game.options[option.name]) != option.default
        },
        widest=widest,
        unfair=UNFAIR,
        replay=lambda finding: replay(plan, finding.example, finding.face),
        picture=lambda face: face_svg(game.faces[face], style),
    )


def data_url(text: str, kind: str) -> str:
    return f"data:{kind};base64,{b64encode(text.encode()).decode()}"


def card_figures(balance: Balance, widest: float) -> Iterator[Figure]:
    rows = [(balance.name(effect.face), effect.change) for effect in balance.measured]
    halves = {"The focused cards" if balance.plan.focus else "Every card": rows}
    if len(rows) > 2 * EXTREMES:
        halves = {"Strongest": rows[:EXTREMES], "Weakest": rows[: -EXTREMES - 1 : -1]}
    for title, shown in halves.items():
        if shown:
            yield Figure(title, "", charts.intervals(shown, 0.0, "change in chance of winning, points", widest))


def other_figures(balance: Balance) -> Iterator[Figure]:
    ordinary, side = balance.ordinary, balance.experiment.side
    if balance.sides:
        rows = [(it.name, it.share) for it in balance.sides]
        caption = (
            f"From {formatting.counted(balance.matchups.games, 'game')} in which each player drew a {side} by lot."
        )
        yield Figure(f"Wins by {side}", caption, charts.intervals(rows, balance.matchups.fair_share, "games won"))
    if balance.pairs and len(balance.sides) <= MOST_SIDES_IN_A_GRID:
        reach = max(it.share.reach for it in balance.pairs.values())
        caption = (
            "The percentage that the row won against the column, of the games that just one of them won. "
            f"Each is good to within {100 * reach:.0f} points."
        )
        yield Figure("Match-ups", caption, charts.matchups(balance.pairs, [it.name for it in balance.sides]))
    if balance.levels:
        rows = [(it.name, it.share) for it in balance.levels]
        caption = f"From {formatting.counted(sum(it.games for it in balance.levels), 'co-operative game')}."
        yield Figure("Co-op wins", caption, charts.intervals(rows, None, "games won by the team"))
    if balance.foes:
        rows = [(it.name, it.share) for it in balance.foes]
        caption = (
            f"From {formatting.counted(sum(it.games for it in balance.foes), 'battle')}. Bots choose their battles, "
            "so a low figure marks a monster that is harder than it looks."
        )
        yield Figure("Battles with each monster", caption, charts.intervals(rows, None, "battles won by the player"))
    if not ordinary.games:
        return
    source = f"From {formatting.counted(ordinary.games, 'ordinary game')}."
    if balance.competitive:
        rows = [(f"going {formatting.place(at)}", share) for at, share in enumerate(balance.places)]
        caption = f"{source} The dashed line is an even share."
        yield Figure("Seat advantage", caption, charts.intervals(rows, ordinary.fair_share, "games won"))
    yield Figure("Game length", source, charts.lengths(balance.tally.lengths))
