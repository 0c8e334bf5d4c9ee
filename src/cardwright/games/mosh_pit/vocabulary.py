"""The words on Mosh Pit's cards."""

from cardwright.effects.program import CHOSEN, Selector, Verb
from cardwright.games.mosh_pit import rules, verbs
from cardwright.language.vocabulary import Term, Vocabulary


def one_from(place: int) -> Selector:
    selector = Selector(CHOSEN)
    selector.place = place
    return selector


ANY_CELL = one_from(rules.IN_THE_PIT)
SWAP = Verb(verbs.swap, "choose a card to swap", whole=True, takes=2)
WHICH_COLUMN = "choose any card in the column to shift"
WHICH_ROW = "choose any card in the row to shift"

WORDS = Vocabulary(
    verbs={
        "swap {cards}": SWAP,
        "swap {cards} with {cards}": SWAP,
        "swap the front row with|and the back row": Verb(verbs.swap_front_and_back),
        "swap the back row with|and the front row": Verb(verbs.swap_front_and_back),
        "swap the front row with|and the middle row": Verb(verbs.swap_front_and_middle),
        "swap the middle row with|and the front row": Verb(verbs.swap_front_and_middle),
        "swap the middle row with|and the back row": Verb(verbs.swap_middle_and_back),
        "swap the back row with|and the middle row": Verb(verbs.swap_middle_and_back),
        "shift a column toward the stage": Verb(verbs.shift_column_forward, WHICH_COLUMN, chooses=ANY_CELL),
        "shift a column away from the stage": Verb(verbs.shift_column_back, WHICH_COLUMN, chooses=ANY_CELL),
        "shift a row [to the] left": Verb(verbs.shift_row_left, WHICH_ROW, chooses=ANY_CELL),
        "shift a row [to the] right": Verb(verbs.shift_row_right, WHICH_ROW, chooses=ANY_CELL),
        "peek at {cards}": Verb(verbs.peek, "choose a card to peek at", needs=rules.FACE_DOWN),
        "flip {cards}": Verb(verbs.flip, "choose a card to flip"),
        "turn {cards} face up": Verb(verbs.flip, "choose a card to turn face up", needs=rules.FACE_DOWN),
        "turn {cards} face down": Verb(verbs.flip, "choose a card to turn face down", needs=rules.FACE_UP),
        "move the stage to another side": Verb(
            verbs.move_stage, "choose a side for the stage", chooses=one_from(rules.OTHER_SIDES)
        ),
        "move the stage to the opposite side": Verb(verbs.move_stage_opposite),
        "move the stage clockwise": Verb(verbs.move_stage_clockwise),
        "move the stage anticlockwise|counterclockwise": Verb(verbs.move_stage_anticlockwise),
    },
    nouns={"card": Term()},
    adjectives={
        "face-up": Term(rules.FACE_UP),
        "face-down": Term(rules.FACE_DOWN),
        "adjacent": Term(rules.ADJACENT),
    },
    qualifiers={
        "in the front row": Term(rules.FRONT_ROW),
        "in the middle row": Term(rules.MIDDLE_ROW),
        "in the back row": Term(rules.BACK_ROW),
    },
    open_traits=-1,
)
