"""The one form of a program, among those that come to the same on a card of its type."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_PLAY
from cardwright.effects.program import Ability, Act, Amount, Condition, If, Modifier, Program, Selector, Trigger
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.cards.bonuses import THIS_BATTLE
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.parts import every, is_this
from cardwright.language.shapes.nouns import THIS
from cardwright.language.shapes.variables import each_of

Holder = TypeVar("Holder", Ability, If)
NOBODYS = sum(1 << place for place in (t.FOR_SALE, t.ON_TRACK, t.IN_BASIC, t.IN_UNIQUE, t.IN_MONSTERS))
MONSTERS = 1 << t.ON_TRACK | 1 << t.IN_MONSTERS
SHARED_DECKS = (1 << t.IN_BASIC, 1 << t.IN_UNIQUE, 1 << t.IN_MONSTERS)
EARLIER = (p.IT, p.THEM, p.SHOWN)
FREE = Modifier(t.TAKES_NO_ACTION, THIS)
FOES = t.MONSTER | t.BOSS
DISCARDABLE = NOBODYS | 1 << IN_PLAY | 1 << IN_DECK


def finish(program: Program, kind: str) -> Program:
    program = each_of(each_of(program, Modifier, toward_the_card), Modifier, plain_modifier)
    abilities = tuple(by_type(each, kind) for each in program.abilities)
    if kind == "monster":
        return each_of(Program(abilities, tuple(map(as_condition, program.modifiers))), Condition, as_it_lay)
    modifiers = [on_a_hero(it) if kind == "hero" else it for it in program.modifiers if it != FREE]
    # That it takes no action holds from the start, wherever the text says so. Most types take none anyway.
    trimmed = each_of(each_of(abilities, If, without_being_free), Ability, without_being_free)
    is_free = kind in ("mage", "gemstone") and (trimmed != abilities or FREE in program.modifiers)
    return Program(trimmed, (*modifiers, *[FREE] * is_free))


def without_being_free(node: Holder) -> Holder:
    said = [it for it in node.body if isinstance(it, Act) and it.modifiers == (Modifier(t.TAKES_NO_ACTION),)]
    dropped = [act for act in said if [it.pool for it in act.targets] == [p.THIS]]
    return replace(node, body=tuple(it for it in node.body if it not in dropped) or node.body)


def toward_the_card(modifier: Modifier) -> Modifier:
    """A bonus that asks what the card paid for is, is a bonus toward such cards."""
    for gate in modifier.gates if modifier.about is None else ():
        cards = gate.amount.cards
        if gate == Condition(Amount(source=p.CARD_COUNT, cards=cards)) and cards and cards.pool == p.OTHER_PARTY:
            about = replace(cards, pool=p.IN_PLACES, none_of=cards.none_of & ~FOES, secret=False, hint=0)
            about = each_of(about, Selector, lambda it: replace(it, secret=False))
            gates = tuple(each for each in modifier.gates if each is not gate)
            is_paid_for = cards.none_of & FOES or modifier.situation & t.BUYING
            return replace(modifier, about=about, gates=gates, situation=t.BUYING) if is_paid_for else modifier
    return modifier


def plain_modifier(it: Modifier) -> Modifier:
    if it.kind == p.BONUS and it.key == t.COST and it.group is not None:
        about = replace(it.group, places=0 if it.group.places == 1 << IN_PLAY else it.group.places, whose=None)
        it = replace(it, kind=t.PRICE, key=p.UNSET, group=None, who=p.Who(), about=about)
    kind = p.MULTIPLE if it.kind == t.WORTH_IS and it.amount == Amount(0) else it.kind
    situation = it.situation & ~t.BUYING if kind == t.PRICE else it.situation
    return replace(it, kind=kind, situation=situation, about=None if it.about == Selector() else it.about)


def by_type(ability: Ability, kind: str) -> Ability:
    events = {t.BUYS if it.event == t.GAINS else it.event for it in ability.triggers if it.subject == THIS}
    if kind == "ranger" and events == {p.DRAWN, t.BUYS}:
        ability = replace(ability, triggers=(Trigger(),))
    first, named = ability.triggers[0], [it for it in every(Selector, ability.body) if it.pool not in EARLIER]
    if (first.event == t.SPENDS and not first.situation & t.IN_BATTLE) or (kind == "vanguard" and first.event == p.NOW):
        ability = each_of(ability, Act, paid_for)
    if any(it.kind == t.NO_TEXT for it in every(Modifier, ability.body)):
        ability = each_of(ability, Selector, with_the_first_hero)
    for deck in [it.places for it in named if it.places in SHARED_DECKS and not it.pool and it.how != p.ALL][:1]:
        rest = [it for it in ability.body if not (isinstance(it, Act) and it.verb is moving.shuffle)]
        ability = replace(ability, body=(*rest, Act(moving.shuffle, place=deck.bit_length() - 1)))
    places = {it.places for it in named}
    ability = each_of(each_of(ability, Trigger, on_any_card), Act, lambda act: plainly(act, places))
    # An agent is in the discard already.
    is_said_again = (
        kind == "agent" and first.event == p.NOW and ability.body[1:] and is_discarding_this(ability.body[0])
    )
    return replace(ability, body=ability.body[1:]) if is_said_again else ability


def is_discarding_this(step: object) -> bool:
    is_plain = isinstance(step, Act) and step.verb is moving.discard and not (step.optional or step.names)
    return is_plain and [it.pool for it in every(Selector, step)] == [p.THIS]


def with_the_first_hero(cards: Selector) -> Selector:
    """Nothing moves the starting hero, but its text can be switched off like any Hero's (MF19)."""
    is_a_hero = cards.places == 1 << IN_PLAY and (cards.traits | cards.any_of) & t.HERO
    return replace(cards, places=cards.places | 1 << t.IN_HERO_SPOT) if is_a_hero else cards


def paid_for(act: Act) -> Act:
    """In a battle no card is paid for, and only a monster has power."""
    cards = act.targets[0] if len(act.targets) == 1 and all(it.key != t.STRENGTH for it in act.modifiers) else THIS
    is_paid_for = cards.pool == p.OTHER_PARTY and cards.places and not cards.traits
    return replace(act, targets=(replace(cards, none_of=FOES, secret=True),)) if is_paid_for else act


def on_any_card(trigger: Trigger) -> Trigger:
    if trigger.event in (t.BATTLES, t.WINS, t.LOSES) and trigger.situation == t.IN_BATTLE:
        trigger = replace(trigger, situation=0)
    other = trigger.other and replace(trigger.other, traits=trigger.other.traits & ~t.QUEST, places=0, secret=False)
    return replace(trigger, other=None) if other == Selector() else trigger


def plainly(act: Act, named: set[int]) -> Act:
    """`named` has the places of the cards that its ability names, which tell what "the deck" and "new ones" are."""
    shared = [places for places in named if places and not places & ~NOBODYS]
    if act.verb is verbs.refill_board and shared and not any(places & ~MONSTERS for places in shared):
        return replace(act, verb=verbs.refill_track)
    if len(act.targets) != 1:
        return act
    cards, to_its_owner, bare = act.targets[0], act.who.kind == p.ITS_OWNER, replace(act, place=p.UNSET, who=p.Who())
    is_own = (to_its_owner or act.who.kind == p.ACTOR) and cards.whose is None
    if act.verb is moving.take_control and act.until == p.FOR_GOOD:
        rivals = cards.whose or p.Who(p.EACH_OTHER_PLAYER) if cards.pool == p.IN_PLACES else None
        return replace(act, verb=moving.put, place=IN_PLAY, targets=(replace(cards, whose=rivals),))
    if act.place == IN_DECK and to_its_owner and cards.pool == p.SHOWN and shared and 1 << IN_DECK not in named:
        return replace(act, place=t.ITS_DECK)
    if act.verb is moving.shuffle_in and act.place == IN_DECK and is_own and cards.places == 1 << IN_DISCARD:
        is_whole = cards == Selector(places=cards.places) and not act.names
        return replace(bare, verb=verbs.restore_deck, targets=()) if is_whole else replace(bare, verb=verbs.restore)
    if act.verb in (moving.put, moving.give_back) and act.place == IN_DISCARD and (to_its_owner or is_own):
        if to_its_owner and cards.pool not in (p.IN_PLACES, p.TOP, p.BOTTOM, p.SHOWN):
            return replace(bare, verb=moving.discard, targets=(replace(cards, places=DISCARDABLE),))
        if cards.places in (1 << IN_PLAY, 1 << IN_DECK) or (to_its_owner and cards.pool == p.SHOWN):
            return replace(bare, verb=moving.discard)
    return replace(act, who=p.Who()) if is_own and cards.pool in (p.IN_PLACES, p.THIS, p.TOP) else act


def as_condition(modifier: Modifier) -> Modifier:
    """All that stands on a monster is about the battle against it."""
    group, situation = modifier.group, modifier.situation
    if modifier.kind == t.FOE_POWER:
        modifier, group = replace(modifier, kind=p.BONUS, key=t.STRENGTH, who=None), THIS
    if group == THIS and modifier.key == t.WORTH and situation == THIS_BATTLE:
        # A monster has no worth. Version 0.1 took this to be said of every card.
        group = Selector()
    if is_this(group):
        foes = situation & ~THIS_BATTLE
        return replace(modifier, group=group, situation=foes and foes | t.IN_BATTLE)
    if modifier.kind == t.CANT_BE_SPENT:
        modifier = replace(modifier, kind=p.MULTIPLE, key=t.WORTH, amount=Amount(0))
    if group is not None:
        group = replace(group, traits=group.traits & ~t.IS_SPENT | t.COMMITTED, places=1 << t.SPENT, whose=None)
    who = modifier.who and (p.Who() if modifier.who.kind in (p.EACH_PLAYER, p.THAT_PLAYER) else modifier.who)
    return replace(modifier, group=group, who=who, situation=situation | THIS_BATTLE)


def as_it_lay(node: Condition) -> Condition:
    """A monster has been turned by the time that its text is read, so "if this is revealed" asks how it lay before."""
    cards = node.amount.cards if node.amount.source == p.CARD_COUNT else None
    if cards is None or cards.pool not in (p.THIS, p.OTHER_PARTY) or not cards.traits & (t.REVEALED | t.FACE_DOWN):
        return node
    was_revealed = bool(cards.traits & t.REVEALED) == (node.low > 0)
    return Condition(Amount(source=p.SITUATION, key=t.IN_BATTLE | (t.VS_REVEALED if was_revealed else t.VS_FACE_DOWN)))


def on_a_hero(modifier: Modifier) -> Modifier:
    """A hero is never spent, so worth that it has is its player's."""
    if modifier.kind == p.BONUS and modifier.key == t.WORTH and modifier.group == THIS:
        return replace(modifier, kind=t.EDGE, key=p.UNSET, group=None, who=p.Who())
    return modifier
