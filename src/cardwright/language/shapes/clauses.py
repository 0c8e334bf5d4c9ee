"""A clause: what is done, and who does it."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    Act,
    Amount,
    Repeat,
    Selector,
    Who,
)
from cardwright.effects.verbs import moving, numbers
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import times
from cardwright.language.shapes.bodies import (
    Body,
    Clause,
    in_order,
    is_cost,
    with_first,
)
from cardwright.language.shapes.nouns import IT
from cardwright.language.shapes.shape import BARE, SAME, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()


shape.add("deed", "{verb}", lambda words, verb: (verb,))
shape.add("deed", "as a cost [,] {deed}", lambda words, deed: with_first(deed, whole=True))
shape.add("deed", "{deed_once} as a cost", lambda words, deed_once: with_first(deed_once, whole=True))
shape.add("deed", "~{deed_once} twice", lambda words, deed_once: (Repeat(Amount(2), deed_once),))
shape.add("deed_once", "{verb}", lambda words, verb: (verb,))


@shape("deed", "{verb} {each}")
def for_each(words: Vocabulary, verb: Act, each: Amount) -> Body | None:
    if "{amount" in "".join(verb.verb.phrases):
        return (replace(verb, amount=times(verb.amount, each)),)
    if len(verb.targets) != 1 or (verb.targets[0].how == p.ALL and verb.targets[0].pool < p.TOP):
        raise TextError('"For each" needs a plain number to multiply.')
    target = verb.targets[0]
    return (replace(verb, targets=(replace(target, count=times(target.count or p.ONE, each)),)),)


@shape("deed", "~~{deed} {each}")
def in_other_words_for_each(words: Vocabulary, deed: Body, each: Amount) -> Body | None:
    act = deed[0]
    if len(deed) > 1 or not isinstance(act, Act) or act.amount.source != p.FIXED:
        return None
    return for_each(words, act, each) if "{amount" in "".join(act.verb.phrases) else None


@shape("deed", "{verb} [,] and {cards}")
def and_those(words: Vocabulary, verb: Act, cards: Selector) -> Body | None:
    ends_with_cards = any(phrase.endswith("{cards}") for phrase in verb.verb.phrases)
    if len(verb.targets) != 1 or verb.verb.takes or not ends_with_cards or cards.how == BARE:
        return None
    first = verb.targets[0]
    is_open = first.whose or first.none_of or cards.limits
    if first.how == p.ALL == cards.how and not (cards.pool or cards.whose) and is_open:
        return None
    return verb, replace(verb, targets=(cards,))


@shape("deed", "~~deal {count} [damage]")
def bare_damage(words: Vocabulary, count: Amount) -> Body | None:
    return (Act(numbers.damage, amount=count, label=SAME),) if words.damage else None


# Who does it.

shape.add("clause", "{here} {deed}", lambda words, here, deed: Clause(deed, None, here.inflected, lead=here.word))
shape.add("clause", "{statement}", lambda words, statement: Clause(statement, Who(p.YOU)))
shape.add("clause", "{player} must {deed}", lambda words, player, deed: Clause(deed, player, spreads=True))


@shape("clause", "{player} {here} {deed}")
def player_does(words: Vocabulary, player: Who, here: Token, deed: Body) -> Clause:
    """After "they draw" or "both players draw", the next verb has no -s to show that it is theirs too."""
    is_plural = player.kind == p.THAT_PLAYER or (player.kind == p.EACH_PLAYER and here.word.isalpha())
    return Clause(deed, player, spreads=is_plural and not here.inflected, lead=here.word)


@shape("clause", "!{=each} player {here} {deed}")
def each_player_does(words: Vocabulary, here: Token, deed: Body, **_: bool) -> Clause | None:
    """In version 0.1, "each player draw a card and discard a card" had you discard."""
    is_bare = here.word.isalpha() and not here.inflected
    return Clause(deed, Who(p.EACH_PLAYER), lead=here.word) if is_bare and words.released else None


@shape("statement", "~{this} {deed}")
def this_does(words: Vocabulary, this: Selector, deed: Body) -> Body | None:
    """A card can deal damage or destroy another, but what it gains or has isn't its player's."""
    first = deed[0]
    is_personal = (
        isinstance(first, Act) and first.verb in (numbers.gain, numbers.lose, numbers.grant) and not first.targets
    )
    is_personal |= isinstance(first, Act) and first.verb is moving.put and first.targets == (IT,)
    return None if is_personal and isinstance(first, Act) and first.actor.kind == p.ACTOR else deed


@shape("clause", "[{player}] may {deed}")
def player_may(words: Vocabulary, deed: Body, player: Who | None = None) -> Clause | None:
    body = with_first(deed, optional=True)
    return Clause(body, player, True, True) if body else None


@shape("clause", "[{player}] [{may}] {deed} (to | for) {deed2}")
def pays_to(words: Vocabulary, deed: Body, deed2: Body, player: Who | None = None, may: bool = False) -> Clause | None:
    cost = is_cost(deed) and with_first(deed, whole=True, **({"optional": True} if may else {}))
    return Clause(in_order(cost, deed2), player, spreads=True) if cost else None


shape.fixed("may", "may", True)
