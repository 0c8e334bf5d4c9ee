"""Experiments on Sonic Boom: random legal decks for the cards, and the ready-made decks against each other."""

from collections.abc import Sequence
from typing import cast

from cardwright.bots.window import Window, glance
from cardwright.catalogue.experiment import ENDS_THE_TURN, Deal, Experiment, Gist
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.games.sonic_boom.rules import moves as m
from cardwright.games.sonic_boom.rules.constants import CHAOS, SKY
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.decks import CHAOS_CARDS, OTHER_CARDS
from cardwright.games.sonic_boom.rules.game import SonicBoom
from cardwright.games.sonic_boom.rules.state import Duel

# In the order of the moves' numbers.
USES = ("play {}", "play {} as a shield", "discard {}", "choose {}")
STANCES = ("turn {} passive", "put {} in attack stance", "turn {} into a shield")


class SonicBoomExperiment(Experiment):
    meaning = (
        "Both players were given random legal decks, and wins were regressed on what the decks held. A card's effect "
        "is the change in a player's chance of winning when one copy of it replaces an average card that could "
        "take its place: another Chaos card for a Chaos card, and otherwise another creature, sorcery or planet. "
        "It is the card's worth in an average deck, and leaves out what a deck built around it could do."
    )
    having = "has a deck with"
    uses = frozenset({"play", "chaos", "spring"})
    room = 5
    builds_decks = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game, SonicBoom)
        self.rules = game
        # SB1 fixes how many of each group a deck holds, so only a swap within a group can be measured.
        self.groups = dict.fromkeys(game.pool.others, "non-Chaos card") | dict.fromkeys(game.pool.chaos, "Chaos card")
        self.side = "deck" if len(game.ready_decks) > 1 and not game.sealed_packs else ""
        self.at_hand = [[*zones, SKY] for zones in self.at_hand]

    def allot(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        rules = self.rules
        held = [
            rules.sealed_deck(seed, seat, None) if rules.sealed_packs else rules.random_deck(lots) for seat in (0, 1)
        ]
        return self.start(held, seed, events)

    def allot_with(self, wanted: Sequence[Sequence[int]], seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        if self.rules.sealed_packs:
            return self.allot(seed, lots, events)
        pool, held = self.rules.pool, []
        for faces in wanted:
            given = pool.first_deck(list(faces))
            chaos = pool.count(given, CHAOS)
            held.append(given + pool.fill(given, CHAOS_CARDS - chaos, OTHER_CARDS - len(given) + chaos, lots))
        return self.start(held, seed, events)

    def start(self, held: list[list[int]], seed: int, events: list[Event] | None) -> Deal:
        decks = [self.rules.names_of(faces) for faces in held]
        return Deal(self.game.start(seed, decks, events), held, decks=decks)

    def gists(self, window: Window) -> dict[int, Gist]:
        return {move: self.gist(window, move) for move in window.moves}

    def gist(self, window: Window, move: int) -> Gist:
        if move == m.END:
            return ENDS_THE_TURN
        if m.BY_FACE <= move < self.rules.first_shared_move:
            return USES[m.use_in(move)], m.face_in(move)
        if not m.STANCE <= move < m.CHOOSE_PLANET:
            return self.gist_in(window.say(move))
        state = cast(Duel, glance(window))
        face = state.face[cast(Creature, state.creature_at(m.mover_in(move), window.seat)).card]
        if move >= m.RETREAT:
            return "choose {}" if move >= m.CHOOSE else "retreat {}", face
        return "attack with {}" if move >= m.STRIKE else STANCES[m.stance_in(move)], face

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        ready = sorted(self.game.ready_decks)
        decks = [ready.pop(lots.below(len(ready))) for _ in range(2)]
        return Deal(self.game.start(seed, decks, events), sides=decks, decks=decks)
