"""A game in progress: who must act, what they may do, and how it ended."""

from __future__ import annotations

from copy import deepcopy
from operator import index
from typing import Any, Final, SupportsIndex, final

from mypy_extensions import mypyc_attr

from cardwright.engine.components import Components
from cardwright.engine.determinize import hide_from, resample
from cardwright.engine.errors import IllegalMove
from cardwright.engine.pickling import fields_of, from_fields
from cardwright.engine.rng import seeded
from cardwright.engine.tabletop import NO_FACES, Tabletop
from cardwright.engine.views import build_view
from cardwright.engine.zones import NO_SEAT, SPECTATOR, Card

MAX_PLAYERS: Final = 16
ALONE: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(MAX_PLAYERS)]
NO_MOVES: Final[list[int]] = []


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class State(Tabletop):
    """A game's rules subclass this, and supply `deal`, `moves` and `play`."""

    def __init__(self, game: Components, seed: int) -> None:
        super().__init__(game, seed)
        self.to_act: tuple[int, ...] = ()
        self.turn = 0
        self.turns = 0
        self.over = False
        self.unfinished = False
        self.winners: tuple[int, ...] = ()
        self.ending = ""
        # The last list of moves made, so that checking a move doesn't make it again.
        self.listed = NO_MOVES
        self.listed_for = NO_SEAT

    # The public interface.

    def legal(self, seat: SupportsIndex) -> list[int]:
        """The moves that `seat` may make now; none unless it is in `to_act`."""
        return self.open_to(self.read_seat(seat)).copy()

    def apply(self, seat: SupportsIndex, move: SupportsIndex) -> None:
        """Make a move. Raises IllegalMove, saying why, and then changes nothing."""
        actor, number = self.read_seat(seat), whole_number(move, "move")
        if number not in self.open_to(actor):
            raise IllegalMove(self.game.narrator.refusal(self, actor, number))
        self.act(actor, number)

    def say(self, seat: SupportsIndex, move: SupportsIndex) -> str:
        """A move in notation."""
        return self.game.narrator.say(self, self.read_seat(seat), whole_number(move, "move"))

    def parse(self, seat: SupportsIndex, text: str) -> int:
        """The legal move that `text` names. Raises IllegalMove, saying why, if there is none."""
        return self.game.narrator.parse(self, self.read_seat(seat), text)

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """All that `seat` knows, ready for JSON. None is a spectator."""
        return build_view(self, SPECTATOR if seat is None else self.read_seat(seat))

    def clone(self) -> State:
        """An independent copy, which reports no events."""
        twin = self.at_the_same_table()
        self.unshared_face = NO_FACES
        twin.zones = [cards.copy() for cards in self.zones]
        twin.where = self.where.copy()
        twin.known = self.known.copy()
        # With no sorts it is all zeros, for good.
        if self.game.sorts:
            twin.ruled_out = self.ruled_out.copy()
        self.copy_to(twin)
        return twin

    def determinize(self, seat: SupportsIndex, seed: SupportsIndex) -> State:
        """A copy in which all that `seat` doesn't know is dealt anew, whatever it really is."""
        world = self.clone()
        world.rng = seeded(index(seed))
        world.listed, world.listed_for = NO_MOVES, NO_SEAT
        resample(world, self.read_seat(seat), world.imagine)
        return world

    @property
    def scores(self) -> tuple[int, ...]:
        """The game's own points, a seat."""
        return tuple([self.score(seat) for seat in range(self.game.players)])

    @property
    def returns(self) -> tuple[float, ...]:
        """From -1 to 1 a seat; 0 until the game is over, and if it is unfinished."""
        settled = self.over and not self.unfinished
        return tuple([self.payoff(seat) if settled else 0.0 for seat in range(self.game.players)])

    # What a game supplies.

    def deal(self, decks: list[list[int] | None]) -> None:
        """Set the table, and run on to the first decision."""
        raise NotImplementedError

    def moves(self, seat: int) -> list[int]:
        """The moves open to a seat that is in `to_act`: at least one, and none twice."""
        raise NotImplementedError

    def play(self, seat: int, move: int) -> None:
        """Carry out a legal move, and run on to the next decision."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        return int(seat in self.winners)

    def payoff(self, seat: int) -> float:
        """What a finished game was worth to `seat`."""
        if seat in self.winners:
            return 1.0
        return -1.0 if self.winners or self.game.cooperative else 0.0

    def racing(self) -> bool:
        """Whether the seats in `to_act` are racing, so that their moves apply in order of reaction time."""
        return False

    def mid_move(self) -> bool:
        """Whether the decision now waiting only carries on an earlier one, as paying carries on a purchase."""
        return False

    def brought(self, seat: int) -> list[Card]:
        """Where players bring decks, the cards of this seat's, so that a rematch can keep a random one."""
        return []

    def features(self, seat: int) -> list[int]:
        """The numbers that `Game.feature_names` names: what a learner can't tell from where cards lie."""
        return []

    def imagine(self, zone: int, cards: list[Card]) -> list[int]:
        """Make up faces, with `self.rng`, for the unknown `cards` of the private pool that holds `zone`."""
        raise NotImplementedError

    def copy_to(self, twin: State) -> None:
        """Copy the game's own fields. Compiled games have no `__dict__`, and list theirs."""
        own: dict[str, Any] = getattr(self, "__dict__", {})
        for name, value in own.items():
            if not hasattr(twin, name):
                setattr(twin, name, deepcopy(value))

    # What a game calls.

    def ask(self, seat: int) -> None:
        self.to_act = ALONE[seat]

    def begin_turn(self, seat: int) -> bool:
        """Give `seat` the turn. False if that was one too many, and the game is over unfinished."""
        if self.turns >= self.game.max_turns:
            self.abandon()
            return False
        self.turns += 1
        self.turn = seat
        self.ask(seat)
        return True

    def seat_after(self, seat: int) -> int:
        return seat + 1 if seat + 1 < self.game.players else 0

    def finish(self, winners: list[int], ending: str) -> None:
        """End the game. `ending` says how in a few fixed words, which reports count by."""
        self.over = True
        self.to_act = ()
        self.winners = tuple(winners)
        self.ending = ending
        self.tell("over", "The game ended: {word}.", word=ending)

    def abandon(self) -> None:
        self.unfinished = True
        self.finish([], "unfinished")

    # What bots and drivers call, with numbers that are already checked.

    @final
    def open_to(self, seat: int) -> list[int]:
        """The legal moves, in a list that must not be changed."""
        if self.listed_for != seat:
            if not self.must_act(seat):
                return NO_MOVES
            self.listed = self.moves(seat)
            self.listed_for = seat
        return self.listed

    @final
    def must_act(self, seat: int) -> bool:
        return self.to_act is ALONE[seat] or seat in self.to_act

    @final
    def act(self, seat: int, move: int) -> None:
        self.listed, self.listed_for = NO_MOVES, NO_SEAT
        self.play(seat, move)

    def blinded(self, seat: int) -> State:
        """A copy with no secrets in it: each face that `seat` doesn't know is HIDDEN."""
        twin = self.clone()
        twin.keep_from(seat)
        return twin

    def glance(self, seat: int) -> State:
        """As `blinded`, and much quicker, for a reader that moves no card and is done before the next move."""
        twin = self.at_the_same_table()
        self.copy_to(twin)
        twin.keep_from(seat)
        return twin

    def is_a_glance_at(self, state: State) -> bool:
        """For `copy_to`, which then needn't copy what a reader leaves alone."""
        return self.zones is state.zones

    def keep_from(self, seat: int) -> None:
        self.rng.a = self.rng.b = self.rng.c = self.rng.counter = 0
        if self.listed_for != seat:
            self.listed, self.listed_for = NO_MOVES, NO_SEAT
        hide_from(self, seat)

    def at_the_same_table(self) -> State:
        """The start of a copy: the engine's own fields, with the lists of cards still shared."""
        kind: Any = type(self)
        twin: State = kind.__new__(kind)
        twin.game, twin.rng, twin.events = self.game, self.rng.copy(), None
        twin.zones, twin.where, twin.face = self.zones, self.where, self.face
        twin.known, twin.ruled_out, twin.unshared_face = self.known, self.ruled_out, NO_FACES
        twin.to_act, twin.turn, twin.turns = self.to_act, self.turn, self.turns
        twin.over, twin.unfinished, twin.winners, twin.ending = self.over, self.unfinished, self.winners, self.ending
        twin.listed, twin.listed_for = self.listed, self.listed_for
        return twin

    @final
    def read_seat(self, seat: SupportsIndex) -> int:
        number = whole_number(seat, "seat")
        if not 0 <= number < self.game.players:
            raise self.no_such_seat(number)
        return number

    @final
    def no_such_seat(self, seat: int) -> IllegalMove:
        return IllegalMove(f"There is no seat {seat}. Seats go from 0 to {self.game.players - 1}.")

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return from_fields, (type(self), {**fields_of(self), "events": None})


def whole_number(given: object, what: str) -> int:
    """An int from an int or a NumPy integer."""
    return given if isinstance(given, int) else from_index(given, what)


def from_index(given: object, what: str) -> int:
    if isinstance(given, SupportsIndex):
        return index(given)
    raise IllegalMove(f"A {what} is a whole number, not {given!r}.")
