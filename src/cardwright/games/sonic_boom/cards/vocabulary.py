"""The words on Sonic Boom's cards."""

from collections.abc import Callable
from typing import Any

from cardwright.effects.program import Verb, VerbCall
from cardwright.games.sonic_boom.rules import constants, verbs
from cardwright.games.sonic_boom.rules.constants import (
    CREATURE,
    IN_HAND,
    IN_PLAY,
    IN_STANCE,
    OUT_OF_PLAY,
    PLAYABLE,
    YOURS,
)
from cardwright.games.sonic_boom.rules.stats import SPECIES, Harm
from cardwright.language.vocabulary import Term, Vocabulary


def on_creature(run: Callable[[Any, VerbCall], bool], purpose: str) -> Verb:
    return Verb(run, f"choose a creature to {purpose}", needs=CREATURE)


THIS_TURN = "until [the] end of [the] turn"
ANYWHERE_SEEN = (IN_PLAY, OUT_OF_PLAY)
RETURN = "choose a card to go back to hand"

WORDS = Vocabulary(
    verbs={
        "deal {amount:damage} to {player}": Harm(verbs.damage),
        "lose {amount:health}": Harm(verbs.damage),
        "take {amount:damage}": Harm(verbs.damage),
        "gain {amount:health}": Verb(verbs.gain_health),
        "draw {amount:cards}": Verb(verbs.draw),
        "discard {cards}": Verb(verbs.discard, "choose a card to discard", places=(IN_HAND,)),
        "discard {your} hand": Verb(verbs.discard_hand),
        "discard the top card of {your} deck": Verb(verbs.mill),
        "discard the top {number} cards of {your} deck": Verb(verbs.mill),
        "reveal {your} hand": Verb(verbs.reveal_hand),
        "destroy {cards}": Verb(verbs.destroy, "choose a card to destroy"),
        "destroy the planet": Verb(verbs.destroy_planet),
        "destroy all enemy face-down sorceries": Verb(verbs.destroy_sorceries),
        "return {cards} to its|their owner's hand": Verb(
            verbs.return_to_hand, RETURN, places=ANYWHERE_SEEN, needs=PLAYABLE
        ),
        "return {cards} to {your} hand": Verb(
            verbs.return_to_hand, RETURN, places=ANYWHERE_SEEN, needs=PLAYABLE | YOURS
        ),
        "put {cards} on top of its|their owner's deck": Verb(
            verbs.put_on_deck, "choose a card to go on top of its deck", places=ANYWHERE_SEEN
        ),
        "put {cards} into play": Verb(
            verbs.put_into_play, "choose a creature to put into play", places=(IN_HAND, OUT_OF_PLAY), needs=CREATURE
        ),
        "cancel {cards}": Verb(verbs.cancel, places=(OUT_OF_PLAY,), needs=constants.SORCERY),
        "stop that|the attack": Verb(verbs.stop_attack),
        "deal {amount:damage} to {cards}": Verb(verbs.damage_creatures, needs=CREATURE),
        "heal {cards}": on_creature(verbs.heal, "heal"),
        "give {cards} {bonus} {stat}": Verb(verbs.give, needs=CREATURE),
        "give {cards} {bonus} {stat} " + THIS_TURN: Verb(verbs.lend, needs=CREATURE),
        "swap the attack and defense of {cards}": on_creature(verbs.swap_stats, "swap its attack and defense"),
        "put {cards} in|into attack stance": on_creature(verbs.to_attack, "put in attack stance"),
        "put {cards} in|into passive stance": on_creature(verbs.to_passive, "put in passive stance"),
        "put {cards} in|into shield stance": on_creature(verbs.to_shield, "put in shield stance"),
        "stun {cards}": on_creature(verbs.stun, "stun"),
        "take control of {cards}": on_creature(verbs.take_control, "take control of"),
        "take control of {cards} " + THIS_TURN: on_creature(verbs.borrow, "control for this turn"),
    },
    nouns={
        "creature": Term(CREATURE),
        **{species: Term(CREATURE | trait) for species, trait in SPECIES.items()},
        "sorcery": Term(constants.SORCERY),
        "planet": Term(constants.PLANET),
        "chaos card": Term(constants.CHAOS),
        "card": Term(),
    },
    adjectives={
        "enemy": Term(constants.ENEMY),
        "friendly": Term(YOURS),
        "wounded": Term(constants.WOUNDED),
        "passive": Term(IN_STANCE << constants.PASSIVE),
        "attacking": Term(IN_STANCE << constants.ATTACKING),
        "shielded": Term(IN_STANCE << constants.SHIELD),
    },
    qualifiers={
        "in play": Term(place=IN_PLAY),
        "in|from {your} hand": Term(place=IN_HAND),
        "in|from {your} discard pile": Term(place=OUT_OF_PLAY),
    },
    yours=Term(YOURS),
    stats={"attack": constants.ATTACK_STAT, "defense": constants.DEFENSE_STAT},
    gauges={"health": verbs.health, "cards in hand": verbs.hand_size, "cards left to draw": verbs.deck_size},
    triggers={
        "when you play {subject}": constants.YOU_PLAY,
        "when your opponent plays {subject}": constants.THEY_PLAY,
        "when {subject} is played": constants.PLAYED,
        "when {subject} is destroyed": constants.DESTROYED,
        "when {subject} attacks": constants.ATTACKS,
        "when {subject} is attacked": constants.ATTACKED,
        "when {subject} wins a fight": constants.WINS,
        "when {subject} hits a player": constants.HITS,
        "when {subject} retreats": constants.RETREATS,
        "when a chaos card is drawn": constants.CHAOS_DRAWN,
        "at the start of your [next] turn": constants.YOUR_TURN_STARTS,
        "at the start of your opponent's [next] turn": constants.THEIR_TURN_STARTS,
        "at the start of each turn": constants.ANY_TURN_STARTS,
        "at the end of your turn": constants.YOUR_TURN_ENDS,
    },
    modifiers={
        "{group} has|gets {bonus} {stat}": constants.BONUS,
        "{group} can't attack": constants.CANT_ATTACK,
        "{group} can't retreat": constants.CANT_RETREAT,
        "{group} can't be wounded": constants.TOUGH,
        "{group} can't be chosen by enemy cards": constants.ELUSIVE,
        "{group} can attack your opponent directly": constants.DIRECT,
        "{group} must be attacked first": constants.GUARD,
        "{group} ignores shields": constants.IGNORES_SHIELDS,
    },
    hidden_places=frozenset({IN_HAND}),
    open_traits=YOURS | constants.ENEMY,
    duel=True,
)
