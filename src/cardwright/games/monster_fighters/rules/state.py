"""The table of Monster Fighters: what lies where, what card text means by its nouns, and how moves name cards."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects import modifiers
from cardwright.effects.abilities import AT_ONCE
from cardwright.effects.program import DRAWN, NOW
from cardwright.effects.queries import pool_of
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, bit_for, distinct, only, position
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import NO_FACE, Edition, Printing

# A card bears a mark until the turn ends: the number of each event that it has run on, or that it was bought.
BOUGHT: Final = 31
MARKS: Final = 32
TALLY_BITS: Final = 10


@mypyc_attr(serializable=True, acyclic=True, free_list_len=1)
class Army:
    """What a seat brings to a battle, fixed before any card leaves the field (MF9)."""

    def __init__(self, seat: int, situation: int, cards: list[Card], worths: list[int]) -> None:
        self.seat = seat
        self.situation = situation
        self.cards = cards
        self.worths = worths
        # The cards' faces, which a shuffle can't take away.
        self.faces = NONE
        # Worth that comes from no card; what the seat's cards add to the foe's power; and a bit for each thing ignored.
        self.edge = 0
        self.power = 0
        self.ignored = 0


NO_ARMY: Final = Army(0, 0, NONE, NONE)


@mypyc_attr(serializable=True)
class Realm(EffectState):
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
        self.marks = NONE
        # Marks whose cards have been shuffled away, by seat and face. The next copy drawn takes one.
        self.lost_marks = NONE
        # The cards of the turn's latest payment or battle, less any that have been shuffled away; and its situation.
        self.spent = NONE
        self.spent_in = 0
        self.army = NO_ARMY
        # The cards that came to a field with modifiers, with triggers, and with text to use, each in order.
        # Some may since have left.
        self.passives = self.watchers = self.usables = NONE
        # The turn's PURCHASES and so on, TALLY_BITS each.
        self.tallies = 0

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, Realm)
        twin.rules, twin.included, twin.tokens_used = self.rules, self.included, self.tokens_used
        twin.spots, twin.slots, twin.covered, twin.revealed = self.spots, self.slots, self.covered, self.revealed
        twin.between_turns, twin.actions, twin.tallies = self.between_turns, self.actions, self.tallies
        twin.passives, twin.watchers, twin.usables = self.passives, self.watchers, self.usables
        twin.marks, twin.lost_marks, twin.army = self.marks, self.lost_marks, self.army
        twin.spent, twin.spent_in = self.spent, self.spent_in

    # Looking at the table.

    def printing(self, card: i64) -> Printing:
        face: i64 = self.face[card]
        return self.rules.printings[face]

    def is_a(self, card: i64, traits: i64) -> bool:
        """Whether a card has any of these printed traits."""
        return self.printing(card).traits & traits != 0

    def field(self, seat: int) -> list[Card]:
        """MF5: the cards that a player has face up, and keeps from turn to turn."""
        return self.zones[t.zone_of(seat, t.FIELD)]

    def deck(self, seat: int) -> list[Card]:
        return self.zones[t.zone_of(seat, t.DECK)]

    def discards(self, seat: int) -> list[Card]:
        return self.zones[t.zone_of(seat, t.DISCARD)]

    def level(self, seat: int) -> int:
        return len(self.zones[t.zone_of(seat, t.TUCKED)])

    def has_token(self, seat: int) -> bool:
        return self.tokens_used >> seat & 1 == 0

    def is_own_turn(self, seat: int) -> bool:
        return seat == self.turn and not self.between_turns

    def has_this_turn(self, seat: int) -> bool:
        """Whether "this turn" is the seat's. For an event it is the turn about to begin."""
        return seat == (self.upcoming if self.between_turns else self.turn)

    def is_covered(self, spot: int) -> bool:
        return self.covered >> spot & 1 != 0

    def is_revealed(self, monster: Card) -> bool:
        return self.where[monster] == t.TRACK and self.revealed >> position(self.slots, monster) & 1 != 0

    def open_spots(self) -> list[int]:
        return [spot for spot in range(len(self.spots)) if not self.is_covered(spot)]

    def gaps(self) -> list[int]:
        return [spot for spot, card in enumerate(self.spots) if card == NO_CARD and not self.is_covered(spot)]

    def has_no_text(self, card: Card) -> bool:
        return self.modified >> t.NO_TEXT & 1 != 0 and len(modifiers.on_card(self, t.NO_TEXT, card)) > 0

    def for_sale(self) -> list[Card]:
        """The uncovered quests, then the top gemstone."""
        if self.covered:
            cards = [card for spot, card in enumerate(self.spots) if card != NO_CARD and not self.is_covered(spot)]
        else:
            cards = self.zones[t.BOARD].copy()
        if self.zones[t.GEMSTONES]:
            cards.append(self.zones[t.GEMSTONES][-1])
        return cards

    # Changing it.

    def add_cards(self, zone: int, faces: list[int]) -> None:
        super().add_cards(zone, faces)
        if is_active(zone):
            for card in range(len(self.face) - len(faces), len(self.face)):
                self.set_to_work(card)

    def arrive(self, card: Card, zone: int) -> None:
        super().arrive(card, zone)
        if is_active(zone):
            self.set_to_work(card)

    def set_to_work(self, card: Card) -> None:
        script = self.script(card)
        self.listen_to(script)
        if script.kinds:
            self.passives = self.joined_by(card, self.passives)
        if script.signals & ~AT_ONCE:
            self.watchers = self.joined_by(card, self.watchers)
        if self.is_a(card, t.FREE_TO_USE | t.COSTS_AN_ACTION):
            self.usables = self.joined_by(card, self.usables)

    def joined_by(self, card: Card, cards: list[Card]) -> list[Card]:
        """Those that have left are dropped."""
        joined = [each for each in cards if each != card and is_active(self.where[each])]
        joined.append(card)
        return joined

    def set_spot(self, spot: int, card: Card) -> None:
        """Note what now lies in a spot. The zone keeps its cards in the order of their spots."""
        self.spots = self.spots.copy()
        self.spots[spot] = card
        self.zones[t.BOARD] = [each for each in self.spots if each != NO_CARD]

    def set_slot(self, slot: int, card: Card) -> None:
        self.slots = self.slots.copy()
        self.slots[slot] = card
        self.revealed &= ~(1 << slot)
        self.zones[t.TRACK] = [each for each in self.slots if each != NO_CARD]

    def take(self, card: Card, zone: int) -> None:
        """Move a card, leaving a gap if it was on the board or the track. A token exists only on a field."""
        source = self.where[card]
        if self.face[card] >= self.rules.first_token and not is_active(zone):
            zone = t.OUT
        self.move(card, zone)
        if source == t.BOARD:
            self.set_spot(position(self.spots, card), NO_CARD)
        elif source == t.TRACK:
            self.set_slot(position(self.slots, card), NO_CARD)
        if self.lasting:
            modifiers.forget(self, card)

    def put(self, card: Card, place: int, seat: int) -> bool:
        """Monsters keep to their own deck, and no player ever holds an event."""
        zone = self.home_of(card) if place == t.ITS_DECK else self.zone_of(place, seat)
        is_monster = self.where[card] == t.TRACK or self.where[card] == t.MONSTERS or self.is_a(card, t.MONSTER)
        if is_monster != (zone == t.MONSTERS or zone == t.DEFEATED) or (self.where[card] == t.ASIDE and is_monster):
            return False
        if zone >= t.FIRST_SEAT_ZONE and self.owner_of(card) == NO_SEAT:
            self.reveal(card)
            if self.is_a(card, t.EVENT):
                return False
        # With no gap on the board, a card can only be taking the place of a gemstone.
        self.take(card, t.GEMSTONES if zone == t.BOARD and not self.gaps() else zone)
        if self.where[card] == t.BOARD:
            self.set_spot(self.gaps()[0], card)
        return True

    def home_of(self, card: Card) -> int:
        zone = self.where[card]
        if zone in (t.BASIC, t.UNIQUE, t.MONSTERS, t.TRACK):
            return t.MONSTERS if zone == t.TRACK else zone
        self.reveal(card)
        if self.is_a(card, t.GEMSTONE) and not self.is_a(card, t.QUEST | t.IS_STARTER):
            return t.GEMSTONES
        return t.MONSTERS if self.is_a(card, t.MONSTER) else t.UNIQUE if self.is_a(card, t.IS_UNIQUE) else t.BASIC

    def tally(self, key: int, amount: int = 1) -> None:
        self.tallies += min(amount, (1 << TALLY_BITS) - 1 - self.tallied(key)) << TALLY_BITS * (key - t.PURCHASES)

    def tallied(self, key: int) -> int:
        return (self.tallies >> TALLY_BITS * (key - t.PURCHASES)) % (1 << TALLY_BITS)

    def turn_up(self, monster: Card) -> None:
        self.reveal(monster)
        self.revealed |= 1 << position(self.slots, monster)

    def look_at(self, card: Card, seat: int) -> None:
        if self.where[card] != t.TRACK:
            super().look_at(card, seat)
            return
        self.reveal(card, only(seat))
        self.tell(
            "look", "{seat} looked at {card} in slot {amount}.", seat, card, amount=position(self.slots, card) + 1
        )

    # Marks, for MF18 and MF20.

    def mark(self, card: Card, mark: int) -> None:
        self.marks = [*self.marks, card * MARKS + mark]

    def is_marked(self, card: i64, mark: i64) -> bool:
        return position(self.marks, card * MARKS + mark) >= 0

    def identity(self, card: Card) -> int:
        return self.face[card] * (self.game.players + 1) + self.owner_of(card) + 1

    def may_hear(self, card: Card, event: int) -> bool:
        """MF20: once a turn. Agents and Rangers hear only a draw on their owner's turn (MF15)."""
        if event == DRAWN and self.is_a(card, t.AGENT | t.RANGER) and not self.is_own_turn(self.owner_of(card)):
            return False
        return not self.is_marked(card, event) and not self.has_no_text(card)

    def heard(self, card: Card, event: int, seat: int) -> None:
        self.mark(card, event)
        self.tell("effect", "{card} took effect for {seat}.", seat, card)

    def shuffle(self, zone: int) -> None:
        """A shuffle hides which card is which, so marks wait with their faces until a copy is drawn."""
        for code in self.marks:
            if self.where[code // MARKS] == zone:
                self.lost_marks = [*self.lost_marks, self.lost_key(zone, code // MARKS) + code % MARKS]
                self.marks = [other for other in self.marks if other != code]
        if self.spent:
            self.spent = [card for card in self.spent if self.where[card] != zone]
        super().shuffle(zone)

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
        return t.named(verb, face) + min(len(earlier), t.MOVES_A_FACE - t.CHOOSE - 1)

    def copies_differ_in(self, zone: int) -> bool:
        """Whether a zone has a card that is used or newly bought, and so unlike its copies."""
        code: i64
        for code in self.marks:
            if (code % MARKS == NOW or code % MARKS == BOUGHT) and self.where[code // MARKS] == zone:
                return True
        return False

    def marked_faces(self, zone: int) -> i64:
        """The `bit_for` each face of which a mark might set one copy in a zone apart from the others."""
        faces: i64 = 0
        code: i64
        for code in self.marks:
            if self.where[code // MARKS] == zone:
                faces |= bit_for(self.face[code // MARKS])
        return faces

    def look_of(self, card: Card) -> int:
        return 3 * self.where[card] + (1 if self.is_marked(card, NOW) else 2 if self.is_marked(card, BOUGHT) else 0)

    def moves_for(self, verb: int, cards: list[Card], among: list[Card] = NONE) -> list[int]:
        """The different moves that name these cards, which are all that there are unless they are `among` more."""
        moves: list[int] = []
        zone = self.where[cards[0]] if cards else t.BOARD
        marked = self.marked_faces(zone)
        seen: i64 = 0
        for card in cards:
            face: i64 = self.face[card]
            is_plain = not marked & bit_for(face) and self.where[card] == zone
            move = t.named(verb, face) if is_plain else self.move_for(verb, card, among or cards)
            if not seen & bit_for(face) or position(moves, move) < 0:
                seen |= bit_for(face)
                moves.append(move)
        return moves

    def card_for(self, move: int, verb: int, among: list[Card]) -> Card:
        """The first card that a move names, or NO_CARD."""
        face = t.face_in(move)
        for card in among:
            if self.face[card] == face and self.move_for(verb, card, among) == move:
                return card
        return NO_CARD

    # What card text means.

    def choice(self, card: Card, frame: Frame) -> int:
        return self.choice_among(card, self.left_to_choose(frame))

    def choice_among(self, card: Card, among: list[Card]) -> int:
        if self.where[card] == t.TRACK:
            slot = position(self.slots, card)
            return t.named(t.CHOOSE, self.face[card]) if self.is_revealed(card) else t.CHOOSE_SLOT + slot
        return self.move_for(t.CHOOSE, card, among)

    def moves_choosing(self, cards: list[Card], frame: Frame) -> list[int]:
        among = self.left_to_choose(frame)
        if self.are_held_together(among):
            return self.moves_for(t.CHOOSE, cards, among)
        return distinct([self.choice_among(card, among) for card in cards])

    def are_held_together(self, cards: list[Card]) -> bool:
        zone = self.where[cards[0]] if cards else t.BOARD
        return zone >= t.FIRST_SEAT_ZONE and all(self.where[card] == zone for card in cards)

    def left_to_choose(self, frame: Frame) -> list[Card]:
        act = self.step_of(frame).act
        assert act is not None
        among = pool_of(self, act.targets[frame.target], frame)
        return [each for each in among if position(frame.picks, each) < 0] if frame.picks else among

    def choice_of_text(self, face: int) -> int:
        return t.named(t.CHOOSE, face)

    def may_name(self, move: int, card: Card) -> bool:
        return move < t.FIRST_NAMED or t.face_in(move) == self.face[card]

    def can_point_at(self, card: Card) -> bool:
        return self.where[card] == t.TRACK

    def cards_in(self, place: int, seat: int) -> list[Card]:
        if place == t.FOR_SALE:
            return self.for_sale()
        return self.spent if place == t.SPENT else self.zones[self.zone_of(place, seat)]

    def lies_in(self, card: Card, place: int) -> bool:
        if place == t.FOR_SALE or place == t.SPENT:
            return position(self.cards_in(place, 0), card) >= 0
        return super().lies_in(card, place)

    def stat(self, card: Card, stat: int) -> int:
        """Text goes by printed numbers. Bonuses count where a price or a battle is summed."""
        return self.printed_stat(card, stat)

    def active_cards(self, seat: int) -> list[Card]:
        """The starting hero is always active (MF19)."""
        return self.field(seat) + self.zones[t.zone_of(seat, t.HERO_SPOT)]

    def listeners(self, seat: int, signal: i64) -> list[Card]:
        found, hero, where = NONE, NO_CARD, self.where
        for card in self.watchers:
            zone: i64 = where[card]
            if zone == t.zone_of(seat, t.FIELD) and self.script(card).signals & signal:
                found = [*found, card]
            elif zone == t.zone_of(seat, t.HERO_SPOT) and self.script(card).signals & signal:
                hero = card
        return found if hero == NO_CARD else [*found, hero]

    def traits(self, card: Card, frame: Frame) -> int:
        """A monster on the track shows only which way up it lies."""
        if self.where[card] == t.TRACK or self.where[card] == t.MONSTERS:
            return t.MONSTER | (t.REVEALED if self.is_revealed(card) else t.FACE_DOWN)
        is_committed = (frame.situation or self.spent_in) & t.IN_BATTLE
        traits = self.rules.traits[self.face[card]] | (t.IS_SPENT | t.COMMITTED if is_committed else t.IS_SPENT)
        return traits | t.QUEST if self.where[card] == t.BOARD else traits

    def printed_stat(self, card: Card, stat: int) -> int:
        if self.where[card] == t.TRACK or self.where[card] == t.MONSTERS:
            return self.printing(card).power if stat == t.STRENGTH and self.is_public(card) else 0
        printing = self.printing(card)
        return printing.cost if stat == t.COST else printing.worth if stat == t.WORTH else printing.power

    def number(self, key: int, seat: int) -> int:
        if key == t.LEVEL:
            return max(0, self.level(seat) + modifiers.total(modifiers.on_player(self, t.LEVELS, seat)))
        if key == t.TOKENS:
            return int(self.has_token(seat))
        if key == t.COVERED_SPOTS or key == t.EMPTY_SPOTS:
            return len(self.gaps()) if key == t.EMPTY_SPOTS else len(self.spots) - len(self.open_spots())
        if not self.has_this_turn(seat):
            return 0
        frame = self.running()
        if key == t.ACTIVATIONS and frame is not None and self.rules.printings[frame.face].traits & t.ACTIVATED:
            # A card counts those before it.
            return max(0, self.tallied(key) - 1)
        return self.actions if key == t.ACTIONS else self.tallied(key)

    def is_related(self, kind: int, card: Card, other: Card) -> bool:
        if card == other or self.face[card] == HIDDEN or self.face[other] == HIDDEN:
            return False
        shared = self.printing(card).traits & self.printing(other).traits
        return [shared & t.ANY_COLOURS != 0, shared & t.ANY_TYPE != 0, self.face[card] == self.face[other]][kind]

    def score(self, seat: int) -> int:
        return self.level(seat)


def is_active(zone: i64) -> bool:
    which = (zone - t.FIRST_SEAT_ZONE) % t.ZONES_A_SEAT
    return zone >= t.FIRST_SEAT_ZONE and (which == t.FIELD or which == t.HERO_SPOT)
