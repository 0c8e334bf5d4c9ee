"""Last words on what a rule leaves unsaid, which only the game's pieces or the whole text can settle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.game import IN_HAND, IN_PLAY
from cardwright.effects.program import Act, Amount, Program, Selector, Statement
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import choices, moving
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import added, scaled
from cardwright.language.shapes.bodies import Body, each_act
from cardwright.language.shapes.variables import rewritten
from cardwright.rulebooks.faults import nearest
from cardwright.rulebooks.phrases.reach import for_any_player, with_cases_joined, with_those_players, with_what_follows
from cardwright.rulebooks.phrases.words import RULE
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import cards as card_verbs
from cardwright.rulebooks.play.verbs import numbers as number_verbs
from cardwright.rulebooks.play.verbs import turns as turn_verbs

# What decides counts this many times as much as what only breaks a tie.
TIE_SCALE = 500


def prepared(lines: Sequence[Any], card_type: str) -> list[Any]:
    return [with_those_players(rewritten(line, for_any_player), card_type == RULE) for line in lines]


def finished(pieces: Pieces, program: Program, card_type: str) -> Program:
    acts = [part for part in parts_of(program) if isinstance(part, Act)]
    titles = next((it.words for it in pieces.columns.stats if it.name == "name"), [])
    for act in acts:
        barred = act.label.partition(" other than ")[2] if act.verb is choices.name else ""
        if barred and barred.lower() not in titles:
            raise TextError(f'No card is called "{barred}".', nearest(barred, titles))
    counted = [act.verb for act in acts if act.counts]
    if counted and all(verb is choices.name for verb in counted):
        program = rewritten(program, as_the_named_word)
    for act in parts_of(program):
        is_word = isinstance(act, Act) and act.verb is number_verbs.set_to and pieces.numbers[act.key].kind == r.WORD
        if is_word and act.amount.source == p.THAT_MANY:
            raise TextError('Say which word is meant, as in "its suit" or "that suit".')

    def settled(body: Body) -> Body:
        body = with_what_follows(with_cases_joined(pieces.columns, with_ties_broken(body)))
        return each_act(body, lambda act: optional(to_the_same_place(pieces, act)))

    return replace(program, abilities=tuple(replace(it, body=settled(it.body)) for it in program.abilities))


def with_ties_broken(body: Body) -> Body:
    """A tie-break settles the sentence before it, if that is about the player with the most of something."""
    done: list[Statement] = []
    for act in body:
        last = done[-1] if done else None
        if isinstance(act, Act) and act.verb is turn_verbs.break_tie and isinstance(last, Act) and last.actor.most:
            assert act.who.most is not None
            second = scaled(act.who.most, 1 if act.who.fewest == last.actor.fewest else -1)
            most = added(scaled(last.actor.most, TIE_SCALE), second)
            done[-1] = replace(last, actor=replace(last.actor, most=most)) if last.verb is not turn_verbs.win else last
            done += [act] * (last.verb is turn_verbs.win)
        else:
            done.append(act)
    return tuple(done)


def as_the_named_word(part: Any) -> Any:
    """After "name a suit", "it" is that suit."""
    return replace(part, source=r.NAMED_VALUE) if isinstance(part, Amount) and part.source == p.THAT_MANY else part


def from_the_likely_place(pieces: Pieces, act: Act) -> Act:
    """To take "a card" from a face-down pile is to take the top one, not to search it."""
    some = act.targets[0] if act.verb is card_verbs.put else Selector()
    area = pieces.areas[some.places.bit_length() - 1] if some.places.bit_count() == 1 else None
    is_any = some == Selector(how=p.CHOSEN, count=some.count, places=some.places, whose=some.whose)
    if area and area.pile and area.seen == r.SEEN_BY_NONE and is_any:
        return replace(act, targets=(replace(some, pool=p.TOP, how=p.ALL),))
    return from_play(act) if pieces.areas[IN_PLAY] else act


def to_the_same_place(pieces: Pieces, act: Act) -> Act:
    """What is passed from one player's stall goes to the next one's stall."""
    places = act.targets[0].places if act.verb is moving.hand_over else 0
    area = pieces.areas[places.bit_length() - 1] if places.bit_count() == 1 else None
    if area is None or area.owner == r.SHARED or places == 1 << IN_HAND:
        return act
    return replace(act, verb=card_verbs.put_together, place=places.bit_length() - 1)


def from_play(act: Act) -> Act:
    """Cards that are returned, or that are said to be someone's, are in play unless the text says."""
    some = act.targets[0] if act.place != p.UNSET and act.targets else None
    if some is None or some.places or some.pool != p.IN_PLACES or act.place == IN_PLAY:
        return act
    is_in_play = act.verb is moving.give_back or act.place == IN_HAND or some.whose is not None
    return replace(act, targets=(replace(some, places=1 << IN_PLAY),)) if is_in_play else act


def optional(act: Act) -> Act:
    """In "you may take an action", to take none is the way to decline."""
    is_optional = act.verb is turn_verbs.take_actions and act.optional
    return replace(act, optional=False, label=turn_verbs.AT_MOST) if is_optional else act
