"""Shapes for the cards that a text names, for sentences that run on, and for the words that idioms share."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from cardwright.effects import program as p
from cardwright.effects.program import Amount, Selector
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.cards.scopes import Kind
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.errors import TextError
from cardwright.language.grammar import grammar_for
from cardwright.language.shapes.lines import Line, delayed
from cardwright.language.shapes.nouns import from_the_end, joined
from cardwright.language.shapes.shape import SOME_OTHER_PLAYER, SOME_PLAYER, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Vocabulary
from cardwright.language.wording import Wording

SHAPES = shape = Shapes()
# The label of an act with no noun, as in "discard 1"; and a trait that stands for the words "of your choice".
NO_NOUN = "no noun"
YOUR_CHOICE = 1 << 40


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


for word, trait in (("spend", t.IS_SPENT), ("commit", t.COMMITTED)):
    shape.fixed(
        "spent_how", f"[that] [{{one}} [have] | is] {word} [by you]", Selector(traits=trait, places=1 << t.SPENT)
    )
shape.add(
    "after", "{spent_how} [{on_what}]", lambda words, spent_how, on_what=0: joined(spent_how, Selector(traits=on_what))
)
shape.fixed("on_what", "(in | on | to | for | into) [a | the | this | that] battle [against {foe}]", t.COMMITTED)
shape.fixed("on_what", "(against | on | to | to battle) {foe}", t.COMMITTED)
shape.fixed("on_what", "(on | for | in) (the | this | that) (buy | payment)", 0)
# These say nothing that the verb doesn't.
shape.fixed("after", "([that] {one} (buy | battle | face | complete) | [,] gratis [,] | for you)", Selector())


@dataclass(frozen=True)
class Lines(Line):
    """A sentence that runs on into another with a heading of its own."""

    rest: Line = Line()  # noqa: RUF009


@shape("line", "~{line} (; | , | / | [,] and | [,] but) [and | but] {headed}", "~~{line} {headed}")
def run_on(words: Vocabulary, line: Line, headed: Line) -> Line | None:
    if isinstance(line, Lines):
        rest = run_on(words, line.rest, headed)
        return rest and replace(line, rest=rest)
    return Lines(**vars(line), rest=headed) if line.body else None


shape.add("headed", "{level} :|, {gated_line}", lambda words, level, gated_line: replace(gated_line, level=level))


@shape("headed", "{plain_line}")
def outcome(words: Vocabulary, plain_line: Line) -> Line | None:
    return (
        plain_line
        if plain_line.body and plain_line.triggers[:1] and plain_line.triggers[0].event in (t.WINS, t.LOSES)
        else None
    )


shape.fixed("ref", "the card paid for", Selector(p.OTHER_PARTY, none_of=t.MONSTER | t.BOSS))


shape.fixed("after", "[,] ofyourchoice", Selector(traits=YOUR_CHOICE))
shape.add("one", "{here} opponent", lambda words, here: p.Who(p.EACH_OTHER_PLAYER) if here.inflected else None)
shape.add("cards", "~{n} {afters}", lambda words, n, afters: among_them(n, afters))


def among_them(count: int, cards: Selector) -> Selector | None:
    some = replace(cards, pool=p.SHOWN, how=cards.how or p.CHOSEN, count=Amount(count) if count > 1 else None)
    return some if count and not cards.places else None


for word, verb in (("discard", moving.discard), ("destroy", moving.destroy)):
    shape.add(
        "verb",
        f"!{word} {{n}}",
        partial(
            lambda verb, words, n: (it := among_them(n, Selector())) and p.Act(verb, targets=(it,), label=NO_NOUN), verb
        ),
    )


@shape("verb", "(take | get | grab | snag | collect | nab | claim) {cards}")
def take_for_free(words: Vocabulary, cards: Selector) -> p.Act | None:
    """Only if it is plain that the cards are for sale."""
    has_a_price = any(limit.stat == t.COST for limit in cards.limits)
    is_for_sale = cards.places >> t.FOR_SALE or has_a_price or cards.traits & (t.GEMSTONE | t.IS_BASIC | t.IS_UNIQUE)
    return p.Act(verbs.gain, targets=(cards,)) if is_for_sale else None


@shape("after", "[,] (other than | not) [a] {head}")
def other_than(words: Vocabulary, head: Kind) -> Selector | None:
    traits = head[0].any_of or head[0].traits
    return (
        Selector(none_of=traits)
        if traits and not head[0].places and not head[0].traits & (head[0].traits - 1)
        else None
    )


shape.add("delayed", "{trigger} ,|: {guards}", lambda words, trigger, guards: delayed(words, trigger, guards))
shape.add(
    "cards",
    "as many card from the {end} of {place} as {quantity}",
    lambda words, end, place, quantity: from_the_end(words, end, place, quantity),
)


@shape("line", "~~{card_name} : {line}")
def with_a_title(words: Vocabulary, card_name: str, line: Line) -> Line | None:
    """A word of no meaning may head a line that says for itself when it holds, or which cards it is about."""
    grammar, first = grammar_for(words), line.body[0] if line.body else None
    is_about_cards = (
        isinstance(first, p.Act) and first.modifiers and first.targets[:1] and first.targets[0].pool == p.IN_PLACES
    )
    is_whole = line.triggers or line.gates or isinstance(first, p.If) or is_about_cards
    return line if is_whole and any(grammar.unknown(grammar.tokens(card_name))) else None


shape.fixed("before", "!enemy", Selector(whose=p.Who(SOME_OTHER_PLAYER)))
ANY_ONE = {p.EACH_PLAYER: SOME_PLAYER, p.EACH_OTHER_PLAYER: SOME_OTHER_PLAYER}


def refine(act: p.Act) -> p.Act:
    for cards in act.targets:
        if cards.how in (p.CHOSEN, p.UP_TO, p.AT_RANDOM) and cards.whose is not None and cards.whose.kind in ANY_ONE:
            raise TextError('For one from each player, say what each does, as in "Each other player discards a card."')
    return act


def says(wording: Wording, cards: Selector) -> str:
    if cards.how != p.ALL and cards.pool == p.IN_PLACES and cards.whose is not None and cards.whose.kind in ANY_ONE:
        return wording.cards(replace(cards, whose=replace(cards.whose, kind=ANY_ONE[cards.whose.kind])))
    if cards.pool in (p.TOP, p.BOTTOM) and cards.count is not None and not wording.is_count(cards.count):
        end, pile = (
            "top" if cards.pool == p.TOP else "bottom",
            wording.place(cards.places.bit_length() - 1, cards.whose),
        )
        return f"as many cards from the {end} of {pile} as {wording.quantity(cards.count)}"
    if cards.pool != p.OTHER_PARTY:
        return ""
    return "the card paid for" if cards.none_of else "that monster"


# Only idioms use these, and they need only to know where they end.
PHRASES = {
    "foe": "({this} | it | (the | that) monster | (the | that) beast)",
    "beat": "(beat | defeat | defeated | win against | win a battle against)",
    "the_battle": "((this | the | that) battle [against {foe}] | against {foe} | here)",
    "extra": "(another | a extra | a additional | 1 more | 1 extra | 1 additional | a second | a bonus | a "
    "free | a further)",
    "no_action": "([,] (gratis | as a (free | extra | bonus | additional) action | [and] without (use | using | "
    "spend | taking | cost | using up | expenditure of | the expenditure of | consuming) (a | your | "
    "their) action | at no action cost))",
    "tie": "(if | on | in [case of | the case of]) [it is | its | there is | they is | player is] [a] tie|tied [,|:] "
    "(they [all] do | [each player | they all | each of them | all of them | all tied player | each "
    "tied player | all] (do | do so | do it | do this | draw | discard | count) | you choose)",
    "any_order": "in (any order | (whichever | whatever | any | the) order you (prefer | like | choose | wish | "
    "want) | [a] order)",
    "end_draw": "({your} | the) [next] (end of turn draw | end phase draw | end [step] draw | draw (at the end of"
    " [the | this | {your}] [next] turn | phase | step))",
    "fighter": "(you | they | the (challenger | attacker | player | hero | battle player))",
    "supply": "from the (supply | pile | amethyst (supply | pile | spot | stack))",
}
for name, phrase in PHRASES.items():
    shape.fixed(name, phrase, True)
