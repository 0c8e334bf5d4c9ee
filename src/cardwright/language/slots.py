"""A game's own phrases as shapes: how what stands in their slots becomes an act, a trigger or a modifier."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from cardwright.effects import program as p
from cardwright.effects.program import UNSET, Act, Amount, Modifier, Selector, Trigger, Who
from cardwright.effects.verb import Verb
from cardwright.effects.verbs import choices, moving, numbers, seeing, turns
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import MANY, scaled
from cardwright.language.shapes.lines import side_of
from cardwright.language.shapes.nouns import had_by
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER, SOME_PLAYER, UNSAID, Shapes
from cardwright.language.vocabulary import Vocabulary, verbs_in

SHARED_VERBS = verbs_in(moving, seeing, numbers, choices, turns)
SHAPES = shape = Shapes()
ALL_OF_IT = Amount(999)


class Measured(NamedTuple):
    amount: Amount
    key: int = UNSET
    label: str = ""
    who: Who | None = None


def verbs_of(words: Vocabulary) -> list[Verb]:
    shared = [verb for verb in SHARED_VERBS if verb not in words.without and all(map(words.has, verb.uses))]
    return list(dict.fromkeys([*words.verbs, *shared]))


shape.add("amount", "{quantity}", lambda words, quantity: Measured(quantity))
shape.add("how_many", "{count}", lambda words, count: Measured(count))
shape.fixed("how_many", "all", Measured(ALL_OF_IT))
shape.add("ceiling", "[,] up to a total of {n}", lambda words, n: str(n))
shape.fixed("rounding", "rounded down", "rounded down")
shape.add("amount:number", "{count} {number}", lambda words, count, number: Measured(count, number))
shape.add("amount:number", "{number} equal to {quantity}", lambda words, quantity, number: Measured(quantity, number))
shape.add("amount:counters", "{count} {label} counter", lambda words, count, label: Measured(count, label=label))
shape.add("amount:token", "{count} {token}", lambda words, count, token: Measured(count, label=token))
shape.add("players_number", "{whose} {number}", lambda words, whose, number: Measured(p.ONE, number, who=whose))
shape.add("lowest", "{n}", lambda words, n: Measured(p.ONE, n))
shape.add("highest", "{n}", lambda words, n: Measured(Amount(n)))
shape.fixed("die", "a die", Measured(Amount(6)))
shape.fixed("coin", "a coin", Measured(Amount(2)))
shape.add("die", "[a] d {n}", lambda words, n: Measured(Amount(n)) if 1 < n <= 100 else None)
shape.add("die", "{n} die", lambda words, n: Measured(Amount(6), n if n > 1 else UNSET) if 0 < n <= 10 else None)
shape.add(
    "die",
    "{n} d {n2}",
    lambda words, n, n2: Measured(Amount(n2), n if n > 1 else UNSET) if 0 < n <= 10 and 1 < n2 <= 100 else None,
)
shape.add("into", "in|into|on|to {place}", lambda words, place: place)
shape.add(
    "into", "on top of {place}", lambda words, place: place if words.spot(place.places.bit_length() - 1).pile else None
)
shape.fixed("sort", "card", "card")
# To choose a colour is to name one, but to choose a card is to point at one.
shape.add("trait_sort", "{sort}", lambda words, sort: sort if sort in words.sorts else None)
shape.add("sort", "card other than {card_name}", lambda words, card_name: f"card other than {card_name}")


@shape("amount:number", "half [of] {whose} {number} [{rounded}]")
def half_of(words: Vocabulary, whose: Who, number: int, rounded: bool = False) -> Measured:
    return Measured(Amount(1, p.PLAYER_NUMBER, who=whose, key=number, divisor=2, rounds_up=rounded), number)


@shape("verb", "[get | gain] {bonus} {number}")
def signed_number(words: Vocabulary, bonus: int, number: int) -> Act:
    return Act(numbers.gain if bonus >= 0 else numbers.lose, amount=Amount(abs(bonus)), key=number)


@shape("verb", "[get | gain] {bonus} card")
def plus_cards(words: Vocabulary, bonus: int) -> Act | None:
    return Act(moving.draw, amount=Amount(bonus)) if bonus > 0 and moving.draw in verbs_of(words) else None


@shape("verb", "{bonus} from {place}")
def minus_cards(words: Vocabulary, bonus: int, place: Selector) -> Act | None:
    """As in "deck -2"."""
    spot = words.spot(place.places.bit_length() - 1)
    cards = replace(place, count=Amount(-bonus) if bonus < -1 else None)
    cards = replace(cards, pool=p.TOP) if spot.pile else replace(cards, how=p.CHOSEN)
    is_sound = bonus < 0 and spot.hidden and spot.owned and moving.discard in verbs_of(words)
    return Act(moving.discard, targets=(cards,)) if is_sound else None


@shape("one_player", "{player}")
def one_player(words: Vocabulary, player: Who) -> Who | None:
    if player.kind == p.NEXT_PLAYER and words.duel:
        return player
    kinds = {SOME_PLAYER: p.EACH_PLAYER, SOME_OTHER_PLAYER: p.EACH_OTHER_PLAYER}
    return replace(player, kind=kinds[player.kind]) if player.kind in kinds else None


def with_slots_apart(phrase: str) -> str:
    return "{cards2}".join(phrase.rsplit("{cards}", 1)) if phrase.count("{cards}") == 2 else phrase


def act_of(verb: Verb, phrase: str, words: Vocabulary, /, **slots: Any) -> Act | None:
    act = Act(verb, until=UNSAID if "{until}" in phrase else p.FOR_GOOD)
    for name, value in slots.items():
        kind = name.rstrip("23")
        if kind == "cards":
            act.targets += (value,)
        elif kind in ("place", "into"):
            act.place, act.who = (
                value.places.bit_length() - 1,
                value.whose or Who(p.ITS_OWNER if act.targets else p.ACTOR),
            )
            spot = words.spot(act.place)
            if value.places.bit_count() > 1 or (kind == "place" and not spot.pile) or not spot.sources:
                return None
        elif isinstance(value, Measured):
            act.amount = act.amount if value.amount is p.ONE else value.amount
            act.key, act.label, act.who = max(act.key, value.key), value.label or act.label, value.who or act.who
        elif isinstance(value, Who):
            act.who = value
        elif kind == "until":
            act.until = value
        elif isinstance(value, str):
            act.label = value
        elif kind != "your":
            act.key = value
    return words.refine(act) if words.refine else act


def trigger_of(preset: Trigger, words: Vocabulary, **slots: Any) -> Trigger:
    side = side_of(slots["player"]) if "player" in slots else preset.side
    subject, other = slots.get("subject", preset.subject), slots.get("other", preset.other)
    return replace(preset, side=side, subject=subject, other=other, key=slots.get("number", preset.key))


def modifier_of(preset: Modifier, words: Vocabulary, **slots: Any) -> Modifier:
    amount = slots["amount"].amount if "amount" in slots else slots.get("signed", slots.get("count"))
    key = next((value for name, value in slots.items() if name in ("stat", "number", *words.lists)), preset.key)
    scale = preset.amount.number
    return replace(
        preset,
        amount=scaled(amount, scale) if amount else preset.amount,
        key=key,
        about=slots.get("about", preset.about),
    )


@shape("about", "{cards}")
def about(words: Vocabulary, cards: Selector) -> Selector | None:
    if cards.count is not None or cards.pool > p.THIS:
        raise TextError("Say which kind of card, with no number.")
    # "Under your control" says no more than "friendly".
    is_implied = cards.whose is not None and cards.places == 1 and words.places[0].common
    return replace(cards, how=p.ALL, places=0 if is_implied else cards.places)


@shape("anchor", "{cards}")
def anchor(words: Vocabulary, cards: Selector) -> Selector | None:
    return (
        cards
        if cards.count is None and cards.how in (p.ALL, p.CHOSEN) and not cards.traits & words.collective
        else None
    )


def related(kind: int, words: Vocabulary, anchor: Selector | None = None) -> Selector:
    return Selector(relations=(p.Relation(kind, anchor),))


def shapes_of(words: Vocabulary) -> Iterator[tuple[str, str, Any]]:
    """A shape for each of the game's phrases."""
    own, units = Shapes(), set()
    for verb in verbs_of(words):
        for phrase in verb.phrases:
            own.add("verb", with_slots_apart(phrase), partial(act_of, verb, phrase))
            units |= set(re.findall(r"\{amount:([^}]*)\}", phrase)) - {"number", "counters", "token"}
    for unit in units:
        own.add(f"amount:{unit}", f"{{count}} {unit}", lambda words, count: Measured(count))
        own.add(f"amount:{unit}", f"{unit} equal to {{quantity}}", lambda words, quantity: Measured(quantity))
        own.fixed(f"amount:{unit}", "~that many", Measured(MANY))
    for phrase, trigger in words.triggers.items():
        own.add("heading" if phrase.endswith(":") else "event", phrase.removesuffix(":"), partial(trigger_of, trigger))
    for name, presets in (("modifier", words.modifiers), ("player_modifier", words.player_modifiers)):
        for phrase, preset in presets.items():
            own.add(name, phrase, partial(modifier_of, preset))
    for phrase, kind in words.relations.items():
        own.add("qualifier", phrase, partial(related, kind))
    tables: dict[str, Any] = {
        "noun": words.nouns,
        "adjective": words.adjectives,
        "qualifier": words.qualifiers,
        "stat": words.stats,
        "number": words.numbers,
        "own_gauge": words.gauges,
        "situation": words.situations,
        "rank": {rank: had_by(words.gauges[rank], Who(p.YOU)) for rank in words.ranks},
        "spot": {spot.phrase: spot for spot in words.places},
        "sort": {sort: sort for sort in words.sorts},
        **words.lists,
    }
    for name, table in tables.items():
        for phrase, value in table.items():
            own.fixed(name, phrase, value)
    yield from own.listed
    yield from words.shapes
