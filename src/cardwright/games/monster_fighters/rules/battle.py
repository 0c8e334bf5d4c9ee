"""Battles: committing blind, turning the monster, and what comes of it."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities, modifiers
from cardwright.effects.modifiers import NO_BOOSTS, Boost
from cardwright.effects.ordering import announce, fire_together
from cardwright.effects.program import ANY_SIDE, OWN_SIDE, THIS_MOMENT
from cardwright.effects.tasks import NONE, Moment, Task
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import worth
from cardwright.games.monster_fighters.rules.amethysts import curse
from cardwright.games.monster_fighters.rules.deck import Spending
from cardwright.games.monster_fighters.rules.game import Printing
from cardwright.games.monster_fighters.rules.state import NO_ARMY, Army, Realm


def foes(state: Realm) -> list[int]:
    """The move that fights each monster on the track, and the boss, but for any that a card keeps out of it."""
    moves = [t.FIGHT + slot for slot, monster in enumerate(state.slots) if monster != NO_CARD]
    if state.modified >> t.CANT_BE_BATTLED & 1:
        moves = [move for move in moves if not modifiers.on_card(state, t.CANT_BE_BATTLED, foe_in(state, move))]
    task = state.stack[-1] if state.stack else None
    if isinstance(task, Arming) and task.value:
        return [move for move in moves if task.value >> (move - t.FIGHT) & 1]
    if state.zones[t.LAIR]:
        moves.append(t.FIGHT_BOSS)
    return moves


def foe_in(state: Realm, move: int) -> Card:
    return state.top(t.LAIR) if move == t.FIGHT_BOSS else state.slots[move - t.FIGHT]


@mypyc_attr(acyclic=True, free_list_len=1)
class Result:
    """How an army would fare against a foe that proves to be `monster` (MF9). Equal worth wins."""

    def __init__(self, state: Realm, army: Army, foe: Card, monster: Printing) -> None:
        self.conditions: list[Boost] = worth.conditions(state, army, foe, monster)
        self.worth = worth.army_worth(state, army, foe, self.conditions)
        self.power = worth.power(state, army, foe, monster, self.conditions)
        self.is_won = self.worth >= self.power and not worth.amount_of(state, self.conditions, t.CANT_WIN, foe)


def reach(state: Realm, army: Army, foe: Card) -> int:
    """The most printed power that an army beats, where `Result` would find no conditions."""
    return worth.army_worth(state, army, foe, NO_BOOSTS) - worth.added_power(state, army, NO_BOOSTS)


@mypyc_attr(serializable=True)
class Arming(Spending):
    """Its value has a bit for each slot that it is kept to, if a card gave the battle for only some."""

    def situation(self) -> int:
        return t.IN_BATTLE

    def advance(self, state: Realm) -> bool:
        """What happens before a battle may leave nothing to fight."""
        if self.picks or foes(state):
            return False
        state.stack.pop()
        return True

    def moves(self, state: Realm) -> list[int]:
        moves = self.spends(state)
        moves.extend(foes(state))
        return moves

    def finish(self, state: Realm, move: int) -> None:
        """MF9: worth is fixed, the cards are spent and Vanguards run, all before the monster is turned."""
        foe = foe_in(state, move)
        army = state.army = worth.muster(state, self.seat, self.picks, foe)
        army.faces = [state.face[card] for card in self.picks]
        state.stack.append(Clashing(self.seat, foe))
        height = len(state.stack)
        self.spend(state, foe, army.situation)
        state.tally(t.FIGHTS)
        state.announce(t.BATTLES, self.seat, NO_CARD, foe, army.situation)
        self.run_spent(state, foe, army.situation, height)


@mypyc_attr(serializable=True)
class Clashing(Task):
    """Its card is the foe, and its value says whether that has been turned."""

    def advance(self, state: Realm) -> bool:
        seat, foe = self.seat, self.card
        if foe != NO_CARD and state.where[foe] == t.TRACK and not self.value:
            self.value, height = 1, len(state.stack)
            meet(state, seat, foe)
            if len(state.stack) > height:
                return True
        state.stack.pop()
        # An effect may have taken the monster away, and then there is no battle.
        if foe != NO_CARD and (state.where[foe] == t.TRACK or state.where[foe] == t.LAIR):
            clash(state, state.army, foe)
        state.army = NO_ARMY
        if state.lasting:
            modifiers.expire(state, THIS_MOMENT)
        return True


def meet(state: Realm, seat: int, foe: Card) -> None:
    """The monster is turned, and does whatever it does before a battle."""
    was_hidden = not state.is_revealed(foe)
    state.turn_up(foe)
    abilities.fire(state, moment_in(state.army, t.BATTLES, foe), OWN_SIDE, foe, seat)
    if was_hidden:
        announce(state, t.TURNS_UP, seat, foe)


def moment_in(army: Army, event: int, foe: Card) -> Moment:
    """As the foe and the spent cards hear it."""
    moment = Moment(event, army.seat, NO_CARD, foe)
    moment.situation = army.situation | t.THIS_BATTLE
    return moment


def clash(state: Realm, army: Army, foe: Card) -> None:
    seat, result = army.seat, result_of(state, army, foe)
    amount, word = result.worth, "" if state.events is None else str(result.power)
    state.tally(t.MARGIN, abs(result.worth - result.power) - state.tallied(t.MARGIN))
    if result.is_won:
        state.tell("victory", "{seat} beat {card}, {amount} against {word}.", seat, foe, amount=amount, word=word)
        win(state, army, foe, not worth.ignores(army, result.conditions, t.VICTORIES))
        return
    template = "{seat} lost to {card}, {amount} against {word}."
    if result.worth >= result.power:
        template = "{seat} lost to {card} by its condition, despite {amount} against {word}."
    state.tell("defeat", template, seat, foe, amount=amount, word=word)
    # The monster stays revealed. MF24: in co-op an Amethyst takes the place of its Defeat effect.
    is_spared = worth.ignores(army, result.conditions, t.DEFEATS)
    tell_result(state, army, t.LOSES, foe, not (is_spared or state.rules.cooperative))


def result_of(state: Realm, army: Army, foe: Card) -> Result:
    """Conditions still count the cards that a Vanguard has shuffled away, so those are copied on a table apart."""
    if len(state.spent) == len(army.cards) or not (state.lasting or state.printing(foe).script.modifiers):
        return Result(state, army, foe, state.printing(foe))
    twin = state.clone()
    assert isinstance(twin, Realm)
    cards = [
        card if card in state.spent else twin.add_card(t.OUT, army.faces[at]) for at, card in enumerate(army.cards)
    ]
    copied = Army(army.seat, army.situation, cards, army.worths)
    copied.edge, copied.power, copied.ignored = army.edge, army.power, army.ignored
    return Result(twin, copied, foe, state.printing(foe))


def is_decisive(state: Realm, seat: int) -> bool:
    """MF11: whether one more monster wins a seat the game."""
    return not state.rules.cooperative and state.level(seat) + 1 >= state.rules.monsters_to_win


def win(state: Realm, army: Army, foe: Card, foe_hears: bool) -> None:
    """The boss or the last monster needed ends the game at once (MF11, MF22)."""
    rules, seat = state.rules, army.seat
    if state.where[foe] == t.LAIR:
        state.finish(list(range(rules.players)), "the boss was beaten")
    elif is_decisive(state, seat):
        tuck(state, seat, foe)
    else:
        # Its Victory effect can still read the counters on it.
        lasting = state.lasting
        state.take(foe, t.ASIDE)
        state.lasting = lasting
        state.stack.append(Claiming(seat, foe))
        tell_result(state, army, t.WINS, foe, foe_hears)


def tell_result(state: Realm, army: Army, event: int, foe: Card, foe_hears: bool) -> None:
    """The spent cards hear how it went too, but for Specialists, which work only on the field (MF19)."""
    # Under revision 1 of the rules, none did.
    seat, height = army.seat, len(state.stack)
    moment = moment_in(army, event, foe)
    state.tally(t.FIGHTS_WON if event == t.WINS else t.FIGHTS_LOST)
    for card in state.spent if state.game.setup.revision > 1 else NONE:
        if state.script(card).signals >> 3 * event and not state.is_a(card, t.SPECIALIST):
            abilities.hear(state, moment, OWN_SIDE, card, seat)
            abilities.hear(state, moment, ANY_SIDE, card, seat)
    state.announce(event, seat, NO_CARD, foe, army.situation)
    if event == t.LOSES and state.rules.cooperative:
        curse(state, seat)
    if foe_hears:
        abilities.fire(state, moment, OWN_SIDE, foe, seat)
    fire_together(state, seat, height)


@mypyc_attr(serializable=True)
class Claiming(Task):
    """MF10: a beaten monster is tucked. MF23: in co-op it may go to the defeated pile instead, and weaken the boss."""

    def advance(self, state: Realm) -> bool:
        if not state.rules.cooperative:
            self.play(state, t.TUCK)
        return not state.rules.cooperative

    def moves(self, state: Realm) -> list[int]:
        return [t.TUCK, t.PILE]

    def play(self, state: Realm, move: int) -> None:
        state.stack.pop()
        if move == t.TUCK:
            tuck(state, self.seat, self.card)
        else:
            state.take(self.card, t.DEFEATED)
            power = state.printing(self.card).power
            state.tell(
                "pile", "{seat} piled {card}, and the boss lost {amount} power.", self.seat, self.card, amount=power
            )


def tuck(state: Realm, seat: int, monster: Card) -> None:
    is_last = is_decisive(state, seat)
    state.take(monster, t.zone_of(seat, t.TUCKED))
    state.tell("tuck", "{seat} tucked {card} and reached level {amount}.", seat, monster, amount=state.level(seat))
    if is_last:
        state.finish([seat], "enough monsters were beaten")
