"""Every number that the bots' judgement rests on. Values are in points of worth."""

from dataclasses import dataclass

from mypy_extensions import mypyc_attr


@mypyc_attr(serializable=True)
@dataclass
class Weights:
    # The chance that is worth a battle, what an early win is worth beside a purchase, and the chance given up to keep cards.
    nerve: float = 0.8
    ambition: float = 7.0
    thrift: float = 0.07
    # How often a bought card comes round for each battle ahead, and how far past the last one a deck should reach.
    rounds: float = 0.3
    margin: float = 10.0
    hunger: float = 0.5
    # How much of a rival's loss, or a friend's gain, is the seat's own.
    spite: float = 0.7
    # The usual worth of a card drawn, an action, and a point of worth in one battle or off one price.
    card: float = 2.2
    action: float = 2.2
    rally: float = 0.9
    discount: float = 0.7
    # Knowing a monster, and having it face down again.
    look: float = 0.8
    hide: float = 0.45
    # The share of a card's worth that comes of owning it; of drawing it next; and of the deck being thinner without it.
    owning: float = 0.3
    stacking: float = 0.8
    thinning: float = 1.0
    # An Amethyst: coming, gone for good, and off the field.
    curse: float = 4.0
    amethyst_gone: float = 5.0
    amethyst_away: float = 0.3
    # How many turns a card stays on the field, and how often in a turn anything else that it waits for happens.
    stay: float = 2.5
    often: float = 0.28
    seldom: float = 0.12
    # How many cards a bonus for some of them reaches, and how likely a condition is to hold.
    reach: float = 2.0
    maybe: float = 0.7
    # A hero is never spent, so its text outlasts a Specialist's; and a card is worth more if it sets that text off.
    hero_stays: float = 2.5
    favour: float = 1.2
