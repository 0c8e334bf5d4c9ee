"""Train a masked policy to play Sonic Boom, and then use it as a bot.

pip install ".[rl]" sb3-contrib
python examples/train_policy.py
PYTHONPATH=examples cardwright simulate sonic-boom --games 2000 --bots train_policy:Policy,random
"""

import argparse
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import cardwright
from cardwright.adapters.pettingzoo import env, observe

GAME = "sonic-boom"
MODEL = "sonic-boom-policy.zip"
LEARNER = "player_0"

torch.set_num_threads(1)


def squashed(observation: np.ndarray) -> np.ndarray:
    """Health runs to 100 and most of the rest is 0 or 1. A network learns better from like sizes."""
    return np.log1p(observation, dtype=np.float32)


class AgainstRandom(gymnasium.Env):
    """One seat of the AEC environment, with random moves for the other."""

    def __init__(self) -> None:
        self.table = env(GAME)
        self.observation_space = gymnasium.spaces.Box(0, 6, self.table.observation_space(LEARNER)["observation"].shape)
        self.action_space = self.table.action_space(LEARNER)

    def reset(self, *, seed: int | None = None, options: dict | None = None) -> tuple[np.ndarray, dict]:
        super().reset(seed=seed)
        self.table.reset(seed=seed)
        return self.wait_for_turn(), {}

    def step(self, action: int) -> tuple[np.ndarray, float, bool, bool, dict]:
        table = self.table
        table.step(action)
        return self.wait_for_turn(), table.rewards[LEARNER], table.terminations[LEARNER], table.truncations[LEARNER], {}

    def wait_for_turn(self) -> np.ndarray:
        table = self.table
        while table.agent_selection != LEARNER and not table.game_state.over:
            table.step(self.np_random.choice(table.last()[0]["action_mask"].nonzero()[0]))
        self.seen = table.observe(LEARNER)
        return squashed(self.seen["observation"])

    def action_masks(self) -> np.ndarray:
        return self.seen["action_mask"].astype(bool)


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


class Policy(cardwright.Bot):
    def choose(self, window: cardwright.Window) -> int:
        seen = observe(window)
        move, _ = trained().predict(squashed(seen["observation"]), action_masks=seen["action_mask"], deterministic=True)
        return int(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=200_000)
    tables = DummyVecEnv([AgainstRandom] * 32)
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.995,
        gae_lambda=0.95,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [64], "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
    )
    model.learn(parser.parse_args().steps).save(MODEL)
    print(f"Saved {MODEL}.")


if __name__ == "__main__":
    main()
