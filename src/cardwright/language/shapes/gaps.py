"""What a sentence leaves out because an earlier one has said it, as "discard 1" and "+5 instead" do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from cardwright.effects import program as p
from cardwright.effects.program import Act, Amount, If, Modifier, Otherwise, Selector, Trigger, Who
from cardwright.effects.script import parts_of, speaks_of_earlier_cards
from cardwright.effects.verb import Verb
from cardwright.effects.verbs import choices, moving, numbers, turns
from cardwright.language.errors import TextError, Unclear
from cardwright.language.parts import every, only_act
from cardwright.language.shapes import durations
from cardwright.language.shapes.amounts import DONE, negated
from cardwright.language.shapes.bodies import Body, each_act
from cardwright.language.shapes.choosers import with_choosers
from cardwright.language.shapes.grants import Predicate, granting
from cardwright.language.shapes.headings import apart
from cardwright.language.shapes.lines import ALL_TIED, NO_TIES, NOT_OPTIONAL, Line
from cardwright.language.shapes.nouns import IT, ONE_BY_ONE, THEM, THIS
from cardwright.language.shapes.shape import UNSAID, Shapes
from cardwright.language.shapes.variables import each_of, rewritten
from cardwright.language.vocabulary import CardType, Vocabulary

SHAPES = shape = Shapes()
# The label of an act with no noun, and of a bonus with no stat.
LEFT_OUT = "left out"
# The label that idioms give a counter with no name.
UNNAMED = "spare"
# The labels of an act that puts several cards on a pile or under it.
ANY_ORDER, RANDOM_ORDER = "any order", "random order"
# The label of a sentence that only says how long the one before lasts.
LASTS = "lasts"
ONTO_A_PILE = (moving.put, moving.give_back, moving.put_under)


@shape("cards", "~{n} {afters}")
def among_them(words: Vocabulary, n: int, afters: Selector) -> Selector | None:
    some = replace(afters, pool=p.SHOWN, how=afters.how or p.CHOSEN, count=Amount(n) if n > 1 else None)
    return some if n and not afters.places else None


def with_no_noun(verb: Verb, words: Vocabulary, n: int) -> Act | None:
    cards = among_them(words, n, Selector()) if all(map(words.has, ("deck", *verb.uses))) else None
    return Act(verb, targets=(cards,), label=LEFT_OUT) if cards and verb not in words.without else None


shape.add("verb", "!discard {n}", partial(with_no_noun, moving.discard))
shape.add("verb", "!destroy {n}", partial(with_no_noun, moving.destroy))


@shape("deed", "~~[get | have] {bonus}")
def with_no_stat(words: Vocabulary, bonus: int) -> Body | None:
    bare = Modifier(p.BONUS, amount=Amount(bonus), label=LEFT_OUT)
    return granting(Predicate((bare,)), UNSAID, False) if words.stats else None


shape.add("line", "{lasts} {until}", lambda words, lasts, until: Line((Act(turns.nothing, label=LASTS, until=until),)))


def lasting(line: Line, until: int) -> Line:
    """As when "This lasts until end of turn." follows it."""
    timed = each_of(line, Act, lambda act: replace(act, until=until) if act.until == UNSAID else act)
    if timed == line and until != p.FOR_GOOD:
        raise TextError("It says how long, but not of what. Put that just before or after what lasts.")
    return timed if line.triggers or until != p.FOR_GOOD else line


shape.fixed("order", "[,] in any order", ANY_ORDER)
shape.fixed("order", "[,] in a random order", RANDOM_ORDER)


@shape("deed", "{deed} {order}")
def in_some_order(words: Vocabulary, deed: Body, order: str) -> Body | None:
    act = deed[-1]
    if not isinstance(act, Act) or act.verb not in ONTO_A_PILE or act.label or not words.spot(act.place).pile:
        return None
    return (*deed[:-1], replace(act, label=order)) if act.targets[0].pool < p.TOP else None


def with_its_order(before: list[Act], act: Act) -> Act:
    """The cards go one by one. Those that a player picks are in order already."""
    if act.label not in (ANY_ORDER, RANDOM_ORDER):
        return act
    cards, last = act.targets[0], next((it for it in before[::-1] if it.targets), None)
    if cards.how != p.ALL or cards in (THIS, IT) or (cards == THEM and last and last.verb is choices.choose):
        return replace(act, label="")
    how, pool = p.CHOSEN if act.label == ANY_ORDER else p.AT_RANDOM, cards.pool and p.SHOWN
    return replace(act, label="", targets=(replace(cards, pool=pool, how=how, count=ONE_BY_ONE, hint=0),))


def in_context(line: Line, before: list[Act], words: Vocabulary, card: CardType) -> Line:
    """With what each act's words come to, given the acts before it."""
    acts = [*before, *every(Act, line)]

    def settled(act: Act) -> Act:
        earlier = acts[: acts.index(act, len(before))] if act in acts[len(before) :] else before
        act = with_its_order(earlier, with_its_noun(words, earlier, act))
        return replace(act, until=durations.settled(act, earlier, words, card))

    is_open = any(it.label or it.until in durations.UNSETTLED for it in acts[len(before) :])
    return replace(each_of(line, Act, settled) if is_open else line, until=durations.plainly(line.until))


def filled_in(lines: Sequence[Line], words: Vocabulary, card: CardType) -> list[Line]:
    done: list[Line] = []
    lines = tuple(apart(lines))
    lines = by_its_owner(tuple(map(in_your_turn, lines)), words.places[0].common) if words.types else lines
    for line in (with_choosers(it, words) for it in with_outcomes(lines, words.opposites)):
        last = done[-1] if done else Line()
        if line in (NO_TIES, ALL_TIED):
            done[-1:] = [without_ties(last) if line == NO_TIES else with_all_tied(last)]
            continue
        if line == NOT_OPTIONAL:
            done[-1:] = [each_of(last, Act, lambda act: replace(act, optional=act.optional and act.whole))] * bool(done)
            continue
        if (said := only_act(line.body)) and said.label == LASTS:
            last, line = Line(), lasting(done.pop() if done else Line(), said.until)
        line = in_context(line, every(Act, *done), words, card)
        check_the_others(line, last, words)
        check_whose_turn(line, done)
        line = replace(line, instead=line.instead or is_a_step_up(line, last))
        line = replace(line, body=each_act(line.body, partial(with_its_stat, words, line, last)))
        if line.instead and line.level is not None and done:
            if all(each.level is None for each in done):
                done[-1] = replace(last, level=p.Condition(line.level.amount, -p.UNBOUNDED))
            line = line if line.triggers else replace(line, triggers=last.triggers, soon=last.soon)
        done.append(line)
    return with_counters_named(done)


def with_counters_named(lines: list[Line]) -> list[Line]:
    """A counter with no name is of the sort that the text has named, if it has."""
    counts = (it for it in parts_of(tuple(lines)) if is_of_counters(it))
    if UNNAMED not in (labels := {it.label for it in counts}) or len(labels) == 1:
        return lines
    if len(labels) > 2:
        raise TextError("Say which sort of counter.")
    (label,) = labels - {UNNAMED}
    return [rewritten(line, lambda it: replace(it, label=label) if is_of_counters(it) else it) for line in lines]


def is_of_counters(part: object) -> bool:
    if isinstance(part, Amount):
        return part.source == p.COUNTERS
    return isinstance(part, Act) and part.verb in (numbers.add_counters, numbers.remove_counters)


def without_ties(line: Line) -> Line:
    if not any(who.most for who in every(Who, line)):
        raise TextError('Only players can be tied, after such words as "the player with the most".')
    return rewritten(line, lambda it: replace(it, alone=True) if isinstance(it, Who) and it.most else it)


def with_all_tied(line: Line) -> Line:
    acts = [it for it in every(Act, line) if it.verb is moving.destroy and it.targets[0].ranked_by != p.UNSET]
    if len(acts) != 1 or acts[0].targets[0].count:
        raise TextError('Cards can be tied only after such words as "destroy the creature with the highest …".')
    whole = replace(acts[0], targets=(replace(acts[0].targets[0], how=p.ALL),))
    return each_of(line, Act, lambda act: whole if act == acts[0] else act)


def with_its_noun(words: Vocabulary, before: list[Act], act: Act) -> Act:
    """ "Discard 1" is one of the cards that were looked at, or else of the kind last spoken of."""
    if act.label != LEFT_OUT:
        return act
    some, act = act.targets[0], replace(act, label="")
    if any("looks" in it.verb.flags and it.targets[0].pool == p.TOP and it.targets[0].count for it in before):
        return act
    alike = [it.targets[0] for it in before if it.verb is act.verb and not it.targets[0].pool]
    counted = [replace(it.cards, whose=Who()) for it in every(Amount, act.actor) if it.cards and not it.cards.pool]
    usual = Selector(traits=words.bodies if act.verb is moving.destroy else 0)
    kind = replace([usual, *alike, *counted][-1], how=some.how, count=some.count)
    return replace(act, targets=(kind if kind.traits else replace(some, pool=p.IN_PLACES),))


def is_a_step_up(line: Line, last: Line) -> bool:
    """In "Level 1: +1 worth. Level 2: +3.", the greater bonus takes the place of the first."""
    now, before = every(Modifier, line.body), every(Modifier, last.body)
    is_bare = line.level is not None and len(now) == len(before) == 1 and now[0].label == LEFT_OUT
    return is_bare and now[0].amount.number > before[0].amount.number > 0


def with_its_stat(words: Vocabulary, line: Line, last: Line, act: Act) -> Act:
    """What a bonus with "instead" doesn't say is as in the bonus before it."""
    said = act.modifiers[0] if act.modifiers else None
    if said is None or not (line.instead or said.label == LEFT_OUT):
        return act
    grants = [it for it in every(Act, last.body) if it.modifiers]
    earlier = grants[-1].modifiers[0] if grants else None
    is_bare = not (said.situation or said.about) and act.until == UNSAID
    if said.label == LEFT_OUT and not (earlier and line.instead and is_bare and is_signed(earlier, words)):
        raise TextError(f'"{said.amount.number:+d}" doesn\'t say of what.')
    if earlier is None or not is_bare or not (said.label or (said.kind, said.key) == (earlier.kind, earlier.key)):
        return act
    if len(act.modifiers) > 1 or len(grants[-1].modifiers) > 1:
        if said.label == LEFT_OUT:
            raise TextError(f'"{said.amount.number:+d}" doesn\'t say of what.')
        return act
    amount = replace(earlier.amount, number=said.amount.number) if said.amount.source == p.FIXED else said.amount
    keeps_cards = said.label or not act.targets or act.targets[0].pool in (p.IT, p.THEM)
    targets = grants[-1].targets if keeps_cards else act.targets
    if keeps_cards and targets and not targets[0].pool and speaks_of_earlier_cards(tuple(every(p.Condition, line))):
        # The card is chosen before it is tested.
        targets = (IT,)
    return replace(grants[-1], modifiers=(replace(earlier, amount=amount),), targets=targets)


def is_signed(modifier: Modifier, words: Vocabulary) -> bool:
    phrases = [*words.modifiers.items(), *words.player_modifiers.items()]
    return modifier.kind == p.BONUS or any(it.kind == modifier.kind and "{signed}" in said for said, it in phrases)


def check_the_others(line: Line, last: Line, words: Vocabulary) -> None:
    """After "each player who …", "all other players" may be those who didn't."""
    steps = [*(() if line.triggers else last.body[:1]), *line.body]
    others = Who(p.NEXT_PLAYER if words.duel else p.EACH_OTHER_PLAYER)
    for before, act in pairwise(it for it in steps if isinstance(it, Act)):
        if act.actor == others and (before.actor.most or (before.actor.test and not words.duel)):
            raise Unclear(
                'The others could be all but you, or all but those just named. Say who, as in "each player who …".'
            )


def check_whose_turn(line: Line, before: list[Line]) -> None:
    acts = every(Act, tuple(before))
    if line.is_for_its_owner and any(cards != THIS for act in acts for cards in act.targets):
        raise Unclear('That could be the turn of either card\'s player. Say "your turn" or "your opponent\'s turn".')
    acts = [*acts[-1:], *every(Act, line)]
    if any(one.verb is turns.extra_turn and other.until == p.THIS_TURN for one, other in pairwise(acts)):
        raise Unclear('That could be this turn or the extra one. Say "next turn", or put it before the extra turn.')


def by_its_owner(lines: tuple[Line, ...], is_common: bool) -> tuple[Line, ...]:
    """A text that opens with "its owner" or "its controller" speaks of you, and so does its "they"."""
    first = next((act for act in every(Act, lines) if act.targets != (THIS,)), None)
    is_its_own = all(it.subject in (None, THIS) and not it.other for line in lines for it in line.triggers)
    if first is None or first.actor.kind not in (p.ITS_OWNER, p.ITS_CONTROLLER) or not is_its_own:
        return lines
    if is_common and (first.actor.kind == p.ITS_OWNER or all(it.pool for it in first.targets)):
        # Where play is common ground the resolver knows whose this is, until another card is named.
        return lines
    if first.whole:
        raise TextError('"Its controller" comes before any card is chosen. Say "Choose …" first.')
    return rewritten(lines, lambda node: Who() if node in (first.actor, Who(p.THAT_PLAYER)) else node)


def in_your_turn(line: Line) -> Line:
    """In "its controller draws a card at the start of their turn", the turn is yours."""
    acts = every(Act, line.body)
    is_yours = acts and acts[0].actor.kind in (p.ITS_OWNER, p.ITS_CONTROLLER) and not line.soon
    if not (line.theirs and is_yours):
        return line
    return replace(line, triggers=tuple(replace(it, side=p.OWN_SIDE) for it in line.triggers), is_for_its_owner=True)


def with_outcomes(lines: Iterable[Line], opposites: Mapping[int, int]) -> Iterator[Line]:
    """After "If you win, …", "otherwise" and "if you don't" are "if you lose"."""
    won: tuple[Trigger, ...] = ()
    is_optional = False
    for line in lines:
        last = line.body[-1] if line.body else None
        if line.triggers:
            won = line.triggers if line.triggers[0].event in opposites else ()
        if won and isinstance(last, If) and last.condition == negated(DONE) and not is_optional:
            line = replace(line, body=(*line.body[:-1], last := Otherwise(last.body)))
        is_optional = any(act.optional or act.whole for act in every(Act, line.body))
        if any(isinstance(each, If) for each in line.body):
            won = ()
        if won and isinstance(last, Otherwise):
            yield from [replace(line, body=line.body[:-1])] if len(line.body) > 1 else []
            line = Line(last.body, (replace(won[0], event=opposites[won[0].event]),))
        yield line
