"""A turn of Sonic Boom, from its draw to its discards. `combat` has the fights, and `field` the cards in play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import NOW
from cardwright.effects.queries import Frame
from cardwright.engine.zones import EVERYONE, NO_CARD, Card, position
from cardwright.games.sonic_boom.rules.combat import Combat
from cardwright.games.sonic_boom.rules.constants import (
    ANY_TURN_STARTS,
    ATTACK,
    BY_FACE,
    CANT_RETREAT,
    CHAOS,
    CHAOS_DRAWN,
    CHOOSE,
    CHOOSE_PLANET,
    CLOSE_TURN,
    CREATURE,
    DECK,
    DISCARD,
    DRAW,
    END,
    HAND,
    IS_CHAOS,
    NEVER_WAITS,
    OPEN_TURN,
    OUT,
    PASSIVE,
    PICK,
    PLANET,
    PLAY,
    PLAY_AS_SHIELD,
    PLAYED,
    REST,
    RETREAT,
    RETREATS,
    SHIELD,
    SKY,
    SORCERIES,
    STANCE,
    STANCES,
    START_TURN,
    STRIKE,
    TARGETS,
    THE_PLAYER,
    THEIR_TURN_STARTS,
    THEY_PLAY,
    USES,
    YOU_PLAY,
    YOUR_TURN_ENDS,
    YOUR_TURN_STARTS,
    by_face,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.hidden_decks import features_for, imagine_deck

OPENING_HAND: Final = 3
HAND_LIMIT: Final = 5


@mypyc_attr(serializable=True)
class SonicBoomState(Combat):
    def deal(self, decks: list[list[int] | None]) -> None:
        """SB2: shuffle, roll for who starts, and draw 3. SB4: Chaos in those hands runs, the starter's first."""
        for seat, deck in enumerate(decks):
            self.bring(seat, DECK + seat, deck or self.rules.random_deck(self.rng))
            self.shuffle(DECK + seat)
        self.turn = self.roll(2)
        self.tell("start", "{seat} won the roll and went first.", self.turn)
        self.push(OPEN_TURN, self.turn)
        drawn = [self.take_card(seat) for seat in (self.turn, 1 - self.turn) for _ in range(OPENING_HAND)]
        for card in reversed(drawn):
            self.run_if_chaos(card)
        self.settle()

    def take_card(self, seat: int) -> Card:
        """SB4: a Chaos card never stays in a hand, so everyone learns whether the card drawn was one."""
        card = self.take_top(DECK + seat, HAND + seat)
        if self.print_of(card).type == CHAOS:
            self.send(card, OUT)
            self.tell("chaos", "{seat} drew the Chaos card {card}.", seat, card)
        else:
            self.rule_out([card], IS_CHAOS)
            self.tell("draw", "{seat} drew {card}.", seat, card)
        return card

    def run_if_chaos(self, card: Card) -> None:
        if self.print_of(card).type == CHAOS:
            self.announce(CHAOS_DRAWN, self.owner[card], card)
            self.fire(NOW, card, self.owner[card])

    # The moves of a turn.

    def turn_moves(self, seat: int) -> list[int]:
        """SB5: plays, stances and attacks in any order, and then only retreats."""
        moves: list[int] = []
        if self.stack:
            for card in self.zones[HAND + seat]:
                add_once(moves, by_face(DISCARD, self.face[card]))
            return moves
        if not self.retreating:
            self.add_plays(moves, seat)
        for creature in self.creatures:
            if creature.controller == seat:
                if not self.retreating:
                    self.add_orders(moves, creature)
                # SB17: a controlled creature can't retreat.
                if creature.owner == seat and not creature.has(CANT_RETREAT):
                    moves.append(RETREAT + creature.slot)
        moves.append(END)
        return moves

    def add_plays(self, moves: list[int], seat: int) -> None:
        has_room = self.has_free_slot(seat)
        for card in self.zones[HAND + seat]:
            face = self.face[card]
            kind = self.rules.prints[face].type
            if kind == CHAOS or self.was_played(card) or (kind == CREATURE and not has_room):
                continue
            if add_once(moves, by_face(PLAY, face)) and kind == CREATURE:
                moves.append(by_face(PLAY_AS_SHIELD, face))

    def add_orders(self, moves: list[int], creature: Creature) -> None:
        seat = creature.controller
        spot = creature.spot(seat)
        for stance in range(3):
            if creature.may_take(stance):
                moves.append(STANCE + 3 * spot + stance)
        if self.can_attack(creature):
            for target in self.creatures:
                if self.can_reach(creature, target):
                    moves.append(ATTACK + TARGETS * spot + target.spot(seat))
            if self.can_reach(creature, None):
                moves.append(ATTACK + TARGETS * spot + THE_PLAYER)

    def was_played(self, card: Card) -> bool:
        """SB5: a card that comes back to hand waits for the next turn."""
        return self.played >> card & 1 != 0

    def in_hand(self, seat: int, move: int) -> Card:
        """The card that a move names by its face. Of two copies, it is one that is still free to be played."""
        face, found = (move - BY_FACE) // USES, NO_CARD
        for card in self.zones[HAND + seat]:
            if self.face[card] == face and (found == NO_CARD or self.was_played(found)):
                found = card
        return found

    def mover(self, seat: int, move: int) -> Creature | None:
        """The creature that a move turns, attacks with, retreats or chooses."""
        if move >= RETREAT:
            return self.creature_at(move - (CHOOSE if move >= CHOOSE else RETREAT), seat)
        return self.creature_at((move - ATTACK) // TARGETS if move >= ATTACK else (move - STANCE) // 3, seat)

    def target_of(self, seat: int, move: int) -> Creature | None:
        return self.creature_at((move - ATTACK) % TARGETS, seat)

    def play_turn(self, seat: int, move: int) -> None:
        if move == END:
            self.end_turn(seat)
            return
        if move < BY_FACE:
            self.order(seat, move)
        elif (move - BY_FACE) % USES == DISCARD:
            self.discard(self.in_hand(seat, move))
        else:
            self.play_card(seat, self.in_hand(seat, move), (move - BY_FACE) % USES == PLAY_AS_SHIELD)
        self.after_deed()

    def order(self, seat: int, move: int) -> None:
        creature = self.mover(seat, move)
        assert creature is not None
        if move < ATTACK:
            self.turn_creature(creature, (move - STANCE) % 3)
        elif move < RETREAT:
            self.declare_attack(creature, self.target_of(seat, move))
        else:
            self.retreating = True
            self.tell("retreat", "{card} retreated.", seat, creature.card)
            self.announce(RETREATS, seat, creature.card)
            self.send(creature.card, HAND)

    def turn_creature(self, creature: Creature, stance: int) -> None:
        creature.take(stance)
        creature.turned = True
        self.tell("stance", "{card} went to {word} stance.", creature.controller, creature.card, word=STANCES[stance])

    def play_card(self, seat: int, card: Card, as_shield: bool) -> None:
        printed = self.print_of(card)
        self.played |= 1 << card
        if printed.waits:
            self.send(card, SORCERIES)
            self.rule_out([card], NEVER_WAITS)
            self.tell("set", "{seat} laid {card} face down.", seat, card)
            return
        self.reveal(card, EVERYONE)
        self.tell("play", "{seat} played {card} as a shield." if as_shield else "{seat} played {card}.", seat, card)
        if printed.type == CREATURE:
            self.enter(card, SHIELD if as_shield else PASSIVE)
        elif printed.type == PLANET:
            self.replace_planet(card)
        else:
            # SB6: a sorcery runs and leaves play, so no announcement will reach it.
            self.send(card, OUT)
            self.fire(PLAYED, card, seat, card)
            self.fire(YOU_PLAY, card, seat, card)
        self.apply_modifiers()
        if printed.script.answers(NOW):
            self.fire(NOW, card, seat)
        self.announce_to(YOU_PLAY, seat, card)
        self.announce(PLAYED, seat, card)
        self.announce_to(THEY_PLAY, 1 - seat, card)

    def replace_planet(self, card: Card) -> None:
        """SB7: a new planet sends the old one out of play."""
        for old in self.zones[SKY].copy():
            self.send(old, OUT)
            self.tell("leave", "{card} left play.", self.owner[old], old)
        self.move(card, SKY)
        self.is_stale = True

    def discard(self, card: Card) -> None:
        self.send(card, OUT)
        self.tell("discard", "{seat} discarded {card}.", self.owner[card], card)

    def end_turn(self, seat: int) -> None:
        self.tell("end", "{seat} ended the turn.", seat)
        self.announce_to(YOUR_TURN_ENDS, seat)
        self.then(REST, seat)

    # What happens between moves.

    def then(self, task: int, seat: int) -> None:
        """Go on to the next part of the turn, once every card that is waiting has run."""
        if self.stack:
            self.stack.insert(0, Frame(task, seat))
        elif not self.over:
            self.perform(task, seat)

    def carry_on(self, frame: Frame) -> bool:
        if frame.task == CLOSE_TURN and self.must_discard(frame.seat):
            return False
        self.stack.pop()
        if frame.task == STRIKE:
            self.land_blow(frame)
        elif frame.task == DRAW:
            self.draw(frame.seat, frame.value)
        else:
            self.perform(frame.task, frame.seat)
        return True

    def perform(self, task: int, seat: int) -> None:
        if task == OPEN_TURN:
            self.open_turn(seat)
        elif task == START_TURN:
            self.announce_to(THEIR_TURN_STARTS, 1 - seat)
            self.announce(ANY_TURN_STARTS, seat)
            self.announce_to(YOUR_TURN_STARTS, seat)
        elif task == REST:
            self.rest(seat)
            self.then(CLOSE_TURN, seat)
        elif self.must_discard(seat):
            self.push(CLOSE_TURN, seat)
        else:
            self.open_turn(1 - seat)

    def must_discard(self, seat: int) -> bool:
        """SB5: after the end of a turn, its player discards down to 5."""
        return len(self.zones[HAND + seat]) > HAND_LIMIT

    def open_turn(self, seat: int) -> None:
        """SB2: every turn opens with a draw. SB3: a player who can't make it loses."""
        self.played, self.retreating = 0, False
        if not self.begin_turn(seat):
            return
        if self.zones[DECK + seat]:
            self.draw(seat, 1)
            self.then(START_TURN, seat)
        else:
            self.tell("empty", "{seat} had no card left to draw.", seat)
            self.finish([1 - seat], "a deck ran out")

    def draw(self, seat: int, count: int) -> None:
        """SB3: from an empty deck it just fails. SB4: a Chaos card runs before the next is drawn."""
        if self.zones[DECK + seat]:
            if count > 1:
                self.push(DRAW, seat, value=count - 1)
            self.run_if_chaos(self.take_card(seat))
            self.after_deed()

    def rest(self, seat: int) -> None:
        for creature in self.creatures:
            if creature.attacked:
                # SB14: it turns passive, not ready, and so sits out its controller's next turn.
                creature.stance, creature.ready = PASSIVE, False
                self.tell("rest", "{card} turned passive to rest.", creature.controller, creature.card)
            elif creature.controller == seat and creature.stance == PASSIVE:
                # SB8, SB15: passive at the end of a turn makes it ready, and passive for all of one heals it.
                creature.ready = True
                if not creature.settled and (closed := creature.recover(self.rules.adds_half)):
                    self.tell("recover", "{card} recovered {amount} attack.", seat, creature.card, amount=closed)
            creature.end_turn()
        if self.grips:
            self.set_grips([grip for grip in self.grips if not grip.brief])
        self.after_deed()

    # The engine's hooks.

    def choice(self, card: Card, frame: Frame) -> int:
        creature = self.creature(card)
        if creature is not None:
            return CHOOSE + creature.spot(frame.seat)
        if self.where[card] == SKY:
            return CHOOSE_PLANET
        verb = self.step_of(frame).verb
        discarding = verb is not None and len(verb.places) == 1 and self.where[card] == HAND + frame.seat
        return by_face(DISCARD if discarding else PICK, self.face[card])

    def score(self, seat: int) -> int:
        return self.health[seat]

    def features(self, seat: int) -> list[int]:
        return features_for(self, seat)

    def imagine(self, zone: int, cards: list[Card]) -> list[int]:
        return imagine_deck(self, self.game.zones[zone].owner, cards)


def add_once(moves: list[int], move: int) -> bool:
    if position(moves, move) >= 0:
        return False
    moves.append(move)
    return True
