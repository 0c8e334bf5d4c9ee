"""Why a move or a card can't be played now, for someone who has never read the rules."""

from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK,
    ATTACKING,
    BY_FACE,
    CANT_ATTACK,
    CHAOS,
    CHOOSE,
    CREATURE,
    DECK,
    DISCARD,
    GUARD,
    HAND,
    PICK,
    PLAY_AS_SHIELD,
    RETREAT,
    SHIELD,
    SKY,
    SORCERIES,
    STANCE,
    USES,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.turn import SonicBoomState

NO_CHOICE = "No card is asking for a choice."
ONLY_RETREATS = "After a retreat, you can only retreat again or end your turn."


def against_move(state: SonicBoomState, seat: int, move: int) -> str:
    if move >= BY_FACE:
        return against_use(state, seat, move)
    mover = state.mover(seat, move) if STANCE <= move < CHOOSE else None
    if mover is None:
        return NO_CHOICE
    name = state.name_of(mover.card)
    if mover.controller != seat:
        return f"Your opponent controls {name}."
    if move >= RETREAT:
        return f"{name} can't retreat."
    if state.retreating:
        return ONLY_RETREATS
    if move < ATTACK:
        return against_stance(name, mover, (move - STANCE) % 3)
    return against_attacker(name, mover) or against_target(state, seat, state.target_of(seat, move))


def against_use(state: SonicBoomState, seat: int, move: int) -> str:
    face, use = divmod(move - BY_FACE, USES)
    card = state.in_hand(seat, move)
    if use == PICK:
        return NO_CHOICE
    if card == NO_CARD:
        return f"{state.game.faces[face].name} is not in your hand."
    if use == DISCARD:
        return "You discard only after ending your turn with more than 5 cards, or when a card says so."
    if use == PLAY_AS_SHIELD and state.print_of(card).type != CREATURE:
        return "Only a creature can be played as a shield."
    return against_card(state, seat, card)


def against_stance(name: str, creature: Creature, stance: int) -> str:
    if stance == creature.stance:
        return f"{name} is already in that stance."
    if creature.entered:
        return f"{name} has only just arrived. It can change stance next turn."
    if creature.attacked:
        return f"{name} has attacked this turn, so its stance is fixed."
    if creature.turned:
        return f"{name} has already changed stance this turn."
    if creature.stance == SHIELD:
        return f"{name} is a shield. It must spend a turn passive before it can attack."
    return f"{name} is resting. It will be ready if it is passive when your turn ends."


def against_attacker(name: str, creature: Creature) -> str:
    if creature.has(CANT_ATTACK):
        return f"A card says that {name} can't attack."
    if creature.stance == ATTACKING:
        return "" if creature.strength else f"{name} has no strength left this turn."
    if creature.may_take(ATTACKING):
        return f"Put {name} in attack stance first."
    return against_stance(name, creature, ATTACKING)


def against_target(state: SonicBoomState, seat: int, target: Creature | None) -> str:
    if target is not None and target.controller == seat:
        return "You can't attack a creature that you control."
    for guard in state.creatures:
        if guard.controller != seat and guard.has(GUARD):
            return f"{state.name_of(guard.card)} must be attacked first."
    return "You can attack your opponent only when they have no creatures left."


def against_card(state: SonicBoomState, seat: int, card: Card) -> str:
    zone = state.where[card]
    if (creature := state.creature(card)) is not None:
        name = state.name_of(card)
        if creature.controller != seat:
            return f"Your opponent controls {name}. To attack it, first pick one of yours that is in attack stance."
        return ONLY_RETREATS if state.retreating else against_attacker(name, creature)
    if zone == HAND + seat:
        if state.retreating:
            return ONLY_RETREATS
        if state.was_played(card):
            return "You have already played that card this turn."
        if state.print_of(card).type == CHAOS:
            return "A Chaos card is never played. It runs when it is drawn."
        return "All three of your creature slots are full."
    return {
        SKY: "The planet affects both sides, until another replaces it.",
        SORCERIES + seat: "That sorcery fires by itself when its moment comes.",
        SORCERIES + 1 - seat: "Your opponent's sorcery is waiting for its moment.",
        HAND + 1 - seat: "That card is in your opponent's hand.",
        DECK + seat: "A card is drawn for you at the start of each turn.",
        DECK + 1 - seat: "That is your opponent's deck.",
    }.get(zone, "That card is out of play.")
