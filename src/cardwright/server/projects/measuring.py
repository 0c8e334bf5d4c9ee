"""What a run asks of the lab, and the figures that the page shows of it."""

from collections.abc import Sequence
from contextlib import suppress

from cardwright.engine.game import Game
from cardwright.lab.outcomes import Outcomes, percentile
from cardwright.lab.plan import Plan
from cardwright.lab.report import report_html
from cardwright.lab.runner import Runner, Stopped
from cardwright.lab.study import measure
from cardwright.lab.tally import Census, Tally
from cardwright.lab.tune import tune
from cardwright.lab.workers import crew_of
from cardwright.records.changes import Json
from cardwright.server.projects.runs import Outcome, Run

# None is one for each core.
WORKERS: int | None = None
# A focus plays no ordinary games, so a tenth as many again are played for the Playtest tab, up to this.
MOST_ORDINARY_GAMES = 2000


def report(game: Game, focus: Sequence[str], games: int, run: Run) -> Outcome:
    balance = measure(game, games, focus=focus, workers=WORKERS, progress=run.count, cancelled=run.is_stopped)
    figures = {
        "games": balance.everything.games,
        "focus": list(focus),
        "cards": [{"name": balance.name(effect.face), **vars(effect.change)} for effect in balance.measured],
    }
    plan, tally = balance.plan, balance.tally
    if focus:
        with suppress(Stopped), Runner(crew_of(WORKERS), cancelled=run.is_stopped) as runner:
            plain = Plan(game)
            plan, tally = plain, runner.play(Census(plain), min(games // 10, MOST_ORDINARY_GAMES))
    return Outcome(figures | ordinary_play(plan, tally), report_html(balance, games))


def ordinary_play(plan: Plan, tally: Tally) -> Json:
    """Only games that were dealt as at a table can stand beside people's."""
    ordinary = Outcomes(plan, tally, lambda part: part.ordinary)
    if not ordinary.games:
        return {}
    has_rivals = not plan.game.cooperative and plan.game.players > 1
    return {
        "ordinary_games": ordinary.games,
        "turns": percentile(tally.lengths, 0.5),
        "first_wins": ordinary.wins_by_place[0] / ordinary.games if has_rivals else None,
    }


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
            "in_doubt": each.in_doubt,
            "verdict": each.verdict,
        }
        for each in found
    ]
    return Outcome({"games": run.played, "focus": list(focus), "tuned": tuned})
