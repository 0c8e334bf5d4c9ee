"""Sonic Boom's position keys."""

from typing import Any

from cardwright.catalogue.positions import Given, Positions
from cardwright.effects import modifiers
from cardwright.effects.program import FOR_GOOD
from cardwright.effects.tasks import Lasting
from cardwright.effects.verbs import moving, numbers
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules import turn as phases
from cardwright.games.sonic_boom.rules.bonuses import apply_modifiers
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.game import SonicBoomState


class SonicBoomPositions(Positions[SonicBoomState]):
    ordered = frozenset({"deck"})

    def arrange(self, state: SonicBoomState, turn: int, given: Given) -> None:
        fielded: list[tuple[Creature, Given]] = []
        for seat in range(2):
            state.set_number(0, seat, at_least_one(given, f"p{seat}.health", state.rules.health))
            state.bring(seat, c.DECK + seat, given.faces(f"p{seat}.deck", top_first=True))
            state.bring(seat, c.OUT + seat, given.faces(f"p{seat}.out"))
            lay_sorceries(state, seat, given)
            fill_hand(state, seat, given)
            fielded += fill_field(state, seat, given)
        lay_planet(state, given)
        take_control(state, fielded)
        # A given attack or defense includes the bonuses in play.
        apply_modifiers(state)
        for creature, fields in fielded:
            for stat, gift in enumerate(set_stats(creature, fields)):
                if gift:
                    bonus = Lasting(numbers.BONUSES[stat], creature.controller, NO_CARD, gift)
                    bonus.card = creature.card
                    modifiers.leave(state, bonus)
        state.begin_turn(turn)
        state.phase, state.is_stale = phases.MAIN_PHASE, True
        state.after_change()
        state.settle()

    def describe(self, state: SonicBoomState) -> dict[str, Any]:
        position = self.listed(state, ("planet", "deck", "field", "sorceries", "out"))
        for seat in range(2):
            position[f"p{seat}.health"] = state.health(seat)
            position[f"p{seat}.hand"] = [describe_in_hand(state, card) for card in state.zones[c.HAND + seat]]
        return position


def at_least_one(given: Given, key: str, default: int) -> int:
    number = given.value(key, default)
    if number < 1 and given.has(key):
        raise CardwrightError(f"{key} can't be {number}. It must be at least 1.")
    return number


def add(state: SonicBoomState, seat: int, zone: int, face: int) -> Card:
    state.bring(seat, zone, [face])
    return state.top(zone)


def lay_sorceries(state: SonicBoomState, seat: int, given: Given) -> None:
    for face in given.faces(f"p{seat}.sorceries"):
        if not state.rules.prints[face].waits:
            name = state.game.faces[face].name
            raise CardwrightError(f"p{seat}.sorceries holds only sorceries that wait for a moment, unlike {name}.")
        card = add(state, seat, c.HAND + seat, face)
        state.rule_out([card], c.IS_CHAOS)
        phases.lay_face_down(state, seat, card)


def fill_hand(state: SonicBoomState, seat: int, given: Given) -> None:
    """A wounded creature got into a hand from the field, so everyone knows it."""
    for fields in given.cards(f"p{seat}.hand"):
        card = add(state, seat, c.HAND + seat, fields.face)
        if state.print_of(card).type != c.CHAOS:
            state.rule_out([card], c.IS_CHAOS)
        if state.print_of(card).type == c.CREATURE:
            creature = state.as_it_would_enter(card)
            if any(set_stats(creature, fields)):
                raise CardwrightError(f"In a hand, {state.name_of(card)} can't be above its printed numbers.")
            if creature.wounds or creature.dents:
                state.scarred = [*state.scarred, creature]
                state.reveal(card)


def fill_field(state: SonicBoomState, seat: int, given: Given) -> list[tuple[Creature, Given]]:
    cards = given.cards(f"p{seat}.field")
    if len(cards) > c.SLOTS or any(state.rules.prints[card.face].type != c.CREATURE for card in cards):
        raise CardwrightError(f"p{seat}.field holds only creatures, and {c.SLOTS} at most.")
    fielded = []
    for fields in cards:
        stance = c.STANCES.index(fields.value("stance", "passive", c.STANCES))
        creature = state.enter(add(state, seat, c.OUT + seat, fields.face), stance)
        creature.entered, creature.ready = False, fields.value("ready", True)
        fielded.append((creature, fields))
    return fielded


def lay_planet(state: SonicBoomState, given: Given) -> None:
    planets = given.cards("planet")
    if len(planets) > 1 or any(state.rules.prints[planet.face].type != c.PLANET for planet in planets):
        raise CardwrightError("planet is a list of one planet, or none.")
    for planet in planets:
        state.listen_to(state.script(add(state, planet.value("owner", 0, (0, 1)), c.SKY, planet.face)))


def take_control(state: SonicBoomState, fielded: list[tuple[Creature, Given]]) -> None:
    """Each controlled creature is held by the next of its controller's creatures that can take one, if any can."""
    takers = [creature for creature in state.creatures if takes_control(creature)]
    for creature, fields in fielded:
        seat = fields.value("controller", creature.owner, (0, 1))
        if seat != creature.owner:
            taker = next((each for each in takers if each.owner == seat), None)
            takers = [each for each in takers if each is not taker]
            state.take_control(creature.card, seat, taker.card if taker else NO_CARD, FOR_GOOD)


def takes_control(creature: Creature) -> bool:
    return any(
        step.act and step.act.verb is moving.take_control and step.act.until == FOR_GOOD
        for step in creature.printed.script.steps
    )


def set_stats(creature: Creature, fields: Given) -> tuple[int, int]:
    """Less than it would have is a wound. Returns the bonuses that more would take."""
    attack_lost = creature.attack - at_least_one(fields, "attack", creature.attack)
    defense_lost = creature.defense - at_least_one(fields, "defense", creature.defense)
    creature.wounds, creature.dents = max(0, attack_lost), max(0, defense_lost)
    return max(0, -attack_lost), max(0, -defense_lost)


def describe_in_hand(state: SonicBoomState, card: Card) -> dict[str, Any]:
    if state.print_of(card).type != c.CREATURE:
        return {"card": state.name_of(card)}
    creature = state.as_it_would_enter(card)
    return {"card": state.name_of(card), "attack": creature.attack, "defense": creature.defense}
