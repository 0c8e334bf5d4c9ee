"""The canonical words for the parts of a program: players, places, cards, amounts and conditions."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, UNSET, Act, Amount, Condition, Limit, Selector, Who
from cardwright.engine.tenses import plural
from cardwright.language.parts import is_apart, is_this
from cardwright.language.patterns import Notation, spelled
from cardwright.language.shapes.nouns import NO_SUCH_CARD, ONE_BY_ONE
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER, SOME_PLAYER
from cardwright.language.vocabulary import Vocabulary, places_in

PLAYERS = {
    p.YOU: "you",
    p.NEXT_PLAYER: "the next player",
    p.PREVIOUS_PLAYER: "the previous player",
    p.THAT_PLAYER: "that player",
    p.ACTIVE_PLAYER: "the active player",
    p.ITS_CONTROLLER: "its controller",
    p.ITS_OWNER: "its owner",
    p.EACH_PLAYER: "each player",
    p.EACH_OTHER_PLAYER: "each other player",
    p.BOTH_OF_YOU: "you and that player",
    SOME_PLAYER: "a player",
    SOME_OTHER_PLAYER: "another player",
}
ANY_ONE = {p.EACH_PLAYER: SOME_PLAYER, p.EACH_OTHER_PLAYER: SOME_OTHER_PLAYER}
REFERENCES = {p.THIS: "this", p.IT: "it", p.THEM: "them", p.SHOWN: "the rest", p.OTHER_PARTY: "the other card"}
COMPARED = {
    (1, UNBOUNDED): "more than",
    (-UNBOUNDED, -1): "less than",
    (0, UNBOUNDED): "at least",
    (-UNBOUNDED, 0): "at most",
    (0, 0): "equal to",
}
COMPARISONS = {
    (1, UNBOUNDED): "more … than",
    (-UNBOUNDED, -1): "less … than",
    (0, UNBOUNDED): "at least as many … as",
    (-UNBOUNDED, 0): "at most as many … as",
    (0, 0): "the same … as",
}
AS_WRITTEN = Notation(str)
SIDES = {(1, 1): "heads", (2, 2): "tails"}
PLURAL_VERBS = {"has": "have", "is": "are", "was": "were"}
UNINFLECTED = {
    "can": "can",
    "can't": "can't",
    "must": "must",
    "may": "may",
    "have": "has",
    "do": "does",
    "are": "is",
    "don't": "doesn't",
}


def first_wording(phrase: str, fill: Callable[[str], str] = lambda _: "") -> str:
    return spelled(AS_WRITTEN.pattern(phrase.lstrip("~!")), fill)


def third_person(deed: str) -> str:
    verb, space, rest = deed.partition(" ")
    return (UNINFLECTED.get(verb) or plural(verb)) + space + rest


def with_article(noun: str) -> str:
    return ("an " if re.match("[aeio]|un(?!i)", noun, re.IGNORECASE) else "a ") + noun


def against_every_rival(condition: Condition) -> tuple[int, int] | None:
    """What you have beside each rival, if it says that no rival compares so with you."""
    amount = condition.amount
    is_of_you = (amount.cards.whose if amount.cards else amount.who) in (None, Who(), Who(p.YOU))
    if condition.for_some != Who(p.EACH_OTHER_PLAYER) or condition.against is None or not is_of_you:
        return None
    if UNBOUNDED not in (condition.high, -condition.low):
        return None
    return (-UNBOUNDED, condition.low - 1) if condition.high == UNBOUNDED else (condition.high + 1, UNBOUNDED)


class Wording:
    def __init__(self, words: Vocabulary) -> None:
        self.words = words
        # Whoever acts in the clause that is being said.
        self.actor = Who()
        self.last_actor = Who()
        self.is_of_a_coin = False
        # Once some card has been named, a bare "other" would be other than that one.
        self.has_named = False

    def tables(self) -> dict[str, Mapping[str, int]]:
        return {"stat": self.words.stats, "number": self.words.numbers, **self.words.lists}

    def name_in(self, table: Mapping[str, Any], value: Any) -> str:
        return first_wording(next(phrase for phrase, each in table.items() if each == value))

    def situations(self, bits: int) -> str:
        said = []
        for phrase, situation in sorted(self.words.situations.items(), key=lambda pair: -pair[1].bit_count()):
            if situation & bits == situation:
                said.append(first_wording(phrase))
                bits &= ~situation
        return " ".join(said)

    # Players and places.

    def player(self, who: Who) -> str:
        if who.kind == p.ACTOR:
            return "you" if self.actor.kind == p.ACTOR else "they"
        rival = "your opponent" if self.actor.kind == p.ACTOR else "their opponent"
        said = rival if who.kind == p.NEXT_PLAYER and self.words.duel else PLAYERS[who.kind]
        if who.most is not None:
            ranks = ("most", "fewest") if who.most.source == p.CARD_COUNT else ("highest", "lowest")
            rank = ranks[who.fewest]
            return f"{'the sole player' if who.alone else said} with the {rank} {self.gauge(who.most)[1]}"
        return said if who.test is None else f"{said} who {self.having(who.test, True)}"

    def whose(self, who: Who) -> str:
        return {"you": "your", "they": "their"}.get(said := self.player(who), f"{said}'s")

    def place(self, place: int, who: Who | None) -> str:
        spot = self.words.spot(place)
        name = first_wording(spot.phrase)
        if spot.common and (who is None or who.kind == p.ITS_OWNER):
            return name

        return f"{self.whose(who or Who())} {name}" if spot.owned else f"the {name}"

    def into(self, place: int, who: Who) -> str:
        spot = self.words.spot(place)
        onto = "on top of" if spot.pile and spot.hidden else "into" if spot.at == "in" else spot.at
        return f"{onto} {self.place(place, who)}"

    # Cards.

    def kind(self, cards: Selector, several: bool, usual: int = 0) -> str:
        """A noun with all that describes it. The `usual` places go without saying."""
        nouns = [
            (phrase, it)
            for phrase, it in self.words.nouns.items()
            if it.traits & ~cards.traits == 0 and (not it.places or it.places == cards.places)
        ]
        phrase, noun = max(nouns, key=lambda pair: (pair[1].traits.bit_count(), bool(pair[1].places)))
        name, left = first_wording(phrase), cards.traits & ~noun.traits
        before, after, places = ["other"] * cards.other, list[str](), noun.places or usual
        if cards.any_of:
            options = [self.word_for(1 << bit) for bit in places_in(cards.any_of)]
            if all(is_noun for _, is_noun in options):
                name = " or ".join(plural(word) if several else word for word, _ in options)
            else:
                before.append(" or ".join(word for word, _ in options))
        for table, said in ((self.words.adjectives, before), (self.words.qualifiers, after)):
            for phrase, term in sorted(table.items(), key=lambda pair: -pair[1].traits.bit_count()):
                if term.traits and term.traits & left == term.traits and term.places in (0, cards.places):
                    said.append(first_wording(phrase))
                    left, places = left & ~term.traits, term.places or places
        lacking = cards.none_of & ~NO_SUCH_CARD
        for phrase, term in self.words.qualifiers.items():
            if term.none_of and term == Selector(none_of=term.none_of & lacking):
                after, lacking = [*after, first_wording(phrase)], lacking & ~term.none_of
        before += [word for bit in places_in(left) if (word := self.word_for(1 << bit)[0])]
        before += ["friendly enemy"] * bool(cards.none_of & NO_SUCH_CARD)
        before += [f"non-{self.word_for(1 << bit)[0].removesuffix(' card')}" for bit in places_in(lacking)] + [
            "named"
        ] * cards.as_named
        after += [self.relation(it) for it in cards.relations if it.kind != p.APART]
        after += self.lying(cards, places, before) + [self.relation(it) for it in cards.relations if it.kind == p.APART]
        after += [f"with {self.limit(limit)}" for limit in cards.limits]
        if cards.ranked_by != UNSET:
            after.append(
                f"with the {'lowest' if cards.lowest else 'highest'} {self.name_in(self.words.stats, cards.ranked_by)}"
            )
        after = (
            [re.sub("^that (has|is|was)", lambda it: f"that {PLURAL_VERBS[it[1]]}", it) for it in after]
            if several
            else after
        )
        return " ".join([*before, plural(name) if several else name, *after])

    def relation(self, relation: p.Relation) -> str:
        phrases = {**self.words.relations, "other than {anchor}": p.APART}
        phrase = next(phrase for phrase, kind in phrases.items() if kind == relation.kind)
        return first_wording(phrase, lambda _: self.cards(relation.to) if relation.to else "")

    def word_for(self, trait: int) -> tuple[str, bool]:
        """The word that a trait is the mark of, and whether that is a noun."""
        for table in (self.words.nouns, self.words.adjectives):
            for phrase, term in table.items():
                if term.traits and 1 << term.traits.bit_length() - 1 == trait:
                    return first_wording(phrase), table is self.words.nouns
        return "", False

    def lying(self, cards: Selector, usual: int, before: list[str]) -> list[str]:
        spots = [self.words.spot(place) for place in places_in(cards.places)]
        if len(self.words.places) == 1 and cards.whose is None:
            return []
        if not spots or (len(spots) == 1 and spots[0].common and (cards.places == usual or cards.whose)):
            where = (
                [f"{spots[0].at} {first_wording(spots[0].phrase)}"]
                if spots and cards.places != (usual or cards.places & 1)
                else []
            )
            rivals = p.NEXT_PLAYER if self.words.duel else p.EACH_OTHER_PLAYER
            if cards.whose is not None and cards.whose.kind == rivals and self.actor.kind == p.ACTOR:
                before.insert(int(cards.other), "enemy")
            elif cards.whose is not None:
                who = self.player(cards.whose)
                return [f"{who} control{'s' * (who not in ('you', 'they'))}", *where]
            return where
        if cards.places == usual and not spots[0].owned:
            return []
        names = [self.place(spots[0].place, cards.whose), *(first_wording(spot.phrase) for spot in spots[1:])]
        return [f"{spots[0].at} {' or '.join(names)}"]

    def limit(self, limit: Limit) -> str:
        stat = self.name_in(self.words.stats, limit.stat)
        if limit.against is None:
            return f"{self.bounds(limit.low, limit.high)} {stat}"
        return f"{stat} {COMPARED[limit.low, limit.high]} {self.quantity(limit.against)}"

    def bounds(self, low: int, high: int) -> str:
        if low == -UNBOUNDED or high == UNBOUNDED:
            return f"{low} or more" if high == UNBOUNDED else f"{high} or less" if high >= 0 else "less than 0"
        return f"exactly {low}" if low == high else f"{low} to {high}"

    def one_card(self, cards: Selector) -> str:
        if cards.pool != p.IN_PLACES:
            return self.reference(cards)
        kind = self.kind(replace(cards, other=False), False)
        return f"another {kind}" if cards.other else with_article(kind)

    def reference(self, cards: Selector) -> str:
        if cards.hint:
            several = cards.pool == p.THEM
            return f"{'those' if several else 'that'} {self.kind(Selector(traits=max(0, cards.hint)), several)}"
        own = cards.pool == p.OTHER_PARTY and self.words.says and self.words.says(self, cards)
        return own or REFERENCES[cards.pool]

    def is_plural(self, cards: Selector) -> bool:
        return (
            cards.pool in (p.THEM, p.SHOWN)
            or cards.count is not None
            or (cards.how == p.ALL and cards.pool == p.IN_PLACES)
        )

    def is_any_ones(self, cards: Selector, whose: Who) -> bool:
        """A card that is picked from among every player's is one player's, and not one of each's."""
        is_in_view = not any(self.words.spot(place).hidden for place in places_in(cards.places))
        return whose.kind in ANY_ONE and is_in_view and not self.words.refereed

    def cards(self, cards: Selector, act: Act | None = None) -> str:
        if self.words.says and (said := self.words.says(self, cards)):
            return said
        if cards.other and self.has_named and not is_apart(cards) and self.words.has("deck"):
            cards = replace(cards, other=False, relations=(*cards.relations, p.Relation(p.APART, Selector(p.THIS))))
        self.has_named |= not (cards.other or is_this(cards) or is_apart(cards))
        if cards.how != p.ALL and not cards.pool and cards.whose and self.is_any_ones(cards, cards.whose):
            cards = replace(cards, whose=replace(cards.whose, kind=ANY_ONE[cards.whose.kind]))
        count, several = cards.count or p.ONE, self.is_plural(cards)
        if cards.pool in (p.TOP, p.BOTTOM):
            end, some = "top" if cards.pool == p.TOP else "bottom", f"{self.count(count)} cards" if several else "card"
            pile = self.place(cards.places.bit_length() - 1, cards.whose)
            if count.source == p.DEPTH and count.cards is not None:
                sought = self.kind(replace(count.cards, places=0, whose=None), False)
                return f"the cards of {pile} down to the first {sought}"
            if not self.is_count(count):
                return f"as many cards from the {end} of {pile} as {self.quantity(count)}"
            return f"the {end} {some} of {pile}"
        if cards.pool == p.SHOWN:
            several = cards.count is not None or cards.how == p.ALL
            if cards == Selector(p.SHOWN):
                return "the rest"
        elif cards.pool != p.IN_PLACES:
            return self.reference(cards)
        usual = 1 << self.words.places[0].place
        if act is not None:
            usual = 1 << (self.words.spot(act.place).sources if act.place != UNSET else self.words.sources(act.verb))[0]
        if cards.how == p.ALL and cards.pool == p.IN_PLACES and cards.traits & self.words.unique:
            return f"the {self.kind(cards, False, usual)}"
        is_another = cards.other and cards.count is None and cards.how in (p.CHOSEN, p.AT_RANDOM)
        kind = self.kind(replace(cards, other=cards.other and not is_another), several, usual)
        if cards.pool == p.SHOWN and kind in ("card", "cards") and cards.how in (p.CHOSEN, p.UP_TO) and not is_another:
            some = "any number" if count.number == UNBOUNDED else "up to " * (cards.how == p.UP_TO) + self.count(count)
            if self.is_count(count) and count != ONE_BY_ONE:
                return f"{'one' if some == '1' else some} of them"
        kind += " among them" * (cards.pool == p.SHOWN)
        if cards.how == p.ALL and cards.any_of.bit_count() == 2 and not self.words.refereed:
            kind = re.sub(r"^(\w+s) or (\w+s)$", r"\1 and \2", kind)
        kind = f"random {kind}" if cards.how == p.AT_RANDOM else kind
        if cards.how == p.ALL or (cards.how == p.UP_TO and count.number == UNBOUNDED):
            return f"{'all' if cards.how == p.ALL else 'any number of'} {kind}"
        if count == ONE_BY_ONE and cards.how in (p.CHOSEN, p.AT_RANDOM):
            return f"all {kind.removeprefix('random ')} one by one{' at random' * (cards.how == p.AT_RANDOM)}"
        if not self.is_count(count):
            size = self.quantity(count)
            return f"up to as many {kind} as {size}" if cards.how == p.UP_TO else f"{kind} equal to {size}"
        if cards.how in (p.UP_TO, p.ALL_BUT):
            return f"{'up to' if cards.how == p.UP_TO else 'all but'} {self.count(count)} {kind}"
        return f"another {kind}" if is_another else f"{self.count(count)} {kind}" if several else with_article(kind)

    # Amounts.

    def is_count(self, amount: Amount) -> bool:
        many = [Amount(1, p.THAT_MANY), Amount(2, p.THAT_MANY), Amount(1, p.THAT_MANY, divisor=2)]
        return (amount.source == p.FIXED and amount.plus is None) or amount in many

    def count(self, amount: Amount) -> str:
        if amount.source == p.FIXED:
            return str(amount.number)
        return f"{'twice ' * (amount.number == 2)}{'half ' * (amount.divisor == 2)}that many"

    def is_per(self, amount: Amount) -> bool:
        """Whether it reads as "2 for each …"."""
        if amount.plus is not None or amount.rounds_up or (amount.source == p.THAT_MANY and self.is_count(amount)):
            return False
        if amount.source == p.CARD_COUNT and amount.cards is not None:
            return amount.cards.pool in (p.IN_PLACES, p.SHOWN)
        return amount.source in (p.THAT_MANY, p.COUNTERS, p.PLAYER_COUNT, p.DIFFERENT_TRAITS) or (
            amount.source == p.PLAYER_NUMBER and abs(amount.number) != 1
        )

    def split(self, amount: Amount) -> tuple[str, str]:
        """Its number, and its "for each …" if it has one."""
        if not self.is_per(amount):
            return self.count(amount) if self.is_count(amount) else str(amount.number), ""
        group = f"{amount.divisor} " * (amount.divisor != 1)
        return str(amount.number), f"for each {group}{self.per(amount, bool(group))}{self.cap(amount)}"

    def cap(self, amount: Amount) -> str:
        return "" if amount.most == UNBOUNDED else f", to a maximum of {amount.most}"

    def per(self, amount: Amount, several: bool) -> str:
        cards = amount.cards
        if cards is None:
            if amount.source == p.PLAYER_COUNT:
                return "other " * (amount.who.kind == p.EACH_OTHER_PLAYER) + "player"
            if amount.source == p.THAT_MANY:
                return "of them"
            return f"{self.gauge(amount)[1]} {self.player(amount.who)} {self.have(amount.who)}"
        if amount.source == p.COUNTERS:
            return f"{amount.label} counter on {self.reference(cards)}"
        if amount.source == p.DIFFERENT_TRAITS:
            sort = next(name for name, words in self.words.sorts.items() if sum(words.values()) == amount.key)
            return f"different {sort} among {self.kind(cards, True)}"
        return self.kind(cards, several) + " among them" * (cards.pool == p.SHOWN)

    def amount_of(self, amount: Amount, number: str, unit: str) -> str:
        if not self.is_count(amount) and not self.is_per(amount):
            return f"{unit} equal to {self.quantity(amount)}"
        is_countable = unit.endswith("s") and not unit.endswith("ss")
        number = number if is_countable else number.replace("many", "much")
        return with_article(unit[:-1]) if number == "1" and is_countable else f"{number} {unit}"

    def quantity(self, amount: Amount) -> str:
        if amount.number < 0 and amount.plus is not None:
            return (
                f"{self.quantity(amount.plus)} minus {self.quantity(replace(amount, number=-amount.number, plus=None))}"
            )
        said = self.measure(amount)
        if amount.source != p.FIXED and amount.number != 1:
            said = f"twice {said}" if amount.number == 2 else f"{amount.number} times {said}"
        if amount.divisor != 1:
            said = (
                f"half {said}" if amount.divisor == 2 else f"{said} divided by {amount.divisor}"
            ) + ", rounded up" * amount.rounds_up
        if amount.plus is not None:
            said += (
                f" minus {self.quantity(replace(amount.plus, number=-amount.plus.number))}"
                if amount.plus.number < 0
                else f" plus {self.quantity(amount.plus)}"
            )
        return said + self.cap(amount)

    def measure(self, amount: Amount) -> str:
        cards = amount.cards
        if amount.source in (p.FIXED, p.THE_ROLL, p.THAT_MANY):
            return {p.FIXED: str(amount.number), p.THE_ROLL: "the roll", p.THAT_MANY: "that much"}[amount.source]
        if amount.source == p.PLAYER_NUMBER:
            return f"{self.whose(amount.who)} {self.gauge(amount)[1]}"
        if amount.source != p.CARD_STAT or cards is None:
            return f"the number of {self.per(amount, True)}"
        stat = self.name_in(self.words.stats, amount.key)
        if cards.pool in (p.THIS, p.IT, p.OTHER_PARTY):
            return {"it": "its", "this": "this card's"}.get(said := self.reference(cards), f"{said}'s") + f" {stat}"
        return f"the total {stat} of {self.cards(cards)}"

    def gauge(self, amount: Amount) -> tuple[Who, str]:
        """Whose it is, and what it is of theirs."""
        cards = amount.cards
        if cards is None:
            named = dict(self.words.numbers) | {
                phrase: it.key for phrase, it in self.words.gauges.items() if it.cards is None
            }
            return amount.who, self.name_in(named, amount.key)
        spots = [self.words.spot(place) for place in places_in(cards.places)]
        where = (
            ""
            if cards.places == 1 << self.words.places[0].place
            else f" {spots[0].at} {' or '.join(first_wording(it.phrase) for it in spots)}"
        )
        if amount.source == p.CARD_STAT:
            return cards.whose or Who(), f"{self.name_in(self.words.stats, amount.key)}{where or ' in play'}"
        return cards.whose or Who(), self.kind(replace(cards, whose=None, places=0), True) + where

    # Conditions.

    def have(self, who: Who) -> str:
        return "have" if self.player(who) in ("you", "they") else "has"

    def having(self, condition: Condition, singular: bool) -> str:
        what, have = self.gauge(condition.amount)[1], "has" if singular else "have"
        have = f"{'does' if singular else 'do'} not have" if condition.negated and not condition.for_some else have
        if condition.against is None:
            return f"{have} {self.some(condition, what)}"
        comparison = COMPARISONS[condition.low, condition.high].replace("…", what)
        comparison = comparison.replace("less ", "fewer ") if condition.amount.cards else comparison
        return f"{have} {comparison} {self.player(self.gauge(condition.against)[0])}"

    def some(self, condition: Condition, what: str) -> str:
        is_none = (condition.low, condition.high) == (-UNBOUNDED, 0)
        said = f"{'no' if is_none else self.bounds(condition.low, condition.high)} {what}"
        said = re.sub(r"^(exactly 1 (?:[\w-]+ )*?\w+)s\b", r"\1", said) if "ies" not in said else said
        return said.replace(" or less ", " or fewer ", 1) if condition.amount.cards else said

    def condition(self, condition: Condition) -> str:
        amount, cards, is_not = condition.amount, condition.amount.cards, " not" * condition.negated
        if amount.source == p.IT_WAS_DONE:
            return f"{'you' if self.last_actor.kind in (p.ACTOR, p.YOU) else 'they'} do{is_not}"
        if self.is_of_a_coin and amount == Amount(source=p.THE_ROLL) and (condition.low, condition.high) in SIDES:
            return f"{'it is not so that ' * condition.negated}the coin is {SIDES[condition.low, condition.high]}"
        if amount.source == p.SITUATION:
            return f"it is{is_not} {self.situations(amount.key)}"
        if amount.source == p.HAS_THE_TURN:
            return f"it is{is_not} {self.whose(amount.who)} turn"
        if condition.negated and (opposite := against_every_rival(condition)):
            who, what = self.gauge(amount)
            comparison = COMPARISONS[opposite].replace("…", what).replace("less ", "fewer " if cards else "less ")
            return f"{self.player(who)} {self.have(who)} {comparison} each other player"
        if condition.negated:
            return f"it is not so that {self.condition(replace(condition, negated=False))}"
        if condition.parts:
            if condition.either and all(
                part.amount.source == p.THE_ROLL and part.low == part.high for part in condition.parts
            ):
                rolls = [str(part.low) for part in condition.parts]
                return f"the roll is {', '.join(rolls[:-1])} or {rolls[-1]}"
            return (" or " if condition.either else " and ").join(map(self.condition, condition.parts))
        if condition.for_some is not None:
            some = "a player" if condition.for_some.kind == p.EACH_PLAYER else "another player"
            if self.gauge(amount)[0].kind == p.THAT_PLAYER:
                return f"{some} {self.having(condition, True)}"
            comparison = COMPARISONS[condition.low, condition.high].replace("…", self.gauge(amount)[1])
            comparison = comparison.replace("less ", "fewer ") if amount.cards else comparison
            return f"{self.player(self.gauge(amount)[0])} {self.have(self.gauge(amount)[0])} {comparison} {some}"
        is_plain = amount.number == 1 and amount.divisor == 1 and amount.plus is None and condition.against is None
        if is_plain and cards is not None and amount.source == p.CARD_COUNT:
            return self.cards_are(condition, cards)
        if is_plain and cards is not None and amount.source == p.COUNTERS:
            return f"{self.reference(cards)} has {self.some(condition, f'{amount.label} counters')}"
        if condition.against is not None:
            compared = COMPARED[condition.low, condition.high]
            return f"{self.quantity(amount)} is {compared} {self.quantity(condition.against)}"
        bounds = self.bounds(condition.low, condition.high).removeprefix("exactly ")
        return f"{self.quantity(amount)} is {'0' if bounds == '0 or less' else bounds}"

    def cards_are(self, condition: Condition, cards: Selector) -> str:
        if cards.pool in (p.IN_PLACES, p.SHOWN):
            kind = self.kind(cards, True) + " among them" * (cards.pool == p.SHOWN)
            is_any = (condition.low, condition.high) == (1, UNBOUNDED) and cards.pool == p.IN_PLACES
            if cards.whose is not None and cards.whose.kind < p.EACH_PLAYER and cards.places == 1:
                one = f"{self.have(cards.whose)} {self.one_card(replace(cards, whose=None, places=0))}"
                has = one if is_any else self.having(condition, self.have(cards.whose) == "has")
                return f"{self.player(cards.whose)} {has}"
            return f"there is {self.one_card(cards)}" if is_any else f"there are {self.some(condition, kind)}"
        verb, kind = "are" if cards.pool == p.THEM else "is", self.kind(replace(cards, pool=p.IN_PLACES), False)
        state = (
            kind.removesuffix(" card")
            if re.fullmatch(r"(?:newly )?\S+ card", kind) and kind not in self.words.nouns
            else with_article(kind)
        )
        qualifiers = (
            phrase for phrase, term in self.words.qualifiers.items() if term == replace(cards, pool=0, hint=0)
        )
        state = next(map(first_wording, qualifiers), state)
        state = state.removeprefix("a card ") if not cards.limits and cards.ranked_by == UNSET else state
        state = f"a card {state}" if state.startswith("that ") else state
        return f"{self.reference(cards)} {verb}{' not' * (condition.high == 0)} {state}"
