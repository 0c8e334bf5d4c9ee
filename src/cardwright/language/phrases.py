"""The meaning of a sentence's parts: its selectors, amounts and conditions."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from lark import Token, Tree

from cardwright.effects import program
from cardwright.effects.program import UNBOUNDED, UNSET, Amount, Condition, Selector
from cardwright.language.grammar import Grammar
from cardwright.language.tokens import TextError
from cardwright.language.vocabulary import Term

Node = Tree[Token]

PLAYERS = {
    "you": program.YOU,
    "opponent": program.NEXT_PLAYER,
    "next_player": program.NEXT_PLAYER,
    "each_player": program.EACH_PLAYER,
    "each_other_player": program.EACH_OTHER_PLAYER,
}
COUNTED = {"chosen": program.CHOSEN, "up_to": program.UP_TO, "at_random": program.AT_RANDOM}


@dataclass
class Slots:
    """What stood in the slots of one of a game's phrases."""

    cards: list[Selector] = field(default_factory=list)
    amount: Amount | None = None
    player: int = program.YOU
    stat: int = UNSET


def parts(node: Node) -> list[Any]:
    return node.children


class Phrases:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.words = grammar.vocabulary

    def meaning(self, phrase: Node) -> Any:
        """The value that the vocabulary gives this phrase."""
        return self.grammar.meanings[int(phrase.data.removeprefix("phrase_"))]

    def slots(self, phrase: Node) -> Slots:
        found = Slots()
        for part in parts(phrase):
            if part.data in PLAYERS:
                found.player = self.player(part)
            elif part.data in ("number", "bonus"):
                found.amount = Amount(int(part.children[0]))
            elif part.data == "fixed":
                found.amount = Amount(self.count(part.children[0]))
            elif part.data == "measured":
                found.amount = self.quantity(part.children[0])
            elif part.data.startswith("phrase_"):
                found.stat = self.meaning(part)
            elif part.data != "your":
                found.cards.append(self.selector(part))
        return found

    def player(self, node: Node) -> int:
        if node.data == "opponent" and not self.words.duel:
            raise TextError('"Your opponent" could be several players. Say "each other player" or "the next player".')
        return PLAYERS[node.data]

    def count(self, node: Node) -> int:
        return 1 if node.data == "one" else int(parts(node)[0])

    def bounds(self, node: Node) -> tuple[int, int]:
        number = int(parts(node)[0])
        return (
            -UNBOUNDED if node.data == "at_most" else number,
            UNBOUNDED if node.data == "at_least" else number,
        )

    def selector(self, node: Node) -> Selector:
        if node.data in ("cards", "subject", "group"):
            return Selector(program.THIS if parts(node)[0].data == "this" else program.IT)
        selector = self.kind(parts(node)[-1])
        selector.other |= node.data in ("another", "every_other")
        if node.data == "another":
            selector.how = program.CHOSEN
        elif node.data in COUNTED:
            selector.how, selector.count = COUNTED[node.data], self.count(parts(node)[0])
        elif node.data == "one_of" and self.count(parts(node)[0]) != 1:
            raise TextError('A trigger is about one card at a time. Say "one of your".')
        return selector

    def kind(self, node: Node) -> Selector:
        """All the cards of a kind: "your other red cards in play"."""
        if node.data == "your_kind":
            return self.owned(self.kind(parts(node)[1]))
        other, adjectives, noun, qualifiers, limit = parts(node)
        selector = Selector()
        selector.other = other is not None
        terms: list[Term] = [self.meaning(term) for term in (*adjectives.children, *qualifiers.children)]
        if len({term.place for term in terms} - {UNSET}) > 1:
            raise TextError("A card can't be in two places. Name one.")
        for term in (self.meaning(noun), *terms):
            selector.traits |= term.traits
            selector.place = selector.place if term.place == UNSET else term.place
        if limit is not None:
            bounds, stat = limit.children if limit.data == "limit" else reversed(limit.children)
            selector.stat = self.meaning(stat)
            selector.low, selector.high = self.bounds(bounds)
        return selector

    def owned(self, selector: Selector, by: int = program.YOU) -> Selector:
        if self.words.yours is None:
            raise TextError("Cards belong to nobody in this game.")
        if by != program.YOU:
            raise TextError(
                'Only "you" can have cards in a condition. Try "if there is …" with a word such as "enemy".'
            )
        selector.traits |= self.words.yours.traits
        if selector.place == UNSET:
            selector.place = self.words.yours.place
        return selector

    def placed(self, selector: Selector, default: int = 0) -> Selector:
        """Settle where the cards lie, and refuse to read hidden faces for anyone but a player who is choosing."""
        reads_faces = selector.stat != UNSET or selector.traits & ~self.words.open_traits != 0
        if selector.place == UNSET:
            selector.place = default
        if selector.how in (program.THIS, program.IT):
            selector.secret = reads_faces
        elif reads_faces and selector.place in self.words.hidden_places:
            if selector.how not in (program.CHOSEN, program.UP_TO):
                raise TextError('Those cards are hidden, so the table can\'t tell which they are. Say just "card".')
            selector.secret = True
        return selector

    def counting(self, selector: Selector, each: int = 1) -> Amount:
        return Amount(each, program.CARD_COUNT, self.placed(selector))

    def gauge(self, phrase: Node, player: int = program.YOU) -> Amount:
        if player not in (program.YOU, program.NEXT_PLAYER):
            raise TextError("A condition is about one player at a time.")
        amount = Amount(1, program.GAUGE)
        amount.gauge, amount.player = self.meaning(phrase), player
        return amount

    def quantity(self, node: Node) -> Amount:
        if node.data == "the_roll":
            return Amount(1, program.THE_ROLL)
        if node.data == "number_of":
            return self.counting(self.kind(parts(node)[0]))
        if node.data == "your_gauge":
            return self.gauge(parts(node)[1])
        amount = Amount(1, program.CARD_STAT, Selector(program.IT if node.data == "its_stat" else program.THIS))
        amount.stat = self.meaning(parts(node)[-1])
        amount.cards.secret = True
        return amount

    def times(self, amount: Amount | None, per: Node | None) -> Amount:
        """An amount with its "for each", if it has one."""
        if per is None:
            return amount or Amount(1)
        if amount is None or amount.source != program.FIXED:
            raise TextError('"For each" needs a plain number to multiply.')
        return self.counting(self.kind(parts(per)[0]), amount.number)

    def condition(self, node: Node) -> Condition:
        if node.data == "gauge_is":
            player, bounds, gauge = parts(node)
            return Condition(self.gauge(gauge, self.player(player)), *self.bounds(bounds))
        selector = self.kind(parts(node)[-1])
        if node.data == "it_is":
            selector.how = program.IT
            return Condition(self.counting(selector))
        if node.data == "player_has":
            self.owned(selector, self.player(parts(node)[0]))
        some = parts(node)[-2]
        selector.other |= some.data == "another_one"
        if some.data == "some":
            if some.children[0].data == "exactly":
                raise TextError('A bare number of cards can be read in two ways. Add "or more" or "or fewer".')
            return Condition(self.counting(selector), *self.bounds(some.children[0]))
        return Condition(self.counting(selector), *((0, 0) if some.data == "none" else (1, UNBOUNDED)))
