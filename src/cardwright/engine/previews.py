"""What a move will do, found by rehearsing it, and told in the words of the game's own events."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import groupby
from types import MappingProxyType
from typing import Any, NamedTuple

from cardwright.engine.errors import either
from cardwright.engine.events import CHANCE, REVEAL, Event, Glimpse
from cardwright.engine.rehearsal import Rehearsal, rehearse
from cardwright.engine.state import State
from cardwright.engine.tenses import foretold
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card

# How many worlds to try when a hidden card turns up, and at most. They decide only which lines say "might".
FEW_WORLDS = 3
MOST_WORLDS = 12
MOST_AMOUNTS = 3
A_CARD = "a card"
ONE_CARD = re.compile(r" (?:a card|one (of \S+ )cards)")


class Line(NamedTuple):
    """An event as it compares between worlds: without its amount, and with no name for a card still hidden."""

    template: str
    seat: int
    to: int
    cards: tuple[str, ...]
    word: str
    repeat: int = 0


class Preview:
    """One move, rehearsed. A game subclasses this to say what its events mean."""

    # Kinds of event: those left untold; those in which a hidden card acts by itself, which a preview supposes
    # that none will; and those that are bad for the event's seat.
    untold: Collection[str] = ()
    traps: Collection[str] = ()
    harms: Collection[str] = ()
    # What to call a hidden card, by the name of its zone.
    hidden: Mapping[str, str] = MappingProxyType({})

    def __init__(self, state: Any, seat: int, move: int) -> None:
        self.state: State = state
        self.seat = seat
        self.move = move
        self.first = self.rehearse(0)
        self.rehearsals = [self.first]
        if not self.first.is_certain:
            self.rehearsals += map(self.rehearse, range(1, self.worlds_needed()))

    # What a game may supply.

    def is_pending(self, world: Any) -> bool:
        """Whether the decision now waiting is still part of the move."""
        return False

    def holder(self, card: Card) -> int:
        """Whose a card is before the move, or NO_SEAT."""
        return self.state.game.zones[self.state.where[card]].owner

    def told(self, events: list[Event]) -> list[Event]:
        return [event for event in events if event.template and event.kind != "over" and event.kind not in self.untold]

    # What a narrator asks.

    def outcome(self, closing: str = "") -> str:
        """All that will or might happen, and what could change it. `closing` is the game's own last sentence."""
        certain, rest = self.sentences()
        last = [sentence for sentence in [self.ending() or closing] if sentence]
        if self.first.is_certain:
            return " ".join(certain + last)
        rest += last
        if not rest:
            return " ".join([*certain, sentence_case(f"{self.doubt()} could add to this.")] if certain else [])
        if not certain:
            return " ".join([*rest, sentence_case(f"{self.doubt()} could change this.")])
        return " ".join([*certain, f"Then, unless {self.doubt()} changes it:", *rest])

    def warning(self) -> str:
        """Said of a move that loses the game in every world tried."""
        if not (self.first.after.over and all(self.result(each.after) == "lose" for each in self.rehearsals)):
            return ""
        return "This loses you the game" + ("." if self.first.is_certain else f", unless {self.doubt()} saves you.")

    def waste(self, card: Card = NO_CARD, idle: Collection[str] = ()) -> str:
        """Said of using up `card` when nothing comes of it but harm to the seat, and events of `idle` kinds."""
        events = [
            event
            for each in self.rehearsals
            for event in self.told(each.events)
            if event.kind not in idle and not (event.kind == "destroy" and event.cards[0].card == card)
        ]
        if any(event.kind not in self.harms or event.seat != self.seat for event in events):
            return ""
        return f"{self.state.name_of(card)} would {'only hurt you' if events else 'do nothing'} now."

    def ending(self) -> str:
        if not any(each.after.over for each in self.rehearsals):
            return ""
        results = Counter(self.result(each.after) for each in self.rehearsals)
        might = "might " * (len(results) > 1)
        return " ".join(f"You {might}{result} the game." for result in results if result)

    def doubt(self) -> str:
        """What could change the outcome."""
        zones, where = self.state.game.zones, self.state.where
        causes: list[str] = []
        for each in self.rehearsals:
            causes += [self.hidden.get(zones[where[card]].name, "a hidden card") for card in each.consulted]
            causes += filter(None, [self.luck_in(each)])
            causes += [f"{self.possessive(choice.seat)} choice" for choice in each.choices]
        return either(dict.fromkeys(causes or ["a hidden card"]))

    # Putting it into words.

    def rehearse(self, number: int) -> Rehearsal:
        return rehearse(self.state, self.seat, self.move, number, self.is_pending, self.traps)

    def luck_in(self, rehearsal: Rehearsal) -> str:
        kinds = {event.kind for event in rehearsal.events}
        return "" if CHANCE not in kinds else "a die roll" if "roll" in kinds else "chance"

    def worlds_needed(self) -> int:
        first = self.first
        if self.luck_in(first):
            return MOST_WORLDS
        turned_up = any(A_CARD in line.cards for _, line, _ in self.lines(first))
        return min(MOST_WORLDS, max([FEW_WORLDS if turned_up else 1, *(choice.options for choice in first.choices)]))

    def result(self, after: State) -> str:
        if not after.over or after.unfinished:
            return ""
        payoff = after.payoff(self.seat)
        return "win" if payoff > 0 else "lose" if payoff < 0 else "draw"

    def sentences(self) -> tuple[list[str], list[str]]:
        """Those that hold in every world, and then the rest."""
        accounts = [self.lines(each) for each in self.rehearsals]
        if self.first.is_certain:
            return counted([self.word(line, [amount]) for _, line, amount in accounts[0]]), []
        # A die has few results, each worth naming. A card picked from many is told without its name.
        if any(each.choices or self.luck_in(each) == "chance" for each in self.rehearsals):
            common = set.intersection(*({line for _, line, _ in account} for account in accounts))
            accounts = [self.lines(each, common) for each in self.rehearsals]
        amounts: dict[Line, list[int]] = {}
        places: dict[Line, int] = {}
        for account in accounts:
            met = Counter[Line]()
            for at, line, amount in account:
                met[line] += 1
                amounts.setdefault(repeat := line._replace(repeat=met[line]), []).append(amount)
                places.setdefault(repeat, at)
        certain: list[str] = []
        rest: list[str] = []
        for line in sorted(places, key=places.__getitem__):
            (certain if places[line] < self.first.certain else rest).append(self.word(line, amounts[line]))
        return counted(certain), counted(rest)

    def lines(self, rehearsal: Rehearsal, common: set[Line] | None = None) -> list[tuple[int, Line, int]]:
        """Each with its place and its amount. Of the uncertain, only the `common` lines name their cards."""
        told, lines = self.told(rehearsal.events), []
        if not told:
            return []
        # A shuffle gives a card's number to another, so what turns up after one is unknown too.
        shuffled, turned_up, previous = False, set(), ""
        for at, event in enumerate(rehearsal.events):
            shuffled = shuffled or event.kind == CHANCE
            if shuffled and previous == REVEAL and event.cards:
                turned_up.add(event.cards[0].card)
            previous = event.kind
            if event in told:
                line = self.line(event, turned_up, is_named=True)
                if common is not None and at >= rehearsal.certain and line not in common:
                    line = self.line(event, turned_up, is_named=False)
                lines.append((at, line, event.amount))
        return lines

    def line(self, event: Event, turned_up: set[Card], is_named: bool) -> Line:
        cards = tuple(A_CARD if each.card in turned_up else self.called(each, event, is_named) for each in event.cards)
        return Line(event.template, event.seat, event.to, cards, event.word)

    def word(self, line: Line, amounts: list[int]) -> str:
        yours = tuple(role for role, seat in (("seat", line.seat), ("to", line.to)) if seat == self.seat)
        template = foretold(line.template, yours, len(amounts) == len(self.rehearsals))
        card, other = (*line.cards, A_CARD, A_CARD)[:2]
        seen = sorted(set(amounts))
        amount = either(map(str, seen)) if len(seen) <= MOST_AMOUNTS else "some"
        seat, to = self.player(line.seat), self.player(line.to)
        return sentence_case(template.format(seat=seat, to=to, card=card, other=other, amount=amount, word=line.word))

    def player(self, seat: int) -> str:
        game = self.state.game
        if seat == self.seat:
            return "you"
        return "your opponent" if game.players == 2 and not game.cooperative else f"p{seat}"

    def possessive(self, seat: int) -> str:
        return "your" if seat == self.seat else f"{self.player(seat)}'s"

    def called(self, seen: Glimpse, event: Event, is_named: bool) -> str:
        if seen.card >= len(self.state.face):
            return seen.name
        if not self.state.knows(self.seat, seen.card):
            return A_CARD
        holder = self.holder(seen.card)
        if holder == NO_SEAT:
            return seen.name if is_named else A_CARD
        is_clear = holder != self.seat and (self.state.game.players == 2 or holder == event.seat)
        whose = "their" if is_clear else self.possessive(holder)
        return f"{whose} {seen.name}" if is_named else f"one of {whose} cards"


def sentence_case(text: str) -> str:
    """Seats stay p0, p1 and so on, for the table to name."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def counted(sentences: list[str]) -> list[str]:
    """Drawing a card twice is drawing 2 cards."""
    if len(sentences) < 2:
        return sentences
    merged: list[str] = []
    for sentence, run in groupby(sentences):
        count = len(list(run))
        several, found = ONE_CARD.subn(rf" {count} \1cards", sentence, count=1)
        merged += [several] if count > 1 and found else [sentence] * count
    return merged
