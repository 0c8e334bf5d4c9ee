"""The words on Mosh Pit's cards."""

from pathlib import Path

from cardwright.effects.game import IN_PLAY
from cardwright.effects.verb import Verb
from cardwright.games.mosh_pit import grid, verbs
from cardwright.language.vocabulary import Spot, Vocabulary, term

WORDS = Vocabulary(
    verbs=[each for each in vars(verbs).values() if isinstance(each, Verb)],
    places=[Spot(place=IN_PLAY, phrase="grid", owned=False, common=True)],
    nouns={"card": term()},
    adjectives={"face up": term(grid.FACE_UP), "face down": term(grid.FACE_DOWN), "adjacent": term(grid.ADJACENT)},
    qualifiers={
        "in the front row": term(grid.FRONT_ROW),
        "in the middle row": term(grid.MIDDLE_ROW),
        "in the back row": term(grid.BACK_ROW),
    },
    lists={
        "rows": {
            f"the {verbs.ROW_NAMES[one]} row with|and the {verbs.ROW_NAMES[other]} row": 3 - one - other
            for one in range(3)
            for other in range(3)
            if one != other
        },
        "along_column": {"toward the stage": verbs.FORWARD, "away from the stage": verbs.BACKWARD},
        "along_row": {"[to the] left": verbs.LEFTWARD, "[to the] right": verbs.RIGHTWARD},
        "round": {"clockwise": 1, "to the opposite side": 2, "anticlockwise": 3},
    },
    open_traits=-1,
    idioms=Path(__file__).with_name("idioms.txt"),
)
