"""A turn of Sonic Boom. TURN, at the end, is the whole of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects import abilities, bans, modifiers
from cardwright.effects.game import IN_DISCARD, IN_HAND, decide, do, fire
from cardwright.effects.program import (
    ANY_SIDE,
    CANT_PLAY,
    OWN_SIDE,
    PLAYED,
    RETURNED,
    RIVAL_SIDE,
    TURN_ENDS,
    TURN_STARTS,
)
from cardwright.effects.tasks import NONE, Moment
from cardwright.engine.zones import NO_CARD, Card, bit_for, distinct, position
from cardwright.games.sonic_boom.rules import combat
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules import moves as m
from cardwright.games.sonic_boom.rules.bonuses import apply_modifiers
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.state import Duel

# The last runs first, so the other player answers while there is still something to cancel.
PLAY_IS_HEARD: Final = [OWN_SIDE, ANY_SIDE, RIVAL_SIDE]
ON_HAND_LIMITS: Final = 1 << c.KEEPS_EXACTLY | 1 << c.KEEPS_MORE


def draw_for_turn(state: Duel, _: int) -> None:
    """Every turn opens with a draw (SB2), and a player who can't make it loses (SB3)."""
    seat = state.upcoming
    state.played, state.lost, state.retreating = NONE, NONE, False
    lasting = state.lasting
    if not state.begin_turn(seat):
        return
    if state.lasting is not lasting:
        state.after_lasting_ends()
    if state.zones[c.DECK + seat]:
        state.draw(seat, 1)
    else:
        state.tell("empty", "{seat} had no card left to draw.", seat)
        state.finish([1 - seat], "a deck ran out")


# Plays, stances, attacks and retreats.


def open_moves(state: Duel, seat: int) -> list[int]:
    """SB5: plays, stances and attacks in any order, and then only retreats."""
    moves: list[int] = []
    if not state.retreating:
        add_plays(state, seat, moves)
        abilities.add_uses(state, seat, moves)
    may_end = True
    for creature in state.creatures:
        if creature.controller == seat:
            if not state.retreating:
                may_end = add_orders(state, creature, moves) and may_end
            # A controlled creature can't retreat (SB17).
            if creature.owner == seat and not creature.has(c.CANT_RETREAT):
                moves.append(m.RETREAT + creature.slot)
    if may_end:
        moves.append(m.END)
    return moves


def add_plays(state: Duel, seat: int, moves: list[int]) -> None:
    unplayable: i64 = c.CHAOS if state.has_free_slot(seat) else c.CHAOS | c.CREATURE
    is_limited = state.rules.limits_plays or state.modified >> CANT_PLAY & 1 != 0
    faces, prints, has_played = state.face, state.rules.prints, len(state.played) > 0
    seen: i64 = 0
    card: i64
    for card in state.zones[c.HAND + seat]:
        face: i64 = faces[card]
        printed = prints[face]
        if printed.type & unplayable or (has_played and was_played(state, card)):
            continue
        move, may_shield = m.by_face(m.PLAY, face), printed.may_shield
        if (seen & bit_for(face) and position(moves, move) >= 0) or (is_limited and is_banned(state, seat, card)):
            continue
        seen |= bit_for(face)
        moves.append(move)
        if may_shield and not is_kept_from_shielding(state, card):
            moves.append(m.by_face(m.PLAY_AS_SHIELD, face))


def is_banned(state: Duel, seat: int, card: Card) -> bool:
    is_by_itself = state.rules.limits_plays and bans.forbids_itself(state, seat, card)
    return is_by_itself or bans.is_forbidden(state, seat, card)


def may_enter_as_shield(state: Duel, card: Card) -> bool:
    return state.print_of(card).may_shield and not is_kept_from_shielding(state, card)


def is_kept_from_shielding(state: Duel, card: i64) -> bool:
    return state.modified >> c.CANT_SHIELD & 1 != 0 and len(modifiers.on_card(state, c.CANT_SHIELD, card)) > 0


def add_orders(state: Duel, creature: Creature, moves: list[int]) -> bool:
    """False if it must still attack."""
    seat = creature.controller
    spot = creature.spot(seat)
    stance: i64
    for stance in range(3 if not creature.settled or creature.has(c.EAGER) else 0):
        if not creature.attacked and creature.may_take(stance):
            moves.append(m.turning(spot, stance))
    before = len(moves)
    if combat.can_attack(creature):
        for target in state.creatures:
            if combat.can_reach(state, creature, target):
                moves.append(m.striking(spot, target.spot(seat)))
        if combat.can_reach(state, creature, None):
            moves.append(m.striking(spot, m.THE_PLAYER))
    if creature.attacked or not creature.has(c.MUST_ATTACK) or creature.has(c.CANT_ATTACK):
        return True
    return len(moves) == before and not creature.may_take(c.ATTACKING)


def was_played(state: Duel, card: i64) -> bool:
    """A card that comes back to hand waits for the next turn (SB5)."""
    return position(state.played, card) >= 0


def in_hand(state: Duel, seat: int, move: int) -> Card:
    """The card that a move names by its face. Of two copies, it is one that is still free to be played."""
    face: int = m.face_in(move)
    faces, found = state.face, NO_CARD
    for card in state.zones[c.HAND + seat]:
        if faces[card] == face and (found == NO_CARD or was_played(state, found)):
            found = card
    return found


def make_move(state: Duel, seat: int, move: int) -> None:
    mover = state.creature_at(m.mover_in(move), seat) if m.STANCE <= move < m.BY_FACE else None
    if move == m.END:
        state.tell("end", "{seat} ended the turn.", seat)
        state.next_phase()
        return
    if move >= state.rules.first_shared_move:
        abilities.use(state, seat, move)
    elif mover is None:
        play_card(state, seat, in_hand(state, seat, move), m.use_in(move) == m.PLAY_AS_SHIELD)
    elif move < m.STRIKE:
        state.turn_creature(mover, m.stance_in(move))
    elif move < m.RETREAT:
        combat.declare_attack(state, mover, state.creature_at(m.target_in(move), seat))
    else:
        retreat(state, mover)
    state.after_change()


def play_card(state: Duel, seat: int, card: Card, as_shield: bool) -> None:
    printed = state.print_of(card)
    state.played = [*state.played, card]
    if printed.waits:
        lay_face_down(state, seat, card)
        state.tell("set", "{seat} laid {card} face down.", seat, card)
        return
    state.reveal(card)
    state.tell("play", "{seat} played {card} as a shield." if as_shield else "{seat} played {card}.", seat, card)
    if printed.type == c.CREATURE:
        state.enter(card, c.SHIELD if as_shield else c.PASSIVE)
    elif printed.type == c.PLANET:
        state.replace_planet(card)
    else:
        # SB6: a sorcery runs and leaves play.
        state.put(card, IN_DISCARD, seat)
    apply_modifiers(state)
    if not (
        state.modified >> c.NO_TEXT & 1 and printed.type == c.CREATURE and modifiers.on_card(state, c.NO_TEXT, card)
    ):
        abilities.run_text(state, card, seat)
    if printed.type != c.SORCERY:
        state.announce(c.ENTERS, seat, card)
    if sides := abilities.sides_hearing(state, PLAYED, card):
        moment = Moment(PLAYED, seat, card)
        for side in PLAY_IS_HEARD:
            if sides >> side & 1:
                abilities.alert(state, moment, side)


def lay_face_down(state: Duel, seat: int, card: Card) -> None:
    """From now on, any moment that any sorcery waits for is looked at, since nobody may know which this is."""
    state.move(card, c.SORCERIES + seat)
    state.rule_out([card], c.NEVER_WAITS)
    state.awaited |= state.rules.waited_for
    state.replacing |= state.rules.replaced_by_waiting


def retreat(state: Duel, creature: Creature) -> None:
    state.retreating = True
    state.tell("retreat", "{card} retreated.", creature.controller, creature.card)
    state.announce(c.RETREATS, creature.controller, creature.card)
    state.announce(RETURNED, creature.controller, creature.card)
    state.put(creature.card, IN_HAND, creature.owner)


# After the last move.


def rest(state: Duel, seat: int) -> None:
    for creature in state.creatures:
        if creature.attacked and not creature.has(c.TIRELESS):
            # SB14: it turns passive, not ready, and so sits out its controller's next turn.
            creature.stance, creature.ready = c.PASSIVE, False
            state.tell("rest", "{card} turned passive to rest.", creature.controller, creature.card)
        elif creature.controller == seat and creature.stance == c.PASSIVE:
            # Passive at the end of a turn makes it ready (SB8).
            creature.ready = creature.ready or not creature.has(c.SLOW) or has_waited(state, creature)
            recover(state, creature)
        creature.entered = creature.turned = creature.attacked = False
        creature.spent = 0
    if modifiers.end_turn(state):
        state.after_lasting_ends()
    state.after_change()


def has_waited(state: Duel, creature: Creature) -> bool:
    """Count a passive turn of a creature that needs more than one."""
    needed = modifiers.total(modifiers.on_card(state, c.SLOW, creature.card))
    creature.waited = 0 if creature.waited >= needed else creature.waited + 1
    return creature.waited == 0


def recover(state: Duel, creature: Creature) -> None:
    """SB15: passive for all of a turn heals it."""
    if creature.wounds and not creature.settled and not creature.has(c.CANT_RECOVER):
        closed = creature.wounds if creature.has(c.RECOVERS_ALL) else creature.recover(state.rules.adds_half)
        creature.wounds = 0 if creature.has(c.RECOVERS_ALL) else creature.wounds
        if closed:
            state.tell(
                "recover", "{card} recovered {amount} attack.", creature.controller, creature.card, amount=closed
            )


def hand_limit(state: Duel, seat: int) -> int:
    if not state.modified & ON_HAND_LIMITS:
        return c.HAND_LIMIT
    limits = modifiers.on_player(state, c.KEEPS_EXACTLY, seat)
    limit = limits[-1].amount if limits else c.HAND_LIMIT
    return max(0, limit + modifiers.total(modifiers.on_player(state, c.KEEPS_MORE, seat)))


def holds_too_many(state: Duel, seat: int) -> bool:
    return len(state.zones[c.HAND + seat]) > hand_limit(state, seat)


def discards(state: Duel, seat: int) -> list[int]:
    return distinct([m.by_face(m.DISCARD, state.face[card]) for card in state.zones[c.HAND + seat]])


def discard(state: Duel, seat: int, move: int) -> None:
    state.discard(in_hand(state, seat, move), seat)
    state.after_change()


def pass_turn(state: Duel, _: int) -> None:
    state.pass_turn()


TURN: Final = [
    do(draw_for_turn),  # SB2, SB3
    fire(TURN_STARTS),
    decide(open_moves, make_move),  # SB5
    fire(TURN_ENDS),
    do(rest),  # SB8, SB14, SB15
    decide(discards, discard, when=holds_too_many),  # SB5
    do(pass_turn),
]
MAIN_PHASE: Final = 2
DISCARD_PHASE: Final = 5
