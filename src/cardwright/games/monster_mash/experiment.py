"""Experiments on Monster Mash, whose own deal is already a fair lottery."""

from cardwright.catalogue.experiment import Experiment


class MonsterMashExperiment(Experiment):
    meaning = (
        "The deal decides who starts with which cards, and nobody sees them. A card's effect is the change in a "
        "player's chance of winning from starting with it in hand, in place of an average other card."
    )
    uses = frozenset({"flip"})
