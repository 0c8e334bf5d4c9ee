"""`cardwright simulate`: who wins when these bots meet."""

from typing import TYPE_CHECKING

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
    from cardwright.lab.plan import Plan
    from cardwright.lab.tally import Tally

JSON_KEYS = ("games", "unfinished", "no_winner", "wins_by_seat", "wins_by_bot")


def simulate(
    name: GameName,
    games: Games = 1000,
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
    """Play many games between bots, and count the wins.

    The bots move on one seat after each game, and take their decks with them.
    """
    from cardwright.lab.outcomes import Outcomes
    from cardwright.lab.plan import Plan
    from cardwright.lab.tally import Census

    names, players = read_bots(bots, players)
    game = load_game(name, players, options, cards, draft)
    plan = Plan(game, names, read_decks(game, decks), seed or 0)
    check_outputs([csv], cards)
    tally = play(Census(plan, with_rows=csv is not None), games, workers, cluster, csv)
    if as_json:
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
