"""A whole balance run: the search for loops, the games, and the search for a deck."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil
from typing import TextIO

from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.engine.rng import seeded
from cardwright.lab.balance import Balance
from cardwright.lab.card_effects import Holdings, card_effects
from cardwright.lab.compare import edits_between
from cardwright.lab.deck_search import strongest_deck
from cardwright.lab.loops import find_loops
from cardwright.lab.plan import Plan, experiment
from cardwright.lab.runner import Runner, Stopped
from cardwright.lab.tally import Census
from cardwright.lab.workers import crew_of

USUAL_GAMES = 10_000
# A focus gets the games that its least certain card needs, within limits. The aim leaves 2 points a little room.
FOCUS_AIM, FEWEST_FOCUS_GAMES, MOST_FOCUS_GAMES = 0.0195, 20_000, 55_000
TRIAL_DEALS = 5000
# The search for a deck plays a fifth as many games again, within these limits.
FEWEST_DECK_GAMES, MOST_DECK_GAMES = 1000, 5000


def edited(old: Sequence[Face], new: Sequence[Face]) -> list[str]:
    """The cards that were added, or changed in a way that could matter in play."""
    return [edit.card for edit in edits_between(old, new) if edit.matters and edit.change != "removed"]


def games_for(plan: Plan) -> int:
    """An interval's width comes from who is dealt what, so deals that are won by lot foretell it."""
    if not plan.focus:
        return USUAL_GAMES
    seats, lots = tuple(range(plan.game.players)), seeded(plan.seed)
    outcomes = [seats, ()] if plan.game.cooperative or len(seats) == 1 else [(seat,) for seat in seats]
    holdings = Holdings(len(seats), Census(plan).tested)
    holdings.count(
        [(plan.deal(number).deal.held, outcomes[lots.below(len(outcomes))]) for number in range(TRIAL_DEALS)]
    )
    effects = card_effects(holdings, plan.experiment, plan.focus)
    reach = max((effect.change.reach for effect in effects if effect.measured), default=0.0)
    needed = ceil(TRIAL_DEALS * (reach / FOCUS_AIM) ** 2 / 1000) * 1000
    return min(max(needed, FEWEST_FOCUS_GAMES), MOST_FOCUS_GAMES)


def study(runner: Runner, plan: Plan, games: int, rows: TextIO | None = None, with_deck: bool = True) -> Balance:
    loops = find_loops(runner, plan, games)
    plan.lines = [loop.line for loop in loops]
    balance = Balance(plan, runner.play(Census(plan, rows is not None), games, rows), loops)
    game, deck_games = plan.game, min(games // 5, MOST_DECK_GAMES)
    builds_decks = plan.experiment.builds_decks and not game.sealed_packs
    if with_deck and builds_decks and deck_games >= FEWEST_DECK_GAMES and balance.tally.games == games:
        with suppress(Stopped):
            balance.deck = strongest_deck(runner, plan, balance.measured, deck_games)
    return balance


def measure(
    game: Game,
    games: int,
    *,
    focus: Sequence[str] = (),
    seed: int = 0,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Balance:
    """Study a game between normal bots, or only the cards named in `focus`.

    It blocks, and calls `progress` with how many of `games` are played. Once `cancelled()`, it reports on those.
    """
    plan = experiment(game, seed=seed, focus=focus)
    with Runner(crew_of(workers), progress, cancelled) as runner:
        return study(runner, plan, games)
