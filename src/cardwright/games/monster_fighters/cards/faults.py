"""Text that is understood, but that a card of its type would never run."""

from __future__ import annotations

from collections.abc import Iterator

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, Amount, Modifier, Program, Selector
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import moving, numbers
from cardwright.games.monster_fighters.cards.bonuses import TIMED, says_battle
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.language.errors import Misread, TextError
from cardwright.language.parts import every, is_this

ONLY_A_CONDITION = 'A monster has only a condition, as in "Red cards have no worth.", Victory: and Defeat:.'
RECKONINGS = (numbers.set_stat, numbers.double_stat, numbers.halve_stat)
OF_BATTLES = (t.BATTLES, t.WINS, t.LOSES)
OF_MONSTERS = {*OF_BATTLES, t.TURNS_UP}
# Kinds of modifier that are read only once a monster is turned, and those that a monster's text can't have.
CONDITIONS = (t.BEST_ONLY, t.CANT_WIN)
NOT_CONDITIONS = (
    *(t.PRICE, t.CANT_BUY, t.BARRED, t.TAKES_NO_ACTION, t.ANY_COLOUR, t.COLOUR_BONUS, p.CANT_DRAW, t.OBLIGED),
    *(t.CANT_BE_BATTLED, t.CANT_BE_ACTIVATED, t.NO_TEXT, t.LEVELS, p.UNAFFECTED, t.MUST_BATTLE),
)


def faults(program: Program, kind: str) -> Iterator[str]:
    if kind in ("", "boss"):
        return
    if reason := wrong_type(program, kind):
        # On a monster, "gains 2 Power" and "beat him" aren't the orders that they look like.
        raise (Misread if kind == "monster" else TextError)(reason)
    if kind == "monster" and not all(map(suits_a_monster, program.modifiers)):
        yield ONLY_A_CONDITION
    for part in parts_of(program):
        if isinstance(part, Modifier):
            yield from modifier_faults(part, kind)
        elif isinstance(part, Act):
            yield from act_faults(part, kind)
        elif isinstance(part, Ability):
            yield from ability_faults(part, kind)
        elif isinstance(part, Selector):
            yield from card_faults(part)


def wrong_type(program: Program, kind: str) -> str:
    events = {trigger.event for ability in program.abilities for trigger in ability.triggers}
    if kind == "monster":
        if p.NOW in events:
            return "A monster has only a condition, Victory: and Defeat:, and this doesn't say when it happens."
        is_passive = any(each.kind in NOT_CONDITIONS for each in program.modifiers)
        return ONLY_A_CONDITION if is_passive or events - OF_MONSTERS else ""
    if any(map(is_condition, program.modifiers)):
        return 'Only a monster can have power, or a condition on "this battle".'
    if p.NOW in events and kind not in TIMED:
        return f'Nothing would run this text on a {kind} card. Start with a trigger, as in "When you win a battle,".'
    if kind == "event" and (program.modifiers or events - {p.NOW}):
        return "An event runs once and leaves, so it can't have a trigger or a lasting effect."
    if kind in TIMED and not all(map(is_about_itself, program.modifiers)):
        return (
            f"On a {kind}, this could last for a turn or while the card is on the field. "
            'Say "Get +2 worth in battle this turn." or "Pay 1 less this turn.", or make it a specialist.'
        )
    return ""


def ability_faults(ability: Ability, kind: str) -> Iterator[str]:
    events = {trigger.event for trigger in ability.triggers}
    text = ability.gates, ability.body
    is_paying = t.SPENDS in events or (kind == "vanguard" and p.NOW in events)
    if is_paying and any(it.verb in RECKONINGS and it.key == t.WORTH and not it.until for it in every(Act, text)):
        yield 'Worth is settled before this runs. Say "This has double worth.", or "Get +3 worth in this battle."'
    if not events & {t.WINS, t.LOSES} and Amount(1, p.PLAYER_NUMBER, key=t.MARGIN) in every(Amount, text):
        yield 'Only "Victory:" and "Defeat:" know by how much.'
    is_sum = kind == "vanguard" or events & {t.SPENDS, *OF_BATTLES} or every(Ability, text)
    if not is_sum and any(map(says_battle, every(Amount, text))):
        yield "That asks about a battle, and none is under way then."


def act_faults(act: Act, kind: str) -> Iterator[str]:
    cards = act.targets[0] if act.targets else None
    if act.verb is moving.take_control:
        yield "A card that is taken from another player is yours for good, so it can't be borrowed."
    if act.modifiers and (act.whole or (act.optional and cards is None and act.modifiers[0].group is not None)):
        yield "That is no cost, and nothing to choose."
    if any(each.about and each.about.pool for each in act.modifiers):
        yield "By then this card has been bought, so its cost no longer matters."
    if cards is None:
        if any(map(is_condition, act.modifiers)) and act.until != p.THIS_MOMENT:
            yield 'That is about "this battle", and no battle is under way then.'
    elif any(map(is_power, act.modifiers)) and not is_a_monster(cards, kind):
        yield "Only a monster can have power."
    elif cards.pool == p.THIS and ("looks" in act.verb.flags or any(each.key == t.COST for each in act.modifiers)):
        yield "That can never be done to this card."


def modifier_faults(modifier: Modifier, kind: str) -> Iterator[str]:
    about = modifier.about
    if is_power(modifier) and modifier.group is not None and not is_a_monster(modifier.group, kind):
        yield "Only a monster can have power."
    if any(it.pool == p.OTHER_PARTY for it in every(Selector, modifier.gates)):
        yield 'Worth is fixed before that is known. Say "toward red cards" or "against revealed monsters".'
    if modifier.kind == t.LEVELS and (modifier.gates or modifier.amount.source != p.FIXED):
        yield "Levels that a card adds can't depend on anything, since that could depend on them."
    if any(cards and cards.ranked_by != p.UNSET for cards in (modifier.group, about)):
        yield "Several cards could tie for that. Say which kind of card."
    if modifier.kind == p.MULTIPLE and modifier.key != t.WORTH and (kind, modifier.key) != ("monster", t.STRENGTH):
        yield "Only a card's worth, or a monster's own power, can be multiplied."
    if is_power(modifier) and modifier.situation & t.BUYING:
        yield "That makes no difference at such a time."
    is_doubling = modifier.kind == p.MULTIPLE and modifier.amount == Amount(2)
    is_on_worth = modifier.key == t.WORTH and (is_doubling or modifier.kind == p.BONUS)
    takes_a_kind = is_on_worth or modifier.kind in (t.EDGE, t.PRICE, t.CANT_BUY)
    if about is not None and modifier.kind == p.UNAFFECTED:
        if about != Selector(places=about.places, traits=about.traits, any_of=about.any_of):
            yield "Say which type or colour of card it is safe from, or say another player."
    elif about is not None and (not takes_a_kind or about.places not in (0, 1 << t.FOR_SALE) or about.whose):
        yield "That can't depend on which card is bought."


def card_faults(cards: Selector) -> Iterator[str]:
    if cards.places >> t.ON_TRACK & 1 and cards.pool == p.IN_PLACES:
        if (
            cards.as_named
            or any(it.kind != p.APART for it in cards.relations)
            or cards.traits & ~(t.MONSTER | t.REVEALED | t.FACE_DOWN)
        ):
            yield "A monster on the track shows only which way up it lies."
        elif (cards.limits or cards.ranked_by != p.UNSET) and not cards.traits & t.REVEALED:
            yield 'The power of a face-down monster is hidden. Say "revealed monster".'
    if cards.traits & t.AMETHYST and cards.places == 1 << t.FOR_SALE:
        yield "An Amethyst on the board is there for good."
    if cards.traits & t.BOSS:
        yield 'All that a card can do to the boss is change its power, as in "The boss has -5 power this turn."'


def is_power(modifier: Modifier) -> bool:
    return modifier.kind == p.BONUS and modifier.key == t.STRENGTH


def is_a_monster(cards: Selector, kind: str) -> bool:
    return kind == "monster" if cards.pool == p.THIS else cards.places >> t.ON_TRACK & 1 != 0


def is_condition(modifier: Modifier) -> bool:
    return is_power(modifier) or modifier.kind in CONDITIONS or modifier.situation & t.THIS_BATTLE != 0


def suits_a_monster(modifier: Modifier) -> bool:
    is_the_fighters = modifier.who is None or modifier.who.kind == p.ACTOR
    return is_the_fighters and is_this(modifier.group) == (modifier.key == t.STRENGTH and modifier.kind <= p.MULTIPLE)


def is_about_itself(modifier: Modifier) -> bool:
    asked = [gate.amount.cards for gate in modifier.gates if gate.amount.cards]
    return is_this(modifier.group or modifier.about) or any(is_this(it) and it.places == 1 << t.SPENT for it in asked)
