"""What a rule gives away when it goes by hidden cards, and worlds that fit all that a seat has learned."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects.program import ALL, CARD_COUNT, IN_PLACES, TOP, Amount, Condition, Selector
from cardwright.effects.queries import select
from cardwright.effects.script import Step, is_plural
from cardwright.effects.tasks import Frame
from cardwright.engine.determinize import Dealer
from cardwright.engine.events import VERDICT
from cardwright.engine.zones import Card, only, position
from cardwright.rulebooks.play.sieves import Sieve, holds_any, sifted
from cardwright.rulebooks.play.table import Table

# Older ones are forgotten.
MOST_CLAIMS: Final = 20


def witness(table: Table, step: Step, frame: Frame) -> None:
    table.tell(VERDICT, "")
    if step.condition is not None:
        witness_condition(table, step.condition, frame)
    elif step.act is not None and step.who.kind == 0:
        for selector in step.act.targets:
            witness_finding(table, selector, frame)


def witness_condition(table: Table, condition: Condition, frame: Frame) -> None:
    """Only "there is one" and "there is none" are remembered. Any other answer leaves sampled worlds a little loose."""
    cards = condition.amount.cards
    asks_if_any = (condition.low == 1 and condition.high > len(table.face)) or (condition.low < 0 == condition.high)
    if cards is None or not asks_if_any or not is_plain_count(condition.amount):
        return
    sieve = table.plans.sieve(cards)
    if condition.against is not None or condition.for_some is not None or condition.parts or not is_in_the_open(sieve):
        return
    pool, faces = sieve.pool(table, frame), sieve.faces(table, frame)
    if not holds_any(table, pool, faces):
        table.rule_out(pool, faces)
    else:
        witness_one_of(table, pool, faces)


def witness_one_of(table: Table, cards: list[Card], faces: int) -> None:
    """Everyone has learned that at least one of the cards has one of the faces."""
    if len(cards) == 1:
        table.rule_out(cards, table.faces.every_face & ~faces)
    elif cards and not any(table.is_public(card) and faces >> table.face[card] & 1 for card in cards):
        zone = table.where[cards[0]]
        claims = [it for it in table.claims if it[0] != faces or table.where[it[1]] != zone]
        claims.append([faces] + cards)  # noqa: RUF005
        table.claims = claims[1:] if len(claims) > MOST_CLAIMS else claims


def is_plain_count(amount: Amount) -> bool:
    return amount.source == CARD_COUNT and amount.number == 1 and amount.divisor == 1 and amount.plus is None


def is_in_the_open(sieve: Sieve) -> bool:
    cards = sieve.selector
    return cards.secret and (cards.pool == IN_PLACES or cards.pool >= TOP) and sieve.is_open


def witness_finding(table: Table, selector: Selector, frame: Frame) -> None:
    """Cards that are picked for what they are, with no choice in it, are shown. The others are known not to be such."""
    if selector.how != ALL or not selector.secret:
        return
    sieve = table.plans.sieve(selector)
    if not is_in_the_open(sieve) or (selector.whose is not None and is_plural(selector.whose)):
        for card in select(table, selector, frame):
            table.reveal(card)
        return
    pool, faces = sieve.pool(table, frame), sieve.faces(table, frame)
    for card in sifted(table, pool, faces):
        table.reveal(card)
    table.rule_out(pool, faces)


def mix_if_tracked(table: Table, zone: int, seat: int) -> bool:
    """Before a card leaves a hand face down. Otherwise those who knew some of the hand could tell which went."""
    cards, known = table.zones[zone], table.known
    audience: i64 = only(seat)
    if len(cards) < 2 or table.game.audiences[zone] != audience:
        return False
    card: i64
    for card in cards:
        knowers: i64 = known[card]
        if knowers != audience:
            break
    else:
        return False
    ruled_out = -1
    for card in cards:
        ruled_out &= table.ruled_out[card]
        if not ruled_out:
            break
    table.shuffle(zone)
    if ruled_out:
        table.rule_out(cards, ruled_out)
    return True


def resample(world: Table, seat: int) -> None:
    """Deal anew all that `seat` doesn't know. A face stays within its batch."""
    batches: list[int] = []
    unknown: list[list[Card]] = []
    audience: i64 = only(seat)
    card: i64 = 0
    known: i64
    for known in world.known:
        if not known & audience:
            at = position(batches, world.batch[card])
            if at < 0:
                batches.append(world.batch[card])
                unknown.append([card])
            else:
                unknown[at].append(card)
        card += 1  # noqa: SIM113
    truth = world.face
    world.face = truth.copy()
    for cards in unknown:
        faces = [truth[each] for each in cards]
        # Sorting forgets the truth.
        faces.sort()
        Dealer(world, cards, faces).deal()
    if world.claims:
        honour_claims(world, seat)


def honour_claims(world: Table, seat: int) -> None:
    """Exchange unknown faces until each claim is true. One that only a longer chain of exchanges could mend is left."""
    needed: list[Card] = []
    for claim in reversed(world.claims):
        faces, cards = claim[0], claim[1:]
        proofs = [card for card in cards if faces >> world.face[card] & 1]
        if not proofs:
            free = [
                card for card in range(len(world.face)) if not world.knows(seat, card) and position(needed, card) < 0
            ]
            givers = [card for card in free if faces >> world.face[card] & 1]
            pairs = [
                [card, giver]
                for card in cards
                for giver in givers
                if position(free, card) >= 0 and can_exchange(world, card, giver)
            ]
            if pairs:
                card, giver = pairs[world.rng.below(len(pairs))]
                world.face[card], world.face[giver] = world.face[giver], world.face[card]
                proofs = [card]
        if not any(world.knows(seat, card) for card in proofs):
            needed += proofs[:1]


def can_exchange(world: Table, one: Card, other: Card) -> bool:
    is_barred = world.ruled_out[one] >> world.face[other] & 1 or world.ruled_out[other] >> world.face[one] & 1
    return world.batch[one] == world.batch[other] and not is_barred
