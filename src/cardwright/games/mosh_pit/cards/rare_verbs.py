"""What no starter card does, and so needn't be compiled: mixing the crowd, borrowing powers, and the tokens."""

from __future__ import annotations

from cardwright.effects import abilities
from cardwright.effects.program import ANY_SIDE, NOW
from cardwright.effects.script import is_chosen
from cardwright.effects.tasks import Call, Frame, Moment, Task
from cardwright.effects.verb import verb
from cardwright.engine.zones import Card, only
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards.verbs import spread, swap_cells, unbanned
from cardwright.games.mosh_pit.grid import GridState
from cardwright.games.mosh_pit.pit import CELLS, RING, place_of


def cells_of(state: GridState, cards: list[Card]) -> str:
    return ", ".join(CELLS[cell] for cell in sorted(state.cells[card] for card in cards))


@verb(
    "choose {cards}",
    "!choose {cards} and {cards2}",
    about="Pick cards, a row or a column for what follows.",
    ask="choose a card",
    flags="picks",
)
def choose(state: GridState, call: Call) -> bool:
    cards = spread(state, call)
    if any(map(is_chosen, call.act.targets)):
        state.tell("choose", "{seat} chose {word}.", call.seat, word=cells_of(state, cards))
    return True


@verb(
    "reveal {cards}",
    about="Show cards to everyone. They stay face down.",
    ask="choose a card to show",
    needs=c.FACE_DOWN,
    flags="sees",
)
def reveal(state: GridState, call: Call) -> bool:
    call.cards = [card for card in unbanned(state, spread(state, call), "sees") if not state.is_up(card)]
    for card in call.cards:
        state.show(card, call.seat)
    return len(call.cards) > 0


@verb(
    "!show {cards} to {player}",
    about="They see the cards, and nobody else does.",
    ask="choose a card to show",
    needs=c.FACE_DOWN,
    flags="sees",
)
def show_to(state: GridState, call: Call) -> bool:
    call.cards = [card for card in unbanned(state, spread(state, call), "sees") if not state.is_up(card)]
    for seat in call.players:
        for card in call.cards:
            state.peek(seat, card)
    return len(call.cards) > 0


# Mixing the crowd.


@verb(
    "shuffle {cards}",
    about="Deal cards anew among their places, facing as they did. What was known of face-down ones is lost.",
    ask="choose a card to shuffle",
    flags="moves",
)
def shuffle(state: GridState, call: Call) -> bool:
    cards = unbanned(state, spread(state, call), "moves")
    if len(cards) > 1:
        state.tell("shuffle", "{seat} shuffled the cards in {word}.", call.seat, word=cells_of(state, cards))
        state.mix(cards, call.seat)
    return len(cards) > 1


@verb(
    "reverse {cards}",
    about="The two ends of a row or a column swap.",
    ask="choose a card in the line to reverse",
    flags="swaps",
)
def reverse(state: GridState, call: Call) -> bool:
    places = sorted((place_of(state.cells[card], state.stage), state.cells[card]) for card in spread(state, call))
    ends = [(places[at][1], places[-1 - at][1]) for at in range(len(places) // 2)]
    return sum(swap_cells(state, call.seat, here, there) for here, there in ends) > 0


@verb(
    "rotate {cards} {spin}",
    about="Each of some outer cards takes the place of the next of them round the grid.",
    ask="choose a card to rotate",
    flags="moves",
)
def rotate(state: GridState, call: Call) -> bool:
    """Its key is how many places, clockwise if it is even, times two."""
    steps, is_anticlockwise = divmod(call.act.key, 2)
    cards = spread(state, call)
    cells = [cell for cell in RING if state.zones[c.GRID][cell] in cards][:: 1 if is_anticlockwise else -1]
    turned = len(cells) > 1 and all(state.cycle(cells, call.seat) for _ in range(steps))
    if turned:
        way = "anticlockwise" if is_anticlockwise else "clockwise"
        which = "the outer cards" if len(cells) == len(RING) else f"the cards in {cells_of(state, cards)}"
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
    flags="moves",
)
def rearrange(state: GridState, call: Call) -> bool:
    task = Rearranging(call.seat, value=call.frame.face)
    task.picks = sorted(state.cells[card] for card in unbanned(state, spread(state, call), "moves"))
    state.stack.append(task)
    return len(task.picks) > 1


# Powers.


@verb(
    "!!activate the power of {cards}",
    about="It runs as if you had just flipped that card.",
    ask="choose a card whose power will run",
    needs=c.FACE_UP,
)
def activate(state: GridState, call: Call) -> bool:
    return sum(run_power(state, call.seat, card, card) for card in call.cards[::-1]) > 0


@verb(
    "!copy the power of {cards}",
    about="It runs as if it were printed on this card.",
    ask="choose a card to copy",
    needs=c.FACE_UP,
)
def copy(state: GridState, call: Call) -> bool:
    return sum(run_power(state, call.seat, card, call.source) for card in call.cards[::-1]) > 0


def run_power(state: GridState, seat: int, card: Card, this: Card) -> bool:
    """A face-down card is shown first. No power starts again while it is running."""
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
    for seat in call.players:
        state.reveal(token_of(state, call.seat), only(seat))
        state.tell("look", "{seat} showed their token to {to}.", call.seat, to=seat)
    return len(call.players) > 0


@verb("reveal {your} token", about="Show it to everyone.")
def reveal_token(state: GridState, call: Call) -> bool:
    state.reveal(token_of(state, call.seat))
    state.tell("show", "{seat} showed their token: {card}.", call.seat, token_of(state, call.seat))
    return True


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
