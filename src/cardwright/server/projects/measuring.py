"""What a run asks of the lab, and the figures that the page shows of it."""

from collections.abc import Sequence

from cardwright.engine.game import Game
from cardwright.lab.outcomes import percentile
from cardwright.lab.report import report_html
from cardwright.lab.study import measure
from cardwright.lab.tune import tune
from cardwright.server.projects.runs import Outcome, Run

# None is one for each core.
WORKERS: int | None = None


def report(game: Game, focus: Sequence[str], games: int, run: Run) -> Outcome:
    balance = measure(game, games, focus=focus, workers=WORKERS, progress=run.count, cancelled=run.is_stopped)
    figures = {
        "games": balance.everything.games,
        "focus": list(focus),
        "cards": [{"name": balance.name(effect.face), **vars(effect.change)} for effect in balance.measured],
        "turns": percentile(balance.tally.lengths, 0.5),
        "first_wins": balance.places[0].value if balance.competitive else None,
    }
    return Outcome(figures, report_html(balance, games))


def games_a_round(games: int) -> int:
    """Tuning takes about ten rounds."""
    return games // 2


def tuning(game: Game, focus: Sequence[str], games: int, run: Run) -> Outcome:
    found = tune(game, focus, games_a_round(games), workers=WORKERS, progress=run.count, cancelled=run.is_stopped)
    tuned = [
        {
            "name": each.card,
            "edits": [it._asdict() for it in each.proposals],
            "even": each.even,
            "verdict": each.verdict,
        }
        for each in found
    ]
    return Outcome({"games": run.played, "focus": list(focus), "tuned": tuned})
