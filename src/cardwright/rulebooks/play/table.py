"""A rulebook's table: its players and cards, what its own nouns mean, and the changes that verbs make."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.game import IN_DECK, IN_HAND, IN_PLAY
from cardwright.effects.program import (
    DESTROYED,
    DRAWN,
    IN_PLACES,
    UNSET,
)
from cardwright.effects.state import Drawing, EffectState
from cardwright.effects.tasks import NONE, Frame, Task
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT, Card, position
from cardwright.rulebooks.play.board import FIRST_CHOICE, MOST_POINTED_AT, Board
from cardwright.rulebooks.play.counters import Counters
from cardwright.rulebooks.play.plans import Plan, Plans
from cardwright.rulebooks.play.rules import (
    ABOVE,
    AT_OR_ABOVE,
    BELOW,
    DEALER,
    FACE_DOWN,
    FACE_UP,
    FIRST_ROLE,
    JUST_TAKEN,
    PARTNER,
    STARTER,
    THEIR_PARTNER,
    TRICK_WINNER,
)

# What has been told to end, a bit each. It does once the text that said so is done. A phase's bit follows these.
CUT_GAME: Final = 1
CUT_ROUND: Final = 2
CUT_TURN: Final = 4
CUT_ACTIONS: Final = 8
CUT_DEAL: Final = 16
CUT_PHASE: Final = 32

# How far a turn has got.
BETWEEN_TURNS: Final = 0
IN_A_TURN: Final = 1
CLOSING_A_TURN: Final = 2
CLOSING_THE_GAME: Final = 3

MOST_SPARES: Final = 8
NO_BATCH: Final = -1
NO_CLAIMS: Final[list[list[int]]] = []
# Room for the number of any action.
ACTION_BITS: Final = 5
# The situation of a text that is only being tried out, for a player who knows their own cards.
LOOKING_AHEAD: Final = 1


@mypyc_attr(serializable=True)
class Table(Counters):
    def __init__(self, game: Board, plans: Plans, seed: int) -> None:
        super().__init__(game, seed)
        self.plans = plans
        self.take_up_plans()
        # For each card, the shuffle that last mixed it with others. Everyone knows what faces a batch has.
        # Clones share the list.
        self.batch = NONE
        self.batches = 0
        # What players have shown that they hold: each is a set of faces, and then cards of which one has such a face.
        # Clones share the lists.
        self.claims = NO_CLAIMS
        # Who put each card where it lies, if any rule asks.
        self.played_by: list[int] = []
        # Who is winning the trick, or won the last one, and with what.
        self.trick_winner = NO_SEAT
        self.best_suit = 0
        self.best_rank = 0
        # The turns of earlier rounds; and of this one, the tricks that were begun and each seat's latest action.
        self.turns_before = 0
        self.tricks_led = 0
        self.latest = 0
        self.starter = 0
        # Who has been told to go next.
        self.next_up = NO_SEAT
        self.progress = BETWEEN_TURNS
        self.cuts = 0
        # Sets of seats, and the set of actions that can't be taken again this turn.
        self.won = 0
        self.lost = 0
        self.spent = 0
        # The script that ended the game.
        self.ended_by = UNSET
        # A count of turns and decisions, which also keep a loop going.
        self.beats = 0
        # Whether anything has been done since the rules that apply at any time were looked at.
        self.unchecked = False
        # The card that last came to a hand this turn.
        self.just_taken = NO_CARD
        # In a copy on which an action is being tried: how many choices deep that is, and the stack's height before it.
        self.trial_depth = 0
        self.floor = 0

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, Table)
        twin.board, twin.rules, twin.batch, twin.played_by = self.board, self.rules, self.batch, self.played_by.copy()
        twin.trick_winner, twin.best_suit, twin.best_rank = self.trick_winner, self.best_suit, self.best_rank
        twin.round, twin.starter, twin.next_up, twin.progress = self.round, self.starter, self.next_up, self.progress
        twin.cuts, twin.resting, twin.won, twin.lost = self.cuts, self.resting, self.won, self.lost
        twin.spent, twin.ended_by, twin.changes, twin.beats = self.spent, self.ended_by, self.changes, self.beats
        twin.unchecked, twin.faces, twin.batches = self.unchecked, self.faces, self.batches
        twin.just_taken, twin.trial_depth, twin.floor = self.just_taken, self.trial_depth, self.floor
        twin.turns_before, twin.tricks_led, twin.latest = self.turns_before, self.tricks_led, self.latest
        twin.plans, twin.claims = self.plans, self.claims

    def take_up_plans(self) -> None:
        """Those for the present trump."""
        by_trump = self.plans.by_trump
        if len(by_trump) > 1:
            trump = self.number(self.rules.trump, 0)
            self.plans = by_trump[trump if 0 <= trump < len(by_trump) else 0]
        self.faces = self.plans.faces

    def text_frame(self, text: int, seat: int) -> Frame:
        frame = self.spare_frame()
        frame.seat = frame.you = seat
        frame.face = self.board.first_text + text
        return frame

    def spare_frame(self) -> Frame:
        spares = self.plans.spare_frames
        try:
            return spares.pop() if spares else Frame(NO_SEAT)
        except IndexError:
            # Another thread took it.
            return Frame(NO_SEAT)

    def retire(self, frame: Frame) -> None:
        self.stack.pop()
        self.recycle(frame)

    def recycle(self, frame: Frame) -> None:
        """Keep for another text a frame that is between steps, so that only its pronouns are left to clear."""
        if len(self.plans.spare_frames) < MOST_SPARES and frame.within is None:
            frame.card = frame.it = frame.other = NO_CARD
            frame.step = frame.value = frame.many = frame.situation = frame.held = frame.modes = 0
            frame.them = frame.shown = frame.waiting = frame.pending = frame.repeats = NONE
            frame.player, frame.word, frame.wanted, frame.done = NO_SEAT, UNSET, UNSET, False
            self.plans.spare_frames.append(frame)

    def choices(self, frame: Frame) -> list[int]:
        """The moves that answer a text which is waiting."""
        raise NotImplementedError

    def plan_of(self, frame: Frame) -> Plan:
        return self.plans.steps[frame.face][frame.step]

    def after_change(self) -> None:
        self.unchecked = True

    # Players.

    def partner(self, seat: int) -> int:
        return NO_SEAT if seat == NO_SEAT or not self.rules.teams else (seat + self.board.teams) % self.game.players

    def leader(self) -> int:
        """Who is "you" between turns: whoever would take the next."""
        if self.next_up == NO_SEAT:
            return self.seat_after(self.turn)
        return self.seat_after(self.next_up) if self.is_out(self.next_up) else self.next_up

    def own_player(self, kind: int, frame: Frame) -> int:
        if kind == TRICK_WINNER:
            return self.trick_winner
        if kind in (PARTNER, THEIR_PARTNER):
            return self.partner(frame.seat if kind == PARTNER else frame.player)
        if kind == STARTER:
            return self.starter
        return self.seat_along(self.starter, -1) if kind == DEALER else self.number(kind - FIRST_ROLE, 0) - 1

    def latest_action(self, seat: int) -> int:
        """One more than its number, or 0."""
        return self.latest >> ACTION_BITS * seat & (1 << ACTION_BITS) - 1

    def set_latest_action(self, seat: int, action: int) -> None:
        self.latest += action - self.latest_action(seat) << ACTION_BITS * seat

    def knock_out(self, seat: int) -> None:
        if not self.is_out(seat):
            self.out |= 1 << seat
            self.tell("out", "{seat} went out of the game.", seat)
            self.leave_turn(seat)
            if self.out == (1 << self.game.players) - 1:
                self.cuts |= CUT_GAME

    def leave_turn(self, seat: int) -> None:
        self.changes += 1
        if seat == self.turn and self.progress == IN_A_TURN:
            self.cuts |= CUT_TURN

    # Cards.

    def cards_in(self, place: int, seat: int) -> list[Card]:
        zone = self.zone_of(place, seat)
        if place == IN_PLAY and self.book.places[place].common:
            cards: list[Card] = []
            for each in range(self.game.players):
                cards.extend(self.zones[self.zone_of(place, each)])
            return cards
        return NONE if zone < 0 else self.zones[zone]

    def zone_of(self, place: int, seat: int) -> int:
        players: i64 = self.board.players
        return self.board.zone_at[players * place + seat]

    def is_related(self, kind: int, card: Card, other: Card) -> bool:
        if self.where[card] != self.where[other]:
            return False
        cards = self.zones[self.where[card]]
        under = position(cards, other) - position(cards, card)
        return (
            under <= 0
            if kind == AT_OR_ABOVE
            else under < 0
            if kind == ABOVE
            else under > 0
            if kind == BELOW
            else under == kind
        )

    def lies_in(self, card: Card, place: int) -> bool:
        return self.board.place_of[self.where[card]] == place

    def active_cards(self, seat: int) -> list[Card]:
        spot = self.book.places[IN_PLAY]
        return self.zones[spot.zone + seat] if spot.stride else NONE

    def neutral_cards(self) -> list[Card]:
        spot = self.book.places[IN_PLAY]
        return NONE if spot.stride or spot.zone < 0 else self.zones[spot.zone]

    def traits(self, card: Card, frame: Frame) -> int:
        face = self.face[card]
        side = (FACE_UP if self.known[card] == EVERYONE else FACE_DOWN) | (JUST_TAKEN if card == self.just_taken else 0)
        return self.faces.traits[face] | side if face < self.board.first_text else side

    def printed_stat(self, card: Card, stat: int) -> int:
        return self.faces.stats[self.face[card]][stat]

    def is_readable(self, card: Card, frame: Frame) -> bool:
        return self.known[card] == EVERYONE or (frame.situation == LOOKING_AHEAD and self.knows(frame.seat, card))

    def can_point_at(self, card: Card) -> bool:
        zone = self.where[card]
        return self.board.pointable[zone] and len(self.zones[zone]) <= MOST_POINTED_AT

    def choice(self, card: Card, frame: Frame) -> int:
        act, board, zone = self.step_of(frame).act, self.board, self.where[card]
        assert act is not None
        selector, place, slot = act.targets[frame.target], board.place_of[zone], 0
        if selector.pool == IN_PLACES:
            seats, owner = board.seats_for(selector), board.zones[zone].owner
            slot = (selector.places & (1 << place) - 1).bit_count() * seats
            slot += 0 if owner == NO_SEAT else (owner + board.players - frame.seat) % seats
        which = self.face[card]
        by_position = self.can_point_at(card) or (place == IN_PLAY and self.differs_from_its_like(card))
        if by_position and selector.pool == IN_PLACES and position(self.zones[zone], card) < MOST_POINTED_AT:
            which = board.first_text + position(self.zones[zone], card)
        return FIRST_CHOICE + slot * board.width + which

    def differs_from_its_like(self, card: Card) -> bool:
        """Whether an earlier card in its zone has the same face, and effects may have told the two apart."""
        first = self.find(self.where[card], self.face[card])
        return first != card and any(it.card in (card, first) for it in self.lasting)

    def put(self, card: Card, place: int, seat: int) -> bool:
        zone, before = self.zone_of(place, seat), self.where[card]
        if before != zone:
            self.changes += 1
        if place == IN_PLAY or self.board.place_of[before] == IN_PLAY:
            super().put(card, place, seat)
        else:
            self.move(card, zone)
        if place == IN_HAND:
            self.just_taken = card
        if self.played_by:
            self.played_by[card] = seat
            if place == self.rules.trick:
                leads = len(self.zones[zone]) == 1
                self.tricks_led += int(leads)
                self.weigh_in_trick(card, seat, leads)
        return True

    def weigh_in_trick(self, card: Card, seat: int, leads: bool) -> None:
        rules, printed = self.rules, self.faces.stats[self.face[card]]
        suit, rank = 0 if rules.suit == UNSET else printed[rules.suit], printed[rules.rank]
        trumps = rules.trump != UNSET and suit != 0 and suit == self.number(rules.trump, seat)
        if leads or (rank > self.best_rank if suit == self.best_suit else trumps):
            self.trick_winner, self.best_suit, self.best_rank = seat, suit, rank

    def follow_the_trump(self) -> None:
        """The lead may name the trump, and so change what it is itself."""
        self.take_up_plans()
        trick = NONE if self.rules.trick == UNSET else self.cards_in(self.rules.trick, 0)
        for card in trick:
            self.weigh_in_trick(card, self.played_by[card], card == trick[0])

    def bring_in(self, zone: int, faces: list[int]) -> None:
        """New cards, which everyone has seen."""
        self.add_cards(zone, faces)
        if self.game.audiences[zone] != EVERYONE:
            self.known[len(self.batch) :] = [EVERYONE] * len(faces)
        self.batch = self.batch + [NO_BATCH] * len(faces)
        if self.rules.tracks_players:
            self.played_by += [NO_SEAT] * len(faces)

    def shuffle(self, zone: int) -> None:
        cards = self.zones[zone]
        if not cards:
            return
        self.join_batches(cards)
        if self.claims:
            self.claims = [it for it in self.claims if all(self.where[card] != zone for card in it[1:])]
        if self.just_taken != NO_CARD and self.where[self.just_taken] == zone:
            self.just_taken = NO_CARD
        super().shuffle(zone)

    def join_batches(self, cards: list[Card]) -> None:
        """A card that goes in unseen brings along its whole batch, since it could have been any of those."""
        known, batch, joined = self.known, self.batch, NONE
        first: i64 = batch[cards[0]]
        latest: i64 = NO_BATCH - 1
        is_one_batch = True
        card: i64
        for card in cards:
            its: i64 = batch[card]
            is_one_batch = is_one_batch and its == first
            if its != latest and known[card] != EVERYONE and position(joined, its) < 0:
                joined, latest = [*joined, its], its
        if joined and is_one_batch:
            return
        self.batches += 1
        if len(cards) == len(batch):
            self.batch = [self.batches] * len(batch)
            return
        self.batch = batch = batch.copy()
        for card in range(len(batch) if joined else 0):
            if position(joined, batch[card]) >= 0:
                batch[card] = self.batches
        for card in cards:
            batch[card] = self.batches

    def draw(self, seat: int, count: int) -> bool:
        """The rule for an empty deck applies once a card, and drawing goes on if it helped."""
        deck, hand, drawn = self.zone_of(IN_DECK, seat), self.zone_of(IN_HAND, seat), 0
        if self.zones[deck] and (self.is_watched(DRAWN) or self.board.hears_draws):
            return super().draw(seat, count)
        while drawn < count and self.zones[deck]:
            self.just_taken = self.take_top(deck, hand)
            self.tell("draw", "{seat} drew {card}.", seat, self.just_taken)
            drawn += 1
        self.changes += drawn
        if drawn < count and self.rules.restock != UNSET:
            frame = self.text_frame(self.rules.restock, seat)
            frame.player = seat
            self.stack += [Redrawing(seat, value=count - drawn), frame]
            return True
        return drawn > 0

    def destroy(self, cards: list[Card], seat: int) -> None:
        for card in cards:
            self.reveal(card)
            self.tell("destroy", "{card} was destroyed.", seat, card)
            self.announce(DESTROYED, seat if self.owner_of(card) == NO_SEAT else self.owner_of(card), card)
        for card in cards:
            owner = self.owner_of(card)
            self.put(card, self.rules.destroyed_go_to, seat if owner == NO_SEAT else owner)

    def show(self, card: Card, seat: int) -> None:
        self.changes += int(self.known[card] != EVERYONE)
        super().show(card, seat)


@mypyc_attr(serializable=True)
class Redrawing(Task):
    def advance(self, state: Table) -> bool:
        state.stack.pop()
        if state.cards_in(IN_DECK, self.seat):
            state.stack.append(Drawing(self.seat, NO_CARD, NO_CARD, self.value))
        return True
