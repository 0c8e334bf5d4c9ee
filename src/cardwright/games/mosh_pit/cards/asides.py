"""Words that only remind of Mosh Pit's rules, and what each is true of. idioms.txt has their other wordings."""

from collections.abc import Callable

from cardwright.effects.program import THEM, Act, Selector
from cardwright.effects.script import is_chosen
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards import rare_verbs, verbs
from cardwright.games.mosh_pit.cards.places import TOUCHING
from cardwright.language.asides import Asides

# The label of a swap that says only where one of its cards goes, and the aside that it needs.
ONE_SIDED = "one-sided"
DISPLACED = "the card there takes its place"
NOWHERE = "That doesn't say where the card goes, or what happens to the card that is there. Say what it swaps with."
TOKEN_SWAPS = (rare_verbs.take_spare, rare_verbs.swap_tokens, rare_verbs.pass_tokens)
OF_TOKENS = (rare_verbs.peek_at_token, rare_verbs.peek_at_spares, *TOKEN_SWAPS)


def flagged(*flags: str) -> Callable[[Act], bool]:
    return lambda act: not act.verb.flags.isdisjoint(flags)


def is_push(act: Act) -> bool:
    """Whether it shifts single cards, and not whole lines."""
    if act.verb not in (verbs.shift, verbs.steer):
        return False
    cards = act.targets[0]
    return not (cards.traits & c.AS_LINE or cards.pool == THEM or cards == Selector(places=cards.places))


def is_beside(cards: Selector) -> bool:
    return bool(cards.traits & c.ADJACENT) or any(it.kind == TOUCHING for it in cards.relations)


def wraps(way: int) -> Callable[[Act], object]:
    return lambda act: (
        act.verb is rare_verbs.rotate or ("moves" in act.verb.flags and not is_push(act) and act.key & way)
    )


ASIDES = Asides(
    {
        "they keep their facing": flagged("swaps", "moves", "mixes"),
        "keep it secret": lambda act: "looks" in act.verb.flags or act.verb in OF_TOKENS,
        "its power does not run": lambda act: flagged("looks", "turns")(act) and act.verb is not verbs.turn_down,
        "it stays put": flagged("looks", "turns", "reveals"),
        "it can run again": lambda act: act.verb in (verbs.turn_down, verbs.flip),
        "this may be chosen": lambda act: any(is_chosen(it) and not it.other for it in act.targets),
        "diagonals do not count": lambda act: any(map(is_beside, act.targets)),
        "the front row changes": lambda act: act.verb in (verbs.turn_stage, verbs.move_stage),
        "the middle stays": lambda act: act.verb is rare_verbs.rotate,
        DISPLACED: lambda act: act.label == ONE_SIDED or (is_push(act) and not act.key & c.ALL_THE_WAY),
        "the other cards make way": is_push,
        "you make its choices": lambda act: act.verb is rare_verbs.use_power,
        "you see your token": lambda act: act.verb in TOKEN_SWAPS,
        "if possible": bool,
        "unless it is the last": lambda act: (
            act.verb is rare_verbs.use_power or any(it.kind == c.CANT_FLIP for it in act.modifiers)
        ),
        "it wraps": wraps(c.ANY_WAY),
        "it wraps to the back": wraps(c.FORWARD),
        "it wraps to the front": wraps(c.BACKWARD),
        "it wraps to the right": wraps(c.LEFTWARD),
        "it wraps to the left": wraps(c.RIGHTWARD),
    },
    vague={
        "shift {cards} [{far} | somewhere [otherwise] | anywhere]": NOWHERE,
        "in the {region} {axis} : {group}": 'That could say where this card is, or which cards are meant. Say "If …".',
        "rotate it": '"It" could be the stage, the grid or this card, and no direction is given.',
        "rotate (the grid | the stage | {cards}) [{quarters}]": "Say which way: clockwise or anticlockwise.",
        "shift the stage {quarters}": "Say which way: clockwise, anticlockwise, or in either direction.",
    },
)
