"""Experiments on Monster Fighters: market cards given by lot, characters drawn by lot, and co-op at each difficulty."""

from cardwright.catalogue.experiment import Deal, Experiment, Sweep
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.games.monster_fighters.rules.constants import DECK, EVENT, GEMSTONE, HERO_SPOT, QUEST, zone_of
from cardwright.games.monster_fighters.rules.game import NO_FACE, Edition

# More gifts would measure more from each game, but leave it less like the real one.
GIFTS = 3


class MonsterFightersExperiment(Experiment):
    meaning = (
        "Players who are already ahead buy the best cards, so who bought a card says little about it. Instead, each "
        f"player was given up to {GIFTS} market cards by lot, free, shuffled into their starting deck, and no rival "
        "was given the same. A card's effect is the change in a player's chance of winning from being given it, in "
        "place of a typical market card of the same cost. So a strong card is one that gives too much for its price. "
        "A gift comes earlier than a purchase would, and to any character. Monsters, events and starting cards "
        "aren't for sale, and aren't tested."
    )
    having = "is given"
    natural = False
    side = "character"
    uses = frozenset({"buy", "gain", "character"})

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game, Edition)
        kits = [game.common, *game.kits.values()]
        stocked = {*game.heroes, *game.gemstones, *(face for kit in kits for face in kit.basic + kit.unique)}
        self.usable = [
            face
            for face, printing in enumerate(game.printings)
            if face in stocked and printing.traits & (QUEST | GEMSTONE) and not printing.traits & EVENT
        ]
        self.groups = dict.fromkeys(self.usable, "market card")
        self.prices = {face: game.printings[face].cost for face in self.usable}
        self.gifts = min(GIFTS, len(self.usable) // (2 * game.players))
        if NO_FACE not in (game.boss, game.amethyst):
            self.sweep = Sweep("difficulty", range(6), {"mode": "coop"})

    def allot(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        state, players = self.match(seed, lots, events).state, self.game.players
        drawn = [lots.choice(self.focus)] if self.focus else []
        while len(drawn) < self.gifts * players:
            if (face := lots.choice(self.usable)) not in drawn:
                drawn.append(face)
        lucky = lots.below(players)
        held = [drawn[(seat - lucky) % players :: players] for seat in range(players)]
        for seat, faces in enumerate(held):
            for face in faces:
                card = state.add_card(zone_of(seat, DECK), face)
                state.tell("gift", "{seat} was given {card} by lot.", seat, card)
            state.shuffle(zone_of(seat, DECK))
        return Deal(state, held, rigged=True)

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        """MF1's two picks are made at random, or the bots' tastes would decide which characters meet."""
        state, seats = self.game.start(seed, events=events), range(self.game.players)
        moves = []
        for _ in range(2 * len(seats)):
            seat = state.to_act[0]
            moves.append((seat, lots.choice(state.legal(seat))))
            state.apply(*moves[-1])
        heroes = [state.printed(state.top(zone_of(seat, HERO_SPOT))) for seat in seats]
        return Deal(state, sides=[hero.word("character") for hero in heroes], moves=moves)
