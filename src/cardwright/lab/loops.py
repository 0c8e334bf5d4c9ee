"""Finding a better way to play each focused card than the bots' own, such as a loop, and proving it on fresh deals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import hypot, sqrt
from typing import NamedTuple

from cardwright.bots.driver import play_out
from cardwright.catalogue.games import box_for
from cardwright.catalogue.sets import format_of
from cardwright.lab.knobs import without_text
from cardwright.lab.line_search import LineSearch, opening
from cardwright.lab.lines import Coached, Line
from cardwright.lab.plan import DEFAULT_BOT, Plan
from cardwright.lab.runner import Runner
from cardwright.lab.stats import Estimate, critical

SEARCH_STREAM, PROVING_STREAM = 7, 8
# The positions that a card's search starts from, and the fresh deals on which its best line must prove itself.
FEWEST_OPENINGS, MOST_OPENINGS, PROVING_DEALS = 12, 48, 400
# The games for each card that earn a run a full search, and any search at all. Between them it is in proportion.
FULL_SEARCH_GAMES, FEWEST_GAMES = 600, 20


class Loop(NamedTuple):
    line: Line
    # How much more often the card's holder wins by it.
    gain: Estimate


@dataclass
class Found:
    games: int = 0
    lines: list[Line] = field(default_factory=list)

    def add(self, other: Found) -> None:
        self.games += other.games
        self.lines += other.lines


@dataclass(frozen=True)
class Searches:
    """The job of searching each of some cards."""

    plan: Plan
    faces: Sequence[int]
    openings: int

    def header(self) -> list[str]:
        return []

    def count(self, batch: range) -> tuple[Found, str]:
        lines = [LineSearch(self.plan, self.faces[at], self.openings, SEARCH_STREAM).best() for at in batch]
        return Found(len(batch), [line for line in lines if line.habits]), ""


class Gains:
    """For each line, how many deals it turned into a win (1), into a loss (-1), or left alone (0)."""

    def __init__(self) -> None:
        self.games = 0
        self.turned: Counter[tuple[Line, int]] = Counter()

    def add(self, other: Gains) -> None:
        self.games += other.games
        self.turned.update(other.turned)

    def of(self, line: Line, family: int) -> Estimate:
        lost, same, won = (self.turned[line, turn] for turn in (-1, 0, 1))
        deals = lost + same + won
        # As in McNemar's test, the variance is taken as if the line changed nothing.
        gain, reach = (won - lost) / deals, critical(family) * sqrt(won + lost) / deals
        return Estimate(gain, gain - reach, gain + reach)


@dataclass(frozen=True)
class Trials:
    """The job of giving one seat a line's card, and playing that deal to its end with the line and without."""

    plan: Plan
    lines: Sequence[Line]

    def header(self) -> list[str]:
        return []

    def count(self, batch: range) -> tuple[Gains, str]:
        gains = Gains()
        for number in batch:
            deal, at = divmod(number, len(self.lines))
            gains.games += 1
            gains.turned[self.lines[at], self.turn(self.lines[at], deal)] += 1
        return gains, ""

    def turn(self, line: Line, deal: int) -> int:
        if not (start := opening(self.plan, line.face, deal, PROVING_STREAM)):
            return 0
        usual, coached, bots = start.state, start.state.clone(), start.bots(self.plan)
        bots[start.seat] = Coached(bots[start.seat], self.plan.experiment, [line])
        play_out(coached, bots)
        play_out(usual, start.bots(self.plan))
        return (start.seat in coached.winners) - (start.seat in usual.winners)


def searched(plan: Plan, games: int) -> list[int]:
    """The focused cards that have text. Only the normal bot is coached: others are measured as they are."""
    faces = [face for face in plan.focus if plan.game.faces[face].word("text")]
    return faces if set(plan.bots) == {DEFAULT_BOT} and games >= FEWEST_GAMES * len(faces) else []


def find_loops(runner: Runner, plan: Plan, games: int) -> list[Loop]:
    """The lines that surely beat the normal bot's own play, with as much search as befits a run of `games`."""
    if not (faces := searched(plan, games)):
        return []
    openings = max(FEWEST_OPENINGS, share_of(MOST_OPENINGS, games // len(faces)))
    found = runner.play_all(Searches(plan, faces, openings), len(faces))
    loops = [loop for loop in prove(runner, plan, found.lines, games) if loop.gain.low > 0]
    return [loop for loop in loops if is_the_cards_doing(runner, plan, loop, games // len(found.lines))]


def is_the_cards_doing(runner: Runner, plan: Plan, loop: Loop, games: int) -> bool:
    """A habit with other cards may be simply better play. Then it gains as much when this card has no text."""
    game, face = plan.game, loop.line.face
    if all(habit.own for habit in loop.line.habits):
        return True
    faces, box = list(game.setup.faces), box_for(game)
    faces[face] = without_text(faces[face], format_of(box))
    blank = Plan(box.build(faces, game.players, game.options), seed=plan.seed)
    (control,) = prove(runner, blank, [loop.line], games)
    return loop.gain.value - control.gain.value > hypot(loop.gain.reach, control.gain.reach)


def prove(runner: Runner, plan: Plan, lines: Sequence[Line], games: int) -> list[Loop]:
    if not lines:
        return []
    gains = runner.play_all(Trials(plan, lines), len(lines) * share_of(PROVING_DEALS, games // len(lines)))
    return [Loop(line, gains.of(line, len(lines))) for line in lines]


def share_of(most: int, games_a_card: int) -> int:
    return max(1, most * min(games_a_card, FULL_SEARCH_GAMES) // FULL_SEARCH_GAMES)
