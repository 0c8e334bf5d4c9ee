"""Making sense of what a text asks of the grid: first each act as it is read, and then the whole program."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, Program, Relation, Selector
from cardwright.effects.script import is_chosen, parts_of
from cardwright.effects.verbs import choices
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards import places, rare_verbs, verbs
from cardwright.games.mosh_pit.cards.asides import ASIDES, DISPLACED, NOWHERE, ONE_SIDED
from cardwright.language.errors import TextError
from cardwright.language.parts import every, is_this
from cardwright.language.replacements import NOTHING
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import BARE
from cardwright.language.vocabulary import term

SINGLE_LINES = [traits | axis for traits, axis in places.LINES.values()][:6]
# Text only ever works while this holds.
IS_FACE_UP = p.Condition(count_of(Selector(p.THIS, traits=c.FACE_UP)))
ON_FLIPPING = (p.Trigger(c.FLIPPED, subject=THIS), p.Trigger(c.FLIPPED, p.OWN_SIDE, THIS))
# The label of a swap with the token that was just seen.
JUST_SEEN = "just seen"
OF_A_LINE = "Say that of the cards in the row or column."
OF_SEVERAL = (rare_verbs.shuffle, rare_verbs.rearrange, rare_verbs.reverse, rare_verbs.rotate)


def refine(act: Act) -> Act | None:
    if not act.targets or act.verb is verbs.steer:
        return None if act.targets else act
    if act.verb in (verbs.swap, verbs.shift, rare_verbs.reverse):
        act = replace(act, targets=tuple(map(places.as_line, act.targets)))
    act = replace(act, targets=tuple(anchored(act, at) for at in range(len(act.targets))))
    cards, has_line = act.targets[0], any(it.traits & c.AS_LINE for it in act.targets)
    if any(it.how == p.AT_RANDOM and it.count and (it.relations or it.traits & c.AS_LINE) for it in act.targets):
        return None
    if act.verb is verbs.swap:
        return swapping(act)
    if act.verb is verbs.shift:
        return shifting(act, cards)
    if has_line and (len(act.targets) > 1 or act.verb in (rare_verbs.use_power, verbs.move_stage, rare_verbs.rotate)):
        return None
    if act.verb is rare_verbs.reverse:
        return act if cards.pool in (p.IT, p.THEM) or (has_line and is_one(cards)) else None
    if act.verb in OF_SEVERAL and not has_line and cards.pool != p.IT and is_one(cards):
        return None
    is_anothers = act.verb is rare_verbs.use_power and not cards.pool
    return replace(act, targets=(replace(cards, other=True),)) if is_anothers else act


def is_one(cards: Selector) -> bool:
    if cards.pool or cards.how != p.ALL:
        return cards.count is None and cards.pool in (p.IN_PLACES, p.THIS, p.IT)
    return cards.traits in SINGLE_LINES or (places.most(cards) == 1 and not cards.traits & c.JUST_PEEKED)


def anchored(act: Act, at: int) -> Selector:
    """Settle what an act's cards lie in relation to, where the words leave that open."""
    cards = act.targets[at]
    if line := places.unchosen_line(cards):
        others = tuple(it for it in cards.relations if it.to != line)
        axis, where = line.traits & c.AS_LINE, line.traits & c.WHERE
        is_whole = not (others or cards.other or line.other or cards.traits & ~(c.FACING | c.DEFINITE))
        if cards.how == p.ALL and is_whole:
            return replace(line, traits=line.traits | cards.traits & c.FACING)
        if cards.how != p.ALL and line.how == p.CHOSEN and axis in places.DIFFERENT:
            # Some cards "in an adjacent row" need only lie so, and several must share the row.
            lies = (*others, *line.relations, *[Relation(places.DIFFERENT[axis])] * (line.other and not cards.count))
            shared = [Relation(places.SAME[axis])] * (cards.count is not None)
            if not (line.other and cards.count):
                cards = replace(cards, traits=cards.traits | where, relations=(*lies, *shared))
    if at == 0:
        if len(act.targets) > 1 or (cards.count is not None and cards.how != p.ALL):
            return cards
        return replace(cards, relations=tuple(replace(it, to=it.to or IT) for it in cards.relations))
    # The second card of a pair lies in relation to the first, which is also what it is "another" than.
    first = act.targets[0]
    to_first = [it for it in cards.relations if it.to in (None, IT) or (is_it(it.to) and first.pool != p.THIS)]
    relations = tuple(Relation(it.kind) if it in to_first else it for it in cards.relations)
    is_beside = Relation(places.TOUCHING) in relations
    return replace(
        cards,
        traits=cards.traits | c.ADJACENT * is_beside,
        relations=tuple(it for it in relations if it.to or it.kind not in (places.TOUCHING, places.DISTINCT)),
        other=cards.other and not to_first and not cards.traits & c.AS_LINE,
    )


def is_it(cards: Selector | None) -> bool:
    return cards is not None and cards.pool == p.IT


def swapping(act: Act) -> Act | None:
    """It takes two cards or two like lines, so words for all of a kind must fit just as many as they stand for."""
    targets, axes = list(act.targets), {it.traits & c.AS_LINE for it in act.targets if it != IT}
    if len(axes) > 1 or (any(axes) and any(it.traits & c.FACING for it in targets)):
        return None
    if targets == [term(c.AISLE | c.AS_COLUMN)]:
        targets = [term(c.LEFT_COLUMN | c.AS_COLUMN), term(c.RIGHT_COLUMN | c.AS_COLUMN)]
    if all(it.traits in SINGLE_LINES for it in targets):
        targets = [term(traits) for traits in sorted({it.traits for it in targets})]
    for at, cards in enumerate(targets):
        is_whole = cards.how == p.ALL and not cards.pool and not cards.traits & c.JUST_PEEKED
        if is_whole and places.most(cards) * len(targets) != (6 if any(axes) else 2):
            return None if any(axes) or cards.traits & c.DEFINITE else act
        if any(axes) and cards == IT:
            targets[at] = replace(IT, traits=max(axes))
        elif is_whole and not any(axes):
            targets[at] = places.definite(cards)
    return replace(act, targets=tuple(targets))


def shifting(act: Act, cards: Selector) -> Act | None:
    ways, far = act.key & c.ANY_WAY, act.key & ~c.ANY_WAY
    if cards.how == p.ALL and cards == Selector(traits=cards.traits & c.AS_LINE) and cards.traits:
        # Every row going forward is every column doing so.
        cards = replace(cards, traits=c.AS_LINE)
    along = (c.ALONG_ROW if cards.traits & c.AS_ROW else 0) | (c.ALONG_COLUMN if cards.traits & c.AS_COLUMN else 0)
    if along and ways & along:
        ways &= along
        axis = (c.AS_ROW if ways & c.ALONG_ROW else 0) | (c.AS_COLUMN if ways & c.ALONG_COLUMN else 0)
        cards = replace(cards, traits=cards.traits & ~c.AS_LINE | axis)
    # A row that goes forward swaps with the row there, so it has to be one that has room.
    elif along and (cards.traits not in SINGLE_LINES or ways not in c.EDGES or cards.traits & c.EDGES[ways]):
        raise TextError("A row shifts left or right, and a column toward or away from the stage.")
    if (along and far == c.ALL_THE_WAY) or (cards.count is not None and ways.bit_count() > 1):
        return None
    return replace(act, verb=verbs.steer if ways.bit_count() > 1 else verbs.shift, targets=(cards,), key=ways | far)


# The whole program.


def finish(program: Program, card_type: str) -> Program:
    for ability in program.abilities:
        ability.body = tuple(it for it, after in pairwise((*ability.body, None)) if it and not foretells(it, after))
    labels = {act.label for act in every(Act, program)}
    if ONE_SIDED in labels and DISPLACED not in labels:
        raise TextError(NOWHERE)
    program = ASIDES.dropped(program)
    for each in (*program.abilities, *program.modifiers):
        assert isinstance(each, Ability | p.Modifier)
        each.gates = tuple(gate for gate in each.gates if gate != IS_FACE_UP)
    for ability in program.abilities:
        ability.triggers = (p.Trigger(),) if set(ability.triggers) <= set(ON_FLIPPING) else ability.triggers
        acts = every(Act, ability)
        for at, act in enumerate(acts):
            settle(act, acts[:at])
    for part in parts_of(program):
        if reason := fault_in(part):
            raise TextError(reason)
        if isinstance(part, p.Condition) and part.amount.cards and is_always_so(part, part.amount.cards):
            part.amount.cards.other = True
    mid_round = [it for it in program.abilities if it.triggers[0].event != c.ROUND_ENDS]
    if any(who.kind == p.ITS_OWNER for who in every(p.Who, *mid_round, program.modifiers)):
        raise TextError("Whose fans they are is secret, so only text for the round's end can name a card's owner.")
    return Program() if program == Program((Ability((p.Trigger(),), NOTHING),)) else program


def foretells(step: object, after: object) -> bool:
    """As the first sentence does in "This goes to the back. Swap it with a back-row card"."""
    if not (isinstance(step, Act) and step.label == ONE_SIDED and isinstance(after, Act) and after.verb is verbs.swap):
        return False
    there = step.targets[1].traits & c.WHERE
    return step.targets[0] == after.targets[0] == THIS and after.targets[-1].traits & there == there


def is_always_so(test: p.Condition, cards: Selector) -> bool:
    """Whether this card alone would settle it, as in "if a card in this row is face up", which so means another."""
    has_this = all(it.kind in places.SAME.values() and it.to == THIS for it in cards.relations)
    return has_this and not cards.pool and cards.traits == c.FACE_UP and (test.low == 1 or test.high == 0)


def fault_in(part: object) -> str:
    if isinstance(part, Ability):
        if part.instead:
            return 'Nothing in Mosh Pit can be replaced, so "instead" needs "If …" and a sentence before it.'
        if part.triggers[0].event == p.USED:
            return "A power runs when its card is flipped. Nobody can choose to use it later."
    if isinstance(part, p.Trigger) and part.event == c.PEEKED_AT and is_this(part.subject):
        return "A card's text works only while it is face up, and then nobody can peek at it."
    if isinstance(part, p.Modifier) and part.who and part.who.kind in (p.NEXT_PLAYER, p.PREVIOUS_PLAYER):
        return 'Say how long that lasts, as in "on their next turn".'
    if isinstance(part, Selector):
        is_open = any(it.to is None for it in part.relations) or part.traits & c.ADJACENT
        if places.unchosen_line(part) or (part.pool == p.THIS and is_open):
            return "Say which row, column or card that is measured from."
    if isinstance(part, p.Amount | p.Modifier | p.Trigger):
        cards = (
            part.cards if isinstance(part, p.Amount) else part.group if isinstance(part, p.Modifier) else part.subject
        )
        return OF_A_LINE if cards and cards.traits & c.AS_LINE else ""
    return fault_in_act(part) if isinstance(part, Act) else ""


def fault_in_act(act: Act) -> str:
    lines = [it.traits & c.AS_LINE for it in act.targets]
    if act.modifiers and any(lines):
        return OF_A_LINE
    if c.AS_LINE in lines and act.verb is not verbs.steer:
        return 'Say "a row" or "a column", or offer both: "Choose one: …; or …".'
    if act.verb is verbs.swap and [it.pool for it in act.targets] == [p.IT, p.IT] and not any(lines):
        return "That would swap a card with itself. Say which two cards are meant."
    if act.verb in OF_SEVERAL and act.targets[0].pool in (p.THIS, p.IT) and not lines[0]:
        return "That takes several cards. Say which."
    if any(it.how in (p.ALL, BARE) and any(to.to and is_chosen(to.to) for to in it.relations) for it in act.targets):
        return 'That could mean beside any such card, or beside one that you pick. Start with "Choose a card."'
    return ""


def settle(act: Act, before: list[Act]) -> None:
    """Mend an act, in place, where its words lean on the acts before it."""
    if act.label == JUST_SEEN:
        seen = before[-1] if before else act
        if seen.verb not in (rare_verbs.peek_at_spares, rare_verbs.peek_at_token) or seen.amount != p.ONE:
            raise TextError("Say which token: a spare one, or another player's.")
        if seen.verb is rare_verbs.peek_at_token:
            act.verb, act.who = rare_verbs.swap_tokens, seen.who
    if act.until == p.IN_NEXT_TURN and act.targets:
        # Said of a card, "next turn" is the one that comes next, whoever takes it.
        act.until = p.THROUGH_THEIR_NEXT_TURN
    act.label = "" if act.label in (JUST_SEEN, ONE_SIDED) else act.label
    line = before[-1].targets[0].traits & c.AS_LINE if before and before[-1].verb is choices.choose else 0
    if line and act.verb is verbs.shift and act.targets == (Selector(places=act.targets[0].places),):
        # After "choose a row", "each card" is each card of it.
        before[-1].names, act.targets = True, (replace(IT, traits=line),)
    named = next((it.targets for it in reversed(before) if it.names), ())
    axis = named[0].traits & c.AS_LINE if named else 0
    if act.verb is verbs.swap and any(it.pool == p.THEM for it in act.targets):
        is_a_pair = len(named) == 2 or named[0].count == p.Amount(2) or named[0].traits & c.DEFINITE
        if len(act.targets) > 1 or not is_a_pair or (axis and named[0].traits & c.FACING):
            raise TextError("That must name exactly 2 cards.")
    is_of_either = len(named) == 2 and named[0].pool == p.IT and any(it.pool == p.IT for it in act.targets)
    if is_of_either and any(it.verb.flags & {"picks", "reveals"} for it in before):
        raise TextError('"It" could be either of the cards that were swapped. Act on the card before the swap.')
    for relation in (it for cards in act.targets for it in cards.relations if it.to and it.to.pool == p.THEM):
        if axis and relation.kind in places.SAME.values() and relation.kind != places.SAME[axis]:
            raise TextError(f"What was chosen is a {places.AXES[axis]}, which has no such place.")
    # After "choose", "swap it with another card" allows this one. Released texts, which have no "choose", don't.
    if is_another_than_it(act) and (
        act.targets[0].traits & c.DEFINITE or any("picks" in it.verb.flags for it in before)
    ):
        act.targets[1].other = False


def is_another_than_it(act: Act) -> bool:
    """Whether its "another card" could as well mean other than the first card as other than this one."""
    return len(act.targets) == 2 and act.targets[0].pool != p.THIS and act.targets[1].other and not act.targets[0].other
