"""Steps a second of the PettingZoo environments beside `texas_holdem_v4`, and of batches beside them.

All is in CPU time, with resets and the choice of a random legal move included.
"""

import argparse
import random

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic import texas_holdem_v4
from speed import SEEDS, Work, side_by_side

from cardwright.adapters.batch import Batch
from cardwright.adapters.pettingzoo import env
from cardwright.catalogue.games import built_in

TARGET = 5
BATCH_TARGET = 4
BATCH_SIZE = 64


def stepping(environment: AECEnv) -> Work:
    """PettingZoo's usual loop. Only live agents' steps count, and only the first reset is seeded."""
    environment.reset(seed=next(SEEDS))

    def play() -> int:
        environment.reset()
        steps = 0
        for _ in environment.agent_iter():
            observation, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(random.choice(observation["action_mask"].nonzero()[0]))
                steps += 1
        return steps

    return play


def batched(name: str) -> Work:
    batch, dice = Batch(name, BATCH_SIZE, next(SEEDS)), np.random.default_rng(0)
    masks, moves = batch.masks.reshape(-1), batch.game.move_count
    starts = np.arange(BATCH_SIZE + 1) * moves

    def play() -> int:
        (legal,) = masks.nonzero()
        bounds = legal.searchsorted(starts)
        firsts = bounds[:-1]
        batch.step(legal[firsts + dice.bit_generator.random_raw(BATCH_SIZE).view(int) % (bounds[1:] - firsts)] % moves)
        return BATCH_SIZE

    return play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2.0, help="for each side of each measure")
    seconds = parser.parse_args().seconds
    print(f"{'Steps a second':<20}{'Ours':>10}{'Hold’em':>10}{'Ratio':>8}  Target {TARGET}×")
    for name in built_in():
        ours, theirs = side_by_side(stepping(env(name)), stepping(texas_holdem_v4.env()), seconds)
        verdict = "met" if ours >= TARGET * theirs else "SHORT"
        print(f"{name:<20}{ours:>10,.0f}{theirs:>10,.0f}{ours / theirs:>7.1f}×  {verdict}")
    print(f"\n{'':<20}{'Batch':>10}{'Single':>10}{'Ratio':>8}  Target {BATCH_TARGET}×")
    for name in built_in():
        batch, single = side_by_side(batched(name), stepping(env(name)), seconds)
        verdict = "met" if batch >= BATCH_TARGET * single else "SHORT"
        print(f"{name:<20}{batch:>10,.0f}{single:>10,.0f}{batch / single:>7.1f}×  {verdict}")


if __name__ == "__main__":
    main()
