"""The table of Monster Fighters: what lies where, what card text means by its nouns, and how moves name cards."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.script import Script
from cardwright.effects.queries import Frame
from cardwright.effects.runner import ScriptedState
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.games.monster_fighters.rules.constants import (
    BOARD,
    BY_TYPE,
    CHOOSE,
    CHOOSE_SLOT,
    COST,
    DECK,
    DISCARD,
    FACE_DOWN,
    FIELD,
    FIELD_OR_DISCARD,
    FIRST_SEAT_ZONE,
    FOR_SALE,
    GEMSTONES,
    HERO_SPOT,
    IN_DECK,
    IN_DISCARD,
    MONSTER,
    ON_FIELD,
    QUEST,
    REVEALED,
    TRACK,
    TUCKED,
    ZONES_A_SEAT,
    face_in,
    named,
    zone_of,
)
from cardwright.games.monster_fighters.rules.game import NO_FACE, Edition, Printing

# A card bears a mark until the turn ends: the number of each trigger that it has run on, or that it was bought.
BOUGHT: Final = 15
MARKS: Final = 16

NONE: Final[list[int]] = []


@mypyc_attr(serializable=True)
class Realm(ScriptedState):
    """Clones share the lists added here: replace them, never write into them."""

    def __init__(self, game: Edition, seed: int) -> None:
        super().__init__(game, seed)
        self.rules = game
        # The card in each spot of the board and slot of the track, or NO_CARD; then a bit for each.
        self.spots = [NO_CARD] * game.quests
        self.slots = [NO_CARD] * game.track
        self.covered = 0
        self.revealed = 0
        self.tokens_used = 0
        self.included = [NO_FACE] * game.players
        # During set-up, possession and refilling it is nobody's turn.
        self.between_turns = True
        self.actions = 0
        self.rally = 0
        self.discount = 0
        self.marks = NONE
        # Marks whose cards have been shuffled away, by seat and face. The next copy drawn takes one.
        self.lost_marks = NONE
        # The faces sent into the present battle, and what each was worth when it began.
        self.army = NONE
        self.army_worth = NONE
        self.foe_was_revealed = False
        # A bit for each trigger and kind of modifier that any field or hero has yet had. The rest aren't looked for.
        self.triggers_in_play = 0
        self.modifiers_in_play = 0

    def copy_rules_to(self, twin: ScriptedState) -> None:
        assert isinstance(twin, Realm)
        twin.rules = self.rules
        twin.spots = self.spots
        twin.slots = self.slots
        twin.covered = self.covered
        twin.revealed = self.revealed
        twin.tokens_used = self.tokens_used
        twin.included = self.included
        twin.between_turns = self.between_turns
        twin.actions = self.actions
        twin.rally = self.rally
        twin.discount = self.discount
        twin.marks = self.marks
        twin.lost_marks = self.lost_marks
        twin.army = self.army
        twin.army_worth = self.army_worth
        twin.foe_was_revealed = self.foe_was_revealed
        twin.triggers_in_play = self.triggers_in_play
        twin.modifiers_in_play = self.modifiers_in_play

    # Looking at the table.

    def printing(self, card: Card) -> Printing:
        return self.rules.printings[self.face[card]]

    def is_a(self, card: Card, traits: int) -> bool:
        """Whether a card has any of these printed traits."""
        return self.rules.traits[self.face[card]] & traits != 0

    def field(self, seat: int) -> list[Card]:
        return self.zones[zone_of(seat, FIELD)]

    def deck(self, seat: int) -> list[Card]:
        return self.zones[zone_of(seat, DECK)]

    def discard(self, seat: int) -> list[Card]:
        return self.zones[zone_of(seat, DISCARD)]

    def level(self, seat: int) -> int:
        return len(self.zones[zone_of(seat, TUCKED)])

    def has_token(self, seat: int) -> bool:
        return self.tokens_used >> seat & 1 == 0

    def is_own_turn(self, seat: int) -> bool:
        return seat == self.turn and not self.between_turns

    def is_covered(self, spot: int) -> bool:
        return self.covered >> spot & 1 != 0

    def is_revealed(self, monster: Card) -> bool:
        return self.where[monster] == TRACK and self.revealed >> position(self.slots, monster) & 1 != 0

    def open_spots(self) -> list[int]:
        return [spot for spot in range(len(self.spots)) if not self.is_covered(spot)]

    def for_sale(self) -> list[Card]:
        """The uncovered quests, then the top gemstone."""
        if self.covered:
            cards = [card for spot, card in enumerate(self.spots) if card != NO_CARD and not self.is_covered(spot)]
        else:
            cards = self.zones[BOARD].copy()
        if self.zones[GEMSTONES]:
            cards.append(self.zones[GEMSTONES][-1])
        return cards

    # Changing it.

    def add_cards(self, zone: int, faces: list[int]) -> None:
        super().add_cards(zone, faces)
        for face in faces:
            self.note_arrival(face, zone)

    def arrive(self, card: Card, zone: int) -> None:
        super().arrive(card, zone)
        self.note_arrival(self.face[card], zone)

    def note_arrival(self, face: int, zone: int) -> None:
        which = (zone - FIRST_SEAT_ZONE) % ZONES_A_SEAT
        if zone >= FIRST_SEAT_ZONE and which in (FIELD, HERO_SPOT):
            self.triggers_in_play |= self.rules.answers[face]
            self.modifiers_in_play |= self.rules.modifies[face]

    def set_spot(self, spot: int, card: Card) -> None:
        """Note what now lies in a spot. The zone keeps its cards in the order of their spots."""
        self.spots = self.spots.copy()
        self.spots[spot] = card
        self.zones[BOARD] = [each for each in self.spots if each != NO_CARD]

    def set_slot(self, slot: int, card: Card) -> None:
        self.slots = self.slots.copy()
        self.slots[slot] = card
        self.revealed &= ~(1 << slot)
        self.zones[TRACK] = [each for each in self.slots if each != NO_CARD]

    def take(self, card: Card, zone: int) -> None:
        """Move a card, leaving a gap if it was on the board or the track."""
        source = self.where[card]
        self.move(card, zone)
        if source == BOARD:
            self.set_spot(position(self.spots, card), NO_CARD)
        elif source == TRACK:
            self.set_slot(position(self.slots, card), NO_CARD)

    def turn_up(self, monster: Card) -> None:
        self.reveal(monster)
        self.revealed |= 1 << position(self.slots, monster)

    # Marks, for MF18 and MF20.

    def mark(self, card: Card, mark: int) -> None:
        self.marks = [*self.marks, card * MARKS + mark]

    def is_marked(self, card: Card, mark: int) -> bool:
        return position(self.marks, card * MARKS + mark) >= 0

    def shuffle_deck(self, zone: int) -> None:
        """A shuffle hides which card is which, so marks wait with their faces until a copy is drawn."""
        for code in self.marks:
            if self.where[code // MARKS] == zone:
                self.lost_marks = [*self.lost_marks, self.lost_key(zone, code // MARKS) + code % MARKS]
                self.marks = [other for other in self.marks if other != code]
        self.shuffle(zone)

    def find_marks(self, deck: int, card: Card) -> None:
        key = self.lost_key(deck, card)
        for code in self.lost_marks:
            if key <= code < key + MARKS and not self.is_marked(card, code - key):
                self.lost_marks = self.lost_marks.copy()
                self.lost_marks.remove(code)
                self.mark(card, code - key)

    def lost_key(self, deck: int, card: Card) -> int:
        return (self.face[card] * len(self.zones) + deck) * MARKS

    # Naming cards in moves.

    def move_for(self, verb: int, card: Card, among: list[Card]) -> int:
        """Copies share a move, unless they lie in different zones or only some are used or newly bought."""
        face = self.face[card]
        earlier = NONE
        for other in among:
            if other == card:
                break
            if self.face[other] == face:
                look = self.look_of(other)
                if look == self.look_of(card):
                    break
                if look not in earlier:
                    earlier = [*earlier, look]
        return named(verb, face) + len(earlier)

    def copies_differ_in(self, zone: int) -> bool:
        """Whether a zone has a card that is used or newly bought, and so unlike its copies."""
        return any(self.where[code // MARKS] == zone and code % MARKS in (BY_TYPE, BOUGHT) for code in self.marks)

    def is_unlike_a_copy(self, card: Card) -> bool:
        """Whether a mark might set this card apart from a copy in its zone."""
        for code in self.marks:
            marked = code // MARKS
            if self.where[marked] == self.where[card] and self.face[marked] == self.face[card]:
                return True
        return False

    def look_of(self, card: Card) -> int:
        return 3 * self.where[card] + (1 if self.is_marked(card, BY_TYPE) else 2 if self.is_marked(card, BOUGHT) else 0)

    def moves_for(self, verb: int, among: list[Card]) -> list[int]:
        moves: list[int] = []
        zone = self.where[among[0]] if among else BOARD
        for card in among:
            plain = self.where[card] == zone and not self.is_unlike_a_copy(card)
            move = named(verb, self.face[card]) if plain else self.move_for(verb, card, among)
            if position(moves, move) < 0:
                moves.append(move)
        return moves

    def card_for(self, move: int, verb: int, among: list[Card]) -> Card:
        """The first card that a move names, or NO_CARD."""
        face = face_in(move)
        for card in among:
            if self.face[card] == face and self.move_for(verb, card, among) == move:
                return card
        return NO_CARD

    # What card text means.

    def script(self, card: Card) -> Script:
        return self.printing(card).script

    def choice(self, card: Card, frame: Frame) -> int:
        if self.where[card] == TRACK:
            slot = position(self.slots, card)
            return named(CHOOSE, self.face[card]) if self.is_revealed(card) else CHOOSE_SLOT + slot
        place = self.step_of(frame).targets[frame.target].place
        if place in (ON_FIELD, IN_DISCARD) and not self.is_unlike_a_copy(card):
            return named(CHOOSE, self.face[card])
        among = self.cards_in(place, frame.seat)
        if frame.picks:
            among = [each for each in among if position(frame.picks, each) < 0]
        return self.move_for(CHOOSE, card, among)

    def cards_in(self, place: int, seat: int) -> list[Card]:
        if place == ON_FIELD:
            return self.field(seat)
        if place == IN_DISCARD:
            return self.discard(seat)
        if place == FIELD_OR_DISCARD:
            return self.field(seat) + self.discard(seat)
        if place == IN_DECK:
            return self.deck(seat)
        return self.for_sale() if place == FOR_SALE else self.zones[TRACK]

    def traits(self, card: Card, frame: Frame) -> int:
        """A monster on the track shows only which way up it lies."""
        if self.where[card] == TRACK:
            return MONSTER | (REVEALED if self.is_revealed(card) else FACE_DOWN)
        return self.printing(card).traits | (QUEST if self.where[card] == BOARD else 0)

    def printed_stat(self, card: Card, stat: int) -> int:
        if self.where[card] == TRACK:
            return 0
        return self.printing(card).cost if stat == COST else self.printing(card).worth

    def score(self, seat: int) -> int:
        return self.level(seat)
