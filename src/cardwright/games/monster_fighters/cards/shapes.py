"""Shapes for the cards that a text names."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from cardwright.effects import program as p
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import Selector
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.cards.scopes import Kind, others
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.games.monster_fighters.rules.game import COLOURS
from cardwright.language.errors import TextError
from cardwright.language.shapes.nouns import joined, picked
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Vocabulary
from cardwright.language.wording import ANY_ONE, Wording

SHAPES = shape = Shapes()


@shape("head", "~{here} {adjective}")
def adjective_alone(words: Vocabulary, here: Token, adjective: Selector) -> Kind | None:
    """Your reds; a unique."""
    is_noun = adjective.traits & (t.IS_UNIQUE | t.IS_BASIC | t.IS_STARTER) or (here.inflected and not adjective.places)
    return (adjective, here.inflected) if is_noun else None


@shape(
    "after",
    "{spent_how} [{on_what}] ([together | along] with | alongside) ({this} | it)",
    "{spent_how} at the same time",
)
def spent_with(words: Vocabulary, spent_how: Selector, **_: object) -> Selector | None:
    return joined(spent_how, Selector(other=True))


def spent_by(trait: int, words: Vocabulary, one: p.Who | None = None) -> Selector | None:
    """There is one payment at a time, so nothing can ask for a rival's."""
    is_a_rival = one is not None and one.kind in (SOME_OTHER_PLAYER, p.EACH_OTHER_PLAYER)
    return None if is_a_rival else Selector(traits=trait, places=1 << t.SPENT)


shape.add("spent_how", "[that] [{one} [have] | is] spend [by you]", partial(spent_by, t.IS_SPENT))
shape.add("spent_how", "[that] [{one} [have] | is] commit [by you]", partial(spent_by, t.COMMITTED))
shape.add(
    "after", "{spent_how} [{on_what}]", lambda words, spent_how, on_what=0: joined(spent_how, Selector(traits=on_what))
)
shape.fixed("on_what", "(in | on | to | for | into) [a | the | this | that] battle [against {foe}]", t.COMMITTED)
shape.fixed("on_what", "(against | on | to | to battle) {foe}", t.COMMITTED)
shape.fixed("on_what", "(on | for | in) (the | this | that) (buy | payment)", 0)
shape.add("after", "[that] {one} (buy | battle | face | complete)", lambda words, one: Selector(whose=others(one)))
shape.fixed("after", "([,] gratis [,] | for you)", Selector())


shape.add("cards", "any {kind}", lambda words, kind: None if kind[1] else picked(kind, p.CHOSEN))
shape.fixed("ref", "the card paid for", Selector(p.OTHER_PARTY, none_of=t.MONSTER | t.BOSS))


@shape("verb", "(take | get | grab | snag | collect | nab | claim) {cards}")
def take_for_free(words: Vocabulary, cards: Selector) -> p.Act | None:
    """Only if it is plain that the cards are for sale."""
    has_a_price = any(limit.stat == t.COST for limit in cards.limits)
    is_for_sale = cards.places >> t.FOR_SALE or has_a_price or cards.traits & (t.GEMSTONE | t.IS_BASIC | t.IS_UNIQUE)
    return p.Act(verbs.gain, targets=(cards,)) if is_for_sale else None


@shape(
    "token",
    "{n} worth [{adjective}] [{card_name}] token",
    "{n} worth [{adjective}] {title}",
    "[{adjective}] [{card_name}] token [card] [that is] (worth {n} | with {n} worth | with worth {n})",
    "[{adjective}] {title} (worth {n} | with {n} worth | {n} worth)",
)
def token(words: Vocabulary, n: int, adjective: Selector | None = None, **named: str) -> str | None:
    colours = [colour for colour, trait in COLOURS.items() if adjective and adjective.traits == trait]
    name = "".join(named.values()).removesuffix("s").removesuffix(" Token")
    is_odd = adjective and not colours and adjective.traits != t.COLOURLESS
    return None if is_odd else " ".join(filter(None, [f"{n}-worth", *colours, name, "token"]))


shape.add("one", "your {here} opponent", lambda words, here: None if here.inflected else p.Who(SOME_OTHER_PLAYER))
shape.fixed("before", "!enemy", Selector(whose=p.Who(SOME_OTHER_PLAYER)))


def refine(act: p.Act) -> p.Act:
    for cards in act.targets:
        if act.verb is moving.take_control and cards.whose == p.Who(p.YOU):
            raise TextError("That card is yours already. Say where it goes.")
        if cards.how in (p.CHOSEN, p.UP_TO, p.AT_RANDOM) and cards.whose is not None and cards.whose.kind in ANY_ONE:
            raise TextError('For one from each player, say what each does, as in "Each other player discards a card."')
    is_taken = act.verb is moving.take_control and act.targets[0].pool in (p.IT, p.THEM) and act.until <= p.FOR_GOOD
    return replace(act, verb=moving.put, place=IN_PLAY, until=p.FOR_GOOD) if is_taken else act


def says(wording: Wording, cards: Selector) -> str:
    if cards.pool != p.OTHER_PARTY:
        return ""
    return "the card paid for" if cards.none_of else "that monster"
