"""The state that text is read against, and the hooks through which a game gives its nouns their meaning."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.game import IN_PLAY, NO_ZONE, EffectGame
from cardwright.effects.program import Amount
from cardwright.effects.script import Script, Step
from cardwright.effects.tasks import NONE, Call, Departed, Frame, Lasting, Moment, Task
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT, Card, distinct, position

NO_LASTING: Final[list[Lasting]] = []
NO_DEPARTED: Final[list[Departed]] = []


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class EffectTable(State):
    def __init__(self, game: EffectGame, seed: int) -> None:
        super().__init__(game, seed)
        self.book = game
        self.stack: list[Task] = []
        # Each player's numbers, by number and then by seat.
        self.numbers = [start for start in game.starts for _ in range(game.players)]
        # Clones share these: replace them, never write into them.
        self.lasting = NO_LASTING
        self.departed = NO_DEPARTED
        self.used = NONE
        # The signals, replacements and kinds of modifier that any card in play has yet had. The rest aren't looked for.
        self.awaited: i64 = 0
        self.replacing: i64 = 0
        self.modified: i64 = 0
        # A bit for each seat that is out of the game, and 1 or -1 for the way that turns go round.
        self.out = 0
        self.direction = 1

    # What a game may supply.

    def zone_of(self, place: int, seat: int) -> int:
        spot = self.book.places[place]
        return spot.zone + spot.stride * seat

    def cards_in(self, place: int, seat: int) -> list[Card]:
        """The cards in a place, as `seat` means it. The caller doesn't change the list."""
        spot = self.book.places[place]
        if spot.common and spot.stride:
            return [card for side in range(self.game.players) for card in self.zones[self.zone_of(place, side)]]
        zone = self.zone_of(place, seat)
        return NONE if zone == NO_ZONE else self.zones[zone]

    def lies_in(self, card: Card, place: int) -> bool:
        """Whether a card is in that place, on any side."""
        owner = self.game.zones[self.where[card]].owner
        return self.where[card] == self.zone_of(place, max(0, owner))

    def owner_of(self, card: Card) -> int:
        return self.game.zones[self.where[card]].owner

    def controller(self, card: Card) -> int:
        return self.owner_of(card)

    def traits(self, card: Card, frame: Frame) -> int:
        """The bits of every noun and adjective that is true of a card."""
        return 0

    def is_related(self, kind: int, card: Card, other: Card) -> bool:
        """Whether a card lies to another as one of the game's relations says."""
        return False

    def printed_stat(self, card: Card, stat: int) -> int:
        return self.printed(card).number(self.book.stats[stat])

    def stat(self, card: Card, stat: int) -> int:
        return self.printed_stat(card, stat)

    def number(self, key: int, seat: int) -> int:
        return self.numbers[key * self.game.players + seat]

    def own_player(self, kind: int, frame: Frame) -> int:
        """The seat that one of the game's own words for a player means, or NO_SEAT."""
        raise NotImplementedError

    def own_quantity(self, amount: Amount, frame: Frame) -> int:
        """What one of the game's own sources of an amount comes to."""
        raise NotImplementedError

    def is_readable(self, card: Card, frame: Frame) -> bool:
        """Whether a text may go by the face of a card that it has named."""
        return self.known[card] == EVERYONE

    def witness(self, step: Step, frame: Frame) -> None:
        """A step is about to go by the faces of cards in a hidden place, which tells the table something of them."""

    def situation(self) -> int:
        """The bits of what is going on now, such as a battle."""
        return 0

    def active_cards(self, seat: int) -> list[Card]:
        """The cards whose text works for `seat`. Of several that fire at once, the last runs first."""
        zone = self.zone_of(IN_PLAY, seat)
        return NONE if zone == NO_ZONE else self.zones[zone]

    def listeners(self, seat: int, signal: i64) -> list[Card]:
        """Those of them that answer a signal. A game may know a quicker way."""
        found, scripts, face = NONE, self.book.scripts, self.face
        for card in self.active_cards(seat):
            if scripts[face[card]].signals & signal:
                found = found or []
                found.append(card)
        return found

    def neutral_cards(self) -> list[Card]:
        """The cards whose text works for whichever player it concerns."""
        return NONE

    def is_active(self, card: Card) -> bool:
        controller = self.controller(card)
        if controller >= 0 and position(self.active_cards(controller), card) >= 0:
            return True
        return position(self.neutral_cards(), card) >= 0

    def identity(self, card: Card) -> int:
        """What "once each game" is counted by. A card's own number doesn't outlast a shuffle."""
        return card

    def may_hear(self, card: Card, event: int) -> bool:
        """Whether the game's own rules let a card answer this event now."""
        return True

    def heard(self, card: Card, event: int, seat: int) -> None:
        """A card has answered an event."""

    def before_alert(self, moment: Moment, side: int, seat: int) -> None:
        """Let cards of `seat`'s that lie hidden answer a moment."""

    def before_replacing(self, moment: Moment, side: int, seat: int) -> bool:
        """Whether a hidden card of `seat`'s does something instead."""
        return False

    def choice(self, card: Card, frame: Frame) -> int:
        """The move that chooses a card. Cards that can't be told apart share one."""
        raise NotImplementedError

    def moves_choosing(self, cards: list[Card], frame: Frame) -> list[int]:
        """The different moves that choose these cards. A game may know a quicker way."""
        return distinct([self.choice(card, frame) for card in cards])

    def choice_of_text(self, face: int) -> int:
        """The move that runs the text of a card with this face next, where players order effects."""
        raise NotImplementedError

    def may_name(self, move: int, card: Card) -> bool:
        """False if a quick look shows that a move is not this card's `choice`."""
        return True

    def can_point_at(self, card: Card) -> bool:
        """Whether `choice` names this card by where it lies. If not, a player who can't see it picks by chance."""
        return False

    def is_choosable(self, card: Card, seat: int) -> bool:
        return True

    def reach(self, call: Call) -> None:
        """Turn the cards that were picked into those that the verb works on: a whole row, or none that is immune."""

    def is_unaffected(self, card: Card, frame: Frame) -> bool:
        """Whether a text's present act must pass by this card, or with NO_CARD the player who would do it."""
        return False

    def after_change(self) -> None:
        """Apply the rules that look at the table whenever a verb has changed it."""

    # What the core and games share.

    @final
    def script(self, card: Card) -> Script:
        return self.book.scripts[self.face[card]]

    @final
    def step_of(self, frame: Frame) -> Step:
        return self.book.scripts[frame.face].steps[frame.step]

    @final
    def running(self) -> Frame | None:
        """The text that is waiting for a decision, if one is."""
        if self.stack:
            top = self.stack[-1]
            if isinstance(top, Frame):
                return top
        return None

    def in_script(self) -> bool:
        return self.running() is not None

    @final
    def listen_to(self, script: Script) -> None:
        """Call this when a card comes where its text works."""
        self.awaited |= script.signals
        self.replacing |= script.replaces
        self.modified |= script.kinds

    @final
    def is_public(self, card: Card) -> bool:
        return self.known[card] == EVERYONE

    @final
    def is_out(self, seat: int) -> bool:
        return self.out >> seat & 1 != 0

    def seat_after(self, seat: int) -> int:
        if self.out or self.direction != 1:
            return self.seat_along(seat, self.direction)
        return seat + 1 if seat + 1 < self.game.players else 0

    def seat_along(self, seat: int, direction: int) -> int:
        players = self.game.players
        for _ in range(players):
            seat = (seat + players + direction) % players
            if not self.is_out(seat):
                break
        return seat

    def remember(self, card: Card, controller: int, stats: list[int]) -> None:
        """Keep a card that is leaving play as it is now, for the effects that are under way."""
        self.departed = [Departed(card, controller, stats, self.lasting), *self.departed]

    @final
    def as_it_was(self, card: Card) -> Departed | None:
        for departed in self.departed:
            if departed.card == card and not self.lies_in(card, IN_PLAY):
                return departed
        return None

    @final
    def last_controller(self, card: Card) -> int:
        if card == NO_CARD:
            return NO_SEAT
        departed = self.as_it_was(card)
        return self.controller(card) if departed is None else departed.controller
