"""Making sense of what a text asks of the grid: first each act as it is read, and then the whole program."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, Modes, Program, Relation, Selector, Statement
from cardwright.effects.script import is_chosen, parts_of
from cardwright.effects.verb import verb
from cardwright.effects.verbs import choices, turns
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards import places, rare_verbs, verbs
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import count_of, negated
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import BARE

Body = tuple[Statement, ...]
SINGLE_LINES = [traits | axis for traits, axis in places.LINES.values()][:6]
# Text only ever works while this holds.
IS_FACE_UP = p.Condition(count_of(Selector(p.THIS, traits=c.FACE_UP)))
ON_FLIPPING = (p.Trigger(c.FLIPPED, subject=THIS), p.Trigger(c.FLIPPED, p.OWN_SIDE, THIS))
# The label of a swap that says only where one of its cards goes.
ONE_SIDED = "one-sided"
# That of a swap with the token that was just seen.
JUST_SEEN = "just seen"
NOWHERE = "That doesn't say where the card goes, or what happens to the card that is there. Say what it swaps with."

# What an aside can be about, beside the ways in which a line wraps round.
KEEPS_FACING, STAYS_SECRET, NO_POWER, NEW_FRONT, MIDDLE_STAYS, DISPLACED, PUSHED, STAYS_PUT, ANYTHING = (
    16 << at for at in range(9)
)
TOPICS = {
    **dict.fromkeys(
        (verbs.peek, rare_verbs.reveal, rare_verbs.peek_at_token, rare_verbs.peek_at_spares),
        STAYS_SECRET | STAYS_PUT | NO_POWER,
    ),
    **dict.fromkeys((rare_verbs.take_spare, rare_verbs.swap_tokens), STAYS_SECRET),
    **dict.fromkeys((verbs.flip, verbs.turn_up), NO_POWER | STAYS_PUT),
    verbs.turn_down: STAYS_PUT,
    **dict.fromkeys((verbs.turn_stage, verbs.move_stage, verbs.toss_stage), NEW_FRONT),
    **dict.fromkeys((verbs.swap, verbs.swap_lines, verbs.swap_named_lines), KEEPS_FACING),
    **dict.fromkeys((rare_verbs.shuffle, rare_verbs.rearrange, rare_verbs.reverse), KEEPS_FACING),
    rare_verbs.rotate: KEEPS_FACING | MIDDLE_STAYS | c.ANY_WAY,
}


@verb(about="Stands for words that only remind of a rule, or that are refused for the reason in its label.")
def aside(state: object, call: object) -> bool:
    raise AssertionError("`finish` leaves no asides")


def refine(act: Act) -> Act | None:
    if not act.targets:
        return act
    if act.verb in (verbs.swap_lines, verbs.steer):
        return None
    if act.verb in (verbs.swap, verbs.shift, rare_verbs.reverse):
        act = replace(act, targets=tuple(map(places.as_line, act.targets)))
    act = replace(act, targets=tuple(anchored(act, at) for at in range(len(act.targets))))
    axes = [it.traits & c.AS_LINE for it in act.targets]
    if any(it.how == p.AT_RANDOM and it.count and (it.relations or it.traits & c.AS_LINE) for it in act.targets):
        return None
    if act.verb is verbs.swap:
        return swapping_lines(act) if any(axes) else swapping(act)
    if any(axes) and (len(axes) > 1 or act.verb in (rare_verbs.activate, rare_verbs.copy, verbs.move_stage)):
        return None
    if act.verb is rare_verbs.reverse:
        return act if act.targets[0].pool in (p.IT, p.THEM) or (axes[0] and is_one(act.targets[0])) else None
    if act.verb is rare_verbs.rotate and (axes[0] or is_one(act.targets[0])):
        return None
    if act.verb in (rare_verbs.shuffle, rare_verbs.rearrange) and not axes[0] and act.targets[0].pool != p.IT:
        return None if is_one(act.targets[0]) else act
    if act.verb in (rare_verbs.activate, rare_verbs.copy) and act.targets[0].pool == p.IN_PLACES:
        return replace(act, targets=(replace(act.targets[0], other=True),))
    return shifting(act, act.targets[0]) if act.verb is verbs.shift else act


def is_one(cards: Selector) -> bool:
    if cards.pool or cards.how != p.ALL:
        return cards.count is None and cards.pool in (p.IN_PLACES, p.THIS, p.IT)
    return cards.traits in SINGLE_LINES or (places.most(cards) == 1 and not cards.traits & c.JUST_PEEKED)


def anchored(act: Act, at: int) -> Selector:
    """Settle what an act's cards lie in relation to, where the words leave that open."""
    cards = act.targets[at]
    if line := places.unchosen_line(cards):
        others = tuple(it for it in cards.relations if it.to != line)
        if cards.how == p.ALL and not others and not cards.traits & ~(c.FACING | c.DEFINITE) and not cards.other:
            return replace(line, traits=line.traits | cards.traits & c.FACING)
        if cards.count is not None and is_chosen(cards) and line.how == p.CHOSEN:
            return replace(cards, relations=(*others, Relation(places.SAME[line.traits & c.AS_LINE])))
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
        relations=tuple(it for it in relations if it.to or it.kind != places.TOUCHING),
        other=cards.other and not to_first and not cards.traits & c.AS_LINE,
    )


def is_it(cards: Selector | None) -> bool:
    return cards is not None and cards.pool == p.IT


def swapping(act: Act) -> Act | None:
    """Words that single cards out must single out just as many as they stand for."""
    counted = [it for it in act.targets if it.traits & (c.DEFINITE | c.JUST_PEEKED) == c.DEFINITE]
    return act if all(places.most(it) * len(act.targets) == 2 for it in counted) else None


def swapping_lines(act: Act) -> Act | None:
    lines = [it.traits for it in act.targets]
    if len(lines) == 2 and act.targets[0] == IT:
        lines[0] = lines[1] & c.AS_LINE
        act = replace(act, targets=(replace(IT, traits=lines[0]), act.targets[1]))
    if lines == [c.AISLE | c.AS_COLUMN] and act.targets[0].how == p.ALL:
        lines = [c.LEFT_COLUMN | c.AS_COLUMN, c.RIGHT_COLUMN | c.AS_COLUMN]
    if len({it & c.AS_LINE for it in lines}) > 1 or any(it & c.FACING for it in lines):
        return None
    if all(it in SINGLE_LINES for it in lines):
        numbers = set(map(SINGLE_LINES.index, lines))
        stays = (3 if max(numbers) < 3 else 12) - sum(numbers)
        return Act(verbs.swap_named_lines, key=stays) if len(numbers) == 2 else None
    if len(lines) == 1:
        return replace(act, verb=verbs.swap_lines) if act.targets[0].how == p.CHOSEN else None
    return replace(act, verb=verbs.swap_lines) if all(is_one(it) or it.relations for it in act.targets) else None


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
    abilities = [ability for each in program.abilities if (ability := without_asides(each)).body]
    abilities = [replace(it, gates=tuple(gate for gate in it.gates if gate != IS_FACE_UP)) for it in abilities]
    abilities = [
        replace(it, triggers=(p.Trigger(),)) if set(it.triggers) <= set(ON_FLIPPING) else it for it in abilities
    ]
    standing = [replace(it, gates=tuple(gate for gate in it.gates if gate != IS_FACE_UP)) for it in program.modifiers]
    program = Program(tuple(abilities), tuple(standing))
    for part in parts_of(program):
        if reason := fault_in(part):
            raise TextError(reason)
    mid_round = [it for it in abilities if it.triggers[0].event != c.ROUND_ENDS]
    if any(isinstance(it, p.Who) and it.kind == p.ITS_OWNER for it in parts_of((*mid_round, *program.modifiers))):
        raise TextError("Whose fans they are is secret, so only text for the round's end can name a card's owner.")
    return program


def fault_in(part: object) -> str:
    if isinstance(part, Ability):
        if part.instead:
            return 'Nothing in Mosh Pit can be replaced, so "instead" needs "If …" and a sentence before it.'
        if part.triggers[0].event == p.USED:
            return "A power runs when its card is flipped. Nobody can choose to use it later."
    if isinstance(part, p.Trigger) and part.event == c.PEEKED_AT and part.subject and part.subject.pool == p.THIS:
        return "A card's text works only while it is face up, and then nobody can peek at it."
    if isinstance(part, p.Modifier) and part.who and part.who.kind in (p.NEXT_PLAYER, p.PREVIOUS_PLAYER):
        return 'Say how long that lasts, as in "on their next turn".'
    if isinstance(part, Selector):
        is_open = any(it.to is None for it in part.relations) or part.traits & c.ADJACENT
        if places.unchosen_line(part) or (part.pool == p.THIS and is_open):
            return "Say which row, column or card that is measured from."
    if isinstance(part, p.Amount | p.Modifier):
        cards = part.cards if isinstance(part, p.Amount) else part.group
        return "Say that of the cards in the row or column." if cards and cards.traits & c.AS_LINE else ""
    return fault_in_act(part) if isinstance(part, Act) else ""


def fault_in_act(act: Act) -> str:
    lines = [it.traits & c.AS_LINE for it in act.targets]
    if act.modifiers and any(lines):
        return "Say that of the cards in the row or column."
    if c.AS_LINE in lines and act.verb is not verbs.steer:
        return 'Say "a row" or "a column", or offer both: "Choose one: …; or …".'
    is_of_several = act.verb in (rare_verbs.shuffle, rare_verbs.rearrange, rare_verbs.reverse, rare_verbs.rotate)
    if is_of_several and act.targets[0].pool in (p.THIS, p.IT) and not lines[0]:
        return "That takes several cards. Say which."
    if any(it.how in (p.ALL, BARE) and any(to.to and is_chosen(to.to) for to in it.relations) for it in act.targets):
        return 'That could mean beside any such card, or beside one that you pick. Start with "Choose a card."'
    return NOWHERE if act.label == ONE_SIDED else ""


def without_asides(ability: Ability) -> Ability:
    return replace(ability, body=with_exception(cleaned(ability.body, [])))


def with_exception(body: Body) -> Body:
    """In "Swap this with a card. If it is in the front row, nothing happens", the test comes first."""
    if len(body) < 2 or not isinstance(last := body[-1], p.If) or last.body != (Act(turns.nothing),):
        return body
    act, amount = body[-2], last.condition.amount
    if not isinstance(act, Act) or amount.cards is None:
        return body
    if amount.cards.pool == p.IT and act.names:
        if act.targets[0].pool != p.THIS:
            return body
        amount, act = replace(amount, cards=replace(amount.cards, pool=p.THIS)), replace(act, names=False)
    return *body[:-2], p.If(negated(replace(last.condition, amount=amount)), (act,))


def cleaned(body: Body, before: list[Act]) -> Body:
    """An aside is dropped if it is true of what was done before it."""
    kept: list[Statement] = []
    for statement in body:
        if isinstance(statement, Act) and statement.verb is aside:
            check_aside(statement, before)
        elif isinstance(statement, Act):
            before.append(settled(statement, before))
            kept.append(before[-1])
        elif isinstance(statement, Modes):
            options = tuple(cleaned(each, before) for each in statement.options)
            if not all(options):
                raise TextError("One of the options only comments on another.")
            kept.append(replace(statement, options=options))
        elif inner := cleaned(statement.body, before):
            kept.append(replace(statement, body=inner))
    return tuple(kept)


def settled(act: Act, before: list[Act]) -> Act:
    act = replace(act, later=act.later and without_asides(act.later))
    if act.label == JUST_SEEN:
        seen = before[-1] if before else act
        if seen.verb not in (rare_verbs.peek_at_spares, rare_verbs.peek_at_token) or seen.amount != p.ONE:
            raise TextError("Say which token: a spare one, or another player's.")
        is_spare = seen.verb is rare_verbs.peek_at_spares
        return replace(act, label="") if is_spare else replace(act, label="", verb=rare_verbs.swap_tokens, who=seen.who)
    if act.verb is choices.choose:
        return refine(replace(act, verb=rare_verbs.choose)) or act
    if act.verb is verbs.swap and any(it.pool == p.THEM for it in act.targets):
        named = next(it for it in reversed(before) if it.names).targets
        is_a_pair = len(named) == 2 or named[0].count == p.Amount(2) or named[0].traits & c.DEFINITE
        if len(act.targets) > 1 or not is_a_pair:
            raise TextError("That must name exactly 2 cards.")
    # After "choose", "swap it with another card" allows this one. Released texts, which have no "choose", don't.
    if is_another_than_it(act) and any(it.verb is rare_verbs.choose for it in before):
        return replace(act, targets=(act.targets[0], replace(act.targets[1], other=False)))
    return act


def is_another_than_it(act: Act) -> bool:
    """Whether its "another card" could as well mean other than the first card as other than this one."""
    return len(act.targets) == 2 and act.targets[0].pool != p.THIS and act.targets[1].other and not act.targets[0].other


def check_aside(said: Act, before: list[Act]) -> None:
    if said.label:
        raise TextError(said.label)
    about = [act for act in before if topics_of(act) & said.key]
    if not about:
        raise TextError("That comments on something that the card hasn't done, or says otherwise than the rules do.")
    if said.key & DISPLACED and about[-1].label == ONE_SIDED:
        about[-1].label = ""


def topics_of(act: Act) -> int:
    if act.verb not in (verbs.shift, verbs.steer):
        return ANYTHING | TOPICS.get(act.verb, 0) | DISPLACED * (act.label == ONE_SIDED)
    cards = act.targets[0]
    if cards.traits & c.AS_LINE or cards.pool == p.THEM or cards == Selector(places=cards.places):
        return ANYTHING | KEEPS_FACING | act.key & c.ANY_WAY
    return ANYTHING | KEEPS_FACING | PUSHED | (0 if act.key & c.ALL_THE_WAY else DISPLACED)
