"""A whole balance run: the search for loops, the games, and the search for a deck."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TextIO

from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.lab.balance import Balance
from cardwright.lab.compare import edits_between
from cardwright.lab.deck_search import strongest_deck
from cardwright.lab.loops import find_loops
from cardwright.lab.plan import Plan, experiment
from cardwright.lab.runner import Runner, Stopped
from cardwright.lab.tally import Census
from cardwright.lab.workers import crew_of

USUAL_GAMES = 10_000
# Enough for twelve Sonic Boom cards to within 2 points.
FOCUS_GAMES = 20_000
# The search for a deck plays a fifth as many games again, within these limits.
FEWEST_DECK_GAMES, MOST_DECK_GAMES = 1000, 5000


def edited(old: Sequence[Face], new: Sequence[Face]) -> list[str]:
    """The cards that were added, or changed in a way that could matter in play."""
    return [edit.card for edit in edits_between(old, new) if edit.matters and edit.change != "removed"]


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
