"""What a sentence means on a card of its type, settled before the sentences are put together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK
from cardwright.effects.program import Act, Amount, Condition, If, Modifier, Otherwise, Selector, Trigger, Who
from cardwright.effects.script import is_plural, parts_of
from cardwright.effects.verbs import moving, numbers
from cardwright.games.monster_fighters.cards.shapes import ELLIPSIS, NO_NOUN, TERSE, YOUR_CHOICE, Lines, is_a_kind
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import DONE, count_of
from cardwright.language.shapes.clauses import Body, each_act
from cardwright.language.shapes.lines import USE, Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import BECOMES, SOME_OTHER_PLAYER, STATES, UNSAID
from cardwright.language.shapes.variables import rewritten

# What activating a card of each type does to it.
USED_UP = {
    "agent": moving.discard,
    "mystic": moving.discard,
    "mage": moving.discard,
    "power": moving.destroy,
    "gemstone": moving.destroy,
}
TIMED = ("event", "ranger", "vanguard", *USED_UP)
THIS_BATTLE = t.IN_BATTLE | t.THIS_BATTLE
OWN_TURN = Condition(Amount(source=p.HAS_THE_TURN, who=Who(p.YOU)))
IS_SPENT = Condition(count_of(replace(THIS, traits=t.IS_SPENT, places=1 << t.SPENT)))
LEVEL = Amount(source=p.PLAYER_NUMBER, who=Who(p.YOU), key=t.LEVEL)
ABOUT_A_TURN = (p.TURN_STARTS, p.TURN_ENDS)


def prepare(lines: Sequence[Line], kind: str) -> list[Line]:
    done: list[Line] = []
    for line in apart(lines):
        line = with_gaps_filled(replace(line, body=each_act(line.body, on_the_player)), done)
        if not done and is_about_this(line, *(each.event for each in line.triggers)):
            line = replace(line, triggers=tuple(replace(each, subject=THIS) for each in line.triggers))
        line = as_trigger(in_good_time(with_cards_settled(line, done), kind))
        if kind == "vanguard" or is_about_this(line, t.SPENDS):
            line = when_spent(line, kind, done)
        elif kind in USED_UP:
            line = when_activated(line, kind, done)
        elif kind == "ranger" and line.instead and is_about_this(line, t.BUYS):
            line = replace(line, triggers=(), body=(If(in_situation(t.BUYING), line.body),))
        line = on_time(line, kind)
        done.append(replace(line, body=each_act(line.body, lambda act: for_how_long(act, line, kind, done))))  # noqa: B023
    return done


def apart(lines: Sequence[Line]) -> Iterator[Line]:
    """Run-on sentences one by one. After "If you win, …", "otherwise" is "if you lose"."""
    won: tuple[Trigger, ...] = ()
    for line in lines:
        if isinstance(line, Lines):
            yield from apart([Line(**{key: it for key, it in vars(line).items() if key != "rest"}), line.rest])
            continue
        last = line.body[-1] if line.body else None
        if line.triggers:
            won = line.triggers if line.triggers[0].event == t.WINS else ()
        if any(isinstance(each, If) for each in line.body):
            won = ()
        if won and isinstance(last, Otherwise):
            yield from [replace(line, body=line.body[:-1])] if len(line.body) > 1 else []
            line = Line(last.body, (replace(won[0], event=t.LOSES),))
        yield line


def in_situation(situation: int) -> Condition:
    return Condition(Amount(source=p.SITUATION, key=situation))


def is_about_this(line: Line, *events: int) -> bool:
    is_own = all(
        it.event in events and it.subject is not None and it.subject.pool in (p.THIS, p.IT) for it in line.triggers
    )
    return bool(line.triggers) and is_own


def with_cards_settled(line: Line, before: list[Line]) -> Line:
    """What "discard 1", "restore it" and "of your choice" mean."""
    acts = [part for each in [*before, line] for part in parts_of(each.body) if isinstance(part, Act)]
    has_looked = any(
        "looks" in act.verb.flags and act.targets[0].pool == p.TOP and act.targets[0].count for act in acts
    )
    is_about_the_deck = any(
        isinstance(part, Selector) and part.places == 1 << IN_DECK and not part.pool for part in parts_of(line)
    )

    def settled(node: Any) -> Any:
        if isinstance(node, Act) and node.label == NO_NOUN:
            return replace(
                node, label="", targets=(replace(node.targets[0], pool=p.SHOWN if has_looked else p.IN_PLACES),)
            )
        if (
            isinstance(node, Act)
            and node.verb is verbs.restore
            and node.targets == (IT,)
            and is_about_the_deck
            and not any(act is not node and act.targets != (IT,) and act.targets for act in acts)
        ):
            return replace(node, verb=verbs.restore_deck, targets=())
        if isinstance(node, Act) and any(cards.traits & YOUR_CHOICE for cards in node.targets):
            return chosen_by_you(node)
        return node

    return rewritten(line, settled)


def chosen_by_you(act: Act) -> Act:
    targets = tuple(replace(cards, traits=cards.traits & ~YOUR_CHOICE) for cards in act.targets)
    if act.actor.kind in (p.ACTOR, p.YOU):
        return replace(act, targets=targets)
    if is_plural(act.actor) or act.verb not in (moving.discard, moving.destroy):
        raise TextError(
            "You can't choose for another player. Say what you do, as in \"Destroy a card on another player's field.\""
        )
    return replace(act, actor=Who(), targets=(replace(targets[0], whose=act.actor),))


def in_good_time(line: Line, kind: str) -> Line:
    """Once a battle is lost it is too late to be spared its Defeat effect, so that stands from the start."""
    act = line.body[0] if len(line.body) == len(line.triggers) == 1 and line.triggers[0].event == t.LOSES else None
    is_spared = isinstance(act, Act) and [(it.kind, it.key) for it in act.modifiers] == [(t.IGNORES, t.DEFEATS)]
    if is_spared and line.triggers[0].situation & t.THIS_BATTLE and kind == "vanguard":
        return replace(line, triggers=(Trigger(t.SPENDS, p.OWN_SIDE, THIS, situation=t.IN_BATTLE),))
    return replace(line, triggers=()) if is_spared else line


def as_trigger(line: Line) -> Line:
    """ "If this is spent" is "when you spend this"."""
    first = line.body[0] if line.body and not line.triggers else None
    cards = first.condition.amount.cards if isinstance(first, If) and first.condition.low == 1 else None
    if not isinstance(first, If) or cards is None or cards.pool not in (p.THIS, p.IT) or cards.places != 1 << t.SPENT:
        return line
    trigger = Trigger(t.SPENDS, p.OWN_SIDE, THIS, situation=t.IN_BATTLE if cards.traits & t.COMMITTED else 0)
    is_plain = not cards.traits & ~(t.IS_SPENT | t.COMMITTED)
    return replace(line, triggers=(trigger,), body=first.body + line.body[1:]) if is_plain else line


def on_the_player(act: Act) -> Act:
    """What is said of the power of monsters, or the cost of a kind of card, is said of what its player faces or pays."""
    if act.verb is not numbers.grant or not act.targets or not is_a_kind(cards := act.targets[0]):
        return act
    if all(each.kind == p.BONUS and each.key == t.COST for each in act.modifiers):
        about, whose = replace(cards, how=p.ALL, whose=None), cards.whose or Who()
        actor = Who(p.EACH_OTHER_PLAYER) if whose.kind == SOME_OTHER_PLAYER else whose
        prices = tuple(Modifier(t.PRICE, amount=each.amount, about=about) for each in act.modifiers)
        return replace(act, actor=actor, targets=(), modifiers=prices, label=STATES)
    is_power = all(each.kind == p.BONUS and each.key == t.STRENGTH for each in act.modifiers)
    if not is_power or not cards.traits & (t.MONSTER | t.BOSS) or cards.limits or cards.other:
        return act
    foes = {t.BOSS: t.VS_BOSS, t.REVEALED: t.VS_REVEALED, t.FACE_DOWN: t.VS_FACE_DOWN}
    situation = t.IN_BATTLE | sum(bit for trait, bit in foes.items() if cards.traits & trait)
    modifiers = tuple(
        Modifier(t.FOE_POWER, amount=it.amount, situation=it.situation | situation) for it in act.modifiers
    )
    # The boss is everyone's foe, so what wears it down for good does so for all.
    actor = Who(p.EACH_PLAYER) if cards.traits & t.BOSS and act.until == p.FOR_GOOD else act.actor
    return replace(act, actor=actor, targets=(), modifiers=modifiers, label=act.label or STATES)


def with_gaps_filled(line: Line, before: list[Line]) -> Line:
    """What a sentence with "instead" leaves out is as in the one before, as in "Level 2: +5 instead"."""
    last = before[-1] if before else Line()
    grants = [part for part in parts_of(last.body) if isinstance(part, Act) and part.modifiers]

    def filled(act: Act) -> Act:
        if not act.modifiers or (act.modifiers[0].label != ELLIPSIS and not line.instead):
            return act
        said, earlier = act.modifiers[0], grants[-1].modifiers[0] if grants else None
        if said.label == ELLIPSIS and (earlier is None or earlier.kind == t.PRICE or not line.instead):
            raise TextError(f'"{said.amount.number:+d}" doesn\'t say of what: cards, worth or actions.')
        is_bare = not (said.situation or said.about) and act.until == UNSAID
        if earlier is None or not is_bare or not (said.label or said.kind == earlier.kind):
            return act
        amount = replace(earlier.amount, number=said.amount.number) if said.amount.source == p.FIXED else said.amount
        keeps_cards = said.label or not act.targets or act.targets[0].pool in (p.IT, p.THEM)
        return replace(
            grants[-1],
            modifiers=(replace(earlier, amount=amount),),
            targets=grants[-1].targets if keeps_cards else act.targets,
        )

    line = replace(line, body=each_act(line.body, filled))
    if line.instead and line.level is not None and before:
        if last.level is None and all(each.level is None for each in before):
            before[-1] = replace(last, level=Condition(LEVEL, -p.UNBOUNDED))
        return replace(line, triggers=line.triggers or last.triggers)
    return line


def when_activated(line: Line, kind: str, before: list[Line]) -> Line:
    """Words that repeat how such a card is used, as "You may discard this to …" does, add nothing."""
    repeats = line.triggers == USE or is_about_this(line, t.ACTIVATES)
    repeats |= kind == "agent" and is_about_this(line, p.DRAWN)
    repeats |= kind in ("power", "gemstone") and is_about_this(line, p.DESTROYED) and not line.instead
    repeats |= kind in ("mystic", "mage") and is_about_this(line, p.DISCARDED)
    body = without_cost(line.body, kind)
    if repeats or (not line.triggers and not any(each.body for each in before)):
        gates = tuple(gate for gate in line.gates if gate != OWN_TURN)
        return replace(
            line, triggers=(), body=body, gates=gates, limit=0 if line.limit == p.ONCE_A_TURN else line.limit
        )
    if is_about_this(line, t.BUYS) and body != line.body:
        return replace(line, triggers=(), body=body)
    return line


def without_cost(body: Body, kind: str) -> Body:
    first = body[0] if body else None
    if isinstance(first, If) and first.condition in (DONE, OWN_TURN):
        return without_cost(first.body + body[1:], kind)
    if not isinstance(first, Act) or first.actor.kind not in (p.ACTOR, p.YOU):
        return body
    is_this = len(first.targets) == 1 and first.targets[0].pool in (p.THIS, p.IT)
    is_the_action = first.verb is numbers.lose and first.whole and kind in ("mage", "gemstone")
    is_used = first.verb is USED_UP[kind] or first.verb is verbs.activate
    return without_cost(body[1:], kind) if (is_used and is_this) or is_the_action else body


def when_spent(line: Line, kind: str, before: list[Line]) -> Line:
    """Worth is fixed before a Vanguard runs (MF9), so a plain bonus stands instead, while it is among the cards spent."""
    if len(line.triggers) > 1 or (line.triggers and not is_about_this(line, t.SPENDS)):
        return line
    trigger = line.triggers[0] if line.triggers else Trigger()
    if not line.triggers and before and before[-1].triggers[:1] and before[-1].triggers[0].event in (t.WINS, t.LOSES):
        return line
    if is_plain_bonus(line.body, bool(line.triggers)):
        return replace(line, triggers=(), body=standing(line, trigger))
    if len(line.body) > 1 and line.triggers and is_plain_bonus(line.body[:1]):
        before.append(replace(line, triggers=(), body=standing(replace(line, body=line.body[:1]), trigger)))
        line = replace(line, body=line.body[1:])
    if kind != "vanguard" or not line.body:
        return line
    if (
        line.triggers
        and trigger.situation
        and (
            line.instead
            or any(not each.triggers and not is_plain_bonus(each.body) for each in before)
            or isinstance(line.body[-1], Otherwise)
        )
    ):
        return replace(line, triggers=(), body=under(trigger, line.body))
    if line.triggers and not trigger.situation:
        return replace(
            line, instead=False, body=each_act(line.body, meaning_this) if len(line.body) == 1 else line.body
        )
    if (
        not line.triggers
        and line.body
        and isinstance(line.body[0], Otherwise)
        and before
        and is_about_this(before[-1], t.SPENDS)
        and before[-1].triggers[0].situation
    ):
        before[-1] = replace(before[-1], triggers=(), body=under(before[-1].triggers[0], before[-1].body))
    return line


def under(trigger: Trigger, body: Body) -> Body:
    """What a trigger on being spent asks, as a condition."""
    condition = in_situation(trigger.situation)
    if trigger.other is not None:
        condition = Condition(count_of(replace(trigger.other, pool=p.OTHER_PARTY, places=0)))
    rest = body[-1:] if isinstance(body[-1], Otherwise) else ()
    return If(condition, body[: len(body) - len(rest)]), *rest


def meaning_this(act: Act) -> Act:
    return replace(act, targets=tuple(THIS if each == IT else each for each in act.targets))


def is_plain_bonus(body: Body, is_spent: bool = False) -> bool:
    """For a card that `is_spent`, this turn is this payment."""
    parts = list(parts_of(body))
    acts = [part for part in parts if isinstance(part, Act)]
    leans = any(isinstance(it, Amount) and it.source in (p.THE_ROLL, p.IT_WAS_DONE, p.THAT_MANY) for it in parts)
    lasting = [act for act in acts if act.until not in (UNSAID, p.THIS_MOMENT) or act.once]
    is_brief = all(act.verb is numbers.grant for act in acts) and all(
        is_spent and act.targets in ((THIS,), (IT,)) and act.until == p.THIS_TURN for act in lasting
    )
    is_own = all(
        act.actor.kind in (p.ACTOR, p.YOU) and all(is_a_kind(it) or it.pool == p.IT for it in act.targets)
        for act in acts
    )
    return bool(acts) and is_brief and is_own and not leans and not any(isinstance(it, p.Modes) for it in parts)


def standing(line: Line, trigger: Trigger) -> Body:
    def stands(act: Act) -> Act:
        modifiers = [
            replace(it, situation=(it.situation | trigger.situation) & ~t.THIS_BATTLE, about=it.about or trigger.other)
            for it in act.modifiers
        ]
        act, first = meaning_this(act), modifiers[0]
        # A price is fixed before any card is chosen, so what this takes off one it adds to its own worth.
        if first.kind == t.EDGE or (first.kind == t.PRICE and (first.about is None or first.about.pool != p.THIS)):
            amount = replace(first.amount, number=-first.amount.number) if first.kind == t.PRICE else first.amount
            situation = first.situation | (t.BUYING if first.kind == t.PRICE else 0)
            act, modifiers = (
                replace(act, targets=(THIS,)),
                [Modifier(p.BONUS, amount=amount, key=t.WORTH, about=first.about, situation=situation)],
            )
        return replace(act, modifiers=tuple(modifiers), until=UNSAID, label=STATES)

    body = each_act(line.body, stands)
    is_on_this = all(
        part.targets == (THIS,) or part.modifiers[0].kind == t.PRICE for part in parts_of(body) if isinstance(part, Act)
    )
    return body if is_on_this or line.instead or IS_SPENT in line.gates else (If(IS_SPENT, body),)


def on_time(line: Line, kind: str) -> Line:
    """ "At end of turn" and "if you win" are for each turn on a card that stays, and for this one on a card that is used."""
    if not line.triggers:
        return line
    if kind == "monster" and is_about_this(line, p.DESTROYED):
        line = replace(line, triggers=(Trigger(t.WINS, p.OWN_SIDE),))
    first = line.triggers[0]
    is_used = kind in USED_UP
    if first.event in ABOUT_A_TURN and line.soon:
        side = p.OWN_SIDE if first.event == p.TURN_ENDS else first.side
        return replace(line, triggers=(replace(first, side=side),), once=kind in TIMED or first.event == p.TURN_STARTS)
    if first.event in (t.WINS, t.LOSES) and line.body and isinstance(line.body[0], Act):
        line = replace(line, body=(meaning_this(line.body[0]), *line.body[1:]))
    if first.event not in (t.WINS, t.LOSES, t.BATTLES) or kind == "vanguard":
        return line
    is_this_battle = bool(first.situation & t.THIS_BATTLE)
    if kind == "monster":
        bits = THIS_BATTLE if first.event != t.BATTLES else 0
        return replace(
            line, triggers=tuple(replace(it, situation=it.situation & ~THIS_BATTLE | bits) for it in line.triggers)
        )
    if is_this_battle and kind not in ("plain", "ranger"):
        triggers = tuple(replace(it, situation=it.situation & ~THIS_BATTLE) for it in line.triggers)
        return replace(line, triggers=triggers, once=is_used, until=p.THIS_TURN if is_used else line.until)
    return line


def for_how_long(act: Act, line: Line, kind: str, before: list[Line]) -> Act:
    """A bonus that an effect gives a player, with no word of how long, is for the battle under way or else this turn."""
    if not act.modifiers:
        return act
    first = act.modifiers[0]
    if (
        first.kind == t.BARRED
        and first.key == t.END_TURN
        and act.until == UNSAID
        and kind not in ("hero", "specialist")
    ):
        return replace(act, once=True)
    opening = next((each for each in [line, *reversed(before)] if each.triggers or each.level), Line())
    follows = bool(line.triggers) or (bool(opening.triggers) and not is_plain_bonus(line.body))
    event = opening.triggers[0].event if follows else p.NOW
    act = replace(act, modifiers=tuple(replace(each, label="") for each in act.modifiers))
    if kind == "event" and act.until not in (UNSAID, p.THIS_TURN) and first.kind in (t.PRICE, t.FOE_POWER):
        return replace(act, actor=Who(p.EACH_PLAYER) if act.actor.kind == p.ACTOR else act.actor)
    if act.until != UNSAID or act.once:
        return act
    in_battle = event in (t.BATTLES, t.SPENDS) or (kind == "vanguard" and not follows and not is_plain_bonus(line.body))
    if in_battle and not first.situation & t.BUYING and first.kind != t.PRICE:
        modifiers = tuple(replace(each, situation=each.situation | THIS_BATTLE) for each in act.modifiers)
        return replace(act, modifiers=modifiers, until=p.THIS_MOMENT)
    if kind in USED_UP and first.situation & t.THIS_BATTLE:
        modifiers = tuple(replace(each, situation=each.situation & ~t.THIS_BATTLE) for each in act.modifiers)
        return replace(act, modifiers=modifiers, until=p.THIS_TURN, once=True)
    if first.label == TERSE and kind in ("plain", "ranger") and not follows and is_plain_bonus(line.body):
        return replace(act, targets=(THIS,), modifiers=(replace(act.modifiers[0], kind=p.BONUS, key=t.WORTH),))
    is_own_price = first.about is not None and first.about.pool == p.THIS
    if (
        not act.targets
        and not is_own_price
        and (follows or (kind in TIMED and kind != "vanguard" and first.kind == t.EDGE))
    ):
        return replace(act, until=p.THIS_TURN)
    if (
        act.targets
        and act.label == BECOMES
        and kind in USED_UP
        and act.targets[0].pool != p.THIS
        and is_a_kind(act.targets[0])
    ):
        return replace(act, until=p.THIS_TURN)
    return act
