"""`cardwright simulate`: who wins when these bots meet."""

from typing import TYPE_CHECKING, Annotated

import typer

from cardwright.cli.common import Decks, print_json, read_decks, say
from cardwright.cli.lab import Csv, check_outputs, finish, play, show_table
from cardwright.cli.lab_options import LabOptions, with_lab_options

if TYPE_CHECKING:
    from cardwright.lab.plan import Plan
    from cardwright.lab.tally import Tally

Games = Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games to play in all.")]

JSON_KEYS = ("games", "unfinished", "no_winner", "wins_by_seat", "wins_by_bot")


@with_lab_options
def simulate(lab: LabOptions, games: Games = 1000, decks: Decks = None, csv: Csv = None) -> None:
    """Play many games between bots, and count the wins.

    The bots move on one seat after each game, and take their decks with them.
    """
    from cardwright.lab.outcomes import Outcomes
    from cardwright.lab.plan import Plan
    from cardwright.lab.tally import Census

    game = lab.game()
    plan = Plan(game, lab.bot_names, read_decks(game, decks), lab.seed or 0)
    check_outputs([csv], lab.sheets)
    tally = play(lab, Census(plan, with_rows=csv is not None), games, csv)
    if lab.as_json:
        outcomes = Outcomes(plan, tally)
        print_json({key: getattr(outcomes, key) for key in JSON_KEYS})
    else:
        show(plan, tally)
    finish(tally.games, games)


def show(plan: "Plan", tally: "Tally") -> None:
    from cardwright.lab.formatting import counted, percent, percent_range, place
    from cardwright.lab.outcomes import Outcomes, percentile
    from cardwright.lab.rows import deck_name
    from cardwright.lab.stats import rate

    outcomes = Outcomes(plan, tally)

    def line(label: str, count: int) -> list[str]:
        share = rate(count, tally.games)
        return [label, f"{count:,}", percent(share.value), percent_range(share)]

    median = counted(percentile(tally.lengths, 0.5), "turn")
    say(f"{counted(tally.games, 'game')} of {plan.game.name} with seed {plan.seed}. The median game took {median}.")
    sides = [f"{bot} with {deck_name(plan.decks[at], at)}" if plan.decks else bot for at, bot in enumerate(plan.bots)]
    rows = [line(side, wins) for side, wins in zip(sides, outcomes.wins_by_bot, strict=True)]
    if not plan.game.cooperative:
        rows += [line(f"going {place(at)}", wins) for at, wins in enumerate(outcomes.wins_by_place)]
    rows += [line("nobody", outcomes.no_winner), line("unfinished", outcomes.unfinished)]
    show_table(["Winner", "Games", "Share", "95% interval"], rows)
