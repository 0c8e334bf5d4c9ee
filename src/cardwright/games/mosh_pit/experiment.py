"""Experiments on Mosh Pit, where nobody holds a card but each player backs one."""

from cardwright.catalogue.experiment import Deal, Experiment
from cardwright.effects.script import ScriptedFace, script_of
from cardwright.engine.events import Event
from cardwright.engine.game import Game, Setup
from cardwright.engine.rng import Rng
from cardwright.games.mosh_pit.constants import FIRST_TOKEN
from cardwright.games.mosh_pit.rules import MoshPit


class MoshPitExperiment(Experiment):
    meaning = (
        "In each of these games the logos were shuffled among the nine cards, so that any card could be anyone's "
        "fans. A card's effect is the change in a player's chance of winning when their logo is on that card, in "
        "place of an average other card. In a match, it counts the first round's token."
    )
    having = "backs"
    natural = False
    side = "token"
    uses = frozenset({"flip"})

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        cards = game.setup.faces
        # Each card, reprinted with each card's logo.
        self.reprints = [
            [ScriptedFace({**card.columns, "logo": other.columns.get("logo")}, script_of(card)) for other in cards]
            for card in cards
        ]

    def allot(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        logos = list(self.groups)
        lots.shuffle(logos)
        setup = self.game.setup
        faces = [self.reprints[card][logo] for card, logo in enumerate(logos)]
        game = MoshPit(Setup(setup.name, setup.players, setup.options, list(faces), setup.narrator))
        state = game.start(seed, events=events)
        tokens = [state.face[state.top(FIRST_TOKEN + seat)] for seat in range(game.players)]
        return Deal(state, [[card for card in self.groups if game.token_for[card] == token] for token in tokens])

    def match(self, seed: int, lots: Rng, events: list[Event] | None) -> Deal:
        """The rules already deal the tokens at random."""
        state = self.game.start(seed, events=events)
        return Deal(state, sides=[state.name_of(state.top(FIRST_TOKEN + seat)) for seat in range(self.game.players)])
