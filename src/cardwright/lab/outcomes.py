"""Who won a set of games, and how they ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from cardwright.lab.plan import Part, Plan
from cardwright.lab.tally import Tally


class Outcomes:
    """The games of the parts that are `wanted`. A shared win counts for each winner."""

    def __init__(self, plan: Plan, tally: Tally, wanted: Callable[[Part], bool] = lambda _: True) -> None:
        players = plan.game.players
        self.games = 0
        self.unfinished = 0
        # Games that were played to their end, and that nobody won.
        self.no_winner = 0
        self.wins_by_seat = [0] * players
        self.wins_by_bot = [0] * players
        # By place in the order of play, from whoever went first.
        self.wins_by_place = [0] * players
        self.endings: Counter[str] = Counter()
        for result, games in sorted(tally.results.items()):
            if not wanted(plan.parts[result.part]):
                continue
            self.games += games
            self.endings[result.ending] += games
            if result.unfinished:
                self.unfinished += games
            elif not result.winners:
                self.no_winner += games
            for seat in result.winners:
                self.wins_by_seat[seat] += games
                self.wins_by_bot[seat - result.shift] += games
                self.wins_by_place[seat - result.first] += games

    @property
    def won(self) -> int:
        return self.games - self.unfinished - self.no_winner

    @property
    def fair_share(self) -> float:
        """How often the average seat won."""
        return sum(self.wins_by_seat) / max(1, self.games * len(self.wins_by_seat))


def percentile(lengths: Counter[int], share: float) -> int:
    """The fewest turns within which this share of the games ended."""
    left = share * lengths.total()
    for turns in sorted(lengths):
        left -= lengths[turns]
        if left <= 0:
            return turns
    return 0
