"""Proposing the smallest changes to cards' numbers that bring them near to even."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import hypot
from typing import NamedTuple

from cardwright.catalogue.games import box_for
from cardwright.catalogue.sets import format_of
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.lab.balance import Balance
from cardwright.lab.card_effects import UNKNOWN
from cardwright.lab.formatting import points, points_range
from cardwright.lab.knobs import Settings, cells_for, knobs_of, reprinted
from cardwright.lab.lines import Line
from cardwright.lab.loops import find_loops, prove
from cardwright.lab.mending import EVEN, FURTHEST_AIM, Aim, Search, aim_for, mend
from cardwright.lab.plan import Plan, experiment, faces_named
from cardwright.lab.runner import Runner
from cardwright.lab.stats import Estimate, critical
from cardwright.lab.tally import Census
from cardwright.lab.workers import crew_of

TUNE_GAMES = 10_000
# A card that only seems uneven is measured again, with so many rounds' games.
SECOND_LOOK = 3
# A card that fails its check is searched again from where it stands.
PASSES = 2
# Far from any seed that a person would choose for a run of their own.
SEED_STEP = 1 << 40


def is_uneven(effect: Estimate) -> bool:
    """Too far out, and surely further than a mended card would be."""
    return abs(effect.value) > EVEN and effect.beyond(0, FURTHEST_AIM)


class Proposal(NamedTuple):
    """One cell of a sheet, as it is and as it should be."""

    card: str
    column: str
    old: str
    new: str


@dataclass(frozen=True)
class Tuned:
    """A card's proposals belong together. `after` is its effect with every card's, on seeds that no search used."""

    card: str
    before: Estimate
    after: Estimate
    proposals: list[Proposal]
    has_numbers: bool = True

    @property
    def even(self) -> bool:
        return self.after != UNKNOWN and abs(self.after.value) <= EVEN

    @property
    def in_doubt(self) -> bool:
        """It seems uneven, but that could be luck."""
        return self.after != UNKNOWN and not self.even and not is_uneven(self.after)

    @property
    def verdict(self) -> str:
        before, after = points(self.before.value), points(self.after.value)
        if self.after == UNKNOWN:
            return "Not mended: its effect couldn't be measured."
        if self.in_doubt or (self.even and self.after.reach > EVEN):
            done = (
                f"Changed: from {before} points to {after}" if self.proposals else f"Left as it is, at {after} points"
            )
            return f"{done} (interval {points_range(self.after)}). More games would tell whether that is even."
        if self.even:
            return (
                f"Mended: from {before} points to {after}." if self.proposals else f"Even already, at {after} points."
            )
        fault = f"too {'strong' if self.after.value > 0 else 'weak'}, at {after} points"
        if self.proposals:
            is_past = self.before.value * self.after.value < 0
            advice = "Try a smaller change, or more games" if is_past else "Try other wording"
            return f"Not mended: from {before}, it is {'now' if is_past else 'still'} {fault}. {advice}."
        reason = "no change to its numbers helped" if self.has_numbers else "it has no number to change"
        return f"Not mended: it is {fault}, and {reason}."


class Tuner:
    """Searches for all the cards at once, so that a round of games measures one guess for each."""

    def __init__(self, game: Game, focus: Sequence[str], games: int, bots: Sequence[str] = (), seed: int = 0) -> None:
        if not focus:
            raise CardwrightError("There is no card to tune.")
        self.game, self.focus, self.games, self.bots, self.seed = game, focus, games, bots, seed
        self.expected = format_of(box_for(game))
        self.faces = game.setup.faces
        self.settings: dict[int, Settings] = {face: {} for face in faces_named(game, focus)}
        self.knobs = {face: knobs_of(self.faces[face], self.faces, self.expected) for face in self.settings}
        self.lines: list[Line] = []
        self.aims: dict[int, Aim] = {}
        # Whatever would refuse a round does so before any game.
        self.plan()

    def run(self, runner: Runner) -> list[Tuned]:
        before = after = self.check(runner)
        for _ in range(PASSES):
            were = self.cells()
            # A card is left alone while in doubt, unless it is being changed anyway.
            uneven = [face for face, it in after.items() if is_uneven(it) or (were[face] and abs(it.value) > EVEN)]
            self.search(runner, {face: after[face].value for face in uneven})
            if self.cells() == were:
                break
            after = self.check(runner)
        return [self.tuned(face, before.get(face, UNKNOWN), after.get(face, UNKNOWN)) for face in self.settings]

    def tuned(self, face: int, before: Estimate, after: Estimate) -> Tuned:
        card, cells = self.faces[face], self.cells()[face]
        # Edits that helped only on the search's own seeds were luck.
        if cells and is_uneven(after) and abs(before.value) - abs(after.value) < hypot(before.reach, after.reach):
            cells, after = {}, before
        proposals = [Proposal(card.name, column, card.word(column), cell) for column, cell in cells.items()]
        return Tuned(card.name, before, after, proposals, bool(self.knobs[face]))

    def cells(self) -> dict[int, dict[str, str]]:
        return {
            face: {column: str(cell) for column, cell in cells_for(self.faces[face], settings).items()}
            for face, settings in self.settings.items()
        }

    def check(self, runner: Runner) -> dict[int, Estimate]:
        """Measure the cards as `balance` would, on fresh seeds. The next search keeps those, so that luck cancels."""
        self.seed += SEED_STEP
        plan = self.plan()
        self.lines = plan.lines = [loop.line for loop in find_loops(runner, plan, self.games)]
        effects = self.effects(runner, plan, self.games)
        self.aims = {face: aim_for(it.reach / critical(len(effects))) for face, it in effects.items()}
        if any(abs(it.value) > EVEN and not it.beyond(0, EVEN) for it in effects.values()):
            # The games that raised the doubt are left out: they were picked for being far from even.
            self.seed += SEED_STEP
            plan.seed = self.seed
            return self.effects(runner, plan, SECOND_LOOK * self.games)
        return effects

    def search(self, runner: Runner, effects: dict[int, float]) -> None:
        searches: dict[int, Search[Settings]] = {
            face: mend(self.knobs[face], self.settings[face], effect, self.aims[face], partial(self.allows, face))
            for face, effect in effects.items()
        }
        measured: dict[int, Estimate] = {}
        while searches:
            for face, search in list(searches.items()):
                try:
                    self.settings[face] = search.send(measured[face].value) if measured else next(search)
                except StopIteration as end:
                    self.settings[face] = end.value
                    del searches[face]
            if searches:
                plan = self.plan()
                # With other numbers, a loop may no longer be worth its trouble.
                plan.lines = [it.line for it in prove(runner, plan, self.lines, self.games) if it.gain.value > 0]
                measured = self.effects(runner, plan, self.games)

    def allows(self, face: int, settings: Settings) -> bool:
        return reprinted(self.faces[face], settings, self.expected) is not None

    def plan(self) -> Plan:
        faces = list(self.faces)
        for face, settings in self.settings.items():
            faces[face] = reprinted(faces[face], settings, self.expected) or faces[face]
        game = box_for(self.game).build(faces, self.game.players, self.game.options)
        return experiment(game, self.bots, seed=self.seed, watched=0, focus=self.focus)

    def effects(self, runner: Runner, plan: Plan, games: int) -> dict[int, Estimate]:
        tally = runner.play_all(Census(plan), games, counted=True)
        return {effect.face: effect.change for effect in Balance(plan, tally).effects}


def tune(
    game: Game,
    focus: Sequence[str],
    games: int = TUNE_GAMES,
    *,
    seed: int = 0,
    workers: int | None = None,
    progress: Callable[[int], object] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
) -> list[Tuned]:
    """Tune the cards named in `focus`, in rounds of `games` between normal bots.

    It blocks, and calls `progress` with the games played so far. Once `cancelled()`, it raises CardwrightError.
    """
    tuner = Tuner(game, focus, games, seed=seed)
    with Runner(crew_of(workers), progress, cancelled) as runner:
        return tuner.run(runner)
