"""The rules of Hearts, one deal, as OpenSpiel plays it by default."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, Zone, only

RANKS: Final = "23456789TJQKA"
SUITS: Final = ("clubs", "diamonds", "spades", "hearts")
CLUBS: Final = 0
DIAMONDS: Final = 1
SPADES: Final = 2
HEARTS: Final = 3

# A face is 13 × its suit + its rank.
TWO_OF_CLUBS: Final = 0
QUEEN_OF_SPADES: Final = 36
SUIT: Final[list[int]] = [face // 13 for face in range(52)]
PENALTY: Final[list[int]] = [13 if face == QUEEN_OF_SPADES else int(face >= 39) for face in range(52)]
ALL_POINTS: Final = 26

# Sorts: a bit for each suit, and one for the queen of spades alone.
THE_QUEEN: Final = 16
OF_SUIT: Final[list[int]] = [1, 2, 4 | THE_QUEEN, 8]
HARMLESS: Final = 1 | 2 | 4

# Zones. Each adds a seat.
HAND: Final = 0
PASSING: Final = 4
PLAYED: Final = 8
TRICKS: Final = 12

# Moves. Each adds a face.
PLAY: Final = 0
PASS: Final = 52

DIRECTIONS: Final = ("nowhere", "left", "across", "right")


def deck() -> list[Face]:
    return [Face({"name": rank + suit[0].upper(), "rank": rank, "suit": suit}) for suit in SUITS for rank in RANKS]


@mypyc_attr(serializable=True)
class Hearts(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.sorts = [THE_QUEEN if face == QUEEN_OF_SPADES else 1 << SUIT[face] for face in range(52)]
        for name in ("hand", "passing"):
            for seat in range(4):
                self.add_zone(Zone(name, owner=seat, seen_by=only(seat)))
        for name in ("played", "tricks"):
            for seat in range(4):
                self.add_zone(Zone(name, owner=seat, seen_by=EVERYONE, pile=name == "tricks"))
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
        # The trick so far: the face that is winning it, whose that is, and its points.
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
        twin.best = self.best
        twin.taker = self.taker
        twin.at_stake = self.at_stake
        twin.points = self.points.copy()
        twin.gone = self.gone

    def deal(self, decks: list[list[int] | None]) -> None:
        faces = list(range(52))
        self.rng.shuffle(faces)
        self.deal_hands([faces[13 * seat : 13 * seat + 13] for seat in range(4)], self.roll(4))

    def deal_hands(self, hands: list[list[int]], direction: int) -> None:
        for seat, faces in enumerate(hands):
            self.add_cards(HAND + seat, faces)
        self.direction = direction
        if direction:
            self.tell("deal", "The cards were dealt, to be passed {word}.", word=DIRECTIONS[direction])
            self.passing = True
            self.to_act = (0, 1, 2, 3)
        else:
            self.tell("deal", "The cards were dealt, with no passing.")
            self.open_play()

    def open_play(self) -> None:
        """The two of clubs leads, which shows who holds it."""
        for seat in range(4):
            card = self.find(HAND + seat, TWO_OF_CLUBS)
            if card != NO_CARD:
                self.reveal(card)
                self.begin_turn(seat)
                return

    def moves(self, seat: int) -> list[int]:
        if self.passing:
            return [PASS + self.face[card] for card in self.zones[HAND + seat]]
        if self.cards_played == 0:
            return [PLAY + TWO_OF_CLUBS]
        if self.is_leading():
            moves = [] if self.hearts_broken else self.holding(seat, HARMLESS | THE_QUEEN)
        else:
            moves = self.holding(seat, OF_SUIT[SUIT[self.best]])
            if not moves and self.cards_played < 4:
                moves = self.holding(seat, HARMLESS)
        return moves or [PLAY + self.face[card] for card in self.zones[HAND + seat]]

    def holding(self, seat: int, sorts: int) -> list[int]:
        faces: list[int] = []
        for card in self.zones[HAND + seat]:
            face = self.face[card]
            if self.game.sorts[face] & sorts:
                faces.append(face)
        return faces

    def is_leading(self) -> bool:
        return self.cards_played & 3 == 0

    def play(self, seat: int, move: int) -> None:
        if self.passing:
            self.set_aside(seat, move - PASS)
        else:
            self.play_to_trick(seat, move - PLAY)

    def set_aside(self, seat: int, face: int) -> None:
        """Everyone picks three cards, and only then do they change hands."""
        self.move(self.find(HAND + seat, face), PASSING + seat)
        if len(self.zones[PASSING + seat]) < 3:
            return
        self.tell("pass", "{seat} passed three cards to {to}.", seat, to=(seat + self.direction) % 4)
        self.to_act = tuple([other for other in self.to_act if other != seat])
        if not self.to_act:
            for giver in range(4):
                self.move_all(PASSING + giver, HAND + (giver + self.direction) % 4)
            self.passing = False
            self.open_play()

    def play_to_trick(self, seat: int, face: int) -> None:
        leading = self.is_leading()
        if leading:
            self.gather_trick()
        card = self.find(HAND + seat, face)
        self.move(card, PLAYED + seat)
        self.tell("play", "{seat} played {card}.", seat, card)
        self.note_what_is_lacking(seat, face)
        if leading or (SUIT[face] == SUIT[self.best] and face > self.best):
            self.best, self.taker = face, seat
        if PENALTY[face]:
            self.at_stake += PENALTY[face]
            self.hearts_broken = True
        self.gone |= 1 << face
        self.cards_played += 1
        if self.is_leading():
            self.award_trick()
        else:
            self.begin_turn(self.seat_after(seat))

    def note_what_is_lacking(self, seat: int, face: int) -> None:
        """A card that is allowed only as a last resort shows what the hand doesn't hold."""
        hand = self.zones[HAND + seat]
        if self.is_leading():
            if SUIT[face] == HEARTS and not self.hearts_broken:
                self.rule_out(hand, HARMLESS | THE_QUEEN)
        elif SUIT[face] != SUIT[self.best]:
            only_points = self.cards_played < 4 and PENALTY[face] > 0
            self.rule_out(hand, HARMLESS if only_points else OF_SUIT[SUIT[self.best]])

    def award_trick(self) -> None:
        self.points[self.taker] += self.at_stake
        took = "{seat} took the trick, worth {amount}." if self.at_stake else "{seat} took the trick."
        self.tell("trick", took, self.taker, amount=self.at_stake)
        self.at_stake = 0
        if self.cards_played < 52:
            self.begin_turn(self.taker)
        else:
            self.end_deal()

    def gather_trick(self) -> None:
        """A trick stays on the table until the next lead, so that everyone sees its last card."""
        for seat in range(4):
            self.take_top(PLAYED + seat, TRICKS + self.taker)

    def end_deal(self) -> None:
        moon = ALL_POINTS in self.points
        if moon:
            self.points = [ALL_POINTS - points for points in self.points]
        fewest = min(self.points)
        winners = [seat for seat in range(4) if self.points[seat] == fewest]
        self.finish(winners, "the moon was shot" if moon else "the fewest points won")

    def score(self, seat: int) -> int:
        return self.points[seat]

    def payoff(self, seat: int) -> float:
        return 1.0 - 2.0 * self.points[seat] / ALL_POINTS

    def features(self, seat: int) -> list[int]:
        points = [self.points[(seat + ahead) % 4] for ahead in range(4)]
        return [int(self.passing), self.direction, self.cards_played % 4, int(self.hearts_broken), *points]
