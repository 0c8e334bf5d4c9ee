"""Experiments on Sonic Boom: random legal decks for the cards, and the ready-made decks against each other."""

from collections.abc import Sequence

from cardwright.bots.window import Window, glance
from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.games.sonic_boom.rules import moves as m
from cardwright.games.sonic_boom.rules.constants import CHAOS, CREATURE
from cardwright.games.sonic_boom.rules.decks import CHAOS_CARDS, OTHER_CARDS
from cardwright.games.sonic_boom.rules.game import SonicBoom
from cardwright.games.sonic_boom.rules.state import Duel

PLAY = "play it as soon as you can"
SHIELD = "play it as a shield as soon as you can"
USE = "use its ability as often as you can"
RETREAT = "retreat it at the end of each turn"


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

    def steps(self, face: int) -> Sequence[Sequence[str]]:
        kind, uses = self.rules.prints[face].type, [[USE]] if face in self.rules.uses else []
        if kind == CHAOS or not self.rules.scripts[face].program.abilities:
            return ()
        return [[PLAY, SHIELD], *uses, [RETREAT]] if kind == CREATURE else [[PLAY], *uses]

    def move_for(self, window: Window, face: int, way: str, usual: int) -> int | None:
        moves = window.moves
        if way == USE:
            return next((move for move in moves if self.rules.use_in(move)[0] == face), None)
        if way != RETREAT:
            move = m.by_face(m.PLAY if way == PLAY else m.PLAY_AS_SHIELD, face)
            return move if move in moves else None
        # Only retreats can follow a retreat, so it waits until the bot has done all else (SB5).
        if usual == m.END and isinstance(state := glance(window), Duel):
            for creature in state.creatures:
                move = m.RETREAT + creature.slot
                if creature.controller == window.seat and state.face[creature.card] == face and move in moves:
                    return move
        return None

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        ready = sorted(self.game.ready_decks)
        decks = [ready.pop(lots.below(len(ready))) for _ in range(2)]
        return Deal(self.game.start(seed, decks, events), sides=decks, decks=decks)
