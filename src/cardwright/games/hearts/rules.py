"""The rules of Hearts, one deal, as OpenSpiel plays it by default."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, Card, Zone, only

RANKS: Final = "23456789TJQKA"
SUITS: Final = ("clubs", "diamonds", "spades", "hearts")
SPADES: Final = 2
HEARTS: Final = 3

# A face is 13 × its suit + its rank.
TWO_OF_CLUBS: Final = 0
QUEEN_OF_SPADES: Final = 36
FACES: Final = list(range(52))
SUIT: Final[list[int]] = [face // 13 for face in range(52)]
PENALTY: Final[list[int]] = [13 if face == QUEEN_OF_SPADES else int(face >= 39) for face in range(52)]
ALL_POINTS: Final = 26

# Sorts: a bit for each suit, and one for the queen of spades alone.
THE_QUEEN: Final = 16
SORT: Final[list[int]] = [THE_QUEEN if face == QUEEN_OF_SPADES else 1 << SUIT[face] for face in range(52)]
OF_SUIT: Final[list[int]] = [1, 2, 4 | THE_QUEEN, 8]
HARMLESS: Final = 1 | 2 | 4

# Zones. All but the last add a seat.
HAND: Final = 0
PASSING: Final = 4
TAKEN: Final = 8
TRICK: Final = 12

# A move is the face to play, or this plus the face to pass.
PASS: Final = 52

DIRECTIONS: Final = ("nowhere", "left", "across", "right")


def deck() -> list[Face]:
    return [Face({"name": rank + suit[0].upper(), "rank": rank, "suit": suit}) for suit in SUITS for rank in RANKS]


@mypyc_attr(serializable=True)
class Hearts(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.sorts = SORT
        for name in ("hand", "passing"):
            for seat in range(4):
                self.add_zone(Zone(name, owner=seat, seen_by=only(seat)))
        for seat in range(4):
            self.add_zone(Zone("taken", owner=seat, seen_by=EVERYONE, pile=True))
        self.add_zone(Zone("trick", seen_by=EVERYONE, slots=4))
        self.move_count = PASS + 52
        self.feature_names = [
            "cards are being passed",
            "seats to the left that cards pass",
            "cards in this trick",
            "hearts are broken",
            *[f"points of the seat {ahead} after mine" for ahead in range(4)],
        ]

    def new_state(self, seed: int) -> HeartsState:
        return HeartsState(self, seed)


@mypyc_attr(serializable=True)
class HeartsState(State):
    def __init__(self, game: Hearts, seed: int) -> None:
        super().__init__(game, seed)
        self.direction = 0
        self.passing = False
        self.cards_played = 0
        self.hearts_broken = False
        # The trick so far: who led, the face that is winning it, whose that is, and its points.
        self.leader = 0
        self.best = 0
        self.taker = 0
        self.at_stake = 0
        self.points = [0, 0, 0, 0]
        # One bit for each face that has been played.
        self.gone = 0

    def copy_to(self, twin: State) -> None:
        assert isinstance(twin, HeartsState)
        twin.direction = self.direction
        twin.passing = self.passing
        twin.cards_played = self.cards_played
        twin.hearts_broken = self.hearts_broken
        twin.leader = self.leader
        twin.best = self.best
        twin.taker = self.taker
        twin.at_stake = self.at_stake
        twin.points = self.points.copy()
        twin.gone = self.gone

    def moves(self, seat: int) -> list[int]:
        hand, faces = self.zones[HAND + seat], self.face
        if self.passing:
            return [PASS + faces[card] for card in hand]
        moves = self.leads(hand) if self.is_leading() else self.follows(hand)
        return moves or [faces[card] for card in hand]

    def play(self, seat: int, move: int) -> None:
        if self.passing:
            self.set_aside(seat, move - PASS)
        else:
            self.play_to_trick(seat, move)

    # H1: the deal.

    def deal(self, decks: list[list[int] | None]) -> None:
        faces = FACES.copy()
        self.rng.shuffle(faces)
        self.deal_hands([faces[13 * seat : 13 * seat + 13] for seat in range(4)], self.roll(4))

    def deal_hands(self, hands: list[list[int]], direction: int) -> None:
        for seat, faces in enumerate(hands):
            self.add_cards(HAND + seat, faces)
        self.open_passing(direction)

    # H2: passing.

    def open_passing(self, direction: int) -> None:
        self.direction = direction
        if direction:
            self.tell("deal", "The cards were dealt, to be passed {word}.", word=DIRECTIONS[direction])
            self.passing = True
            self.to_act = (0, 1, 2, 3)
        else:
            self.tell("deal", "The cards were dealt, with no passing.")
            self.open_play()

    def set_aside(self, seat: int, face: int) -> None:
        """Everyone picks three cards, and only then do they change hands."""
        self.take_face(HAND + seat, face, PASSING + seat)
        if len(self.zones[PASSING + seat]) < 3:
            return
        self.tell("pass", "{seat} passed three cards to {to}.", seat, to=(seat + self.direction) % 4)
        self.to_act = tuple([other for other in self.to_act if other != seat])
        if not self.to_act:
            for giver in range(4):
                self.move_all(PASSING + giver, HAND + (giver + self.direction) % 4)
            self.passing = False
            self.open_play()

    def received(self, seat: int) -> list[Card]:
        """The cards in a hand that were dealt to another. Cards are numbered as they are dealt."""
        return [card for card in self.zones[HAND + seat] if card // 13 != seat]

    # H3: who starts.

    def open_play(self) -> None:
        """The two of clubs leads, which shows who holds it."""
        for seat in range(4):
            card = self.find(HAND + seat, TWO_OF_CLUBS)
            if card != NO_CARD:
                self.reveal(card)
                self.begin_turn(seat)
                return

    # H4: leading.

    def leads(self, hand: list[Card]) -> list[int]:
        """Empty if anything may be led."""
        if self.cards_played == 0:
            return [TWO_OF_CLUBS]
        return self.holding(hand, 0, 52 if self.hearts_broken else 13 * HEARTS)

    # H5: following.

    def follows(self, hand: list[Card]) -> list[int]:
        """Empty if anything may be played."""
        faces, lowest = self.face, 13 * SUIT[self.best]
        moves = self.holding(hand, lowest, lowest + 13)
        if not moves and self.cards_played < 4:
            return [faces[card] for card in hand if not PENALTY[faces[card]]]
        return moves

    def holding(self, hand: list[Card], start: i64, stop: i64) -> list[int]:
        """The faces in a hand from `start` up to `stop`."""
        faces = self.face
        found: list[int] = []
        for card in hand:
            face: i64 = faces[card]
            # Both differences are non-negative just when their OR is: one branch to mispredict, not two.
            if (face - start) | (stop - 1 - face) >= 0:
                found.append(face)
        return found

    def is_leading(self) -> bool:
        return self.cards_played & 3 == 0

    # H6: a trick.

    def play_to_trick(self, seat: int, face: int) -> None:
        leading = self.is_leading()
        if leading:
            # A trick stays on the table until the next lead, so that everyone sees its last card.
            self.move_all(TRICK, TAKEN + self.taker)
            self.leader = seat
        card = self.take_face(HAND + seat, face, TRICK)
        self.tell("play", "{seat} played {card}.", seat, card)
        follows = not leading and SUIT[face] == SUIT[self.best]
        if not follows:
            self.note_what_is_lacking(seat, face)
        if leading or (follows and face > self.best):
            self.best, self.taker = face, seat
        self.at_stake += PENALTY[face]
        self.hearts_broken |= self.at_stake > 0
        self.gone |= 1 << face
        self.cards_played += 1
        if self.is_leading():
            self.award_trick()
        else:
            self.begin_turn(self.seat_after(seat))

    def note_what_is_lacking(self, seat: int, face: int) -> None:
        """A card that is allowed only as a last resort shows what the hand doesn't hold."""
        if self.is_leading():
            if SUIT[face] == HEARTS and not self.hearts_broken:
                self.rule_out(self.zones[HAND + seat], HARMLESS | THE_QUEEN)
        else:
            only_points = self.cards_played < 4 and PENALTY[face] > 0
            self.rule_out(self.zones[HAND + seat], HARMLESS if only_points else OF_SUIT[SUIT[self.best]])

    def award_trick(self) -> None:
        self.points[self.taker] += self.at_stake
        took = "{seat} took the trick, worth {amount}." if self.at_stake else "{seat} took the trick."
        self.tell("trick", took, self.taker, amount=self.at_stake)
        self.at_stake = 0
        if self.cards_played < 52:
            self.begin_turn(self.taker)
        else:
            self.end_deal()

    # H7: the end.

    def end_deal(self) -> None:
        moon = ALL_POINTS in self.points
        if moon:
            self.points = [ALL_POINTS - points for points in self.points]
        fewest = min(self.points)
        winners = [seat for seat in range(4) if self.points[seat] == fewest]
        self.finish(winners, "the moon was shot" if moon else "the fewest points won")

    def mid_move(self) -> bool:
        return self.passing

    def score(self, seat: int) -> int:
        return self.points[seat]

    def payoff(self, seat: int) -> float:
        return 1.0 - 2.0 * self.points[seat] / ALL_POINTS

    def features(self, seat: int) -> list[int]:
        points = [self.points[(seat + ahead) % 4] for ahead in range(4)]
        return [int(self.passing), self.direction, self.cards_played % 4, int(self.hearts_broken), *points]
