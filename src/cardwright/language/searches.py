"""A search shows its player a deck, so it is agreed to before it starts, and the deck is shuffled after it."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeGuard

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK
from cardwright.effects.program import Act, If, Otherwise, Selector, Statement, Who
from cardwright.effects.script import is_plural, speaks_of_earlier_cards
from cardwright.effects.verbs import moving
from cardwright.language.parts import every
from cardwright.language.shapes.amounts import DONE
from cardwright.language.shapes.bodies import Body

PUTS = (moving.put, moving.give_back, moving.shuffle_beneath)


def with_shuffles(body: Body) -> Body:
    for at, act in enumerate(body):
        if not isinstance(act, Act) or (deck := searched_by(act)) is None:
            continue
        end, whose = at + 1, deck.whose or Who()
        while end < len(body) and goes_on_with_a_search(body[end], act):
            end += 1
        if not act.optional or act.whole or deck.how == p.ALL or is_plural(act.actor):
            search = shuffled(body[at:end], body[end:], act.actor, whose)
            return *body[:at], *before_the_verdict(search, with_shuffles(body[end:]))
        steps = [each for it in body[at + 1 : end] for each in (it.body if is_if_done(it) else [it])]
        search = shuffled((replace(act, optional=False), *steps), (), act.actor, whose)
        consent = Act(moving.search, act.actor, place=IN_DECK, who=whose, optional=True)
        return *body[:at], consent, If(DONE, search), *with_shuffles(body[end:])
    return tuple(replace(it, body=with_shuffles(it.body)) if isinstance(it, If | Otherwise) else it for it in body)


def before_the_verdict(search: Body, later: Body) -> Body:
    """ "If you don't" asks whether the search found something, so the shuffle moves into each answer."""
    verdict = later[0] if later else None
    if not (is_a_shuffle(search[-1]) and isinstance(verdict, If) and verdict.condition.amount == DONE.amount):
        return *search, *later
    has_other = len(later) > 1 and isinstance(later[1], Otherwise)
    other = later[1].body if has_other and isinstance(later[1], Otherwise) else ()
    answers = replace(verdict, body=(search[-1], *verdict.body)), Otherwise((search[-1], *other))
    return *search[:-1], *answers, *later[1 + has_other :]


def searched_by(act: Act) -> Selector | None:
    decks = (it for it in act.targets if it.pool == p.IN_PLACES and it.places >> IN_DECK & 1)
    return next((it for it in decks if it.how != p.AT_RANDOM), None)


def is_if_done(statement: Statement) -> TypeGuard[If]:
    return isinstance(statement, If) and statement.condition == DONE


def goes_on_with_a_search(statement: Statement, search: Act) -> bool:
    return speaks_of_earlier_cards(statement) or is_a_shuffle(statement) or (search.optional and is_if_done(statement))


def is_a_shuffle(statement: Statement) -> bool:
    return isinstance(statement, Act) and statement.verb is moving.shuffle


def shuffled(search: Body, later: Body, actor: Who, whose: Who) -> Body:
    last = search[-1]
    if isinstance(last, Act) and last.verb in PUTS and last.place == IN_DECK:
        # A shuffle that came first would lose the card.
        on_top = replace(last.targets[0], places=last.targets[0].places and 1 << IN_DECK)
        last = replace(last, verb=moving.shuffle_beneath, targets=(on_top,))
        return *(it for it in search[:-1] if not is_a_shuffle(it)), last
    acts = every(Act, (search, later))
    if any(it.verb in (moving.shuffle, moving.shuffle_in) or (it.place == IN_DECK and it in search) for it in acts):
        return search
    return *search, Act(moving.shuffle, actor, place=IN_DECK, who=whose)
