"""How the lab experiments on a game: who gets which card by lot, which sides meet, which options are swept."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardwright.bots.window import Window, glance
from cardwright.engine.events import Event
from cardwright.engine.game import Deck, Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# What a move does, as an order with {} for the card that it is made with; and that card's face, if there is one.
Gist = tuple[str, int]
NO_FACE = -1
ENDS_THE_TURN: Gist = ("end the turn", NO_FACE)


class Deal(NamedTuple):
    """A game set up for bots to play out."""

    state: State
    # A seat, the faces that it was allotted, once for each copy.
    held: Sequence[Sequence[int]] = ()
    # A seat, the name of the deck or character that it plays.
    sides: Sequence[str] = ()
    decks: Sequence[Deck] | None = None
    # Each (seat, move) that has already been made.
    moves: Sequence[tuple[int, int]] = ()
    # The table was changed in a way that no move could, so the game can't be saved and re-run.
    rigged: bool = False


@dataclass(frozen=True)
class Sweep:
    """Co-operative games at each of an option's `values`, which should run from easy to hard."""

    option: str
    values: Sequence[int]
    others: Mapping[str, object]


class Experiment:
    """This one suits any game that deals at random: a seat has the cards that it holds before anyone moves.

    A subclass must also leave who has a card to chance alone. If a bot's choice has any part in it, the lab
    measures what good players take, and not what makes them win.
    """

    # What a card's effect is, for the report.
    meaning = (
        "The game's own shuffle decides who starts with which cards. A card's effect is the change in a player's "
        "chance of winning from being dealt it, in place of an average other card."
    )
    # Goes between a player and a card that they were allotted.
    having = "is dealt"
    # Whether `allot` deals just as the rules do, so that its games also show length and seat advantage.
    natural = True
    # What the sides of a match-up are, such as "deck". Empty if the game has none.
    side = ""
    # The kinds of event that show their first card being used. Empty if no card can go unused.
    uses: frozenset[str] = frozenset()
    # The kinds of event in which a player beats their first card, and loses to it. Empty if cards aren't foes.
    battles: tuple[str, ...] = ()
    # About how many focused cards a seat can be given before the game stops being like the real one.
    room = 2
    # Whether two players each bring a deck, which `game.first_deck` can make from the cards under test.
    builds_decks = False

    def __init__(self, game: Game) -> None:
        self.game = game
        # The faces under test, each with the name of its group. A card is compared only with its group.
        self.groups = dict.fromkeys(range(len(game.setup.faces)), "card")
        # Where cards have prices, each is compared with what its group gives for that price.
        self.prices: dict[int, int] = {}
        # The faces that `uses` can show in use.
        self.usable = list(self.groups)
        # Faces that `allot` should hand out more often, if they are otherwise rare.
        self.focus: list[int] = []
        # Faces that stand for a side, such as heroes, and so are measured in the match-ups.
        self.side_faces: Sequence[int] = ()
        self.sweep: Sweep | None = None
        self.owned = [(number, zone.owner) for number, zone in enumerate(game.zones) if zone.owner != NO_SEAT]
        # For each seat, the zones in which a card is at hand or at work for it.
        self.at_hand = [
            [zone for zone, owner in self.owned if owner == seat and not game.zones[zone].pile]
            for seat in range(game.players)
        ]
        self.gist_by_notation: dict[str, Gist] = {"end": ENDS_THE_TURN}

    def allot(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        """Start a game in which chance has decided who has the cards under test."""
        state = self.game.start(seed, events=events)
        face = state.face
        held: list[list[int]] = [[] for _ in range(self.game.players)]
        for zone, owner in self.owned:
            held[owner] += [face[card] for card in state.zones[zone]]
        return Deal(state, held)

    def allot_with(self, wanted: Sequence[Sequence[int]], seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        """As `allot`, giving each seat as many of its `wanted` faces as the game allows. Here, that is left to luck."""
        return self.allot(seed, lots, events)

    def has(self, window: Window, face: int) -> bool:
        state = glance(window)
        faces, zones = state.face, state.zones
        return any(faces[card] == face for zone in self.at_hand[window.seat] for card in zones[zone])

    def gists(self, window: Window) -> dict[int, Gist]:
        """The kind of each open move, for the search for loops. A game may have a quicker way than its notation."""
        return {move: self.gist_in(window.say(move)) for move in window.moves}

    def gist_in(self, notation: str) -> Gist:
        """The first card named is the one that the move is made with. Any others are left to the bot."""
        if notation not in self.gist_by_notation:
            start, *named = self.names.split(notation.replace("{", "(").replace("}", ")"))
            action = start + "".join(("any card" if at else "{}") + words for at, words in enumerate(named[1::2]))
            self.gist_by_notation[notation] = action, self.game.faces_named(named[:1])[0] if named else NO_FACE
        return self.gist_by_notation[notation]

    @cached_property
    def names(self) -> re.Pattern[str]:
        longest_first = sorted((face.name for face in self.game.setup.faces), key=len, reverse=True)
        return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(?:#\d+)?(?!\w)")

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        """Start a game in which chance has given each seat a different side."""
        raise NotImplementedError
