"""What is counted at a rulebook's table: its rounds, the players who are in, and its numbers with their limits."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.program import (
    CANT_DRAW,
    CANT_GAIN,
    NUMBER_FALLS,
    NUMBER_RISES,
)
from cardwright.effects.state import ON_LOSSES, EffectState
from cardwright.engine.tenses import counted
from cardwright.engine.zones import NO_CARD, Card
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.rules import (
    COUNT,
    ROLE,
    SHARED,
    WORD,
)

ON_PLAYERS: Final = ON_LOSSES | 1 << CANT_GAIN | 1 << CANT_DRAW
SET_BY_THEM: Final = "{seat} set {word} to {amount}."
SET_FOR_THEM: Final = "For {seat}, the {word} became {amount}."


@mypyc_attr(serializable=True)
class Counters(EffectState):
    def __init__(self, game: Board, seed: int) -> None:
        super().__init__(game, seed)
        self.board = game
        self.rules = game.rules
        # A count of changes to the table, by which a loop sees that it has stalled.
        self.changes = 0
        self.faces = game.tables[0]
        self.round = 0
        # A bit for each seat that is sitting out.
        self.resting = 0

    def is_in(self, seat: i64) -> bool:
        away: i64 = self.out | self.resting
        return away >> seat & 1 == 0

    def players_in(self) -> int:
        away = self.out | self.resting
        return self.board.players - away.bit_count() if away else self.board.players

    def tallies(self) -> list[int]:
        """Each seat's score if the game ended now. A hidden card counts by its true face, unless that is blinded."""
        raise NotImplementedError

    def slot(self, key: i64, seat: i64) -> i64:
        players: i64 = self.board.players
        return self.board.slots[key * players + seat]

    def number(self, key: int, seat: int) -> int:
        return self.numbers[self.slot(key, seat)]

    def set_number(self, key: int, seat: int, number: int) -> None:
        self.keep(key, self.slot(key, seat), number)

    def keep(self, key: i64, slot: i64, number: int) -> None:
        kept = self.rules.numbers[key]
        number = kept.low if number < kept.low else kept.high if number > kept.high else number
        if self.numbers[slot] != number:
            self.numbers[slot] = number
            self.changes += 1
            if key == self.rules.trump:
                self.follow_the_trump()

    def follow_the_trump(self) -> None:
        """The trump has changed."""

    def is_watched(self, event: i64) -> bool:
        """Whether a card could have a say in such an event."""
        return (self.awaited | self.replacing) >> 3 * event & 7 != 0 or self.modified & ON_PLAYERS != 0

    def gain(self, key: int, seat: int, amount: int, source: Card) -> int:
        if self.is_watched(NUMBER_RISES):
            return super().gain(key, seat, amount, source)
        return self.shift(key, seat, max(0, amount), source)

    def lose(self, key: int, seat: int, amount: int, source: Card, situation: int = 0) -> int:
        if self.is_watched(NUMBER_FALLS):
            return super().lose(key, seat, amount, source, situation)
        return -self.shift(key, seat, -max(0, amount), source)

    def change(self, key: int, seat: int, change: int, source: Card) -> None:
        if change >= 0:
            self.gain(key, seat, change, source)
        else:
            self.lose(key, seat, -change, source)

    def become(self, key: int, seat: int, number: int, source: Card) -> None:
        change, kept = number - self.number(key, seat), self.rules.numbers[key]
        if kept.kind == COUNT and self.is_watched(NUMBER_RISES if change > 0 else NUMBER_FALLS):
            self.change(key, seat, change, source)
        elif kept.kind != COUNT or kept.owner == SHARED:
            self.shift(key, seat, change, source)
        elif change:
            self.set_number(key, seat, number)
            # Clearing each player's number is only tidying up.
            if number or source != NO_CARD:
                template = SET_BY_THEM if seat == self.turn else SET_FOR_THEM
                self.tell("number", template, seat, amount=self.number(key, seat), word=kept.name)

    def shift(self, key: int, seat: int, change: int, source: Card) -> int:
        """Change a number when no card could have a say in it."""
        slot = self.slot(key, seat)
        before = self.numbers[slot]
        self.keep(key, slot, before + change)
        if self.events is not None and self.number(key, seat) != before:
            self.tell_change(key, seat, self.number(key, seat) - before, source)
        return change

    def tell_change(self, key: int, seat: int, change: int, source: Card) -> None:
        number, now = self.rules.numbers[key], self.number(key, seat)
        if number.kind == WORD:
            word = self.rules.words.get(number.stat, {}).get(now, str(now or "none"))
            start = "The" if number.owner == SHARED else "For {seat}, the"
            self.tell("number", f"{start} {number.name} became {{word}}.", seat, word=word)
        elif number.owner == SHARED and number.kind != ROLE:
            template = "The {word} rose to {amount}." if change > 0 else "The {word} fell to {amount}."
            self.tell("number", template, seat, amount=now, word=number.name)
        else:
            template = "{seat} gained {amount} {word}." if change > 0 else "{seat} lost {amount} {word}."
            self.tell("number", template, seat, amount=abs(change), word=counted(number.name, abs(change)))
