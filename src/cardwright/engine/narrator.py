"""A game's voice: its notation, its prompts, and its reasons. The rules themselves make no text."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, Protocol, TypeVar

from cardwright.engine.errors import IllegalMove, either
from cardwright.engine.zones import Card


class Narrated(Protocol):
    """What every narrator reads of a state."""

    to_act: tuple[int, ...]
    over: bool

    @property
    def game(self) -> Any: ...
    def open_to(self, seat: int) -> list[int]: ...
    def must_act(self, seat: int) -> bool: ...


S = TypeVar("S", bound=Narrated)
PLAIN_NAME = re.compile(r"[A-Z][^#>()]*")


@dataclass(frozen=True)
class Offer:
    """How a legal move appears at the table.

    A player taps `cards` in order, then the `spot` if there is one: a zone's key, a seat such as "p1", or
    a word that the game's layout knows. A move with neither is a button. `label` tells apart moves that
    share their taps, and `outcome` says what the move will do, as far as the seat can know. A `warning`
    says why the move is plainly wasted, and the table then asks before it sends the move.
    """

    label: str
    cards: tuple[Card, ...] = ()
    spot: str = ""
    outcome: str = ""
    warning: str = ""


class Narrator(Generic[S]):
    """A game supplies `notate`, and as many of the next six as it has something to say in.

    None of them may use a face that the seat or viewer doesn't know.
    """

    def notate(self, state: S, seat: int, move: int) -> str:
        """Any move from 0 to `move_count` - 1, legal or not; empty if it names nothing now."""
        raise NotImplementedError

    def prompt(self, state: S, seat: int) -> str:
        """One line that tells a seat in `to_act` what to do."""
        return "Your move."

    def offer(self, state: S, seat: int, move: int) -> Offer:
        text = self.notate(state, seat, move)
        return Offer(text[:1].upper() + text[1:])

    def why_not(self, state: S, seat: int, move: int) -> str:
        """Why a seat that must act can't make this move, if there is more to say than that it can't."""
        return ""

    def why_idle(self, state: S, seat: int, card: Card) -> str:
        """Why a seat that must act has no move that starts with this card."""
        return ""

    def facts(self, state: S, viewer: int) -> dict[str, Any]:
        """What the view holds besides cards. A fact about one seat has a key such as "p0.health"."""
        return {}

    def card_facts(self, state: S, card: Card) -> dict[str, Any]:
        """What everyone can see of a card in a spread, besides its face."""
        return {}

    def say(self, state: S, seat: int, move: int) -> str:
        text = self.notate(state, seat, move) if 0 <= move < state.game.move_count else ""
        if not text:
            raise IllegalMove(f"The number {move} names no move now.")
        return text if state.game.has_plain_names else self.notations(state, seat).get(move, text)

    def notations(self, state: S, seat: int) -> dict[int, str]:
        """Each legal move's own text. Where cards' names make several alike, all but the last get a number."""
        texts: dict[str, int] = {}
        for move in reversed(state.open_to(seat)):
            text = plain = self.notate(state, seat, move)
            for number in count(2):
                if text not in texts:
                    break
                text = f"{plain} ({number})"
            texts[text] = move
        return {move: text for text, move in reversed(texts.items())}

    def parse(self, state: S, seat: int, text: str) -> int:
        legal = {notation: move for move, notation in self.notations(state, seat).items()}
        if text in legal:
            return legal[text]
        wanted = loosely(text)
        for notation, move in legal.items():
            if loosely(notation) == wanted:
                return move
        if wanted and legal:
            for move in range(state.game.move_count):
                if loosely(self.notate(state, seat, move)) == wanted:
                    raise IllegalMove(self.refusal(state, seat, move))
        raise IllegalMove(self.explain(state, seat, f"{text[:80]!r} is not a move now."))

    def refusal(self, state: S, seat: int, move: int) -> str:
        real = state.must_act(seat) and 0 <= move < state.game.move_count
        if not (text := self.notate(state, seat, move) if real else ""):
            return self.explain(state, seat, f"The number {move} names no move now.")
        return self.explain(state, seat, self.why_not(state, seat, move) or f"You can't {text} now.")

    def explain(self, state: S, seat: int, reason: str) -> str:
        if state.over:
            return "The game is over."
        if not state.must_act(seat):
            return f"It is not your move. The game is waiting for {either(f'p{s}' for s in state.to_act)}."
        return f"{reason} You can: {either(self.notate(state, seat, move) for move in state.open_to(seat))}."


def are_plain(names: list[str]) -> bool:
    """Whether no name could be taken for part of a move's notation, as "Knight as shield" or "player" could."""
    return all(PLAIN_NAME.fullmatch(name) and " as " not in name for name in names)


def loosely(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())


def numbered(name: str, earlier: int) -> str:
    """The name of a card that comes after `earlier` different cards of the same name."""
    return f"{name}#{earlier + 1}" if earlier else name
