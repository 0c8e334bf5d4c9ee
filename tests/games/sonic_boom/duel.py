"""Setting up Sonic Boom games for tests."""

import cardwright
from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.positions import Given
from cardwright.records.scenario import flatten, with_rows

BOX = open_box("sonic-boom")
HEADER = "name,type,species,attack,defense,text\n"


def starter_game(**options):
    return cardwright.load("sonic-boom", options=options)


def position(rows="", seed=0, **given):
    """A scenario's position, with p0 to move. `rows` add to the starter set."""
    game = BOX.build(with_rows(BOX, starter_set(BOX.name), rows and HEADER + rows))
    state = game.new_state(seed)
    BOX.positions.arrange(state, 0, Given(game, flatten(given)))
    return state


def play(state, *moves):
    for move in moves:
        seat = state.to_act[0]
        state.apply(seat, state.parse(seat, move))
    return state


def names(state, cards):
    return [state.name_of(card) for card in cards]
