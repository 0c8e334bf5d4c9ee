"""How long something lasts. Some words for that depend on whom it is put on, which only the whole text tells."""

from __future__ import annotations

from collections.abc import Sequence

from cardwright.effects import program as p
from cardwright.effects.program import Act, Modifier, Who
from cardwright.language.errors import Unclear
from cardwright.language.parts import is_you
from cardwright.language.shapes.shape import Shapes
from cardwright.language.vocabulary import CardType, Vocabulary

SHAPES = shape = Shapes()
DURATIONS = {
    "this turn": p.THIS_TURN,
    "for good": p.FOR_GOOD,
    "for this moment": p.THIS_MOMENT,
    "until {this} leaves play": p.WHILE_IN_PLAY,
    "until your next turn": p.UNTIL_YOUR_TURN,
    "until the end of your next turn": p.THROUGH_YOUR_NEXT_TURN,
    "until the end of the next turn": p.THROUGH_THEIR_NEXT_TURN,
    "during their next turn": p.IN_NEXT_TURN,
}
LONGER = {"for {n} turns": p.IN_NEXT_TURN, "until the end of your opponent's next {n} turns": p.THROUGH_THEIR_NEXT_TURN}
MOST_TURNS = 20
# These stand for their words until `settled`, with what each comes to on something that is nobody's in particular.
A_TURN, NEXT_TURN, YOUR_NEXT_TURN, RIVALS_NEXT_TURN = range(1000, 1004)
UNSETTLED = {
    A_TURN: ("for a turn", p.THIS_TURN),
    NEXT_TURN: ("next turn", p.IN_NEXT_TURN),
    YOUR_NEXT_TURN: ("during your next turn", p.IN_NEXT_TURN),
    RIVALS_NEXT_TURN: ("during your opponent 's next turn", p.THROUGH_THEIR_NEXT_TURN),
}
# Whom an act is put on: you or your cards, a rival or theirs, a whole group of both, or a card that could be anyone's.
OWN, RIVALS, BOTH, EITHER = range(4)

for phrase, duration in DURATIONS.items():
    shape.fixed("until", phrase, duration)
for mark, (phrase, _) in UNSETTLED.items():
    shape.fixed("until", phrase, mark)
for phrase, duration in LONGER.items():
    shape.add("until", phrase, lambda words, n, until=duration: for_turns(until, n))


def for_turns(until: int, n: int) -> int | None:
    return until + p.ONE_MORE_TURN * (n - 1) if 1 < n <= MOST_TURNS else None


def duration_phrase(until: int) -> str:
    more, until = divmod(until, p.ONE_MORE_TURN)
    phrase = next(phrase for phrase, each in (LONGER if more else DURATIONS).items() if each == until)
    return phrase.format(this="this", n=more + 1)


def plainly(until: int) -> int:
    return UNSETTLED[until][1] if until in UNSETTLED else until


def settled(act: Act, before: Sequence[Act], words: Vocabulary, card: CardType) -> int:
    """A ban on a rival "for a turn" would end before their turn began, and a guard before it was needed."""
    if act.until not in UNSETTLED or not act.modifiers or words.refereed or card.for_all or not words.has("deck"):
        return plainly(act.until)
    side = side_of(act, before, words)
    is_a_bonus = any(it.kind <= p.MULTIPLE for it in act.modifiers)
    is_a_guard = any(guards(words, it) for it in act.modifiers)
    if act.until == YOUR_NEXT_TURN and side in (RIVALS, BOTH):
        raise Unclear('Only what is yours can wait for your next turn. Say "until the end of your next turn".')
    if act.until == RIVALS_NEXT_TURN and side == RIVALS and is_a_bonus and words.duel:
        return p.IN_NEXT_TURN
    if act.until == NEXT_TURN and side in (OWN, EITHER) and is_a_guard:
        return p.THROUGH_THEIR_NEXT_TURN
    if act.until == A_TURN and not is_a_bonus and side == RIVALS:
        return p.IN_NEXT_TURN
    if act.until == A_TURN and not is_a_bonus and (is_a_guard or any(is_a_ban(words, it) for it in act.modifiers)):
        return p.UNTIL_YOUR_TURN
    return plainly(act.until)


def side_of(act: Act, before: Sequence[Act], words: Vocabulary) -> int:
    """A pronoun is taken for the last cards that were described."""
    cards = act.targets[0] if act.targets else act.modifiers[0].group
    if cards is not None and cards.pool in (p.IT, p.THEM):
        cards = next((it for each in before[::-1] for it in each.targets[-1:] if it.pool not in (p.IT, p.THEM)), cards)
    whose = act.actor if cards is None else cards.whose
    if cards is not None and whose is None:
        if cards.pool == p.THIS or not (cards.pool or words.places[0].common):
            return OWN
        return BOTH if cards.how == p.ALL and not cards.pool else EITHER
    return BOTH if whose == Who(p.EACH_PLAYER) else OWN if whose and is_you(whose) else RIVALS


def is_a_ban(words: Vocabulary, modifier: Modifier, ban: str = "can't") -> bool:
    phrases = [*words.modifiers.items(), *words.player_modifiers.items()]
    return any(ban in phrase and (it.kind, it.key) == (modifier.kind, modifier.key) for phrase, it in phrases)


def guards(words: Vocabulary, modifier: Modifier) -> bool:
    """Whether it matters in a rival's turn, and not in one's own."""
    is_armour = modifier.kind == p.BONUS and modifier.key == words.stats.get("defense") and modifier.amount.number > 0
    is_a_ward = is_a_ban(words, modifier, "can't be ") and words.duel and not is_a_ban(words, modifier, "can't be in")
    return is_armour or is_a_ward or modifier.kind in (p.LOSES_LESS, p.LOSES_HALF, p.SHIELDED, p.UNAFFECTED)
