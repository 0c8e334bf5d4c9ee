"""A game's vocabulary, made from its pieces, its columns, and the names of its actions and phases."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.program import Amount, Selector, Trigger
from cardwright.effects.verb import Verb
from cardwright.effects.verbs import choices, moving, seeing
from cardwright.effects.verbs import numbers as shared_numbers
from cardwright.effects.verbs import turns as shared_turns
from cardwright.language.phrases import MODIFIERS, PLAYER_MODIFIERS, TRIGGERS
from cardwright.language.shapes.shape import Shapes
from cardwright.language.slots import SHARED_VERBS
from cardwright.language.vocabulary import CardType, Spot, term, verbs_in
from cardwright.rulebooks.columns import RANK_WORDS, Columns
from cardwright.rulebooks.nouns import past_tenses, phrase, spellings
from cardwright.rulebooks.phrases import (
    dealing,
    flow,
    groups,
    matching,
    measures,
    moments,
    numbers,
    places,
    players,
    restrictions,
    teams,
)
from cardwright.rulebooks.phrases.settling import finished, from_the_likely_place, prepared
from cardwright.rulebooks.phrases.words import RULE, Words, owned_places
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import cards as card_verbs
from cardwright.rulebooks.play.verbs import numbers as number_verbs
from cardwright.rulebooks.play.verbs import turns as turn_verbs

MODULES = (places, matching, groups, measures, dealing, players, teams, numbers, flow, restrictions, moments)
OWN_VERBS = verbs_in(card_verbs, number_verbs, turn_verbs)
REPLACED = (
    shared_numbers.set_number,
    moving.put,
    moving.shuffle_in,
    moving.exchange,
    shared_turns.win,
    shared_turns.lose_game,
)
# These ask for a deck or a discard, but can do without.
ALWAYS = (
    *(moving.give_back, moving.put_under, moving.shuffle, moving.destroy),
    *(seeing.look, seeing.reveal, choices.name, shared_turns.run_text),
)
USUAL_NAMES = {IN_HAND: "hand", IN_DISCARD: "discard", IN_DECK: "deck", IN_PLAY: "play"}
LACKS = {
    IN_HAND: ("hand draw", 'Players have no hands. Add "Each player has a hand, which only they see." to the pieces.'),
    IN_DECK: ("deck", 'There is no deck. Add "The deck is a shared face-down pile." to the pieces, or name a pile.'),
    IN_DISCARD: ("discard", 'There is no discard. Add "The discard is a shared face-up pile." to the pieces.'),
}


def vocabulary_of(
    pieces: Pieces, actions: Mapping[str, Sequence[str]], phases: Sequence[str], has_turns: bool, has_rounds: bool
) -> Words:
    """`actions` has the names in each list of them, and "" is the list under the plain heading."""
    columns, spots, stays = pieces.columns, spots_of(pieces), pieces.areas[IN_PLAY] is not None
    names = [name for listed in actions.values() for name in listed]
    masks = {title: sum(1 << names.index(name) for name in listed) for title, listed in actions.items()}
    counts = {phrase(it.name): key for key, it in enumerate(pieces.numbers) if it.kind != r.ROLE}
    verbs = [*OWN_VERBS, *ALWAYS, *[moving.discard] * bool(pieces.areas[IN_DISCARD])]
    nouns, adjectives = kinds_of(columns)
    played = Trigger(p.PLAYED, subject=Selector(p.THIS))
    card = CardType(stays=stays, own_moments=(played, replace(played, side=p.OWN_SIDE)))
    types = next((it.words for it in columns.stats if it.name == "type"), [])
    return Words(
        pieces=pieces,
        usual_actions=masks.get("", 0),
        has_turns=has_turns,
        has_rounds=has_rounds,
        verbs=verbs,
        without=REPLACED,
        reach=reach_of(pieces, [*verbs, *SHARED_VERBS]),
        places=spots,
        usual_places=1 << IN_PLAY if stays else owned_places(pieces),
        refereed=True,
        reads_back=False,
        shared=[it.name for it in pieces.areas if it and it.owner == r.SHARED]
        + [it.name for it in pieces.numbers if it.owner == r.SHARED],
        nouns=nouns,
        adjectives=adjectives,
        exclusive=[
            sum(1 << bit for bit, it in enumerate(columns.traits) if it[0] == name) for name in ("type", "suit")
        ],
        open_traits=r.UNPRINTED,
        types={RULE: CardType(stays=False), **dict.fromkeys(["", *types, *map(str.title, types)], card)},
        stats={phrase(column.name): at for at, column in enumerate(columns.stats)},
        numbers=counts,
        gauges={} if pieces.number("score") is not None else {"score": Amount(source=r.SCORE)},
        sorts=sorts_of(columns),
        lists={
            "role": {phrase(it.name): key for key, it in enumerate(pieces.numbers) if it.kind == r.ROLE},
        },
        triggers=TRIGGERS,
        modifiers=MODIFIERS,
        player_modifiers=PLAYER_MODIFIERS,
        lacks={words: reason for place, (words, reason) in LACKS.items() if pieces.areas[place] is None},
        reserved=frozenset(reserved_in(pieces)),
        idioms=Path(__file__).with_name("idioms.txt"),
        shapes=[
            *own_names(pieces, names, masks, phases).listed,
            *(it for module in MODULES for it in module.SHAPES.listed),
        ],
        refine=partial(from_the_likely_place, pieces),
        prepare=prepared,
        finish=partial(finished, pieces),
    )


def spots_of(pieces: Pieces) -> list[Spot]:
    sources = sources_of(pieces, IN_HAND)
    spots = []
    for place in sources:
        area = pieces.areas[place]
        assert area is not None
        is_own = area.owner != r.SHARED
        spot = Spot(
            place=place,
            phrase=phrase(area.name),
            at="on" if area.pile else "in",
            owned=is_own or place in (IN_DECK, IN_DISCARD),
            common=is_own and place == IN_PLAY,
            hidden=area.seen != r.SEEN_BY_ALL,
            pile=area.pile,
            sources=sources,
        )
        usual = USUAL_NAMES.get(place)
        spots += [spot, replace(spot, phrase=usual)] if usual and pieces.place(usual) is None else [spot]
    return spots


def sources_of(pieces: Pieces, *first: int) -> tuple[int, ...]:
    """Every place, with these first if the game has them."""
    named = [at for at in range(len(pieces.areas)) if at not in (r.IN_BOX, r.IN_DESTROYED)]
    return tuple(dict.fromkeys(at for at in (*first, *named, r.IN_BOX, r.IN_DESTROYED) if pieces.areas[at]))


def reach_of(pieces: Pieces, verbs: Sequence[Verb]) -> dict[Verb, tuple[int, ...]]:
    """Any verb reaches any place. Unless the text says, its cards are in play if it can mean those, or else in hand."""
    free = (verb for verb in verbs if verb.sources != ("play",) or pieces.areas[IN_PLAY] is None)
    return {verb: sources_of(pieces, *[IN_PLAY] * (verb.sources[:1] == ("play",)), IN_HAND) for verb in free}


def kinds_of(columns: Columns) -> tuple[dict[str, Selector], dict[str, Selector]]:
    """A word of a column is a noun, and can stand before one. A card's name or a rank gives way to other meanings."""
    nouns = {"card": term()}
    adjectives = {"face up": term(r.FACE_UP), "face down": term(r.FACE_DOWN)}
    for bit, (column, word) in enumerate(columns.traits):
        if column == "rank" and word in RANK_WORDS[:9] and columns.is_pack:
            digits = RANK_WORDS.index(word) + 2
            nouns[f"~({digits} [s] | {word}s)".replace("sixs", "sixes")] = term(1 << bit)
        elif column and not word.lstrip("-").isdecimal():
            nouns.setdefault("~" * (column == "name") + phrase(word), term(1 << bit))
            if column not in ("name", "rank", "court"):
                adjectives.setdefault(phrase(word), term(1 << bit))
    return nouns, adjectives


def sorts_of(columns: Columns) -> dict[str, dict[str, int]]:
    sorts: dict[str, dict[str, int]] = {}
    for bit, (column, word) in enumerate(columns.traits):
        if column not in ("", "name", "court") and word != "joker":
            sorts.setdefault(column, {})[word] = 1 << bit
    return sorts


def own_names(pieces: Pieces, actions: Sequence[str], lists: Mapping[str, int], phases: Sequence[str]) -> Shapes:
    own, columns = Shapes(), pieces.columns
    for at, name in enumerate(actions):
        own.fixed("action", phrase(name), 1 << at)
        own.fixed("past_action", " | ".join(past_tenses(name.lower())).join("()"), 1 << at)
    for title, mask in lists.items():
        if title:
            own.fixed("action_list", phrase(title), mask)
    for at, name in enumerate(phases):
        own.fixed("phase", phrase(name), at)
    for key, number in enumerate(pieces.numbers):
        if number.kind == r.WORD:
            own.fixed("word_number", phrase(number.name), key)
    for title in next((it.words for it in columns.stats if it.name == "name"), []):
        own.fixed("sort", f"!card other than [a|the] {phrase(title)}", f"card other than {title}")
    for (column, word), value in zip(columns.traits, columns.trait_values(), strict=True):
        if column not in ("", "court") and word not in RANK_WORDS[:9] and not word.lstrip("-").isdecimal():
            own.fixed("value", phrase(word), value)
    return own


def reserved_in(pieces: Pieces) -> list[str]:
    columns = pieces.columns
    named = (
        [it.name for it in pieces.areas if it] + [it.name for it in pieces.numbers] + [it.name for it in columns.stats]
    )
    nouns = [*named, *(word for column, word in columns.traits if column)]
    return [part for noun in nouns for words in spellings(noun) for part in (" ".join(words), *words)]
