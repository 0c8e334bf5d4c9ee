"""Small ways to make a rulebook's game, and to lay out a position in it."""

from pathlib import Path

from cardwright.catalogue.positions import Given
from cardwright.rulebooks.box import SHIPPED, box_of
from cardwright.rulebooks.definition import Definition, read_definition

TRADITIONAL = Path(__file__).with_name("traditional")


def definition_of(name):
    return read_definition(SHIPPED / name if (SHIPPED / name).exists() else TRADITIONAL / f"{name}.md")


def edited(name, old, new):
    definition = definition_of(name)
    assert old in definition.rules
    return Definition(definition.rules.replace(old, new), definition.cards)


def game_of(source, players=None, **options):
    box = box_of(source if isinstance(source, Definition) else definition_of(source))
    return box.build(box.cards, players, options)


def position(source, players=None, turn=0, **given):
    """Keys are a scenario's, with _ for the dot."""
    definition = source if isinstance(source, Definition) else definition_of(source)
    game = game_of(definition, players)
    state, values = game.new_state(1), Given(game, {key.replace("_", ".", 1): it for key, it in given.items()})
    box_of(definition).positions.arrange(state, turn, values)
    values.refuse_the_rest()
    return state


def play(state, *moves):
    for move in moves:
        state.apply(state.to_act[0], state.parse(state.to_act[0], move))
    return state


def offered(state):
    return sorted(state.say(state.to_act[0], move) for move in state.legal(state.to_act[0]))


def names(state, key):
    zone = next(at for at, it in enumerate(state.game.zones) if it.key == key)
    return [state.name_of(card) for card in state.zones[zone]]


def fact(state, key):
    return state.view(None)["facts"][key]
