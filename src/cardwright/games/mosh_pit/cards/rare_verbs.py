"""What no starter card does, and so needn't be compiled: mixing the crowd, borrowing powers, and the tokens."""

from __future__ import annotations

from cardwright.effects import abilities
from cardwright.effects.program import ANY_SIDE, EACH_PLAYER, NOW
from cardwright.effects.tasks import Call, Frame, Moment, Task
from cardwright.effects.verb import verb
from cardwright.effects.verbs import choices
from cardwright.engine.zones import EVERYONE, Card, only
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards.verbs import swap_cells
from cardwright.games.mosh_pit.grid import GridState
from cardwright.games.mosh_pit.pit import RING


@verb("!choose {cards} and {cards2}", about='Pick cards of two kinds, as "them".', ask="choose a card", flags="picks")
def choose_both(state: GridState, call: Call) -> bool:
    return choices.choose.run(state, call)


@verb(
    "!show {cards} to {player}",
    about="They see the cards, and nobody else does.",
    ask="choose a card to show",
    flags="looks",
)
def show_to(state: GridState, call: Call) -> bool:
    for seat in call.players:
        for card in call.cards:
            state.peek(seat, card)
    return len(call.cards) > 0


# Mixing the crowd.


@verb(
    "shuffle {cards}",
    about="Deal cards anew among their places, facing as they did. What was known of face-down ones is lost.",
    ask="choose a card to shuffle",
    flags="mixes",
)
def shuffle(state: GridState, call: Call) -> bool:
    if len(call.cards) > 1:
        state.tell("shuffle", "{seat} shuffled the cards in {word}.", call.seat, word=state.cells_of(call.cards))
        state.mix(call.cards, call.seat)
    return len(call.cards) > 1


@verb(
    "reverse {cards}", about="The two ends of a line swap.", ask="choose a card in the line to reverse", flags="swaps"
)
def reverse(state: GridState, call: Call) -> bool:
    cells = sorted(state.cells[card] for card in call.cards)
    return sum(swap_cells(state, call.seat, cells[at], cells[-1 - at]) for at in range(len(cells) // 2)) > 0


@verb(
    "rotate {cards} {spin}",
    about="Each of some outer cards takes the place of the next of them round the grid.",
    ask="choose a card to rotate",
    flags="moves",
)
def rotate(state: GridState, call: Call) -> bool:
    """Its key is how many places, clockwise if it is even, times two."""
    steps, is_anticlockwise = divmod(call.act.key, 2)
    cells = [cell for cell in RING if state.zones[c.GRID][cell] in call.cards][:: 1 if is_anticlockwise else -1]
    turned = len(cells) > 1 and all(state.cycle(cells, call.seat) for _ in range(steps))
    if turned:
        way = "anticlockwise" if is_anticlockwise else "clockwise"
        which = "the outer cards" if len(cells) == len(RING) else f"the cards in {state.cells_of(call.cards)}"
        state.tell("shift", "{seat} rotated {word}.", call.seat, word=f"{which} {way}")
    return turned


class Rearranging(Task):
    """The player says which card goes in each of the cells that are its `picks`, in turn."""

    def advance(self, state: GridState) -> bool:
        if len(self.picks) < 2:
            state.stack.pop()
        return len(self.picks) < 2

    def moves(self, state: GridState) -> list[int]:
        return [c.CHOOSE + cell for cell in self.picks]

    def play(self, state: GridState, move: int) -> None:
        cell, self.picks = self.picks[0], self.picks[1:]
        if move != c.CHOOSE + cell:
            swap_cells(state, self.seat, move - c.CHOOSE, cell, 0)


@verb(
    "rearrange {cards}",
    about="Put cards back in their places in any order.",
    ask="choose a card to rearrange",
    flags="mixes",
)
def rearrange(state: GridState, call: Call) -> bool:
    task = Rearranging(call.seat, value=call.frame.face)
    task.picks = sorted(state.cells[card] for card in call.cards)
    state.stack.append(task)
    return len(task.picks) > 1


# Powers.


@verb(
    "{use} the power of {cards}",
    about="It runs as if you had just flipped that card; or, when copied, as if it were printed on this one.",
    ask="choose a card whose power will run",
    needs=c.FACE_UP,
)
def use_power(state: GridState, call: Call) -> bool:
    """Its key is 1 for a copy."""
    return sum(run_power(state, call.seat, it, call.source if call.act.key else it) for it in call.cards[::-1]) > 0


def run_power(state: GridState, seat: int, card: Card, this: Card) -> bool:
    """A face-down card is shown first. No power starts again while it is running."""
    if not state.has_power(card):
        return False
    if not state.is_public(card):
        state.show(card, seat)
    face = state.face[card]
    if any(isinstance(task, Frame) and task.face == face for task in state.stack):
        return False
    state.tell("use", "{seat} used the power of {card}.", seat, card)
    return abilities.fire_script(state, Moment(NOW, seat), ANY_SIDE, face, this, seat, False)


# Tokens.


def token_of(state: GridState, seat: int) -> Card:
    return state.top(c.FIRST_TOKEN + seat)


@verb("peek at the token of {player}", about="See it in secret.")
def peek_at_token(state: GridState, call: Call) -> bool:
    for seat in call.players:
        state.reveal(token_of(state, seat), only(call.seat))
        state.tell("look", "{seat} peeked at the token of {to}.", call.seat, to=seat)
    return len(call.players) > 0


@verb("show {your} token to {player}", about="Nobody else sees it.")
def show_token(state: GridState, call: Call) -> bool:
    token = token_of(state, call.seat)
    if call.act.who.kind >= EACH_PLAYER and len({call.seat, *call.players}) == state.game.players:
        state.reveal(token, EVERYONE)
    for seat in set(call.players) - {call.seat}:
        state.reveal(token, only(seat))
        state.tell("look", "{seat} showed their token to {to}: {card}.", call.seat, token, to=seat)
    return len(call.players) > 0


@verb("peek at {amount:spare tokens}", about="See tokens that nobody holds, those that are new to you first.")
def peek_at_spares(state: GridState, call: Call) -> bool:
    spares = sorted(state.zones[c.SPARE_TOKENS], key=lambda token: state.knows(call.seat, token))[: call.amount]
    for token in spares:
        state.reveal(token, only(call.seat))
        state.tell("look", "{seat} peeked at a spare token: {card}.", call.seat, token)
        call.frame.other = token
    return len(spares) > 0


@verb("swap {your} token with a spare token", about="With the one that this text has just shown you, or a random one.")
def take_spare(state: GridState, call: Call) -> bool:
    spares, old = state.zones[c.SPARE_TOKENS], token_of(state, call.seat)
    if spares:
        new = call.frame.other if call.frame.other in spares else spares[state.roll(len(spares))]
        state.move(new, c.FIRST_TOKEN + call.seat)
        state.move(old, c.SPARE_TOKENS)
        state.tell("exchange", "{seat} swapped their token for a spare one.", call.seat)
    return len(spares) > 0


@verb("swap tokens with {player}", about="Each sees their new one.")
def swap_tokens(state: GridState, call: Call) -> bool:
    others = [seat for seat in call.players if seat != call.seat]
    for seat in others:
        hand_round(state, [call.seat, seat])
        state.tell("exchange", "{seat} swapped tokens with {to}.", call.seat, to=seat)
    return len(others) > 0


@verb("pass all tokens to the {neighbour} player", about="Everyone hands theirs on at once.")
def pass_tokens(state: GridState, call: Call) -> bool:
    """Its key is 0 for the next player, and 1 for the previous."""
    hand_round(state, list(range(state.game.players))[:: -state.direction if call.act.key else state.direction])
    state.tell("exchange", "Everyone passed their token on.", call.seat)
    return True


def hand_round(state: GridState, seats: list[int]) -> None:
    for token, seat in zip([token_of(state, seat) for seat in seats], [*seats[1:], seats[0]], strict=True):
        state.move(token, c.FIRST_TOKEN + seat)
