"""Why a move or a card can't be played now, for someone who has never read the rules."""

from cardwright.effects.bans import forbids_itself
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules import moves as m
from cardwright.games.sonic_boom.rules import turn
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.game import SonicBoomState

NO_CHOICE = "No card is asking for a choice."
ONLY_RETREATS = "After a retreat, you can only retreat again or end your turn."


def against_move(state: SonicBoomState, seat: int, move: int) -> str:
    if move >= state.rules.first_shared_move:
        return "That ability can't be used now." if state.rules.use_in(move)[0] >= 0 else NO_CHOICE
    if move == m.END:
        return "A creature of yours must attack first."
    if move >= m.BY_FACE:
        return against_use(state, seat, move)
    mover = state.creature_at(m.mover_in(move), seat) if m.STANCE <= move < m.CHOOSE else None
    if mover is None:
        return NO_CHOICE
    name = state.name_of(mover.card)
    if mover.controller != seat:
        return f"Your opponent controls {name}."
    if move >= m.RETREAT:
        return f"{name} can't retreat."
    if state.retreating:
        return ONLY_RETREATS
    if move < m.STRIKE:
        return against_stance(name, mover, m.stance_in(move))
    return against_attacker(name, mover) or against_target(state, seat, state.creature_at(m.target_in(move), seat))


def against_use(state: SonicBoomState, seat: int, move: int) -> str:
    face, use = m.face_in(move), m.use_in(move)
    card = turn.in_hand(state, seat, move)
    if use == m.PICK:
        return NO_CHOICE
    if card == NO_CARD:
        return f"{state.game.faces[face].name} is not in your hand."
    if use == m.DISCARD:
        return "You discard only after ending your turn with more than 5 cards, or when a card says so."
    if use == m.PLAY_AS_SHIELD and state.print_of(card).type != c.CREATURE:
        return "Only a creature can be played as a shield."
    return against_card(state, seat, card)


def against_stance(name: str, creature: Creature, stance: int) -> str:
    if stance == creature.stance:
        return f"{name} is already in that stance."
    if creature.has(c.CANT_TURN) or not creature.can_be(stance):
        return f"A card says that {name} can't take that stance."
    if creature.entered:
        return f"{name} has only just arrived. It can change stance next turn."
    if creature.attacked:
        return f"{name} has attacked this turn, so its stance is fixed."
    if creature.turned:
        return f"{name} has already changed stance this turn."
    if creature.stance == c.SHIELD:
        return f"{name} is a shield. It must spend a turn passive before it can attack."
    return f"{name} is resting. It will be ready if it is passive when your turn ends."


def against_attacker(name: str, creature: Creature) -> str:
    if creature.has(c.CANT_ATTACK):
        return f"A card says that {name} can't attack."
    if creature.stance == c.ATTACKING:
        return "" if creature.strength else f"{name} has no strength left this turn."
    if creature.may_take(c.ATTACKING):
        return f"Put {name} in attack stance first."
    return against_stance(name, creature, c.ATTACKING)


def against_target(state: SonicBoomState, seat: int, target: Creature | None) -> str:
    if target is not None and target.controller == seat:
        return "You can't attack a creature that you control."
    for guard in state.creatures:
        if guard.controller != seat and guard.has(c.GUARD):
            return f"{state.name_of(guard.card)} must be attacked first."
    return "You can attack your opponent only when they have no creatures left."


def against_card(state: SonicBoomState, seat: int, card: Card) -> str:
    zone = state.where[card]
    if (creature := state.creature(card)) is not None:
        name = state.name_of(card)
        if creature.controller != seat:
            return f"Your opponent controls {name}. To attack it, first pick one of yours that is in attack stance."
        return ONLY_RETREATS if state.retreating else against_attacker(name, creature)
    if zone == c.HAND + seat:
        if state.retreating:
            return ONLY_RETREATS
        if turn.was_played(state, card):
            return "You have already played that card this turn."
        if state.print_of(card).type == c.CHAOS:
            return "A Chaos card is never played. It runs when it is drawn."
        if state.print_of(card).type == c.CREATURE and not state.has_free_slot(seat):
            return "All three of your creature slots are full."
        return "Its own text forbids that now." if forbids_itself(state, seat, card) else "A card in play forbids that."
    return {
        c.SKY: "The planet affects both sides, until another replaces it.",
        c.SORCERIES + seat: "That sorcery fires by itself when its moment comes.",
        c.SORCERIES + 1 - seat: "Your opponent's sorcery is waiting for its moment.",
        c.HAND + 1 - seat: "That card is in your opponent's hand.",
        c.DECK + seat: "A card is drawn for you at the start of each turn.",
        c.DECK + 1 - seat: "That is your opponent's deck.",
    }.get(zone, "That card is out of play.")
