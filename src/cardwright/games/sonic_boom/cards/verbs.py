"""The verbs that only Sonic Boom has: stances, wounds and attacks."""

from __future__ import annotations

from itertools import permutations

from cardwright.effects.game import IN_DISCARD, IN_PLAY
from cardwright.effects.tasks import Call
from cardwright.effects.verb import verb
from cardwright.effects.verbs import numbers
from cardwright.engine.zones import NO_SEAT
from cardwright.games.sonic_boom.bot.judge import Prices
from cardwright.games.sonic_boom.rules import combat
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.state import Duel
from cardwright.games.sonic_boom.rules.turn import MAIN_PHASE


def creatures(state: Duel, call: Call) -> list[Creature]:
    """Those of a call's cards that are on the field."""
    return [creature for creature in state.creatures if creature.card in call.cards]


@verb(
    "deal {amount:damage} to {cards}",
    about="As in a fight, a shield takes it on its defense, and any other creature on its attack.",
    needs=c.CREATURE,
)
def damage(state: Duel, call: Call) -> bool:
    targets = creatures(state, call) if call.amount > 0 else []
    for creature in targets:
        hurt(state, creature, call.amount, call.source)
    return len(targets) > 0


def hurt(state: Duel, creature: Creature, amount: int, source: int) -> None:
    wounds, dents = split(creature, combat.softened(state, creature, amount, source))
    if dents:
        combat.dent(state, creature, min(dents, creature.defense), source)
    elif wounds:
        combat.wound(state, creature, min(wounds, creature.attack), source)


def split(creature: Creature, damage: int) -> tuple[int, int]:
    """As wounds and dents."""
    return (0, damage) if creature.stance == c.SHIELD else (0 if creature.has(c.TOUGH) else damage, 0)


@damage.worth
def damage_worth(judge: Prices, state: Duel, call: Call) -> float:
    worth = 0.0
    for creature in creatures(state, call):
        wounds, dents = split(creature, call.amount)
        worth += judge.wounding(state, creature, wounds, dents)
    return worth


@verb(
    "make {cards} fight {cards}",
    about="Each deals its attack to the other as damage. No player is hurt.",
    ask="choose a creature to fight",
    needs=c.CREATURE,
    takes=2,
)
def fight(state: Duel, call: Call) -> bool:
    pair = creatures(state, call)
    for creature, amount, source in [(one, other.attack, other.card) for one, other in permutations(pair, 2)]:
        hurt(state, creature, amount, source)
    return len(pair) == 2


@verb("roll off", about="Each player rolls a die, for the player with the highest or lowest die score.", flags="idle")
def roll_off(state: Duel, call: Call) -> bool:
    for seat in (call.seat, 1 - call.seat):
        state.set_number(c.DIE_SCORE, seat, 1 + state.roll(6))
        state.tell("roll", "{seat} rolled a {amount}.", seat, amount=state.number(c.DIE_SCORE, seat))
    return True


@verb(
    "heal {cards}",
    about="All their lost attack and defense come back.",
    ask="choose a creature to heal",
    needs=c.CREATURE,
    sources=("play", "hand"),
)
def heal(state: Duel, call: Call) -> bool:
    targets = [creature for creature in creatures(state, call) if creature.wounds or creature.dents]
    for creature in targets:
        creature.wounds = creature.dents = 0
        state.tell("recover", "{card} was healed.", creature.controller, creature.card)
    scarred = state.scarred
    state.scarred = [creature for creature in scarred if creature.card not in call.cards]
    return len(targets) > 0 or len(state.scarred) < len(scarred)


@heal.worth
def heal_worth(judge: Prices, state: Duel, call: Call) -> float:
    return sum([judge.wounding(state, each, -each.wounds, -each.dents) for each in creatures(state, call)])


@verb(
    "restore {how_many} {stat} to {cards}",
    about="That much of what they have lost comes back.",
    needs=c.CREATURE,
    sources=("play", "hand"),
)
def mend(state: Duel, call: Call) -> bool:
    mended = False
    state.scarred = [it.copy() for it in state.scarred]
    for creature in creatures(state, call) + [it for it in state.scarred if it.card in call.cards]:
        wounds, dents = closed(creature, call)
        if wounds or dents:
            creature.wounds, creature.dents, mended = creature.wounds - wounds, creature.dents - dents, True
            stat = state.rules.stats[call.act.key]
            state.tell(
                "recover",
                "{card} recovered {amount} {word}.",
                creature.controller,
                creature.card,
                amount=wounds + dents,
                word=stat,
            )
    return mended


def closed(creature: Creature, call: Call) -> tuple[int, int]:
    amount = max(0, call.amount)
    return (min(amount, creature.wounds), 0) if call.act.key == c.ATTACK else (0, min(amount, creature.dents))


@mend.worth
def mend_worth(judge: Prices, state: Duel, call: Call) -> float:
    return sum(
        [judge.wounding(state, each, -closed(each, call)[0], -closed(each, call)[1]) for each in creatures(state, call)]
    )


@verb(
    "swap the attack and defense of {cards} [{until}]",
    about="Each gets the bonuses that make its numbers change places.",
    ask="choose a creature to swap its attack and defense",
    needs=c.CREATURE,
)
def swap_stats(state: Duel, call: Call) -> bool:
    targets = creatures(state, call)
    for creature in targets:
        gap, events, state.events = creature.defense - creature.attack, state.events, None
        numbers.leave(state, call, numbers.BONUSES[c.ATTACK], gap, creature.card, NO_SEAT)
        numbers.leave(state, call, numbers.BONUSES[c.DEFENSE], -gap, creature.card, NO_SEAT)
        state.events = events
        state.tell("bonus", "{card} swapped attack for defense.", creature.controller, creature.card)
    return len(targets) > 0


@swap_stats.worth
def swap_stats_worth(judge: Prices, state: Duel, call: Call) -> float:
    worth = 0.0
    for each in creatures(state, call):
        gap = each.defense - each.attack
        worth += judge.boosting(state, each, c.ATTACK, gap, call.act.until)
        worth += judge.boosting(state, each, c.DEFENSE, -gap, call.act.until)
    return worth


@verb("put {cards} in|into {stance}", about="It goes there at once, even if it is new or resting.", needs=c.CREATURE)
def force_stance(state: Duel, call: Call) -> bool:
    stance = call.act.key
    targets = [it for it in creatures(state, call) if it.stance != stance and it.can_be(stance)]
    for creature in targets:
        state.turn_creature(creature, stance)
    return len(targets) > 0


@force_stance.worth
def force_stance_worth(judge: Prices, state: Duel, call: Call) -> float:
    return sum([judge.turning(state, each, call.act.key) for each in creatures(state, call)])


@verb(
    "stun {cards}",
    about="It turns passive and isn't ready, as if it had just attacked.",
    ask="choose a creature to stun",
    needs=c.CREATURE,
)
def stun(state: Duel, call: Call) -> bool:
    targets = creatures(state, call)
    for creature in targets:
        creature.turned = creature.turned or creature.stance != c.PASSIVE
        creature.stance, creature.ready = c.PASSIVE, False
        state.tell("stance", "{card} was stunned.", creature.controller, creature.card, word="passive")
    return len(targets) > 0


@stun.worth
def stun_worth(judge: Prices, state: Duel, call: Call) -> float:
    return sum([judge.disarming(state, each) for each in creatures(state, call)])


@verb(
    "refresh {cards}",
    about="All its strength for this turn comes back.",
    ask="choose a creature to attack again",
    needs=c.CREATURE,
)
def refresh(state: Duel, call: Call) -> bool:
    targets = [creature for creature in creatures(state, call) if creature.spent]
    for creature in targets:
        creature.spent = 0
        state.tell("recover", "{card} got its strength back.", creature.controller, creature.card)
    return len(targets) > 0


@refresh.worth
def refresh_worth(judge: Prices, state: Duel, call: Call) -> float:
    return sum([judge.side(each.controller) * int(each.spent) for each in creatures(state, call)])


@verb(
    "transform {cards} into {amount:token}",
    about="It leaves play without being destroyed, and a token takes its place and stance.",
    ask="choose a creature to transform",
    needs=c.CREATURE,
    flags="creates",
)
def transform(state: Duel, call: Call) -> bool:
    targets = creatures(state, call)
    for old in targets:
        state.put(old.card, IN_DISCARD, old.owner)
        new = state.creature(state.create(state.book.tokens[call.act.label], IN_PLAY, old.owner))
        assert new is not None
        new.stance, new.ready, new.entered, new.attacked = old.stance, old.ready, old.entered, old.attacked
        state.tell("play", "{other} turned into {card}.", old.owner, new.card, old.card)
    return len(targets) > 0


@verb("end the turn", about="Nothing more is played, and nothing more attacks.")
def end_turn(state: Duel, call: Call) -> bool:
    if not 0 < state.phase <= MAIN_PHASE:
        return False
    state.phase = MAIN_PHASE + 1
    state.tell("end", "{card} ended the turn.", state.turn, call.source)
    return True


@end_turn.worth
def end_turn_worth(judge: Prices, state: Duel, call: Call) -> float:
    return -judge.side(state.turn) * judge.weights.card


@verb("stop that|the attack", about="It doesn't land, and the attacker's strength is used up.")
def stop_attack(state: Duel, call: Call) -> bool:
    blow = state.blow()
    if blow is None or blow.value or state.creature(blow.card) is None:
        return False
    blow.value = 1
    state.tell("stop", "The attack by {card} was stopped.", blow.seat, blow.card)
    return True


@stop_attack.worth
def stop_attack_worth(judge: Prices, state: Duel, call: Call) -> float:
    blow = state.blow()
    attacker = None if blow is None else state.creature(blow.card)
    if blow is None or attacker is None:
        return 0.0
    return -judge.side(blow.seat) * judge.of_attack(state, attacker, attacker.strength, state.creature(blow.it))
