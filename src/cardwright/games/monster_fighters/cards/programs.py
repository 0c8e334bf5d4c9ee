"""The one form of a program, among those that come to the same on a card of its type."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_PLAY
from cardwright.effects.program import Ability, Act, Amount, Condition, If, Modifier, Program, Selector, Trigger
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.shapes.variables import rewritten

THIS = Selector(p.THIS)
THIS_BATTLE = t.IN_BATTLE | t.THIS_BATTLE
NOBODYS = sum(1 << place for place in (t.FOR_SALE, t.ON_TRACK, t.IN_BASIC, t.IN_UNIQUE, t.IN_MONSTERS))
HIDDEN = NOBODYS & ~(1 << t.FOR_SALE) | 1 << IN_DECK
MONSTERS = 1 << t.ON_TRACK | 1 << t.IN_MONSTERS
SHARED_DECKS = (1 << t.IN_BASIC, 1 << t.IN_UNIQUE, 1 << t.IN_MONSTERS)
FREE = Modifier(t.TAKES_NO_ACTION, THIS)
FOES = t.MONSTER | t.BOSS
DISCARDABLE = NOBODYS | 1 << IN_PLAY | 1 << IN_DECK


def finish(program: Program, kind: str) -> Program:
    program = rewritten(rewritten(program, by_faces), plain_modifier)
    abilities = tuple(by_type(each, kind) for each in program.abilities)
    if kind == "monster":
        return rewritten(Program(abilities, tuple(map(as_condition, program.modifiers))), as_it_lay)
    modifiers = [it for it in program.modifiers if it != FREE]
    # That it takes no action holds from the start, wherever the text says so. Most types take none anyway.
    trimmed = rewritten(abilities, without_being_free)
    if kind in ("mage", "gemstone") and (trimmed != abilities or FREE in program.modifiers):
        modifiers.append(FREE)
    abilities = trimmed
    return Program(abilities, tuple(on_a_hero(each) if kind == "hero" else each for each in modifiers))


def without_being_free(node: Any) -> Any:
    if not isinstance(node, Ability | If):
        return node
    return replace(node, body=tuple(it for it in node.body if not says_it_is_free(it)) or node.body)


def says_it_is_free(act: p.Statement) -> bool:
    is_of_this = isinstance(act, Act) and [it.pool for it in act.targets] == [p.THIS]
    return is_of_this and isinstance(act, Act) and act.modifiers == (Modifier(t.TAKES_NO_ACTION),)


def by_faces(node: Any) -> Any:
    """Whether cards are alike goes by their faces, so one that may be hidden must be shown, or looked at."""
    if not isinstance(node, Selector) or not node.relations:
        return node
    relations = tuple(replace(it, to=it.to and replace(it.to, secret=it.to.pool > p.THIS)) for it in node.relations)
    return replace(node, relations=relations, secret=node.pool > p.THIS or bool(node.places & HIDDEN))


def toward_the_card(modifier: Modifier) -> Modifier:
    """A bonus that asks what the card paid for is, is a bonus toward such cards."""
    for gate in modifier.gates if modifier.about is None else ():
        cards = gate.amount.cards
        if gate == Condition(Amount(source=p.CARD_COUNT, cards=cards)) and cards and cards.pool == p.OTHER_PARTY:
            about = replace(cards, pool=p.IN_PLACES, none_of=cards.none_of & ~FOES, secret=False, hint=0)
            gates = tuple(each for each in modifier.gates if each is not gate)
            is_paid_for = cards.none_of & FOES or modifier.situation & t.BUYING
            return replace(modifier, about=about, gates=gates, situation=t.BUYING) if is_paid_for else modifier
    return modifier


def plain_modifier(node: Any) -> Any:
    node = toward_the_card(node) if isinstance(node, Modifier) else node
    if isinstance(node, Modifier) and node.kind == p.BONUS and node.key == t.COST and node.group is not None:
        about = replace(node.group, places=0 if node.group.places == 1 << IN_PLAY else node.group.places, whose=None)
        node = replace(node, kind=t.PRICE, key=p.UNSET, group=None, who=p.Who(), about=about)
    if isinstance(node, Modifier) and node.kind == t.WORTH_IS and node.amount == Amount(0):
        return replace(node, kind=p.MULTIPLE)
    if isinstance(node, Modifier) and node.kind == t.PRICE:
        node = replace(node, situation=node.situation & ~t.BUYING)
    return replace(node, about=None) if isinstance(node, Modifier) and node.about == Selector() else node


def by_type(ability: Ability, kind: str) -> Ability:
    events = {t.BUYS if it.event == t.GAINS else it.event for it in ability.triggers if it.subject == THIS}
    if kind == "ranger" and events == {p.DRAWN, t.BUYS}:
        ability = replace(ability, triggers=(Trigger(),))
    first = ability.triggers[0]
    if (first.event == t.SPENDS and not first.situation & t.IN_BATTLE) or (kind == "vanguard" and first.event == p.NOW):
        ability = rewritten(ability, paid_for)
    if any(isinstance(part, Modifier) and part.kind == t.NO_TEXT for part in parts_of(ability)):
        ability = rewritten(ability, with_the_first_hero)
    pools = [
        part
        for part in parts_of(ability.body)
        if isinstance(part, Selector) and part.pool not in (p.IT, p.THEM, p.SHOWN)
    ]
    is_about_shared_cards = any(cards.places & NOBODYS and not cards.places & ~NOBODYS for cards in pools)
    if any(it.places & MONSTERS for it in pools) and not any(it.places & NOBODYS & ~MONSTERS for it in pools):
        ability = rewritten(ability, for_the_track)
    searched = [it.places for it in pools if it.places in SHARED_DECKS and not it.pool and it.how != p.ALL]
    if searched:
        shuffle = Act(moving.shuffle, place=searched[0].bit_length() - 1)
        rest = [it for it in ability.body if not (isinstance(it, Act) and it.verb is moving.shuffle)]
        ability = replace(ability, body=(*rest, shuffle))
    takes_them = any(cards.places == 1 << IN_DECK for cards in pools)
    return rewritten(ability, lambda node: plainly(node, is_about_shared_cards and not takes_them))


def with_the_first_hero(node: Any) -> Any:
    """MF19: nothing moves the starting hero, but its text can be switched off like any Hero's."""
    is_a_hero = isinstance(node, Selector) and node.places == 1 << IN_PLAY and (node.traits | node.any_of) & t.HERO
    return replace(node, places=node.places | 1 << t.IN_HERO_SPOT) if is_a_hero else node


def for_the_track(node: Any) -> Any:
    """After monsters are taken away, "deal new ones" means monsters."""
    is_refill = isinstance(node, Act) and node.verb is verbs.refill_board
    return replace(node, verb=verbs.refill_track) if is_refill else node


def paid_for(node: Any) -> Any:
    """In a battle no card is paid for, and only a monster has power."""
    if not isinstance(node, Act) or any(each.key == t.STRENGTH for each in node.modifiers):
        return node
    paid = (
        replace(it, none_of=FOES, secret=True) if it.pool == p.OTHER_PARTY and it.places and not it.traits else it
        for it in node.targets
    )
    return replace(node, targets=tuple(paid))


def plainly(node: Any, is_about_shared_cards: bool) -> Any:
    if (
        isinstance(node, Trigger)
        and node.other is not None
        and replace(node.other, traits=node.other.traits & ~t.QUEST, places=0, secret=False) == Selector()
    ):
        return replace(node, other=None)
    if not isinstance(node, Act) or len(node.targets) != 1:
        return node
    cards = node.targets[0]
    if node.verb is moving.take_control and node.until == p.FOR_GOOD:
        rivals = cards.whose or p.Who(p.EACH_OTHER_PLAYER) if cards.pool == p.IN_PLACES else None
        return replace(node, verb=moving.put, place=IN_PLAY, targets=(replace(cards, whose=rivals),))
    if node.place == IN_DECK and node.who.kind == p.ITS_OWNER and cards.pool == p.SHOWN and is_about_shared_cards:
        return replace(node, place=t.ITS_DECK)
    is_own = node.who.kind in (p.ACTOR, p.ITS_OWNER) and cards.whose is None
    if node.verb is moving.shuffle_in and node.place == IN_DECK and is_own and cards.places == 1 << IN_DISCARD:
        if cards == Selector(places=cards.places) and not node.names:
            return replace(node, verb=verbs.restore_deck, targets=(), place=p.UNSET, who=p.Who())
        return replace(node, verb=verbs.restore, place=p.UNSET, who=p.Who())
    goes_home = node.who.kind == p.ITS_OWNER or (node.who.kind == p.ACTOR and cards.whose is None)
    if (
        node.verb in (moving.put, moving.give_back)
        and node.place == IN_DISCARD
        and goes_home
        and cards.places in (1 << IN_PLAY, 1 << IN_DECK)
    ):
        return replace(node, verb=moving.discard, place=p.UNSET, who=p.Who())
    if node.verb in (moving.put, moving.give_back) and node.place == IN_DISCARD and node.who.kind == p.ITS_OWNER:
        places = cards.places if cards.pool in (p.IN_PLACES, p.TOP, p.BOTTOM, p.SHOWN) else DISCARDABLE
        if not places & ~(1 << IN_PLAY | 1 << IN_DECK) or places == DISCARDABLE:
            return replace(
                node, verb=moving.discard, targets=(replace(cards, places=places),), place=p.UNSET, who=p.Who()
            )
    if node.who.kind == p.ITS_OWNER and cards.whose is None and cards.pool in (p.IN_PLACES, p.THIS, p.TOP):
        return replace(node, who=p.Who())
    return node


def as_condition(modifier: Modifier) -> Modifier:
    """All that stands on a monster is about the battle against it."""
    group, situation = modifier.group, modifier.situation
    if modifier.kind == t.FOE_POWER:
        modifier, group = replace(modifier, kind=p.BONUS, key=t.STRENGTH, who=None), THIS
    if group is not None and group.pool == p.THIS:
        return replace(
            modifier, group=group, situation=situation & ~THIS_BATTLE | (t.IN_BATTLE if situation & ~THIS_BATTLE else 0)
        )
    if modifier.kind == t.CANT_BE_SPENT:
        modifier = replace(modifier, kind=p.MULTIPLE, key=t.WORTH, amount=Amount(0))
    if group is not None:
        group = replace(group, traits=group.traits & ~t.IS_SPENT | t.COMMITTED, places=1 << t.SPENT, whose=None)
    who = modifier.who and (p.Who() if modifier.who.kind in (p.EACH_PLAYER, p.THAT_PLAYER) else modifier.who)
    return replace(modifier, group=group, who=who, situation=situation | THIS_BATTLE)


def as_it_lay(node: Any) -> Any:
    """A monster has been turned by the time that its text is read, so "if this is revealed" asks how it lay before."""
    cards = node.amount.cards if isinstance(node, Condition) and node.amount.source == p.CARD_COUNT else None
    if cards is None or cards.pool not in (p.THIS, p.OTHER_PARTY) or not cards.traits & (t.REVEALED | t.FACE_DOWN):
        return node
    was_revealed = bool(cards.traits & t.REVEALED) == (node.low > 0)
    return Condition(Amount(source=p.SITUATION, key=t.IN_BATTLE | (t.VS_REVEALED if was_revealed else t.VS_FACE_DOWN)))


def on_a_hero(modifier: Modifier) -> Modifier:
    """A hero is never spent, so worth that it has is its player's."""
    if modifier.kind == p.BONUS and modifier.key == t.WORTH and modifier.group == THIS:
        return replace(modifier, kind=t.EDGE, key=p.UNSET, group=None, who=p.Who())
    return modifier
