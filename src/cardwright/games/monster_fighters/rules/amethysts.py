"""Co-op: what the boss does to the board."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects.tasks import Task
from cardwright.engine.zones import NO_CARD
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.state import Realm


def possess(state: Realm, _: int) -> None:
    """MF25: the next player gives up a quest or, with nothing to give, places an Amethyst."""
    state.stack.append(Possessing(state.upcoming) if state.for_sale() else Covering(state.upcoming))


@mypyc_attr(serializable=True)
class Possessing(Task):
    def moves(self, state: Realm) -> list[int]:
        return state.moves_for(t.POSSESS, state.for_sale())

    def play(self, state: Realm, move: int) -> None:
        state.stack.pop()
        card = state.card_for(move, t.POSSESS, state.for_sale())
        if state.where[card] == t.GEMSTONES:
            state.move_all(t.GEMSTONES, t.POSSESSED)
            state.tell("possess", "{seat} gave up all the gemstones.", self.seat)
        else:
            state.take(card, t.POSSESSED)
            state.tell("possess", "{seat} gave up {card}.", self.seat, card)


@mypyc_attr(serializable=True)
class Covering(Task):
    """MF28: the spot is dead for good, and when all are, everyone loses. Its card, if any, is the Amethyst."""

    def advance(self, state: Realm) -> bool:
        if state.open_spots():
            return False
        self.leave(state)
        return True

    def moves(self, state: Realm) -> list[int]:
        """It goes on a card if it can. Revision 1 of the rules allowed any spot."""
        spots = state.open_spots()
        held = [spot for spot in spots if state.spots[spot] != NO_CARD]
        return [t.COVER + spot for spot in (held if held and state.game.setup.revision > 1 else spots)]

    def play(self, state: Realm, move: int) -> None:
        self.leave(state)
        state.covered |= 1 << (move - t.COVER)
        state.tell("cover", "{seat} placed an Amethyst on spot {amount}.", self.seat, amount=move - t.COVER + 1)
        if not state.open_spots():
            state.finish([], "Amethysts covered the board")

    def leave(self, state: Realm) -> None:
        state.stack.pop()
        if self.card != NO_CARD:
            state.move(self.card, t.OUT)


def curse(state: Realm, seat: int) -> None:
    amethyst = state.add_card(t.zone_of(seat, t.DISCARD), state.rules.amethyst)
    state.tell("amethyst", "{seat} took an {card} into the discard.", seat, amethyst)
