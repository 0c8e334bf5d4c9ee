"""What the compiler watches the rules do, to learn which of their code is worth making quick.

Whatever this leaves out is made small instead. It runs with only the build's requirements installed.
"""

import random

import cardwright
from cardwright.adapters.stepper import Stepper
from cardwright.bots.driver import play_out
from cardwright.catalogue.games import built_in, shipped_rulebooks

CHANCE = random.Random(0)


def at_random(game: cardwright.Game, decisions: int) -> None:
    while decisions > 0:
        state = game.start(decisions)
        while not state.over:
            seat = state.to_act[0]
            state.apply(seat, CHANCE.choice(state.legal(seat)))
            decisions -= 1


def between_bots(game: cardwright.Game, games: int) -> None:
    for seed in range(games):
        play_out(game.start(seed), [cardwright.make_bot("normal", game, seed) for _ in range(game.players)])


def at_a_table(game: cardwright.Game, searching: bool) -> None:
    """With events, views and sampled worlds."""
    state = game.start(0, None, [])
    for decision in range(200):
        if state.over:
            break
        seat = state.to_act[0]
        state.view(seat)
        state.determinize(seat, decision)
        if searching and decision % 40 == 5:
            cardwright.make_bot("hard", game, seconds=0.05).choose(cardwright.Window(state, seat))
        state.apply(seat, CHANCE.choice(state.legal(seat)))


def in_a_batch(game: cardwright.Game, steps: int) -> None:
    stepper = Stepper(game, 8, None, 0)
    stepper.restart(0)
    for _ in range(steps):
        moves = [CHANCE.choice(state.legal(state.to_act[0])) for state in stepper.states]
        stepper.check(moves, None)
        stepper.observations[:] = bytes(len(stepper.observations))
        stepper.step(moves, None)


def main() -> None:
    for game in map(cardwright.load, built_in()):
        at_random(game, 200_000)
        between_bots(game, 60)
        at_a_table(game, searching=True)
        in_a_batch(game, 3000)
    for game in map(cardwright.load, shipped_rulebooks()):
        at_random(game, 15_000)
        at_a_table(game, searching=False)


if __name__ == "__main__":
    main()
