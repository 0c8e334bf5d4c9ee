"""Shapes for the words that say how a card comes to run: "When drawn or bought", "As an action, discard this to …"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Amount, Selector, Trigger, Who
from cardwright.effects.verbs import moving, numbers
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.shapes.bodies import Body, in_order
from cardwright.language.shapes.lines import USE, Line, side_of
from cardwright.language.shapes.nouns import IT, THIS, YOU
from cardwright.language.shapes.shape import SOME_PLAYER, Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()

# What happens to a card, in any voice: "you draw or buy this", "this is drawn or bought", "on buy".

HAPPENINGS = {
    "draw|drawn": (p.DRAWN,),
    "buy": (t.BUYS,),
    "gain|acquire": (t.BUYS, t.GAINS),
    "spend": (t.SPENDS,),
    "activate|use|used|play|played": (t.ACTIVATES,),
    "discard|discarded": (p.DISCARDED,),
    "destroy|destroyed|sacrifice|destruction": (p.DESTROYED,),
}
ON_YOUR_TURN = 2
for phrase, events in HAPPENINGS.items():
    shape.fixed("happening", phrase, events)
shape.add(
    "happenings",
    "{happening} [([,] or | / | , {happening2} [,] or) [when] [you] {happenings}]",
    lambda words, happening, happening2=(), happenings=(): happening + happening2 + happenings,
)
shape.add("by_you", "(by you | from (the board | {your} deck)) [{by_you}]", lambda words, by_you=1: by_you)
shape.fixed("by_you", "(on | during) your turn [{by_you}]", ON_YOUR_TURN)


@shape("occasions", "[{player} | the] {happenings} [of] {subject} [{by_you}]", "{happenings} [{by_you}]")
def happens(
    words: Vocabulary,
    happenings: tuple[int, ...],
    player: Who | None = None,
    subject: Selector = THIS,
    by_you: int = 0,
) -> tuple[Trigger, ...] | None:
    if (
        by_you
        and subject.pool == p.IN_PLACES
        and (
            p.DRAWN in happenings
            or (by_you == ON_YOUR_TURN and not {t.BUYS, t.SPENDS, t.ACTIVATES}.issuperset(happenings))
        )
    ):
        return None
    situations = {p.DESTROYED: t.AS_OWNER if subject == THIS and player is None else t.AS_DESTROYER}
    events = dict.fromkeys(happenings)
    return tuple(
        Trigger(event, side_of(player or YOU), subject, situation=situations.get(event, 0)) for event in events
    )


@shape("occasions", "{subject} is|get {happenings} [{by_you}]")
def happens_to(
    words: Vocabulary, subject: Selector, happenings: tuple[int, ...], by_you: int = 0
) -> tuple[Trigger, ...] | None:
    """A card that is nobody's in particular may be anyone's."""
    is_yours = by_you or subject.pool != p.IN_PLACES or subject.whose in (YOU, Who())
    triggers = happens(words, happenings, YOU if is_yours else Who(SOME_PLAYER), subject, by_you)
    owned = t.AS_OWNER if is_yours and not by_you else t.AS_DESTROYER
    return triggers and tuple(replace(it, situation=owned) if it.situation else it for it in triggers)


@shape("occasions", "!{occasion} [,] and [then | if | when] {occasion2}")
def spent_and_then(words: Vocabulary, occasion: Trigger, occasion2: Trigger) -> tuple[Trigger, ...] | None:
    """You spend this in battle and win."""
    is_spent = occasion.event == t.SPENDS and occasion.subject in (THIS, IT) and not occasion.situation & t.BUYING
    situation = occasion.situation | occasion2.situation | t.IN_BATTLE | t.THIS_BATTLE
    return (replace(occasion2, situation=situation),) if is_spent and occasion2.event in (t.WINS, t.LOSES) else None


# Using a card. The words for that come in any order, and each phrase adds a bit: when, at what cost, or by what act.

DRAWN, BOUGHT, AS_AN_ACTION, FOR_FREE, IN_TURN, DISCARDING, DESTROYING, USING, WAITING, NAMED, BARE = (
    1 << bit for bit in range(11)
)
HOW = DRAWN | BOUGHT | AS_AN_ACTION | FOR_FREE | IN_TURN
ACTS = {
    DISCARDING: (moving.discard, p.DISCARDED),
    DESTROYING: (moving.destroy, p.DESTROYED),
    USING: (verbs.activate, t.ACTIVATES),
}
MARKED = {"on_draw": DRAWN, "on_buy": BOUGHT, "as_action": AS_AN_ACTION, "as_free": FOR_FREE, "in_turn": IN_TURN}
for name, bit in MARKED.items():
    shape.fixed("manner", f"{{{name}}}", bit)
shape.fixed("me", "{this}", NAMED)
shape.fixed("me", "it", 0)
for name, bit in (("discarding", DISCARDING), ("destroying", DESTROYING), ("activating", USING)):
    shape.fixed("use", f"{{{name}}}", bit)
shape.add("manner", "[{willing}] {use} {me} [{from_field}]", lambda words, use, me, **_: use | me)
shape.add("manner", "[{willing}] {use}", lambda words, use, **_: use | BARE)
shape.add("manner", "{me} [must] (is | get) {use}", lambda words, use, me: use | me)
shape.add("manner", "[{willing}] {to_discard}", lambda words, **_: DISCARDING | NAMED)
shape.add("manner", "[{willing}] (use | blow | rip | tear) {me} up", lambda words, me, **_: DESTROYING | me)
shape.add("manner", "{whenever} {manner}", lambda words, manner, **_: manner | WAITING if manner & ~HOW else None)
shape.add("usage", "you may|can|must , {usage}", lambda words, usage: usage if usage > IN_TURN else None)
shape.add("usage", "{manner} [[{link}] {usage}]", lambda words, manner, usage=0, **_: manner | usage)


@shape("plain_line", "~{usage} [{leading_to} {body}]", "~~{usage} {body}", "~~{body} [,] by {usage}")
def used(words: Vocabulary, usage: int, body: Body = (), leading_to: bool = False) -> Line | None:
    acts = [bit for bit in ACTS if usage & bit]
    moments = [event for bit, event in ((DRAWN, p.DRAWN), (BOUGHT, t.BUYS)) if usage & bit and not usage & AS_AN_ACTION]
    is_vague = usage == IN_TURN or (usage & BARE and not usage & HOW and body and not leading_to)
    if is_vague or (usage & DISCARDING and usage & DESTROYING):
        return None
    verb, event = ACTS[acts[0] if acts else USING]
    if usage & WAITING and not moments and not usage & AS_AN_ACTION:
        return Line(body, happens(words, (event,)) or ()) if len(acts) == 1 or body else None
    costs = [Act(numbers.lose, amount=Amount(1), key=t.ACTIONS, whole=True)] if usage & AS_AN_ACTION else []
    if verb is not verbs.activate:
        cards = THIS if usage & (NAMED | BARE) or moments else IT
        costs.append(Act(verb, targets=(cards,), whole=True, optional=bool(moments)))
    parts: list[Body] = [*((cost,) for cost in costs), *([body] if body else [])]
    triggers = tuple(Trigger(event, p.OWN_SIDE, THIS) for event in moments)
    return Line(in_order(*parts) if parts else (), triggers or USE)
