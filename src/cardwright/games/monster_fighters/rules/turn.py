"""The rules of Monster Fighters: the shape of a turn, and which move is open when."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects.queries import Frame
from cardwright.effects.runner import DECLINE
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.games.monster_fighters.rules import battle, board, deck, setup, triggers, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import Edition
from cardwright.games.monster_fighters.rules.state import NONE, Realm


@mypyc_attr(serializable=True)
class MonsterFighters(Edition):
    def new_state(self, seed: int) -> FightersState:
        return FightersState(self, seed)


@mypyc_attr(serializable=True)
class FightersState(Realm):
    def deal(self, decks: list[list[int] | None]) -> None:
        setup.deal_characters(self)
        self.settle()

    # The turn.

    def start_turn(self, seat: int) -> None:
        """MF6: start-of-turn effects, then one action."""
        if self.begin_turn(seat):
            self.between_turns = False
            self.actions += 1
            self.marks = self.lost_marks = NONE
            self.tell("turn", "", seat)
            triggers.announce(self, t.TURN_STARTS, seat)

    def turn_moves(self, seat: int) -> list[int]:
        """MF6: a turn can't end while an action is open. Free effects and the token may come before or after."""
        if self.stack:
            return self.task_moves(self.stack[-1])
        moves = self.actions_open(seat) if self.actions else []
        usable = deck.activatable(self, seat)
        if not moves and all(deck.is_free(self, card) for card in usable):
            moves.append(t.END_TURN)
        if usable:
            moves += self.moves_for(t.ACTIVATE, usable)
        if self.has_token(seat):
            moves.append(t.TOKEN)
        return moves

    def actions_open(self, seat: int) -> list[int]:
        """MF7: all but activating."""
        affordable = worth.affordable(self, seat)
        moves = self.moves_for(t.BUY, affordable) if affordable else []
        if self.deck(seat):
            moves.append(t.DRAW)
        if self.zones[t.TRACK] or self.zones[t.LAIR]:
            moves.append(t.BATTLE)
        if self.discard(seat):
            moves.append(t.RESTORE)
        return moves

    def play_turn(self, seat: int, move: int) -> None:
        if self.stack:
            self.play_task(self.stack[-1], move)
        elif move == t.END_TURN:
            triggers.announce(self, t.TURN_ENDS, seat)
            if self.stack:
                self.stack.insert(0, Frame(t.ENDING, seat))
            else:
                self.end_turn(seat)
        elif move == t.TOKEN:
            self.tokens_used |= 1 << seat
            self.actions += 1
            self.tell("token", "{seat} flipped the token for one more action.", seat)
        elif t.verb_in(move) == t.ACTIVATE:
            card = self.card_named(seat, move)
            self.actions -= 0 if deck.is_free(self, card) else 1
            deck.activate(self, seat, card)
        else:
            self.take_action(seat, move)

    def take_action(self, seat: int, move: int) -> None:
        self.actions -= 1
        if move == t.DRAW:
            deck.draw(self, seat, 1)
        elif move == t.RESTORE:
            deck.restore_deck(self, seat)
        elif move == t.BATTLE:
            self.push(t.ARMING, seat)
        else:
            quest = self.card_named(seat, move)
            self.push(t.PAYING, seat, quest, value=worth.price(self, seat, quest))

    def end_turn(self, seat: int) -> None:
        """MF6: draw a card. With none to draw, restore instead."""
        self.push(t.HANDING_OVER, self.seat_after(seat))
        if not deck.draw(self, seat, 1):
            deck.restore_deck(self, seat)

    def hand_over(self, seat: int) -> None:
        """MF12, MF25: the next player possesses a quest in co-op, refills the board, and begins."""
        self.between_turns = True
        self.actions = self.rally = self.discount = 0
        if not self.rules.cooperative and not board.can_refill(self):
            board.refill_track(self)
            self.start_turn(seat)
            return
        self.push(t.STARTING, seat)
        self.push(t.REFILLING, seat)
        if self.rules.cooperative:
            self.push(t.POSSESSING if self.for_sale() else t.COVERING, seat)

    # Tasks: the rules' own unfinished business.

    def carry_on(self, frame: Frame) -> bool:
        task = frame.task
        if task == t.REFILLING:
            board.refill_track(self)
        if self.needs_decision(frame):
            return False
        self.stack.pop()
        if task == t.DRAWING:
            deck.draw(self, frame.seat, frame.value)
        elif task == t.STARTING:
            self.start_turn(frame.seat)
        elif task == t.ENDING:
            self.end_turn(frame.seat)
        elif task == t.HANDING_OVER:
            self.hand_over(frame.seat)
        elif task == t.CLASHING:
            battle.clash(self, frame)
        elif task == t.CLAIMING:
            battle.tuck(self, frame.seat, frame.card)
        elif task == t.SETTING_UP:
            setup.set_up(self)
        elif task in (t.LEAVING, t.COVERING) and frame.card != NO_CARD:
            self.move(frame.card, t.OUT)
        return True

    def needs_decision(self, frame: Frame) -> bool:
        task = frame.task
        if task == t.REFILLING:
            return board.can_refill(self)
        if task == t.ORDERING:
            return triggers.order_matters(self)
        if task == t.CLAIMING:
            return self.rules.cooperative
        if task == t.COVERING:
            return len(self.open_spots()) > 0
        return task in (t.PAYING, t.ARMING, t.AGENT_DRAWN, t.POSSESSING, t.DRAFTING, t.KEEPING)

    def task_moves(self, frame: Frame) -> list[int]:
        task, seat = frame.task, frame.seat
        if task == t.ARMING:
            moves = self.spends(frame)
            moves.extend(battle.foes(self))
            return moves
        if task == t.PAYING:
            moves = self.spends(frame)
            if worth.payment(self, seat, frame.picks, frame.card) >= frame.value:
                moves.insert(0, t.DONE)
            return moves
        if task == t.REFILLING:
            return board.refills(self)
        if task == t.AGENT_DRAWN:
            return [t.named(t.ACTIVATE, self.face[frame.card]), DECLINE]
        if task == t.ORDERING:
            return triggers.orders(self)
        if task == t.CLAIMING:
            return [t.TUCK, t.PILE]
        if task == t.COVERING:
            return [t.COVER + spot for spot in self.open_spots()]
        verb = t.POSSESS if task == t.POSSESSING else t.KEEP if task == t.KEEPING else setup.draft_verb(self, seat)
        return self.moves_for(verb, self.nameable(seat, verb))

    def spends(self, frame: Frame) -> list[int]:
        """MF19, MF29: any card of the field not yet chosen, but for heroes and Amethysts."""
        if self.copies_differ_in(t.zone_of(frame.seat, t.FIELD)):
            return self.moves_for(t.SPEND, self.nameable(frame.seat, t.SPEND))
        moves: list[int] = []
        faces, traits, picks = self.face, self.rules.traits, frame.picks
        for card in self.field(frame.seat):
            face = faces[card]
            if position(picks, card) < 0 and not traits[face] & t.UNSPENDABLE:
                move = t.named(t.SPEND, face)
                if position(moves, move) < 0:
                    moves.append(move)
        return moves

    def play_task(self, frame: Frame, move: int) -> None:
        task, seat = frame.task, frame.seat
        if t.verb_in(move) == t.SPEND:
            card = self.card_named(seat, move)
            frame.picks = frame.picks.copy()
            frame.picks.append(card)
        elif task == t.REFILLING:
            board.refill(self, seat, t.BASIC if move == t.REFILL_BASIC else t.UNIQUE)
        elif task == t.ORDERING:
            triggers.run_next(self, move)
        elif task == t.DRAFTING:
            setup.draft(self, seat, self.card_named(seat, move))
        elif task == t.KEEPING:
            setup.keep(self, frame, self.card_named(seat, move))
        else:
            self.finish_task(self.stack.pop(), move)

    def finish_task(self, frame: Frame, move: int) -> None:
        task, seat = frame.task, frame.seat
        if task == t.PAYING:
            board.complete_purchase(self, seat, frame.card, frame.picks)
        elif task == t.ARMING:
            battle.fight(self, seat, battle.foe_in(self, move), frame.picks)
        elif task == t.POSSESSING:
            board.possess(self, seat, self.card_named(seat, move))
        elif task == t.COVERING:
            board.cover(self, frame, move - t.COVER)
        elif move == t.TUCK:
            battle.tuck(self, seat, frame.card)
        elif move == t.PILE:
            battle.pile(self, seat, frame.card)
        elif move != DECLINE:
            deck.activate(self, seat, frame.card)

    # The cards that moves name.

    def nameable(self, seat: int, verb: int) -> list[Card]:
        """The cards among which a verb's moves choose now."""
        if verb in (t.BUY, t.POSSESS):
            return self.for_sale()
        if verb in (t.CHARACTER, t.INCLUDE):
            return self.zones[t.zone_of(seat, t.DEALT)]
        if verb == t.ACTIVATE:
            return [self.stack[-1].card] if self.task() == t.AGENT_DRAWN else deck.activatable(self, seat)
        picks = self.stack[-1].picks if self.stack else NONE
        unfit = t.UNSPENDABLE if verb == t.SPEND else 0
        return [card for card in self.field(seat) if not self.is_a(card, unfit) and position(picks, card) < 0]

    def card_named(self, seat: int, move: int) -> Card:
        """The card that a move other than `choose` names, or NO_CARD."""
        verb = t.verb_in(move)
        if verb == t.SPEND and self.stack and not self.copies_differ_in(t.zone_of(seat, t.FIELD)):
            for card in self.field(seat):
                if t.named(verb, self.face[card]) == move and position(self.stack[-1].picks, card) < 0:
                    return card
        return self.card_for(move, verb, self.nameable(seat, verb))

    def task(self) -> int:
        """The task or SCRIPT that is waiting for a decision, or NO_TASK."""
        return self.stack[-1].task if self.stack else t.NO_TASK

    def features(self, seat: int) -> list[int]:
        rules = self.rules
        numbers: list[int] = []
        for ahead in range(rules.players):
            other = (seat + ahead) % rules.players
            numbers += [self.level(other), int(self.has_token(other)), int(self.is_own_turn(other))]
        for spot in range(rules.quests):
            numbers += [int(spot < len(self.spots) and self.spots[spot] != NO_CARD), int(self.is_covered(spot))]
        for slot in range(rules.track):
            numbers += [int(self.slots[slot] != NO_CARD), self.revealed >> slot & 1]
        boss = worth.boss_power(self, seat) if rules.cooperative else 0
        cost = self.stack[-1].value if self.task() == t.PAYING else 0
        return [*numbers, self.actions, max(0, self.rally), max(0, self.discount), boss, self.worth_chosen(), cost]

    def worth_chosen(self) -> int:
        """The running worth of the purchase or battle under way, before any monster's condition."""
        if self.task() not in (t.PAYING, t.ARMING):
            return 0
        frame = self.stack[-1]
        if frame.task == t.PAYING:
            return worth.payment(self, frame.seat, frame.picks, frame.card)
        return worth.total_worth(self, frame.seat, frame.picks, worth.IN_BATTLE)
