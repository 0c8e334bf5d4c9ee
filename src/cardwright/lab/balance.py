"""The figures of a balance run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.lab.card_effects import UNKNOWN, Effect, card_effects
from cardwright.lab.deck_search import StrongestDeck
from cardwright.lab.loops import Loop
from cardwright.lab.outcomes import Outcomes
from cardwright.lab.plan import Kind, Plan
from cardwright.lab.stats import Estimate, rate
from cardwright.lab.tally import Tally


@dataclass(frozen=True)
class Rate:
    name: str
    games: int
    share: Estimate


def rates_of(results: Counter[tuple[str, bool]]) -> list[Rate]:
    """From counts of (name, whether it was won), best first."""
    games = {name: results[name, True] + results[name, False] for name, _ in sorted(results)}
    rates = [Rate(name, count, rate(results[name, True], count, len(games))) for name, count in games.items()]
    return sorted(rates, key=lambda it: -it.share.value)


class Balance:
    """Each list of rates is one family: its intervals all hold together, 19 times in 20."""

    def __init__(self, plan: Plan, tally: Tally, loops: Sequence[Loop] = ()) -> None:
        self.plan = plan
        self.tally = tally
        self.loops = loops
        self.deck: StrongestDeck | None = None
        self.game = plan.game
        self.experiment = plan.experiment
        self.everything = Outcomes(plan, tally)
        self.ordinary = Outcomes(plan, tally, lambda part: part.ordinary)
        self.matchups = Outcomes(plan, tally, lambda part: part.kind is Kind.MATCHUPS)
        self.parts = {part.name: Outcomes(plan, tally, part.__eq__) for part in plan.parts}
        self.effects = card_effects(tally.holdings, plan.experiment, plan.focus)
        self.effects += [Effect(face, 0, UNKNOWN) for face in plan.out_of_reach]
        self.measured = [effect for effect in self.effects if effect.measured]
        self.competitive = not self.game.cooperative and self.game.players > 1
        games = self.ordinary.games
        self.places = [rate(wins, games, self.game.players) for wins in self.ordinary.wins_by_place]
        self.sides = rates_of(tally.sides)
        self.foes = rates_of(Counter({(self.name(face), won): games for (face, won), games in tally.battles.items()}))
        self.card_pairs = tally.together.strong_pairs(set(plan.focus))
        self.pairs = self.pair_rates()
        self.levels = self.level_rates()
        self.usable = [face for face in self.experiment.usable if not plan.focus or face in plan.focus]
        self.unused = [face for face in self.usable if self.experiment.uses and not tally.used[face]]

    def name(self, face: int) -> str:
        return self.game.faces[face].name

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
