"""The words on Mosh Pit's cards."""

from pathlib import Path

from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import Modifier, Trigger
from cardwright.effects.verbs import choices, numbers, seeing
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards import asides, places, rare_verbs, sense, shapes, verbs
from cardwright.games.mosh_pit.pit import LIES
from cardwright.language.vocabulary import CardType, Spot, Vocabulary, term, verbs_in

DISTANCES = {"": 0, "2 places ": c.TWO_PLACES, "all the way ": c.ALL_THE_WAY}

WORDS = Vocabulary(
    verbs=[*verbs_in(verbs, rare_verbs), seeing.reveal, choices.name],
    without=[numbers.add_counters, numbers.remove_counters],
    reach={seeing.reveal: (IN_PLAY,)},
    places=[Spot(place=IN_PLAY, phrase="grid", owned=False, common=True, unseen=c.FACE_DOWN)],
    sorts={"pantheon": c.PANTHEON_TRAITS},
    nouns={"card": term(), "section": term()},
    adjectives={
        "face-up": term(c.FACE_UP),
        "face-down": term(c.FACE_DOWN),
        "adjacent": term(c.ADJACENT),
        **{phrase: term(traits) for phrase, traits in places.REGIONS.items()},
        "known": term(c.SEEN),
        "neutral": term(c.NEUTRAL),
        "pantheon": term(c.HAS_LOGO),
        **{name: term(trait) for name, trait in c.PANTHEON_TRAITS.items()},
    },
    qualifiers={
        "that you last peeked at": term(c.JUST_PEEKED),
        "that was flipped before": term(c.FLIPPED_BEFORE),
        "matching your token": term(c.YOURS),
        **{phrase: term(traits) for phrase, traits in places.STATES.items()},
    },
    relations={phrase: kind for kind, phrase in enumerate(LIES)},
    types={"": CardType(when="when you flip this", own_moments=sense.ON_FLIPPING)},
    numbers={"points": 0},
    lists={
        "way": {f"{far}{name}": way | bit for far, bit in DISTANCES.items() for name, way in places.DIRECTIONS.items()},
        "round": {"clockwise": 1, "to the opposite side": 2, "anticlockwise": 3, "to a random side": 0},
        "use": {"!!activate": 0, "!copy": 1},
        "sides": {"to another side": 0b1110, "to an adjacent side": 0b1010},
        "spin": {
            f"{f'{far} places ' * (far > 1)}{hand}": 2 * far + odd
            for far in range(1, 5)
            for odd, hand in enumerate(("clockwise", "anticlockwise"))
        },
        "neighbour": {"next": 0, "previous": 1},
    },
    triggers={
        "{subject} is flipped": Trigger(c.FLIPPED),
        "{player} flip {subject}": Trigger(c.FLIPPED),
        "{subject} is turned face down": Trigger(c.TURNED_DOWN),
        "{player} peek at {subject}": Trigger(c.PEEKED_AT),
        "{subject} is swapped": Trigger(c.MOVED, situation=c.BY_A_SWAP),
        "{player} swap {subject}": Trigger(c.MOVED, situation=c.BY_A_SWAP),
        "{subject} is moved": Trigger(c.MOVED),
        "{player} move {subject}": Trigger(c.MOVED),
        "{player} move the stage": Trigger(c.STAGE_MOVES),
        "the round ends": Trigger(c.ROUND_ENDS),
    },
    modifiers={
        "can't be moved": Modifier(c.CANT_MOVE),
        "can't be swapped": Modifier(c.CANT_SWAP),
        "can't be flipped": Modifier(c.CANT_FLIP),
        "can't be turned face down": Modifier(c.STAYS_UP),
        "can't be peeked at": Modifier(c.CANT_BE_SEEN),
        "can't be chosen": Modifier(c.CANT_BE_PICKED),
        "must be flipped next": Modifier(c.MUST_FLIP),
    },
    player_modifiers={
        "can't peek": Modifier(c.CANT_PEEK),
        "can't move the stage": Modifier(c.CANT_MOVE_STAGE),
        "can only flip the peeked card": Modifier(c.FLIPS_PEEKED),
        "can't flip the peeked card": Modifier(c.FLIPS_ANOTHER),
        "can't use powers": Modifier(c.POWERLESS),
    },
    exclusive=[
        *(c.ROWS, c.COLUMNS, c.FACING, c.CENTRE_COLUMN | c.AISLE, c.OUTER | c.VERY_MIDDLE),
        *(c.CORNER | c.CENTRE_COLUMN, c.CORNER | c.MIDDLE_ROW, c.VERY_MIDDLE | c.AISLE),
        *(c.VERY_MIDDLE | c.FRONT_ROW | c.BACK_ROW, c.NEUTRAL | sum(c.PANTHEON_TRAITS.values())),
    ],
    unique=c.DEFINITE | c.AS_LINE,
    open_traits=c.NEUTRAL - 1,
    fleeting=c.FACING | c.WHERE,
    collective=c.AS_LINE,
    idioms=Path(__file__).with_name("idioms.txt"),
    shapes=[*places.SHAPES.listed, *shapes.SHAPES.listed, *asides.ASIDES.shapes.listed],
    refine=sense.refine,
    finish=sense.finish,
    says=places.says,
    lacks={
        "draw drawn deck discard discarded": "Mosh Pit has no deck, hands or discard pile.",
        "counter": "Mosh Pit has no counters.",
        "destroy destroyed": "No card leaves the grid in Mosh Pit.",
        "damage health life attack defense": "Nothing in Mosh Pit has health, attack or defense.",
        "fourth fifth sixth seventh eighth ninth tenth": "The grid has only three rows and three columns.",
    },
)
