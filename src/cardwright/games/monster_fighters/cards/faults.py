"""Text that is understood, but that a card of its type would never run."""

from __future__ import annotations

from collections.abc import Iterator

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, Modifier, Program, Selector
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.cards.bonuses import TIMED
from cardwright.games.monster_fighters.rules import constants as t

OF_MONSTERS = {t.WINS, t.LOSES, t.TURNS_UP, t.BATTLES}
REPLACEABLE = {p.DRAWN, p.DISCARDED, p.DESTROYED}
# Kinds of modifier that are read only once a monster is turned, and those that a monster's text can't have.
CONDITIONS = (t.BEST_ONLY, t.CANT_WIN)
NOT_CONDITIONS = (t.PRICE, t.CANT_BUY, t.BARRED, t.TAKES_NO_ACTION, t.ANY_COLOUR, t.COLOUR_BONUS, p.CANT_DRAW)


def faults(program: Program, kind: str) -> Iterator[str]:
    if kind in ("", "boss"):
        return
    events = {trigger.event for ability in program.abilities for trigger in ability.triggers}
    if kind == "monster":
        if p.NOW in events:
            yield "A monster has only a condition, Victory: and Defeat:, and this doesn't say when it happens."
        elif events - OF_MONSTERS or not all(map(suits_a_monster, program.modifiers)):
            yield 'A monster has only a condition, as in "Red cards have no worth.", Victory: and Defeat:.'
    elif any(map(is_condition, program.modifiers)):
        yield 'Only a monster can have power, or a condition on "this battle".'
    elif p.NOW in events and kind not in TIMED:
        yield f'Nothing would run this text on a {kind} card. Start with a trigger, as in "At the start of your turn,".'
    elif kind == "event" and (program.modifiers or events - {p.NOW}):
        yield "An event runs once and leaves, so it can't have a trigger or a lasting effect."
    elif kind in TIMED and not all(map(is_about_itself, program.modifiers)):
        yield (
            f"On a {kind}, this could last for a turn or while the card is on the field. "
            'Say "Get +2 worth in battle this turn." or "Pay 1 less this turn.", or make it a specialist.'
        )
    for part in parts_of(program):
        yield from faults_in(part, kind)


def faults_in(part: object, kind: str) -> Iterator[str]:
    if isinstance(part, Ability) and part.instead and any(each.event not in REPLACEABLE for each in part.triggers):
        yield 'Only drawing, discarding and destroying can be done otherwise "instead".'
    if isinstance(part, Act) and part.verb is moving.take_control:
        yield "A card that is taken from another player is yours for good, so it can't be borrowed."
    if isinstance(part, Modifier) and any(cards and cards.as_named for cards in (part.group, part.about)):
        yield "A word that a player names is forgotten when the text ends, so no lasting effect can go by it."
    if isinstance(part, Modifier) and part.group is not None and part.group.ranked_by != p.UNSET:
        yield "Several cards could tie for that. Say which kind of card."
    if (
        isinstance(part, Modifier)
        and part.kind == p.MULTIPLE
        and (part.key == t.COST or (part.key == t.STRENGTH and kind != "monster"))
    ):
        yield "Only a card's worth, or a monster's own power, can be multiplied."
    if isinstance(part, Modifier) and part.situation & t.BUYING and part.situation & t.IN_BATTLE:
        yield "That would hold only for a purchase that is also a battle."
    if isinstance(part, Selector) and part.places >> t.ON_TRACK & 1 and part.pool == p.IN_PLACES:
        if part.as_named or part.traits & ~(t.MONSTER | t.REVEALED | t.FACE_DOWN):
            yield "A monster on the track shows only which way up it lies."
        elif (part.limits or part.ranked_by != p.UNSET) and not part.traits & t.REVEALED:
            yield 'The power of a face-down monster is hidden. Say "revealed monster".'
    if (
        isinstance(part, Act)
        and part.modifiers
        and is_condition(part.modifiers[0])
        and not part.targets
        and part.until != p.THIS_MOMENT
    ):
        yield 'That is about "this battle", and no battle is under way then.'
    if (
        isinstance(part, Act)
        and part.targets
        and any(map(is_power, part.modifiers))
        and not is_a_monster(part.targets[0], kind)
    ):
        yield "Only a monster can have power."


def is_power(modifier: Modifier) -> bool:
    return modifier.kind == p.BONUS and modifier.key == t.STRENGTH


def is_a_monster(cards: Selector, kind: str) -> bool:
    return kind == "monster" if cards.pool == p.THIS else cards.places >> t.ON_TRACK & 1 != 0


def is_condition(modifier: Modifier) -> bool:
    return is_power(modifier) or modifier.kind in CONDITIONS or modifier.situation & t.THIS_BATTLE != 0


def suits_a_monster(modifier: Modifier) -> bool:
    is_its_own = modifier.group is not None and modifier.group.pool == p.THIS
    is_the_fighters = modifier.who is None or modifier.who.kind == p.ACTOR
    return (
        modifier.kind not in NOT_CONDITIONS
        and is_the_fighters
        and is_its_own == (modifier.key == t.STRENGTH and modifier.kind <= p.MULTIPLE)
    )


def is_about_itself(modifier: Modifier) -> bool:
    cards = modifier.group or modifier.about
    is_spent = any(
        (it := gate.amount.cards) and it.pool == p.THIS and it.places == 1 << t.SPENT for gate in modifier.gates
    )
    return is_spent or (cards is not None and cards.pool == p.THIS)
