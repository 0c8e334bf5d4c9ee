"""The figures of a balance run."""

from __future__ import annotations

from dataclasses import dataclass

from cardwright.lab.card_effects import card_effects
from cardwright.lab.outcomes import Outcomes
from cardwright.lab.plan import Kind, Plan
from cardwright.lab.stats import Estimate, rate
from cardwright.lab.tally import Tally


@dataclass(frozen=True)
class Rate:
    name: str
    games: int
    share: Estimate


class Balance:
    """Each list of rates is one family: its intervals all hold together, 19 times in 20."""

    def __init__(self, plan: Plan, tally: Tally) -> None:
        self.plan = plan
        self.tally = tally
        self.game = plan.game
        self.experiment = plan.experiment
        self.everything = Outcomes(plan, tally)
        self.ordinary = Outcomes(plan, tally, lambda part: part.ordinary)
        self.matchups = Outcomes(plan, tally, lambda part: part.kind is Kind.MATCHUPS)
        self.parts = {part.name: Outcomes(plan, tally, part.__eq__) for part in plan.parts}
        self.effects = card_effects(tally.holdings, plan.experiment)
        self.measured = [effect for effect in self.effects if effect.measured]
        self.competitive = not self.game.cooperative and self.game.players > 1
        games = self.ordinary.games
        self.places = [rate(wins, games, self.game.players) for wins in self.ordinary.wins_by_place]
        self.sides = self.side_rates()
        self.pairs = self.pair_rates()
        self.levels = self.level_rates()
        self.unused = [face for face in self.experiment.usable if self.experiment.uses and not tally.used[face]]

    def name(self, face: int) -> str:
        return self.game.faces[face].name

    def side_rates(self) -> list[Rate]:
        """How often each deck or character won, best first."""
        sides = self.tally.sides
        games = {side: sides[side, True] + sides[side, False] for side, _ in sorted(sides)}
        rates = [Rate(side, count, rate(sides[side, True], count, len(games))) for side, count in games.items()]
        return sorted(rates, key=lambda side: -side.share.value)

    def pair_rates(self) -> dict[tuple[str, str], Rate]:
        """How often one side won, of the games in which it met another and just one of them did."""
        beat, names = self.tally.beat, [side.name for side in self.sides]
        family = len(names) * (len(names) - 1) // 2
        met = {(one, other): beat[one, other] + beat[other, one] for one in names for other in names}
        return {pair: Rate(pair[0], games, rate(beat[pair], games, family)) for pair, games in met.items() if games}

    def level_rates(self) -> list[Rate]:
        """How often the players won at each level of a co-operative sweep."""
        swept = {part.name: self.parts[part.name] for part in self.plan.parts if part.kind is Kind.SWEEP}
        return [Rate(name, at.games, rate(at.won, at.games, len(swept))) for name, at in swept.items() if at.games]

    def to_json(self) -> dict[str, object]:
        cards = [(self.name(effect.face), effect.change) for effect in self.effects]
        return {"cards": [{"name": name, "effect": it.value, "low": it.low, "high": it.high} for name, it in cards]}
