"""What bots know about Sonic Boom: clear the way, strike when it pays, and shield what would lose its fight."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.effects.runner import ACCEPT, DECLINE
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.bot.appraisal import Appraiser
from cardwright.games.sonic_boom.bot.prices import CARD, is_poised
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK,
    ATTACKING,
    BY_FACE,
    CANT_ATTACK,
    CREATURE,
    DECK,
    END,
    HAND,
    PLANET,
    PLAY_AS_SHIELD,
    RETREAT,
    SHIELD,
    SKY,
    SORCERIES,
    STANCE,
    USES,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.game import SonicBoom
from cardwright.games.sonic_boom.rules.turn import HAND_LIMIT, SonicBoomState

# A turn's moves go in this order, since each can make the next better. Ending the turn is rated 0.
CARDS_FIRST: Final = 300.0
THEN_ATTACKS: Final = 100.0
THEN_SHIELDS: Final = 50.0
NEVER: Final = -1.0

# A sorcery is kept until it is worth this much.
PATIENCE: Final = 5.0
# The lead, in points of health, at which a seat's prospects are about three quarters of the way to a win.
SAFE_LEAD: Final = 60.0


@mypyc_attr(serializable=True)
class SonicBoomTactics(Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game, SonicBoom)
        self.appraiser = Appraiser(game)
        self.horizon = 4
        self.simulations = 200

    def rate(self, window: Window, move: int) -> float:
        state = window.state
        assert isinstance(state, SonicBoomState)
        return self.rating(state, window.seat, move)

    def pick(self, window: Window, rng: Rng) -> int:
        return self.pick_in_playout(window.state, window.seat, rng)

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        """The ratings read no face that the seat doesn't know, so an imagined world needs no blinding."""
        assert isinstance(world, SonicBoomState)
        best, best_rating, ties = END, -1e30, 0
        for move in world.open_to(seat):
            rating = self.rating(world, seat, move)
            ties = 1 if rating > best_rating else ties + (rating == best_rating)
            if rating > best_rating or (rating == best_rating and rng.below(ties) == 0):
                best, best_rating = move, rating
        return best

    def rating(self, state: SonicBoomState, seat: int, move: int) -> float:
        if move in (END, DECLINE):
            return 0.0
        if state.in_script():
            if move == ACCEPT:
                return self.appraiser.of_consent(state)
            return self.appraiser.of_choice(state, state.chosen_by(move))
        if move >= BY_FACE:
            card = state.in_hand(seat, move)
            if state.stack:
                return -self.appraiser.in_hand(state, card)
            return self.rate_play(state, seat, card, (move - BY_FACE) % USES == PLAY_AS_SHIELD)
        creature = state.mover(seat, move)
        assert creature is not None
        if move >= RETREAT:
            return self.rate_retreat(state, creature)
        if move < ATTACK:
            return self.rate_stance(state, creature, (move - STANCE) % 3)
        return self.rate_attack(state, creature, state.target_of(seat, move))

    def rate_play(self, state: SonicBoomState, seat: int, card: Card, as_shield: bool) -> float:
        appraiser, printed = self.appraiser, state.print_of(card)
        if printed.waits:
            return CARDS_FIRST
        if printed.type == CREATURE:
            creature = state.as_it_would_enter(card)
            if creature.fallen or as_shield != wants_shield(state, creature):
                return NEVER
            worth = appraiser.of_creature(state, creature) + appraiser.on_playing(state, seat, card)
            return CARDS_FIRST + worth / 2 if worth > 0.0 else NEVER
        worth = appraiser.on_playing(state, seat, card)
        if printed.type == PLANET:
            worth += appraiser.of_planet(state, seat, card)
            for old in state.zones[SKY]:
                worth -= appraiser.of_planet(state, seat, old) + (1.0 if state.owner[old] == seat else 0.0)
            return CARDS_FIRST + worth if worth >= 0.0 else NEVER
        is_hand_full = len(state.zones[HAND + seat]) > HAND_LIMIT
        return CARDS_FIRST + worth if worth > (0.0 if is_hand_full else PATIENCE) else NEVER

    def rate_stance(self, state: SonicBoomState, creature: Creature, stance: int) -> float:
        if stance == ATTACKING:
            gain = self.appraiser.best_attack(state, creature, creature.strength)
            return THEN_ATTACKS + gain if gain > 0.0 else NEVER
        if stance == SHIELD:
            return THEN_SHIELDS if wants_shield(state, creature) else NEVER
        return THEN_SHIELDS if creature.stance == SHIELD and not wants_shield(state, creature) else NEVER

    def rate_attack(self, state: SonicBoomState, attacker: Creature, target: Creature | None) -> float:
        gain = self.appraiser.of_attack(state, attacker, attacker.strength, target)
        return THEN_ATTACKS + gain if gain > 0.0 else NEVER

    def rate_retreat(self, state: SonicBoomState, creature: Creature) -> float:
        """A hopeless creature is safer in hand. One that must rest can do so there, and then run its text again."""
        seat = creature.controller
        if len(state.zones[HAND + seat]) >= HAND_LIMIT or any(grip.taker == creature.card for grip in state.grips):
            return NEVER
        threat = greatest_threat(state, seat)
        if threat > 3 * creature.attack and creature.stance != SHIELD and state.health[seat] > 2 * threat:
            return 2.0
        if creature.attacked and self.appraiser.openers[state.face[creature.card]]:
            return 1.0 if self.appraiser.on_playing(state, seat, creature.card) > 3.0 else NEVER
        return NEVER

    def prospects(self, world: State, seat: int) -> float:
        assert isinstance(world, SonicBoomState)
        lead = self.standing(world, seat) - self.standing(world, 1 - seat)
        # The nearer the end, the more a lead counts.
        scale = SAFE_LEAD * (0.4 + 0.6 * min(1.0, (world.health[0] + world.health[1]) / 200))
        return math.tanh(lead / scale)

    def standing(self, world: SonicBoomState, seat: int) -> float:
        total = world.health[seat] + CARD * len(world.zones[SORCERIES + seat])
        for card in world.zones[HAND + seat]:
            total += self.appraiser.in_hand(world, card)
        for creature in world.creatures:
            if creature.controller == seat:
                total += self.appraiser.of_creature(world, creature)
        return total - 8.0 * max(0, 6 - len(world.zones[DECK + seat]))


def greatest_threat(state: SonicBoomState, seat: int) -> int:
    """The highest attack that can come at `seat` next turn."""
    threat = 0
    for creature in state.creatures:
        if creature.controller != seat and is_poised(creature):
            threat = max(threat, creature.attack)
    return threat


def wants_shield(state: SonicBoomState, creature: Creature) -> bool:
    """A shield wounds no attacker and loses two turns, so it pays only when a fight would be lost badly."""
    if creature.has(CANT_ATTACK):
        return creature.defense >= creature.attack
    threat = greatest_threat(state, creature.controller)
    # Passive, it lets the difference through twice: once in the fight, and once as the strength left over.
    saved = 2 * (threat - creature.attack) - max(0, threat - creature.defense)
    if saved <= 0:
        return False
    return state.health[creature.controller] <= 2 * (threat - creature.attack) or saved > 2 * creature.attack
