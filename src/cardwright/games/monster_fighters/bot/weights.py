"""What the numbers in weights.json mean. Values are in points of worth."""

from mypy_extensions import mypyc_attr

# The file is fitted to a race between rivals. In co-op a lost battle costs more, and so does time spent buying.
IN_COOP = {"nerve": 0.8, "ambition": 7.0, "thrift": 0.07, "rounds": 0.15, "hunger": 0.2}


@mypyc_attr(serializable=True)
class Weights:
    def __init__(self, fitted: dict[str, float]) -> None:
        # The chance that is worth a battle, what an early win is worth beside a purchase.
        self.nerve = fitted["nerve"]
        self.ambition = fitted["ambition"]
        # The chance that is given up to keep cards for the next battle.
        self.thrift = fitted["thrift"]
        # How often a bought card comes round for each battle ahead, and how far past the last one a deck should reach.
        self.rounds = fitted["rounds"]
        self.margin = fitted["margin"]
        self.hunger = fitted["hunger"]
        # How much of a rival's loss, or a friend's gain, is the seat's own.
        self.spite = fitted["spite"]
        # The usual worth of a card drawn, an action, and a point of worth in one battle or off one price.
        self.card = fitted["card"]
        self.action = fitted["action"]
        self.rally = fitted["rally"]
        self.discount = fitted["discount"]
        # Knowing a monster, and having it face down again.
        self.look = fitted["look"]
        self.hide = fitted["hide"]
        # The share of a card's worth that comes of owning it; of drawing it next; and of a thinner deck.
        self.owning = fitted["owning"]
        self.stacking = fitted["stacking"]
        self.thinning = fitted["thinning"]
        # An Amethyst: coming, gone for good, and off the field.
        self.curse = fitted["curse"]
        self.amethyst_gone = fitted["amethyst_gone"]
        self.amethyst_away = fitted["amethyst_away"]
        # How many turns a card stays on the field, and how often in a turn anything else that it waits for happens.
        self.stay = fitted["stay"]
        self.often = fitted["often"]
        self.seldom = fitted["seldom"]
        # How many cards a bonus for some of them reaches, and how likely a condition is to hold.
        self.reach = fitted["reach"]
        self.maybe = fitted["maybe"]
        # A hero is never spent, so its text outlasts a Specialist's; and a card is worth more if it sets that text off.
        self.hero_stays = fitted["hero_stays"]
        self.favour = fitted["favour"]
