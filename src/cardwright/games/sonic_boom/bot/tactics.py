"""What bots know about Sonic Boom: clear the way, strike when it pays, and shield what would lose its fight."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.fitted import FittedTactics
from cardwright.bots.weights import network_in, weights_in
from cardwright.bots.window import Window, glance
from cardwright.effects import abilities
from cardwright.effects.program import CONTROL
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.bot import summary
from cardwright.games.sonic_boom.bot.building import ordinary_positions, worth_of
from cardwright.games.sonic_boom.bot.judge import Prices, Weights, greatest_threat, strongest_foe
from cardwright.games.sonic_boom.rules import combat, turn
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules import moves as m
from cardwright.games.sonic_boom.rules.card_set import CardSet
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.state import Duel

PACKAGE: Final = "cardwright.games.sonic_boom.bot"
# A turn's moves go in this order, since each can make the next better. Ending the turn is rated 0.
CARDS_FIRST: Final = 300.0
THEN_ATTACKS: Final = 100.0
THEN_SHIELDS: Final = 50.0
NEVER: Final = -1.0

# The lead, in points of health, at which a seat's prospects are about three quarters of the way to a win.
SAFE_LEAD: Final = 60.0
# An ability that pays for itself could be used for ever.
MOST_STEPS: Final = 300


@mypyc_attr(serializable=True)
class SonicBoomTactics(FittedTactics):
    def __init__(self, game: Game, fitted: Mapping[str, float] | None = None) -> None:
        super().__init__(game, network_in(PACKAGE))
        assert isinstance(game, CardSet)
        self.weights = Weights(game, fitted or weights_in(PACKAGE))
        self.horizon = 4
        self.turns_planned = 2
        self.simulations = 700
        attacks = [printed.attack for printed in game.prints if printed.type == c.CREATURE] or [1]
        self.usual_attack = max(1.0, sum(attacks) / len(attacks))
        # For building decks, and worked out as that needs them.
        self.positions: list[Duel] = []
        self.worths: dict[int, float] = {}

    def worth_in_a_deck(self, face: int) -> float:
        if face not in self.worths:
            self.positions = self.positions or ordinary_positions(self)
            self.worths[face] = worth_of(face, self.positions, self.weights)
        return self.worths[face]

    def rate(self, window: Window, move: int) -> float:
        state = glance(window)
        assert isinstance(state, Duel)
        return self.rating(Prices(window.seat, window, self.weights), state, move)

    def pick(self, window: Window, rng: Rng) -> int:
        state = glance(window)
        assert isinstance(state, Duel)
        prices = Prices(window.seat, window, self.weights)
        best, best_rating, ties = m.END, -1e30, 0
        for move in window.moves:
            rating = self.rating(prices, state, move)
            ties = 1 if rating > best_rating else ties + (rating == best_rating)
            if rating > best_rating or (rating == best_rating and rng.below(ties) == 0):
                best, best_rating = move, rating
        return best

    def rating(self, prices: Prices, state: Duel, move: int) -> float:
        seat, frame = prices.seat, state.running()
        if frame is not None:
            return prices.decision(state, frame, move)
        if move == m.END:
            return 0.0
        if move >= state.rules.first_shared_move:
            face, number = state.rules.use_in(move)
            used = abilities.usable(state, seat, face, number)
            worth = 0.0 if used is None or state.steps_this_turn > MOST_STEPS else prices.effect(state, used)
            return CARDS_FIRST + worth if worth > 0.0 else NEVER
        if move >= m.BY_FACE:
            card = turn.in_hand(state, seat, move)
            if m.use_in(move) == m.DISCARD:
                return -prices.in_hand(state, card)
            return self.rate_play(prices, state, card, m.use_in(move) == m.PLAY_AS_SHIELD)
        creature = state.creature_at(m.mover_in(move), seat)
        assert creature is not None
        if move >= m.RETREAT:
            return self.rate_retreat(prices, state, creature)
        if move < m.STRIKE:
            return self.rate_stance(prices, state, creature, m.stance_in(move))
        gain = prices.of_attack(state, creature, creature.strength, state.creature_at(m.target_in(move), seat))
        return THEN_ATTACKS + gain if gain > 0.0 else NEVER + gain / 1000

    def rate_play(self, prices: Prices, state: Duel, card: Card, as_shield: bool) -> float:
        printed, seat = state.print_of(card), prices.seat
        if printed.waits:
            return CARDS_FIRST
        if printed.type == c.CREATURE:
            creature = state.as_it_would_enter(card)
            shields = self.wants_shield(state, creature) and turn.may_enter_as_shield(state, card)
            if creature.fallen or as_shield != shields:
                return NEVER
            worth = prices.of_creature(state, creature) + prices.on_playing(state, card)
            return CARDS_FIRST + worth / 2 if worth > 0.0 else NEVER
        worth = prices.on_playing(state, card)
        if printed.type == c.PLANET:
            worth += prices.of_planet(state, card)
            for old in state.zones[c.SKY]:
                worth -= prices.of_planet(state, old) + (1.0 if state.owner[old] == seat else 0.0)
            return CARDS_FIRST + worth if worth >= 0.0 else NEVER
        # A sorcery is kept until it is worth enough, unless it would be discarded.
        patience = 0.0 if turn.holds_too_many(state, seat) else self.weights.patience
        return CARDS_FIRST + worth if worth > patience else NEVER

    def rate_stance(self, prices: Prices, state: Duel, creature: Creature, stance: int) -> float:
        if stance == c.ATTACKING:
            gain = prices.best_attack(state, creature)
            return THEN_ATTACKS + gain if gain > 0.0 else NEVER
        shields = self.wants_shield(state, creature)
        return (
            THEN_SHIELDS if (shields if stance == c.SHIELD else creature.stance == c.SHIELD and not shields) else NEVER
        )

    def rate_retreat(self, prices: Prices, state: Duel, creature: Creature) -> float:
        """A hopeless creature is safer in hand. One that must rest can do so there, and then run its text again."""
        seat = creature.controller
        if len(state.zones[c.HAND + seat]) >= c.HAND_LIMIT:
            return NEVER
        for lasting in state.lasting:
            if lasting.source == creature.card and lasting.modifier.kind == CONTROL:
                return NEVER
        threat = greatest_threat(state, seat)
        if threat > 3 * creature.attack and creature.stance != c.SHIELD and state.health(seat) > 2 * threat:
            return 2.0
        if creature.attacked and self.weights.openers[state.face[creature.card]]:
            return 1.0 if prices.on_playing(state, creature.card) > self.weights.replay else NEVER
        return NEVER

    def wants_shield(self, state: Duel, creature: Creature) -> bool:
        """A shield wounds no attacker and loses two turns, so it pays only when a fight would be lost badly."""
        if creature.has(c.CANT_ATTACK):
            return creature.defense >= creature.attack
        foe = strongest_foe(state, creature.controller)
        if foe is None or foe.attack <= creature.attack:
            return False
        exposed = let_through(state, foe, creature, c.PASSIVE)
        saved = exposed - let_through(state, foe, creature, c.SHIELD)
        return saved > 0 and (
            state.health(creature.controller) <= exposed or saved > self.weights.shield * creature.attack
        )

    # For search.

    def is_routine(self, window: Window) -> bool:
        state = glance(window)
        assert isinstance(state, Duel)
        return state.steps_this_turn > MOST_STEPS

    def summary(self, world: State, seat: int) -> list[float]:
        assert isinstance(world, Duel)
        prices = Prices(seat, Window(world, seat, True), self.weights)
        return (
            summary.of_life(world, seat)
            + summary.of_cards(world, seat, self, self.usual_attack)
            + summary.of_field(world, seat, prices, self.usual_attack)
        )

    def prospects(self, world: State, seat: int) -> float:
        assert isinstance(world, Duel)
        lead = Prices(seat, Window(world, seat, True), self.weights).standing(world)
        # The nearer the end, the more a lead counts.
        scale = SAFE_LEAD * (0.4 + 0.6 * min(1.0, (world.health(0) + world.health(1)) / 200))
        return math.tanh(lead / scale)


def let_through(state: Duel, foe: Creature, creature: Creature, stance: int) -> int:
    """What a creature's player would lose with it in a stance: in the fight, and to the strength left over."""
    guard = creature.copy()
    guard.stance = stance
    outcome = combat.outcome_of(state, foe, foe.attack, guard)
    return outcome.harm + foe.attack - outcome.attacker_wounds - outcome.spent
