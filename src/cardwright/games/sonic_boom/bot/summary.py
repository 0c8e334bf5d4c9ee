"""How a seat stands as a turn begins, for the fitted value. After a change here, fit it again."""

from __future__ import annotations

import math

from cardwright.bots.tactics import Tactics
from cardwright.games.sonic_boom.bot.judge import Prices, is_poised
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.state import Duel


def of_life(world: Duel, seat: int) -> list[float]:
    """The two ways to lose."""
    health, deck = world.health(seat) / world.rules.health, len(world.zones[c.DECK + seat])
    spare = deck - len(world.zones[c.DECK + 1 - seat]) + (0.5 if world.turn == seat else -0.5)
    return [health, math.sqrt(max(0.0, health)), deck / 20.0, 3.0 / (3.0 + deck), math.tanh(spare) * 8.0 / (8.0 + deck)]


def of_cards(world: Duel, seat: int, tactics: Tactics, unit: float) -> list[float]:
    """Those in hand, those face down, and the planet."""
    creatures = sorceries = planets = 0
    attack = best = second = creature_worth = sorcery_worth = 0.0
    for card in world.zones[c.HAND + seat]:
        kind = world.print_of(card).type
        if kind == c.CREATURE:
            size = world.as_it_would_enter(card).attack / unit
            creatures += 1
            attack += size
            best, second = max(best, size), max(second, min(best, size))
            creature_worth += tactics.worth_in_a_deck(world.face[card]) / (2.0 * unit)
        elif kind == c.SORCERY:
            sorceries += 1
            sorcery_worth += min(3.0, tactics.worth_in_a_deck(world.face[card]) / (2.0 * unit))
        else:
            planets += 1
    waiting = len(world.zones[c.SORCERIES + seat])
    has_planet = any(world.owner[card] == seat for card in world.zones[c.SKY])
    counts = [float(creatures), float(sorceries), float(planets), float(waiting), float(has_planet)]
    return [*counts, attack, best, second, creature_worth, sorcery_worth]


def of_field(world: Duel, seat: int, prices: Prices, unit: float) -> list[float]:
    count = shields = poised = resting = cover = defense = healing = best = best_poised = borrowed = 0
    weakest, blockers, talents, gains, best_gain = -1, 0, 0.0, 0.0, 0.0
    for creature in world.creatures:
        attack, is_shield = creature.attack, creature.stance == c.SHIELD
        if creature.controller != seat:
            blockers += creature.defense if is_shield else attack
            continue
        count += 1
        best = max(best, attack)
        defense += creature.defense
        healing += max(0, creature.wounds - creature.printed.attack // 2)
        borrowed += attack if creature.owner != seat else 0
        talents += prices.weights.talents[world.face[creature.card]] / prices.weights.talent
        if is_shield:
            shields += attack
            cover += creature.defense
            continue
        weakest = attack if weakest < 0 else min(weakest, attack)
        if is_poised(creature):
            gain = min(4.0, prices.best_attack(world, creature) / unit)
            poised += attack
            gains += gain
            best_poised, best_gain = max(best_poised, attack), max(best_gain, gain)
        else:
            resting += attack
    threat = max(0, poised - blockers) / max(1, world.health(1 - seat))
    sizes = [poised, resting, shields, cover, defense, healing, best, best_poised, max(0, weakest), borrowed]
    return [
        *[size / unit for size in sizes],
        float(count),
        float(count == 0),
        talents,
        gains,
        best_gain,
        min(1.0, threat),
    ]
