"""Cues for which cards are meant."""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import Act, Selector, Who
from cardwright.effects.verbs import moving
from cardwright.language.cues.said import RIVAL, Cues, Said
from cardwright.language.errors import Unclear
from cardwright.language.parts import every, is_apart, is_this, is_you, picks
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THEY, THIS, YOU
from cardwright.language.shapes.variables import each_of, with_acts
from cardwright.language.vocabulary import CardType, places_in

CUES = cue = Cues()
# The words for each of the parts that a game's `parts_played` may name.
PARTS = {
    "attacker": "attacker|the attacking (?!player)[a-z]+",
    "defender": "defender|the (?:defending|attacked) (?!player)[a-z]+",
}


@cue("another|others?|different|second|else|rest")
def other_than_it(said: Said) -> Line | None:
    """Once another card has been named, "other" is other than that one. The resolver knows whether one has."""
    if said.has("other than this") or not said.words.has("deck"):
        return None

    acts = every(Act, *said.before, said.line)

    def apart(act: Act) -> list[Act]:
        if len(act.targets) != 1 or not (cards := act.targets[0]).other or cards.pool or is_apart(cards):
            return [act]
        earlier = [it for it in acts[: acts.index(act)] if it.targets]
        if not earlier and (said.card.stays or said.trigger is None):
            return [act]
        last = earlier[-1] if earlier else None
        group = last.targets[0] if last and last.modifiers else THIS
        if act.modifiers and cards.how == group.how == p.ALL and not (group.pool or group.other):
            return [replace(act, targets=(outside(group, cards, said.card),))]
        return [replace(act, targets=(replace(cards, relations=(*cards.relations, p.Relation(p.APART))),))]

    return with_acts(said.line, apart)


def outside(group: Selector, cards: Selector, card: CardType) -> Selector:
    """In "Aliens have +2 attack. Other creatures have -1 attack.", the others are those that aren't aliens."""
    own = group.traits & ~cards.traits
    if cards.traits & ~group.traits or (group.whose and cards.whose and not own):
        return cards
    if own.bit_count() == 1 and group == Selector(traits=group.traits, places=group.places, whose=cards.whose):
        return replace(cards, other=False, none_of=cards.none_of | own)
    if card.stays and not card.neutral and group == replace(cards, other=False):
        return cards
    raise Unclear('"Other" could be other than this card, or than those just named. Say which cards, as in "non-…".')


@cue(r"(?:on|from) (?:each|every|both) (?:other )?(?:side|player|opponent)s?|each player's|both players'?")
def one_from_each_side(said: Said) -> Line | None:
    is_of_sides = said.has("(?:each|both) sides?")
    owners = [it.targets[0].whose for it in every(Act, said.line) if picks(it) and is_you(it.actor)]
    if not said.words.duel and said.has("from (?:each|every)") and any(it and not is_you(it) for it in owners):
        raise Unclear('For one from each player, say what each does, as in "Each other player discards a card."')

    def for_both(act: Act) -> list[Act]:
        if len(act.targets) != 1 or not is_you(act.actor) or act.targets[0].how in (p.ALL, p.ALL_BUT):
            return [act]
        cards = act.targets[0]
        if cards.pool or not (cards.whose == Who(p.EACH_PLAYER) or (is_of_sides and cards.whose is None)):
            return [act]
        return [replace(act, targets=(replace(cards, whose=whose),)) for whose in (YOU, RIVAL)]

    return with_acts(said.line, for_both) if said.words.duel else None


@cue("discard(?:s|ed)?|loses?|graveyard|gy|grave|sen[dt]s?")
def from_play(said: Said) -> Line | None:
    """What is discarded is usually in a hand. But a card that is a target, a player's own or an enemy is in play."""
    holds = said.words.places[0].holds
    is_discarded = said.has("(?<!the )(?<!your )(?<!their )(?<!'s )discard(?:s|ed)?(?! pile)")
    is_on_the_table = said.has("controls?|target|enemy") or not (is_discarded or said.has("hand"))

    def in_play(act: Act) -> list[Act]:
        is_lost = act.verb is moving.discard or (act.targets and act.place == said.words.role("discard"))
        cards = act.targets[0] if is_lost else THIS
        if cards.pool or cards.places or said.words.role("hand") == IN_PLAY:
            return [act]
        is_of_a_body = cards.traits & holds and (cards.whose or is_on_the_table)
        if not is_of_a_body and not (cards.whose and said.has("controls?")):
            return [act]
        whose = cards.whose or (None if said.has("target") or is_you(act.actor) else Who())
        # To send it to the discard is how other games say that it dies.
        act = act if is_discarded else replace(act, verb=moving.destroy, place=p.UNSET, who=Who())
        return [replace(act, targets=(replace(cards, places=1 << IN_PLAY, whose=whose),))]

    return with_acts(said.line, in_play)


@cue("(?:owner|controller)'?s'? turn")
def in_its_players_turn(said: Said) -> Line | None:
    """What happens to all creatures in their owner's turn happens only to that player's."""
    groups = [it for act in every(Act, said.line) for it in act.targets if not it.pool and it.how == p.ALL]
    if not said.line.is_for_its_owner or all(it.whose for it in groups):
        return None
    if not said.card.neutral:
        raise Unclear('That could be the turn of either card\'s player. Say "your turn" or "your opponent\'s turn".')
    return each_of(said.line, Selector, lambda it: replace(it, whose=it.whose or YOU) if it in groups else it)


@cue("[a-z]+s|all|every|each")
def on_every_field(said: Said) -> Line | None:
    """On a card that happens to the whole table, "all red cards" are everyone's."""

    def everyones(act: Act) -> list[Act]:
        is_unowned = [(it.pool, it.how, it.whose, it.places & ~1) for it in act.targets] == [(0, p.ALL, None, 0)]
        lies = said.words.spot(act.place).sources if act.place != p.UNSET else said.words.sources(act.verb)
        if not is_unowned or act.actor != Who() or lies[:1] != (IN_PLAY,):
            return [act]
        return [replace(act, targets=(replace(act.targets[0], whose=Who(p.EACH_PLAYER)),))]

    return with_acts(said.line, everyones) if said.card.for_all and not said.has("you|u|your|ur") else None


@cue("|".join(PARTS.values()))
def by_its_part(said: Said) -> Line | None:
    """The attacker is one of a trigger's two cards, whichever was named last."""
    trigger = said.trigger
    parts = said.words.parts_played.get(trigger.event) if trigger else None
    named = [part for part in parts or () if said.has(PARTS[part])]
    if trigger is None or parts is None or len(named) != 1:
        return None
    is_subject = named[0] == parts[0]
    if is_subject != is_this(trigger.subject):
        return None
    meant = p.THIS if is_subject or is_this(trigger.other) else p.OTHER_PARTY
    comes_first = not re.search(rf"\bits?\b.*(?:{PARTS[named[0]]})", said.text)

    def settled(cards: Selector) -> Selector:
        return replace(cards, pool=meant, hint=0) if cards.pool == p.IT and (cards.hint or comes_first) else cards

    return replace(said.line, body=each_of(said.line.body, Selector, settled))


@cue("s?he|him|his|her")
def the_card_itself(said: Said) -> Line | None:
    """In "when you play an animal he gets +1", he is the card that says so."""
    is_alone = all(it.pool for act in every(Act, said.line) for it in act.targets)
    if not (said.card.stays and said.line.triggers and is_alone) or said.has("its?|guys?|dudes?|or (?:she|her)"):
        return None

    def settled(cards: Selector) -> Selector:
        return replace(cards, pool=p.THIS) if cards.pool == p.IT and not cards.hint else cards

    return replace(said.line, body=each_of(said.line.body, Selector, settled))


@cue("shuffle")
def the_deck_just_named(said: Said) -> Line | None:
    piles = [
        (place, cards.whose)
        for act in every(Act, *said.before, said.line)
        for cards in act.targets
        for place in places_in(cards.places)
        if said.words.spot(place).pile and is_you(act.actor)
    ]
    if not piles or said.has("shuffle (?:your|ur|own)"):
        return None
    place, whose = piles[-1]

    def that_deck(act: Act) -> list[Act]:
        is_own = (
            act.verb is moving.shuffle and is_you(act.actor) and is_you(act.who) and said.words.spot(act.place).owned
        )
        is_theirs = not said.words.spot(place).owned or (whose is not None and not is_you(whose))
        who = THEY if whose is not None and whose.kind < 0 else whose or Who()
        return [replace(act, place=place, who=who) if is_own and is_theirs else act]

    return with_acts(said.line, that_deck)
