"""Who has a bonus, and for how long, where a sentence leaves that to the type of its card."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Amount, Condition, If, Modifier, Trigger, Who
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import moving, numbers
from cardwright.games.monster_fighters.cards.scopes import TERSE, is_a_kind, others
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.language.errors import TextError, Unclear
from cardwright.language.parts import every, is_this, is_you, leans_back, situated
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.bodies import Body, each_act
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import BECOMES, SOME_OTHER_PLAYER, STATES, UNSAID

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
PAYMENT = 1 << t.SPENT
IS_SPENT = Condition(count_of(replace(THIS, traits=t.IS_SPENT, places=PAYMENT)))


def on_the_player(act: Act) -> Act:
    """What is said of monsters' power, or of a kind of card's cost, is said of what the player faces or pays."""
    if act.verb is not numbers.grant or not act.targets or not is_a_kind(cards := act.targets[0]):
        return act
    about, whose = replace(cards, how=p.ALL, whose=None), others(cards.whose) or act.actor
    actor = Who(p.EACH_OTHER_PLAYER) if whose.kind == SOME_OTHER_PLAYER else whose
    if all(each.kind == p.BONUS and each.key == t.COST for each in act.modifiers):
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
    actor = Who(p.EACH_PLAYER) if cards.traits & t.BOSS and act.until == p.FOR_GOOD else actor
    return replace(act, actor=actor, targets=(), modifiers=modifiers, label=act.label or STATES)


def meaning_this(act: Act) -> Act:
    return replace(act, targets=tuple(THIS if each == IT else each for each in act.targets))


def is_plain_bonus(body: Body, is_spent: bool = False) -> bool:
    """For a card that `is_spent`, this turn is this payment."""

    def is_plain(act: Act) -> bool:
        is_on_the_payment = any(it in (THIS, IT) or it.places == PAYMENT for it in act.targets)
        is_untimed = act.until in (UNSAID, p.THIS_MOMENT) and not act.once
        is_brief = is_untimed or (is_spent and act.until == p.THIS_TURN and is_on_the_payment)
        is_own = is_you(act.actor) and all(is_a_kind(it) or it.pool == p.IT for it in act.targets)
        return act.verb is numbers.grant and is_brief and is_own and not act.optional

    acts = every(Act, body)
    return bool(acts) and all(map(is_plain, acts)) and not leans_back(body) and not every(p.Modes, body)


def standing(line: Line, trigger: Trigger) -> Body:
    def stands(act: Act) -> Act:
        first = act.modifiers[0]
        if act.targets == (IT,) and (first.kind, first.key) == (p.BONUS, t.COST):
            # What costs less is the card that this is spent on.
            act = replace(act, targets=(), modifiers=(first := replace(first, kind=t.PRICE, key=p.UNSET),))
        act = meaning_this(act)
        modifiers = tuple(replace(it, about=it.about or trigger.other) for it in act.modifiers)
        modifiers = situated(situated(modifiers, trigger.situation), drop=t.THIS_BATTLE)
        if first.kind == t.EDGE or (first.kind == t.PRICE and not is_this(modifiers[0].about)):
            act, modifiers = replace(act, targets=(THIS,)), (as_own_worth(modifiers[0]),)
        return replace(act, modifiers=modifiers, until=UNSAID, label=STATES)

    body = each_act(line.body, stands)
    is_on_this = all(act.targets == (THIS,) or act.modifiers[0].kind == t.PRICE for act in every(Act, body))
    return body if is_on_this or line.instead or IS_SPENT in line.gates else (If(IS_SPENT, body),)


def as_own_worth(modifier: Modifier) -> Modifier:
    """A price is fixed before any card is chosen, so what a spent card takes off one it adds to its own worth."""
    amount, situation = modifier.amount, modifier.situation
    if modifier.kind == t.PRICE:
        amount, situation = replace(amount, number=-amount.number), situation | t.BUYING
    return Modifier(p.BONUS, amount=amount, key=t.WORTH, about=modifier.about, situation=situation)


def says_battle(part: object) -> bool:
    if isinstance(part, Amount):
        return part.source == p.SITUATION and part.key & t.IN_BATTLE != 0
    return isinstance(part, Trigger | Modifier) and part.situation & t.IN_BATTLE != 0


def for_how_long(act: Act, line: Line, kind: str, before: list[Line]) -> Act:
    """What an effect gives a player, with no word of how long, is for the battle under way or else this turn."""
    if not act.modifiers:
        return act
    first = act.modifiers[0]
    is_a_skip = first.kind == t.BARRED and first.key in (t.END_TURN, t.THE_ACTION)
    if is_a_skip and act.until == UNSAID and (line.triggers or kind not in ("hero", "specialist")):
        return replace(act, once=True)
    opening = next((each for each in [line, *reversed(before)] if each.triggers or each.level), Line())
    follows = bool(line.triggers or line.limit) or (bool(opening.triggers) and not is_plain_bonus(line.body))
    is_heard = follows and opening.triggers and opening.triggers[0].situation != t.AS_THE_ACTION
    event = opening.triggers[0].event if is_heard else p.NOW
    act = replace(act, modifiers=tuple(replace(each, label="") for each in act.modifiers))
    if kind == "event" and act.until not in (UNSAID, p.THIS_TURN) and first.kind in (t.PRICE, t.FOE_POWER):
        return replace(act, actor=Who(p.EACH_PLAYER) if act.actor.kind == p.ACTOR else act.actor)
    if act.until != UNSAID or act.once:
        return act
    if kind == "event" and first.kind in (t.PRICE, t.FOE_POWER):
        raise Unclear('Say how long that lasts, as in "this round" or "for good".')
    if event == t.BUYS and first.kind == t.EDGE and not is_this(opening.triggers[0].subject):
        raise TextError('A purchase is paid for before this runs. Say "toward" the cards, or how long it lasts.')
    in_battle = event in (t.BATTLES, t.SPENDS) or (kind == "vanguard" and not follows and not is_plain_bonus(line.body))
    if in_battle and not first.situation & t.BUYING and first.kind != t.PRICE:
        is_worth = first.kind == t.EDGE or (first.kind <= p.MULTIPLE and first.key == t.WORTH)
        if is_worth and event != t.BATTLES and not any(map(says_battle, parts_of((*before, line)))):
            raise TextError('A purchase is paid for before this runs. Say "When you spend this in battle".')
        modifiers = situated(act.modifiers, THIS_BATTLE)
        named = {cards for each in every(Act, *before, line) for cards in each.targets}
        if act.targets and named <= {THIS, IT} and kind == "vanguard" and (first.kind, first.key) == (p.BONUS, t.WORTH):
            # The card may be gone by the time that the monster is turned.
            act, modifiers = replace(act, targets=()), (replace(modifiers[0], kind=t.EDGE, key=p.UNSET),)
        return replace(act, modifiers=modifiers, until=p.THIS_MOMENT)
    if kind in USED_UP and first.situation & t.THIS_BATTLE:
        return replace(act, modifiers=situated(act.modifiers, drop=t.THIS_BATTLE), until=p.THIS_TURN, once=True)
    if first.label == TERSE and kind in ("plain", "ranger") and not follows and is_plain_bonus(line.body):
        return replace(act, targets=(THIS,), modifiers=(replace(act.modifiers[0], kind=p.BONUS, key=t.WORTH),))
    if follows and act.label == STATES and act.targets == (THIS,) and first.kind != p.BONUS and kind != "monster":
        raise Unclear('Say how long that lasts, as in "this turn" or "for good".')
    if act.targets:
        is_brief = (
            act.label == BECOMES and kind in USED_UP and is_a_kind(act.targets[0]) and not is_this(act.targets[0])
        )
    else:
        is_used = kind in TIMED and kind != "vanguard"
        is_brief = not is_this(first.about) and (follows or (is_used and first.kind == t.EDGE))
    return replace(act, until=p.THIS_TURN) if is_brief else act
