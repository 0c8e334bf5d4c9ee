"""The rules of Monster Mash, in their order. They know no clock: whoever drives the game puts mashes in order."""

from __future__ import annotations

from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import CHANCE
from cardwright.engine.game import Game, Setup
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_SEAT, Zone
from cardwright.games.monster_mash.matches import BACKGROUND, COLOUR, MONSTER, Looks, match_name

# Zones. The three stacks are 0, 1 and 2, and each seat's hand follows the discard pile.
STACKS: Final = 3
DISCARD: Final = 3
FIRST_HAND: Final = 4
NO_STACK: Final = -1
STACK_NAMES: Final = ("1", "2", "3")

# Moves. FLIP adds a stack, and GIVE adds STACKS for each seat before the receiver's, and then a stack.
FLIP: Final = 0
MASH: Final = 3
WAIT: Final = 4
GIVE: Final = 5

# Phases.
FLIPPING: Final = 0
WINDOW: Final = 1
GIVING: Final = 2


@mypyc_attr(serializable=True)
class MonsterMash(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.must_survive = setup.options["last_card"] == "must-survive"
        self.first = NO_SEAT if setup.options["first"] == "random" else int(setup.options["first"])
        if self.first >= self.players:
            raise CardwrightError(f"The option first takes random or a seat from 0 to {self.players - 1}.")
        self.looks = Looks(self.faces)
        self.can_be_dealt = len(self.faces) >= STACKS + self.players and self.looks.has_a_start()
        for name in STACK_NAMES:
            self.add_zone(Zone(f"stack{name}", seen_by=EVERYONE, pile=True, slots=1))
        self.add_zone(Zone("discard", pile=True))
        for seat in range(self.players):
            self.add_zone(Zone("hand", owner=seat, pile=True, slots=1))
        self.move_count = GIVE + STACKS * self.players
        self.feature_names = [
            "a window is open",
            "stacks left to give",
            *[f"the top cards share their {trait}" for trait in ("colour", "background", "monster")],
            *[f"stack {name} took the last flip" for name in STACK_NAMES],
            *[f"cards in stack {name}" for name in STACK_NAMES],
            *[f"cards held by the seat {ahead} after mine" for ahead in range(self.players)],
        ]

    def new_state(self, seed: int) -> MonsterMashState:
        return MonsterMashState(self, seed)


@mypyc_attr(serializable=True)
class MonsterMashState(State):
    def __init__(self, game: MonsterMash, seed: int) -> None:
        super().__init__(game, seed)
        self.rules = game
        self.phase = FLIPPING
        self.last = NO_STACK
        self.to_give = 0
        # Of those who have picked up so far, the one who will flip next.
        self.receiver = NO_SEAT

    def copy_to(self, twin: State) -> None:
        assert isinstance(twin, MonsterMashState)
        twin.rules = self.rules
        twin.phase = self.phase
        twin.last = self.last
        twin.to_give = self.to_give
        twin.receiver = self.receiver

    def moves(self, seat: int) -> list[int]:
        if self.phase == WINDOW:
            return [MASH, WAIT]
        return self.flips() if self.phase == FLIPPING else self.gifts(seat)

    def play(self, seat: int, move: int) -> None:
        if move < MASH:
            self.flip(seat, move - FLIP)
        elif move == MASH:
            self.mash(seat)
        elif move == WAIT:
            self.wait(seat)
        else:
            self.give(seat, (move - GIVE) % STACKS, (move - GIVE) // STACKS)

    # MM2: the deal.

    def deal(self, decks: list[list[int] | None]) -> None:
        """Three cards start the stacks, the rest go out equally, and the excess stays discarded."""
        if not self.rules.can_be_dealt:
            raise CardwrightError("A deal needs three cards that don't match, and one more for each player.")
        players = self.game.players
        self.add_cards(DISCARD, list(range(len(self.game.faces))))
        deck = self.zones[DISCARD]
        self.shuffle(DISCARD)
        while not self.rules.looks.can_start(self.face[deck[-1]], self.face[deck[-2]], self.face[deck[-3]]):
            self.shuffle(DISCARD)
        for stack in range(STACKS):
            self.take_top(DISCARD, stack)
        each = len(deck) // players
        for dealt in range(each * players):
            self.take_top(DISCARD, FIRST_HAND + dealt % players)
        first = self.roll(players) if self.rules.first == NO_SEAT else self.rules.first
        self.tell("deal", "Everyone got {amount} cards, and {seat} went first.", first, amount=each)
        self.pass_to(first)

    # MM3: your turn.

    def flip(self, seat: int, stack: int) -> None:
        """The card is unseen until it lands."""
        card = self.take_top(FIRST_HAND + seat, stack)
        self.last = stack
        self.tell("flip", "{seat} flipped {card} onto stack {word}.", seat, card, word=STACK_NAMES[stack])
        if self.is_second_multi(stack):
            self.discard(seat, stack)
        elif self.rules.must_survive or not self.wins(seat):
            self.open_window()

    # MM4: which stack.

    def flips(self) -> list[int]:
        """An empty stack if there is one, or else any but the last."""
        empty = [FLIP + stack for stack in range(STACKS) if not self.zones[stack]]
        return empty or [FLIP + stack for stack in range(STACKS) if stack != self.last]

    # MM5: mashing.

    def open_window(self) -> None:
        """Anyone may mash. The order is random, so that always playing `to_act[0]` favours nobody."""
        seats = list(range(self.game.players))
        self.rng.shuffle(seats)
        self.tell(CHANCE, "")
        self.to_act = tuple(seats)
        self.phase = WINDOW

    def racing(self) -> bool:
        return self.phase == WINDOW

    def wait(self, seat: int) -> None:
        self.to_act = tuple([other for other in self.to_act if other != seat])
        if not self.to_act:
            self.pass_on()

    def mash(self, seat: int) -> None:
        if match := self.match():
            self.reward(seat, match)
        else:
            self.mash_wrongly(seat)

    # MM6: matches.

    def is_full(self) -> bool:
        return len(self.zones[0]) > 0 and len(self.zones[1]) > 0 and len(self.zones[2]) > 0

    def showing(self, stack: int) -> int:
        """The face on top of a stack that isn't empty."""
        return self.face[self.zones[stack][-1]]

    def match(self) -> int:
        """A match needs three top cards."""
        return self.rules.looks.match(self.showing(0), self.showing(1), self.showing(2)) if self.is_full() else 0

    def reward(self, seat: int, match: int) -> None:
        self.tell("mash", "{seat} mashed on three of the same {word}.", seat, word=match_name(match))
        self.phase = GIVING
        self.to_give = STACKS if match & MONSTER else 1
        self.ask(seat)

    def gifts(self, seat: int) -> list[int]:
        """Any stack, to any rival."""
        return [
            GIVE + STACKS * rival + stack
            for rival in range(self.game.players)
            if rival != seat
            for stack in range(STACKS)
            if self.zones[stack]
        ]

    def give(self, seat: int, stack: int, rival: int) -> None:
        count = len(self.zones[stack])
        self.tell("give", "{seat} gave stack {word} to {to}.", seat, amount=count, to=rival, word=STACK_NAMES[stack])
        self.pick_up(rival, stack, seat)
        self.to_give -= 1
        if not self.to_give:
            self.pass_on()

    # MM8: two multis.

    def is_second_multi(self, stack: int) -> bool:
        return self.shows_multi(stack) and (
            self.shows_multi((stack + 1) % STACKS) or self.shows_multi((stack + 2) % STACKS)
        )

    def shows_multi(self, stack: int) -> bool:
        return len(self.zones[stack]) > 0 and self.rules.looks.is_multi(self.showing(stack))

    def discard(self, seat: int, stack: int) -> None:
        """The whole stack goes before anyone can mash."""
        text = "{card} was a second multi, so stack {word} was discarded."
        self.tell("discard", text, seat, self.top(stack), amount=len(self.zones[stack]), word=STACK_NAMES[stack])
        self.move_all(stack, DISCARD)
        self.pass_on()

    # MM9: mistakes.

    def mash_wrongly(self, seat: int) -> None:
        """A mash with no match picks up everything."""
        count = len(self.zones[0]) + len(self.zones[1]) + len(self.zones[2])
        text = "{seat} mashed with no match, and picked up {amount} {word}."
        self.tell("mistake", text, seat, amount=count, word="card" if count == 1 else "cards")
        for stack in range(STACKS):
            self.pick_up(seat, stack, seat)
        self.pass_on()

    # MM10: picking up.

    def pick_up(self, seat: int, stack: int, masher: int) -> None:
        """The stack goes under the hand as it is, and the card that was flipped last no longer bars one."""
        cards, hand = self.zones[stack], FIRST_HAND + seat
        self.zones[hand] = cards + self.zones[hand]
        self.zones[stack] = []
        for card in cards:
            self.arrive(card, hand)
        self.last = NO_STACK
        players = self.game.players
        if self.receiver == NO_SEAT or (seat - masher) % players < (self.receiver - masher) % players:
            self.receiver = seat

    def pass_on(self) -> None:
        """Of those who picked up, the first from the masher flips next. If nobody did, the next seat does."""
        self.pass_to(self.seat_after(self.turn) if self.receiver == NO_SEAT else self.receiver)

    def pass_to(self, seat: int) -> None:
        self.phase = FLIPPING
        self.receiver = NO_SEAT
        # Only a position can leave a hand empty that didn't just flip.
        if not (self.turns and self.wins(self.turn)) and not self.wins(seat):
            self.begin_turn(seat)

    # MM11: winning.

    def wins(self, seat: int) -> bool:
        """Ends the game if this seat's hand is empty."""
        if not self.held(seat):
            self.finish([seat], "a hand was emptied")
        return self.over

    def held(self, seat: int) -> int:
        return len(self.zones[FIRST_HAND + seat])

    def score(self, seat: int) -> int:
        """Each card still held counts against its holder."""
        return -self.held(seat)

    def features(self, seat: int) -> list[int]:
        players, match = self.game.players, self.match()
        return [
            int(self.phase == WINDOW),
            self.to_give,
            *[int(match & trait != 0) for trait in (COLOUR, BACKGROUND, MONSTER)],
            *[int(stack == self.last) for stack in range(STACKS)],
            *[len(self.zones[stack]) for stack in range(STACKS)],
            *[self.held((seat + ahead) % players) for ahead in range(players)],
        ]

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """Only the stacks' top cards show. What was covered or picked up is left to the player's memory."""
        view = super().view(seat)
        for number, zone in enumerate(self.game.zones):
            shown = view["zones"][zone.key]
            top = shown["cards"][:1]
            shown["cards"] = top if number < STACKS else [{"id": card["id"], "depth": 0} for card in top]
        return view
