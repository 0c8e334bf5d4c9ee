"""What a run asks of the lab, and the figures that the page shows of it."""

from collections.abc import Sequence

from cardwright.engine.game import Game
from cardwright.lab.balance import Balance
from cardwright.lab.findings import findings
from cardwright.lab.outcomes import percentile
from cardwright.lab.plan import experiment
from cardwright.lab.report import report_html
from cardwright.lab.runner import run as play
from cardwright.lab.tally import Census
from cardwright.lab.workers import Processes, all_cores
from cardwright.server.projects.runs import Outcome, Run


def report(game: Game, focus: Sequence[str], run: Run) -> Outcome:
    plan = experiment(game, seed=0)
    tally = play(Census(plan), run.games, Processes(all_cores()), progress=run.count, cancelled=run.is_stopped)
    balance = Balance(plan, tally)
    cards = [{"name": balance.name(effect.face), **vars(effect.change)} for effect in balance.measured]
    figures = {
        "games": balance.everything.games,
        "players": game.players,
        "focus": list(focus),
        "cards": cards,
        "turns": percentile(tally.lengths, 0.5),
        "first_wins": balance.places[0].value if balance.competitive else None,
        "findings": [{"level": each.level.value, "title": each.title, "text": each.text} for each in findings(balance)],
    }
    return Outcome(figures, report_html(balance, run.games))
