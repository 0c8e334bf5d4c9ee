"""The words on Sonic Boom's cards."""

from dataclasses import replace
from pathlib import Path

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.program import Amount, Modifier, Selector, Trigger
from cardwright.effects.state import LOSS_KINDS
from cardwright.effects.verbs import choices, moving, seeing, turns
from cardwright.games.sonic_boom.cards import verbs
from cardwright.games.sonic_boom.cards.durations import ON_ARRIVAL
from cardwright.games.sonic_boom.cards.sentences import faults, finish, prepare
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.language.phrases import ON_DAMAGE, TRIGGERS
from cardwright.language.shapes.grants import Predicate
from cardwright.language.shapes.nouns import THIS
from cardwright.language.tokens import stem
from cardwright.language.vocabulary import CardType, Spot, Vocabulary, term, verbs_in

ON_PLAYING_THIS = (
    Trigger(p.PLAYED, p.OWN_SIDE, THIS),
    Trigger(p.PLAYED, subject=THIS),
    Trigger(c.ENTERS, subject=THIS),
)
EVERYWHERE = (IN_PLAY, IN_DISCARD, IN_HAND, IN_DECK, c.FACE_DOWN)
# The modifiers that count while a blow lands, and so can hold for only some fights.
IN_FIGHTS = (p.BONUS, p.MULTIPLE, p.CANT_BE_DESTROYED, c.TOUGH, c.PIERCES, c.IGNORES_SHIELDS, *LOSS_KINDS)


def in_stance(stance: int) -> Selector:
    return term(c.IN_STANCE << stance)


def against(words: Vocabulary, bare_predicate: Predicate, about: Selector) -> Predicate | None:
    are_bonuses = all(it.kind == p.BONUS and it.about is None for it in bare_predicate.modifiers)
    modifiers = tuple(replace(it, about=about) for it in bare_predicate.modifiers)
    return bare_predicate._replace(modifiers=modifiers) if are_bonuses else None


def token(words: Vocabulary, n: int, n2: int, noun: Selector | None = None, title: str = "") -> str | None:
    """A token's own name isn't kept."""
    named = map(stem, title.split())
    species = [name for name in named if name in c.SPECIES]
    species += [name for name, trait in c.SPECIES.items() if noun and noun.traits & trait]
    return (
        f"{n}/{n2} {(species or ['creature'])[0]} token"
        if n and n2 and (noun is None or noun.traits & c.CREATURE)
        else None
    )


WORDS = Vocabulary(
    verbs=verbs_in(verbs),
    without=[turns.reverse],
    reach={
        moving.destroy: (IN_PLAY, c.FACE_DOWN, IN_HAND, IN_DECK),
        moving.discard: (IN_HAND, IN_DECK, IN_PLAY, c.FACE_DOWN),
        choices.choose: EVERYWHERE,
        seeing.look: (IN_HAND, IN_DECK, c.FACE_DOWN, IN_DISCARD),
        seeing.reveal: (IN_HAND, IN_DECK, c.FACE_DOWN),
    },
    places=[
        Spot(
            place=IN_PLAY,
            phrase="play",
            common=True,
            sources=(IN_HAND, IN_DISCARD, IN_DECK),
            needs=c.PLAYABLE,
            holds=c.CREATURE | c.PLANET,
        ),
        Spot(place=IN_HAND, phrase="hand", hidden=True, sources=EVERYWHERE, needs=c.PLAYABLE),
        Spot(place=IN_DISCARD, phrase="discard", sources=(IN_HAND, IN_DECK, IN_PLAY)),
        Spot(place=IN_DECK, phrase="deck", hidden=True, pile=True, sources=EVERYWHERE),
        Spot(place=c.FACE_DOWN, phrase="sorcery zone", common=True, hidden=True, holds=c.SORCERY),
        Spot(place=c.PLAYS, phrase="plays of this turn", common=True, is_a_record=True),
        Spot(place=c.LOSSES, phrase="losses of this turn", common=True, is_a_record=True),
    ],
    nouns={
        "card": term(),
        "creature": term(c.CREATURE),
        **{species: term(c.CREATURE | trait) for species, trait in c.SPECIES.items()},
        "sorcery": term(c.SORCERY),
        "planet": term(c.PLANET),
        "Chaos card": term(c.CHAOS),
        "chaos": term(c.CHAOS),
        "face-down sorcery": term(place=c.FACE_DOWN),
    },
    adjectives={
        "wounded": term(c.WOUNDED),
        "passive": in_stance(c.PASSIVE),
        "attacking": in_stance(c.ATTACKING),
        "shielded": in_stance(c.SHIELD),
        "controlled": term(c.CONTROLLED),
        "newly played": term(c.NEW),
        "rested": term(c.RESTED),
        "fighting": term(c.FIGHTING),
        "untried": term(c.UNTRIED),
    },
    qualifiers={
        "that has attacked [this turn]": term(c.HAS_ATTACKED),
        "that has not attacked [this turn]": Selector(none_of=c.HAS_ATTACKED),
    },
    types={
        "creature": CardType(traits=c.CREATURE, when="as you play this"),
        "planet": CardType(traits=c.PLANET, neutral=True, when="as you play this"),
        "sorcery": CardType(
            traits=c.SORCERY, stays=False, waits=True, when="when you play this", own_moments=ON_PLAYING_THIS
        ),
        "chaos": CardType(
            traits=c.CHAOS,
            stays=False,
            when="when you draw this",
            own_moments=(Trigger(p.DRAWN, p.OWN_SIDE, THIS), Trigger(p.DRAWN, subject=THIS)),
        ),
    },
    stats={"attack": c.ATTACK, "defense": c.DEFENSE},
    bodies=c.CREATURE,
    numbers={"health": c.HEALTH},
    gauges={
        "cards left to draw": Amount(1, p.CARD_COUNT, term(place=IN_DECK)),
        "die score": Amount(source=p.PLAYER_NUMBER, key=c.DIE_SCORE),
    },
    lists={"stance": {f"{name} stance": stance for stance, name in enumerate(c.STANCES)}},
    sorts={"species": c.SPECIES, "type": c.TYPES},
    situations={
        "in a fight": c.IN_A_FIGHT,
        "directly": c.DIRECTLY,
        "!by a card": c.BY_A_CARD,
        "as the attacker": c.AS_ATTACKER,
        "as the defender": c.AS_DEFENDER,
        **{f"to {name} stance": c.INTO_STANCE << stance for stance, name in enumerate(c.STANCES)},
    },
    triggers={
        **TRIGGERS,
        "{subject} enters play": Trigger(c.ENTERS),
        "{player} draw": Trigger(p.DRAWN),
        "{subject} is destroyed by {other}": Trigger(p.DESTROYED),
        "{subject} returns to hand": Trigger(p.RETURNED),
        "{player} lose {number} to {other}": Trigger(p.NUMBER_FALLS),
        "{subject} attacks [{other}]": Trigger(c.ATTACKS),
        "{subject} is attacked [by {other}]": Trigger(c.ATTACKED),
        "{subject} wins a fight [against {other}]": Trigger(c.WINS, situation=c.IN_A_FIGHT),
        "{subject} survives a fight [against {other}]": Trigger(c.SURVIVES, situation=c.IN_A_FIGHT),
        "{subject} hits a player": Trigger(c.HITS),
        "{subject} is replaced": Trigger(c.REPLACED),
        "{subject} retreats": Trigger(c.RETREATS),
        "{subject} changes stance": Trigger(c.TURNS),
        "{subject} is wounded [by {other}]": Trigger(c.IS_WOUNDED),
    },
    subjects={
        **dict.fromkeys(range(c.ATTACKS, c.IS_WOUNDED + 1), c.CREATURE),
        **dict.fromkeys((p.DESTROYED, p.RETURNED, c.ENTERS), c.CREATURE | c.PLANET),
        **dict.fromkeys((p.PLAYED, p.DISCARDED), c.CREATURE | c.PLANET | c.SORCERY),
        p.DRAWN: c.CHAOS,
        c.REPLACED: c.PLANET,
    },
    parties=frozenset({c.ATTACKS, c.ATTACKED, c.WINS, c.SURVIVES, c.IS_WOUNDED, p.DESTROYED}),
    parts_played={c.ATTACKS: ("attacker", "defender"), c.ATTACKED: ("defender", "attacker")},
    defeats=frozenset({c.WINS}),
    kind_situations=dict.fromkeys(IN_FIGHTS, -1),
    modifiers={
        "~have {signed} {stat} against {about}": Modifier(p.BONUS),
        "have double {stat} [against {about}]": Modifier(p.MULTIPLE, amount=Amount(2)),
        "can't attack": Modifier(c.CANT_ATTACK),
        "can't retreat": Modifier(c.CANT_RETREAT),
        "can't return to hand": Modifier(c.CANT_RETREAT, amount=Amount(c.NOR_BE_RETURNED)),
        "can't be wounded": Modifier(c.TOUGH),
        "!can't be chosen by enemy cards": Modifier(p.CANT_BE_CHOSEN),
        "can't be chosen by {about}": Modifier(p.WARDED),
        "are unaffected by {about}": Modifier(p.UNAFFECTED),
        "can attack your opponent directly": Modifier(c.DIRECT),
        "can't attack your opponent directly": Modifier(c.CANT_HIT),
        "must be attacked first": Modifier(c.GUARD),
        "ignore shields": Modifier(c.IGNORES_SHIELDS),
        "can't be in shield stance": Modifier(c.CANT_SHIELD),
        "can't change stance": Modifier(c.CANT_TURN),
        "can't be attacked [by {about}]": Modifier(c.CANT_BE_ATTACKED),
        "can go to attack stance without being ready": Modifier(c.EAGER),
        "can attack on arrival": Modifier(c.EAGER, label=ON_ARRIVAL),
        "stay in attack stance after attacking": Modifier(c.TIRELESS),
        "must attack": Modifier(c.MUST_ATTACK),
        "can't recover": Modifier(c.CANT_RECOVER),
        "recover fully": Modifier(c.RECOVERS_ALL),
        "can't be destroyed [by {about}]": Modifier(p.CANT_BE_DESTROYED),
        "can't be controlled": Modifier(p.CANT_BE_TAKEN),
        "deal excess damage through shields": Modifier(c.PIERCES),
        "wait {count} more passive turn": Modifier(c.SLOW),
        "have no text": Modifier(c.NO_TEXT),
        **ON_DAMAGE,
    },
    player_modifiers={
        "can't gain {number}": Modifier(p.CANT_GAIN),
        "can't draw [cards]": Modifier(p.CANT_DRAW),
        "can't play {about}": Modifier(p.CANT_PLAY),
        **ON_DAMAGE,
        "have a hand limit of {count}": Modifier(c.KEEPS_EXACTLY),
        "have {signed} hand limit": Modifier(c.KEEPS_MORE),
    },
    replaceable=frozenset({p.DRAWN, p.DISCARDED, p.DESTROYED, p.NUMBER_RISES, p.NUMBER_FALLS, c.IS_WOUNDED}),
    prepare=prepare,
    finish=finish,
    faults=faults,
    exclusive=[sum(c.TYPES.values()), sum(c.SPECIES.values()), 7 * c.IN_STANCE, c.CHAOS | c.PLAYABLE],
    unique=c.PLANET,
    only_in_play=7 * c.IN_STANCE | c.WOUNDED | c.CONTROLLED | c.HAS_ATTACKED | c.NEW,
    duel=True,
    damage=True,
    token="attack/defense species",
    keywords={
        "Haste": "This can attack the turn it is played.",
        "Charge": "This can attack the turn it is played.",
        "Vigilance": "This stays in attack stance after attacking.",
        "Defender": "This can't attack.",
        "Trample": "This deals excess damage through shields.",
        "Hexproof": "This can't be chosen by enemy cards.",
        "Indestructible": "This can't be destroyed.",
        "Lifelink": "When this deals damage, gain that much health.",
        "Lifesteal": "When this deals damage, gain that much health.",
        "Taunt": "This must be attacked first.",
        "Windfury": "This can attack twice each turn.",
        "Deathtouch": "When a creature is wounded by this, destroy it.",
    },
    idioms=Path(__file__).with_name("idioms.txt"),
    released=Path(__file__).with_name("released.txt"),
    shapes=[
        ("token", "{n} / {n2} [{title}] [{noun}] [creature] [token]", token),
        ("bare_predicate", "{bare_predicate} against {about}", against),
    ],
)
