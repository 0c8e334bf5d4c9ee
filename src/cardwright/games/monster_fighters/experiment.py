"""Experiments on Monster Fighters: market cards given by lot, characters drawn by lot, and co-op at each difficulty."""

from collections.abc import Sequence

from cardwright.bots.window import Window
from cardwright.catalogue.experiment import Deal, Experiment, Gist, Sweep
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import NO_FACE, Edition

# More gifts would measure more from each game, but leave it less like the real one.
GIFTS = 3
MARKET, STARTING, HERO = "market card", "starting card", "hero"
# Moves whose notation is too terse for a report.
ACTIONS = {t.DRAW: "draw as your action", t.RESTORE: "restore your deck", t.TOKEN: "flip your token"}


class MonsterFightersExperiment(Experiment):
    meaning = (
        "Players who are already ahead buy the best cards, so who bought a card says little about it. Instead, each "
        f"player was given up to {GIFTS} market cards by lot, free, shuffled into their starting deck, and no rival "
        "was given the same. A card's effect is the change in a player's chance of winning from being given it, in "
        "place of a typical market card of the same cost. So a strong card is one that gives too much for its price. "
        "A gift comes earlier than a purchase would, and to any character. Each player was also given one more "
        "starting card, which is compared with the other starting cards. A hero's effect is that of playing its "
        "character, drawn by lot, in games with no gifts. A monster belongs to nobody, so it is measured by the "
        "battles won against it."
    )
    having = "is given"
    natural = False
    side = "character"
    room = GIFTS
    uses = frozenset({"buy", "gain", "character"})
    battles = ("victory", "defeat")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(game, Edition)
        self.rules = game
        kits = [game.common, *game.kits.values()]
        stocked = {*game.heroes, *game.gemstones, *(face for kit in kits for face in kit.basic + kit.unique)}
        self.usable = [
            face
            for face, printing in enumerate(game.printings)
            if face in stocked and printing.traits & (t.QUEST | t.GEMSTONE) and not printing.traits & t.EVENT
        ]
        self.market = [face for face in self.usable if face not in game.heroes]
        self.starting = sorted({face for kit in kits for face in kit.starter})
        self.groups = {
            face: group
            for group, faces in ((MARKET, self.market), (STARTING, self.starting), (HERO, game.heroes))
            for face in faces
        }
        self.prices = {face: game.printings[face].cost for face in self.market}
        self.side_faces = game.heroes
        self.gifts = min(GIFTS, len(self.market) // (2 * game.players))
        self.gist_by_move: dict[int, Gist] = {move: (action, NO_FACE) for move, action in ACTIONS.items()}
        if NO_FACE not in (game.boss, game.amethyst):
            self.sweep = Sweep("difficulty", range(6), {"mode": "coop"})

    def allot(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        wanted: list[list[int]] = [[] for _ in range(self.game.players)]
        if self.focus:
            wanted[lots.below(len(wanted))] = [lots.choice(self.focus)]
        return self.allot_with(wanted, seed, lots, events)

    def allot_with(self, wanted: Sequence[Sequence[int]], seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        deal, taken = self.match(seed, lots, events), {face for faces in wanted for face in faces}
        # Gifts suit some heroes far better than others, so a hero is measured only in games without them.
        if any(self.groups[face] == HERO for face in taken):
            return deal
        state = deal.state
        held = []
        for seat, faces in enumerate(wanted):
            gifts = [face for face in faces if self.groups[face] == MARKET][: self.gifts]
            while len(gifts) < self.gifts:
                face = lots.choice(self.market)
                if face not in taken or len(taken) >= len(self.market):
                    taken.add(face)
                    gifts.append(face)
            gifts.append(next((face for face in faces if self.groups[face] == STARTING), lots.choice(self.starting)))
            for face in gifts:
                card = state.add_card(t.zone_of(seat, t.DECK), face)
                state.tell("gift", "{seat} was given {card} by lot.", seat, card)
            state.shuffle(t.zone_of(seat, t.DECK))
            held.append(gifts)
        return Deal(state, held, rigged=True)

    def gists(self, window: Window) -> dict[int, Gist]:
        """A move's number means the same in every position."""
        known = self.gist_by_move
        known |= {move: self.gist_in(window.say(move)) for move in window.moves if move not in known}
        return {move: known[move] for move in window.moves}

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        """MF1's two picks are made at random, or the bots' tastes would decide which characters meet."""
        state, seats = self.game.start(seed, events=events), range(self.game.players)
        moves = []
        for _ in range(2 * len(seats)):
            seat = state.to_act[0]
            moves.append((seat, lots.choice(state.legal(seat))))
            state.apply(*moves[-1])
        heroes = [state.face[state.top(t.zone_of(seat, t.HERO_SPOT))] for seat in seats]
        sides = [self.game.faces[hero].word("character") for hero in heroes]
        return Deal(state, [[hero] for hero in heroes], sides, moves=moves)
