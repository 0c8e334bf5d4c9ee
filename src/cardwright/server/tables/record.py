"""All that is kept about a table besides its moves: the game, the seed, and who sits where."""

from __future__ import annotations

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cardwright.engine.errors import CardwrightError
from cardwright.engine.options import OptionValue
from cardwright.records.changes import Json

SEED_BITS = 96
LONGEST_NAME = 60
# No letters or digits that are easily misread.
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 6
BOT_NAMES = ("Bolt", "Gizmo", "Pixel", "Sprocket", "Widget", "Rivet", "Dynamo", "Ratchet")
RANDOM_DECK = "A random deck"
# These would reorder the sentence around a name.
DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

# A ready-made deck's name, card names, or None for a random one.
Deck = str | list[str] | None
# What a table was laid for, if not for an ordinary game.
Occasion = Literal["", "lesson", "ladder", "trial"]


def new_seed() -> str:
    return str(secrets.randbits(SEED_BITS))


@dataclass(frozen=True)
class Seat:
    """A person, who has a key, or a bot, which has a level."""

    name: str
    key: str = ""
    bot: str = ""
    deck: Deck = None
    # What its player calls a deck that is given as cards.
    deck_name: str = ""
    # Why a bot holds a person's seat: they asked for it, or the others did while they were absent.
    stand_in: Literal["", "asked", "absent"] = ""
    resigned: bool = False
    # The number of the last event before the resignation, which gives it a place in the log.
    resigned_after: int | None = None
    # The seat is kept for a player of the last game, who has yet to come to the rematch.
    awaited: bool = False
    # The id of the player whose seat it is, and of one who seated them at their own device. Either may sit in it.
    player: str = ""
    keeper: str = ""

    @property
    def holders(self) -> set[str]:
        return {self.player, self.keeper} - {""}


@dataclass(frozen=True)
class SeatRequest:
    """Someone says that a seat is theirs. It is never stored: after a restart, they ask again."""

    id: str
    seat: int
    old_key: str
    # What the seat's key and player become if it is allowed.
    key: str
    player: str


@dataclass(frozen=True, kw_only=True)
class TableRecord:
    id: str = field(default_factory=lambda: secrets.token_hex(16))
    code: str | None = None
    game: str
    revision: int
    options: dict[str, OptionValue]
    card_set: str
    seed: str = field(default_factory=new_seed)
    seats: tuple[Seat | None, ...]
    # The seat of the person who may send others away from the lobby.
    host: int | None = None
    halted: Literal["", "stopped", "read-only"] = ""
    why: str = ""
    verdict: Json = field(default_factory=dict)
    rematch: str | None = None
    rematch_by: int | None = None
    # The table that this one is the rematch of.
    follows: str | None = None
    # The seconds that a person has for each move, if they are limited, and the seat that has paused the timer.
    timer: int = 0
    paused_by: int | None = None
    occasion: Occasion = ""
    # The id of the project whose card is tried here, or with no occasion, which is playtested.
    project: str = ""
    # The referee's settings, such as head starts.
    notes: Json = field(default_factory=dict)

    @classmethod
    def from_json(cls, stored: Json) -> TableRecord:
        return cls(**{**stored, "seats": tuple(seat and Seat(**seat) for seat in stored["seats"])}).hosted()

    @property
    def ready(self) -> bool:
        return all(seat and not seat.awaited for seat in self.seats)

    @property
    def is_playtest(self) -> bool:
        return bool(self.project) and not self.occasion

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat and not seat.bot]

    @property
    def resigned(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat and seat.resigned]

    @property
    def names(self) -> list[str]:
        return [seat.name if seat else "" for seat in self.seats]

    @property
    def decks(self) -> list[Deck] | None:
        decks = [seat.deck if seat else None for seat in self.seats]
        return decks if any(deck is not None for deck in decks) else None

    def taken(self, number: int) -> Seat:
        seat = self.seats[number]
        assert seat is not None
        return seat

    def seating(self, number: int, seat: Seat | None) -> TableRecord:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :])).hosted()

    def hosted(self) -> TableRecord:
        """The first person to sit is the host, and when they leave, the next one round."""
        return self if self.host in self.people else replace(self, host=next(iter(self.people), None))

    def changing(self, number: int, **changes: Any) -> TableRecord:
        return self.seating(number, replace(self.taken(number), **changes))

    def seating_bot(self, number: int, level: str, deck: Deck = None, deck_name: str = "") -> TableRecord:
        name = unlike(BOT_NAMES[(len(self.seats) - 1 - number) % len(BOT_NAMES)], self.names)
        return self.seating(number, Seat(name, bot=level, deck=deck, deck_name=deck_name))


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def read_code(typed: str) -> str:
    return "".join(filter(CODE_LETTERS.__contains__, typed.upper()))


def key_for(token: str) -> str:
    """Only this is stored, so a copy of the database seats nobody."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def read_name(given: str) -> str:
    name = tidied(given)
    if not 0 < len(name) <= LONGEST_NAME:
        raise CardwrightError(f"Give a name of 1 to {LONGEST_NAME} characters.")
    return name


def tidied(text: str) -> str:
    return " ".join("".join(letter for letter in text if letter.isspace() or is_harmless(letter)).split())


def is_harmless(letter: str) -> bool:
    return unicodedata.category(letter) not in ("Cc", "Cs") and unicodedata.bidirectional(letter) not in DIRECTION_MARKS


def unlike(name: str, others: Iterable[str]) -> str:
    """The name, numbered if need be, so that the log never means two people by one word."""
    taken = {other.casefold() for other in others}
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name} {number}"
    return candidate
