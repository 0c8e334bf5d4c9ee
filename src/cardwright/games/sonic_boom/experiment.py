"""Experiments on Sonic Boom: random legal decks for the cards, and the ready-made decks against each other."""

from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.games.sonic_boom.rules.game import SonicBoom


class SonicBoomExperiment(Experiment):
    meaning = (
        "Both players were given random legal decks, and wins were regressed on what the decks held. A card's effect "
        "is the change in a player's chance of winning when one copy of it replaces an average card that could "
        "take its place: another Chaos card for a Chaos card, and otherwise another creature, sorcery or planet. "
        "It is the card's worth in an average deck, and leaves out what a deck built around it could do."
    )
    having = "has a deck with"
    uses = frozenset({"play", "chaos", "spring"})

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
        decks = [rules.names_of(faces) for faces in held]
        return Deal(self.game.start(seed, decks, events), held, decks=decks)

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        ready = sorted(self.game.ready_decks)
        decks = [ready.pop(lots.below(len(ready))) for _ in range(2)]
        return Deal(self.game.start(seed, decks, events), sides=decks, decks=decks)
