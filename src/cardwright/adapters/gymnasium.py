"""One seat against our bots, as a Gymnasium environment of one game or a vector environment of many."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from cardwright.adapters.batch import Batch
from cardwright.adapters.observation import MOST

try:
    import numpy as np
    from gymnasium import Env, spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError('The Gymnasium adapter needs the rl extra: pip install ".[rl]" in a clone.') from error

__all__ = ["env", "vector_env"]

Array = NDArray[Any]
Observation = dict[str, Array]


def env(
    game: str | os.PathLike[str],
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    opponents: str = "normal",
    seat: int = 0,
) -> SeatEnv:
    """One game with the arguments of `Batch`, and the `action_masks` method that `sb3-contrib` looks for."""
    return SeatEnv(vector_env(game, 1, players=players, options=options, cards=cards, opponents=opponents, seat=seat))


def vector_env(
    game: str | os.PathLike[str],
    size: int,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    opponents: str = "normal",
    seat: int = 0,
) -> BatchEnv:
    """`size` games with the arguments of `Batch`. Until `reset` is given a seed, they are dealt by chance."""
    seed = int.from_bytes(os.urandom(8))
    batch = Batch(game, size, seed, players=players, options=options, cards=cards, opponents=opponents, seat=seat)
    return BatchEnv(batch, seat)


class BatchEnv(VectorEnv[Observation, Array, Array]):
    def __init__(self, batch: Batch, seat: int) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}
        self.batch, self.seat, self.num_envs = batch, seat, batch.size
        self.single_action_space = spaces.Discrete(batch.game.move_count)
        self.single_observation_space = spaces.Dict(
            observation=spaces.Box(0, MOST, batch.observations.shape[1:], np.uint8),
            action_mask=spaces.Box(0, 1, batch.masks.shape[1:], np.int8),
        )
        self.action_space = batch_space(self.single_action_space, batch.size)
        self.observation_space = batch_space(self.single_observation_space, batch.size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.batch.reset(seed)
        return self.observed(), {}

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        batch = self.batch
        batch.step(actions)
        infos: dict[str, Any] = {}
        for at, last in batch.final_observations(self.seat).items():
            final = {"observation": last, "action_mask": np.zeros(batch.game.move_count, np.int8)}
            infos = self._add_info(infos, {"final_obs": final, "final_info": {}}, at)
        rewards = batch.returns[:, self.seat].copy()
        return self.observed(), rewards, batch.done & ~batch.truncated, batch.truncated.copy(), infos

    def observed(self) -> Observation:
        return {"observation": self.batch.observations.copy(), "action_mask": self.batch.masks.astype(np.int8)}


class SeatEnv(Env[Array, int]):
    def __init__(self, games: BatchEnv) -> None:
        self.batch, self.seat = games.batch, games.seat
        self.action_space = spaces.Discrete(self.batch.game.move_count)  # type: ignore[assignment]
        self.observation_space = spaces.Box(0, MOST, self.batch.observations.shape[1:], np.uint8)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        self.batch.reset(seed)
        return self.batch.observations[0].copy(), {}

    def step(self, action: int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        batch = self.batch
        batch.step([action])
        done, truncated = bool(batch.done[0]), bool(batch.truncated[0])
        seen = batch.final_observations(self.seat)[0] if done else batch.observations[0].copy()
        return seen, float(batch.returns[0, self.seat]), done and not truncated, truncated, {}

    def action_masks(self) -> Array:
        mask: Array = self.batch.masks[0].copy()
        return mask
