"""What only this game's cards can do."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects import modifiers
from cardwright.effects.game import IN_DECK, IN_DISCARD
from cardwright.effects.judge import Judge
from cardwright.effects.program import NOW, THIS_TURN, Act, Modifier
from cardwright.effects.tasks import NONE, Call, Lasting
from cardwright.effects.verb import verb
from cardwright.effects.verbs.turns import run_text
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.games.monster_fighters.rules import amethysts, battle, board, deck
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import NO_FACE
from cardwright.games.monster_fighters.rules.state import NO_ARMY, Army, Realm

CHORES: Final = {t.BUYS: "buy", t.BATTLE: "battle", t.RESTORE: "restore", t.DRAW: "draw"}
COPYING: Final = Act(run_text)


@mypyc_attr(serializable=True)
class FightersJudge(Judge):
    """What these verbs ask of a bot, beyond what the shared ones do."""

    def restoring(self, state: Realm, seat: int) -> float:
        """A whole discard going back into its deck."""
        raise NotImplementedError

    def cursing(self, seat: int, count: int) -> float:
        """Amethysts coming to a seat, or being placed by it."""
        raise NotImplementedError

    def hiding(self, count: int) -> float:
        """Revealed monsters turning face down."""
        raise NotImplementedError


@verb(
    "restore {cards}",
    about="Shuffle cards from your discard into your deck.",
    ask="choose a card to shuffle back into your deck",
    sources=("discard",),
    leaves="deck",
)
def restore(state: Realm, call: Call) -> bool:
    """MF7."""
    for card in call.cards:
        state.put(card, IN_DECK, call.seat)
        state.tell("restore", "{seat} restored {card}.", call.seat, card)
    state.shuffle(t.zone_of(call.seat, t.DECK))
    return True


@restore.worth
def restore_worth(judge: Judge, state: Realm, call: Call) -> float:
    """Each is as likely to come late as soon."""
    return 0.4 * sum([judge.moving(state, card, IN_DECK, call.seat) for card in call.cards])


@verb("restore {your} deck", about="Shuffle your whole discard into your deck.")
def restore_deck(state: Realm, call: Call) -> bool:
    call.amount = len(state.discards(call.seat))
    return deck.restore_deck(state, call.seat)


@restore_deck.worth
def restore_deck_worth(judge: FightersJudge, state: Realm, call: Call) -> float:
    return judge.restoring(state, call.seat)


@verb(
    "gain {cards}",
    about="Take cards from the board for nothing. That isn't buying: a Ranger doesn't run, and a Mage isn't free.",
    ask="choose a card to gain for free",
    leaves="play",
    flags="reveals",
)
def gain(state: Realm, call: Call) -> bool:
    for_sale = [card for card in state.for_sale() if position(call.cards, card) >= 0]
    others = [card for card in call.cards if position(for_sale, card) < 0]
    for card in others:
        state.reveal(card)
    call.cards = for_sale + [card for card in others if not state.is_a(card, t.EVENT)]
    for card in call.cards:
        state.put(card, board.place_for(state, card), call.seat)
        state.tell("gain", "{seat} gained {card}.", call.seat, card)
        state.announce(t.GAINS, call.seat, card)
    return len(call.cards) > 0


@gain.worth
def gain_worth(judge: Judge, state: Realm, call: Call) -> float:
    places = [board.place_for(state, card) if state.knows(judge.seat, card) else 0 for card in call.cards]
    return sum([judge.moving(state, card, places[at], call.seat) for at, card in enumerate(call.cards)])


@verb(
    "turn {cards} face down",
    about="A revealed monster no longer has its 5 more power.",
    ask="choose a monster to turn face down",
    needs=t.REVEALED,
)
def hide(state: Realm, call: Call) -> bool:
    call.cards = [monster for monster in call.cards if state.is_revealed(monster)]
    for monster in call.cards:
        state.revealed &= ~(1 << position(state.slots, monster))
        state.tell("turn-down", "{seat} turned {card} face down.", call.seat, monster)
    return len(call.cards) > 0


@hide.worth
def hide_worth(judge: FightersJudge, state: Realm, call: Call) -> float:
    return judge.hiding(len(call.cards))


@verb(
    "activate {cards}",
    about="Use a Mage, Gemstone, Mystic, Power or Agent on your field, without an action.",
    ask="choose a card to activate",
    leaves="discard",
)
def activate(state: Realm, call: Call) -> bool:
    call.cards = [card for card in call.cards if can_activate(state, card)]
    for card in call.cards[::-1]:
        deck.activate(state, call.seat, card)
    return len(call.cards) > 0


def can_activate(state: Realm, card: Card) -> bool:
    return state.is_a(card, t.ACTIVATED) and not state.is_marked(card, NOW) and not deck.is_locked(state, card)


@activate.worth
def activate_worth(judge: Judge, state: Realm, call: Call) -> float:
    worth = 0.0
    for card in call.cards:
        if can_activate(state, card) and card != call.source:
            worth += judge.moving(state, card, IN_DISCARD, call.seat)
            worth += judge.verb(state, Call(COPYING, call.frame, [card], 1, call.players))
    return worth


@verb(
    "take an extra {chore} action",
    "take an extra {chore} action for {cards}",
    about="This turn you may buy, battle, restore or draw once, whichever it says, without using your action.",
    flags="commutes",
)
def free_action(state: Realm, call: Call) -> bool:
    if not state.has_this_turn(call.seat):
        return False
    modifier = Modifier(t.FREE_ACTION, key=call.act.key)
    for card in call.cards or [NO_CARD]:
        lasting = Lasting(modifier, call.seat, call.source, 1, THIS_TURN)
        lasting.card = card
        modifiers.leave(state, lasting)
    state.tell("action", "{seat} got one more action, to {word}.", call.seat, word=CHORES[call.act.key])
    return True


@free_action.worth
def free_action_worth(judge: Judge, state: Realm, call: Call) -> float:
    return 0.5 * judge.changing(state, t.ACTIONS, call.seat, 1)


@verb("refresh {your} token", about="A token that has been flipped can be flipped again.", flags="commutes")
def refresh_token(state: Realm, call: Call) -> bool:
    if state.has_token(call.seat):
        return False
    state.tokens_used &= ~(1 << call.seat)
    state.tell("refresh", "{seat} got the token back.", call.seat)
    return True


@verb("lose {your} token", about="It is flipped, and gives no action.")
def lose_token(state: Realm, call: Call) -> bool:
    if not state.has_token(call.seat):
        return False
    state.tokens_used |= 1 << call.seat
    state.tell("token", "{seat} gave up the token.", call.seat)
    return True


@verb("lose a level", about="The monster that you tucked last is shuffled into the monster deck.")
def lose_level(state: Realm, call: Call) -> bool:
    monster = state.top(t.zone_of(call.seat, t.TUCKED))
    if monster == NO_CARD:
        return False
    state.move(monster, t.MONSTERS)
    state.tell(
        "untuck", "{seat} lost {card} and fell to level {amount}.", call.seat, monster, amount=state.level(call.seat)
    )
    state.shuffle(t.MONSTERS)
    return True


def has_one(state: Realm, call: Call) -> bool:
    return state.level(call.seat) > 0 if call.act.verb is lose_level else state.has_token(call.seat)


def counter_worth(judge: Judge, state: Realm, call: Call) -> float:
    """Of the token or a level, coming or going."""
    change = int(call.act.verb is refresh_token) - int(has_one(state, call))
    return judge.changing(state, t.LEVEL if call.act.verb is lose_level else t.TOKENS, call.seat, change)


lose_token.payable(has_one)
lose_level.payable(has_one)
refresh_token.worth(counter_worth)
lose_token.worth(counter_worth)
lose_level.worth(counter_worth)


@verb("refill the board", about="Fill its gaps now, choosing a deck for each.", flags="idle")
def refill_board(state: Realm, call: Call) -> bool:
    """Between turns it is being refilled already."""
    if not state.between_turns:
        state.stack.append(board.Refilling(call.seat))
    return board.can_refill(state)


@verb("refill the track", about="Fill its gaps now, face down.", flags="idle")
def refill_track(state: Realm, call: Call) -> bool:
    board.refill_track(state)
    return True


@verb(
    "shuffle the track",
    about="The face-down monsters change places, so that nobody knows which is which.",
    flags="idle",
)
def shuffle_track(state: Realm, call: Call) -> bool:
    monsters = state.zones[t.TRACK]
    state.zones[t.TRACK] = [monster for monster in monsters if not state.is_revealed(monster)]
    state.shuffle(t.TRACK)
    state.zones[t.TRACK] = monsters
    state.tell("shuffle", "{seat} shuffled the face-down monsters.", call.seat)
    return True


@verb(
    "swap the places of {cards}",
    about="Two monsters change slots.",
    ask="choose a monster to swap",
    takes=2,
    flags="idle",
)
def swap_monsters(state: Realm, call: Call) -> bool:
    one, other = position(state.slots, call.cards[0]), position(state.slots, call.cards[-1])
    if one < 0 or other < 0:
        return False
    revealed, differ = state.revealed, (state.revealed >> one ^ state.revealed >> other) & 1
    state.set_slot(one, call.cards[-1])
    state.set_slot(other, call.cards[0])
    state.revealed = revealed ^ (differ << one | differ << other)
    state.tell("exchange", "{seat} swapped {card} with {other}.", call.seat, call.cards[0], call.cards[-1])
    return True


@verb(
    "defeat {cards}",
    about="Win against monsters with no battle. Their Victory effects run.",
    ask="choose a monster to defeat",
    flags="reveals",
)
def defeat(state: Realm, call: Call) -> bool:
    call.cards = [card for card in call.cards if state.where[card] == t.TRACK or state.where[card] == t.MONSTERS]
    if state.army is NO_ARMY:
        state.spent = NONE
    for monster in call.cards:
        if not state.over:
            state.reveal(monster)
            state.tell("victory", "{seat} beat {card} with no battle.", call.seat, monster)
            battle.win(state, Army(call.seat, t.IN_BATTLE, NONE, NONE), monster, call.act.verb is defeat)
    return len(call.cards) > 0


@verb("tuck {cards}", about="As defeat, with no Victory effect.", ask="choose a monster to tuck", flags="reveals")
def tuck(state: Realm, call: Call) -> bool:
    return defeat.run(state, call)


@defeat.worth
def defeat_worth(judge: Judge, state: Realm, call: Call) -> float:
    return judge.changing(state, t.LEVEL, call.seat, len(call.cards))


tuck.worth(defeat_worth)


def supply(state: Realm, call: Call) -> int:
    """MF26: the supply is unlimited, but more at once than would cover any board changes nothing."""
    return 0 if state.rules.amethyst == NO_FACE else max(0, min(call.amount, t.MOST_SPOTS + 1))


@verb("place {amount:Amethysts} on the board", about="Each covers a spot for good.")
def place_amethyst(state: Realm, call: Call) -> bool:
    for _ in range(supply(state, call)):
        state.stack.append(amethysts.Covering(call.seat))
    return supply(state, call) > 0


@verb("shuffle {amount:Amethysts} into {your} deck", about="From the supply.")
def shuffle_in_amethyst(state: Realm, call: Call) -> bool:
    for _ in range(supply(state, call)):
        amethyst = state.add_card(t.zone_of(call.seat, t.DECK), state.rules.amethyst)
        state.reveal(amethyst)
        state.tell("amethyst", "{seat} shuffled an {card} into the deck.", call.seat, amethyst)
        state.shuffle(t.zone_of(call.seat, t.DECK))
    return supply(state, call) > 0


@verb("put {amount:Amethysts} in|into {your} discard", about="From the supply.")
def take_amethyst(state: Realm, call: Call) -> bool:
    for _ in range(supply(state, call)):
        amethysts.curse(state, call.seat)
    return supply(state, call) > 0


def amethyst_worth(judge: FightersJudge, state: Realm, call: Call) -> float:
    return judge.cursing(call.seat, supply(state, call))


place_amethyst.worth(amethyst_worth)
shuffle_in_amethyst.worth(amethyst_worth)
take_amethyst.worth(amethyst_worth)
