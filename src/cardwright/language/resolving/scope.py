"""What an ability has said so far."""

from __future__ import annotations

from abc import ABC, abstractmethod

from cardwright.effects.program import (
    Act,
    Amount,
    Condition,
    Selector,
    Statement,
    Who,
)
from cardwright.language.resolving.pronouns import Pronouns
from cardwright.language.vocabulary import CardType, Vocabulary


class Scope(ABC):
    def __init__(self, words: Vocabulary, card: CardType, dead: list[str]) -> None:
        self.words = words
        self.card = card
        # Why some of the text could never do anything.
        self.dead = dead
        self.pronouns = Pronouns(words, card, dead)
        self.actor = Who()
        self.they: Who | None = None
        self.counted: Act | None = None
        self.has_amount = self.has_rolled = self.has_acted = self.has_word = False
        self.is_of_a_loss = self.is_in_an_act = False
        # Whether it answers its own card's leaving play.
        self.is_gone = False
        self.unsure = 0
        self.counted_cards: Selector | None = None
        # Whether the last condition found that there are some.
        self.has_found = False
        # The hidden places that have been shown to everyone; and choices of a player that the present act needs first.
        self.shown = 0
        self.first: list[Statement] = []

    # Players and cards may be described by these, which in turn speak of players and cards.

    @abstractmethod
    def amount(self, amount: Amount) -> Amount: ...

    @abstractmethod
    def condition(self, condition: Condition) -> Condition: ...
