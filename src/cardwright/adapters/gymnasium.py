"""One seat against our bots, as a Gymnasium environment of one game or a vector environment of many."""

from __future__ import annotations

import os
from typing import Any

from cardwright.adapters.batch import Batch
from cardwright.adapters.observation import MOST
from cardwright.adapters.text import as_text
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.game import Game

try:
    import numpy as np
    from gymnasium import Env, register, spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError('The Gymnasium adapter needs the rl extra: pip install ".[rl]" in a clone.') from error

__all__ = ["env", "vector_env"]

Array = NDArray[Any]
Observation = dict[str, Array]
Info = dict[str, Any]


def env(game: str | os.PathLike[str] | Game, *, render_mode: str | None = None, **arguments: Any) -> SeatEnv:
    """One game with the arguments of `Batch`, and the `action_masks` method that `sb3-contrib` looks for."""
    if render_mode not in (None, "ansi"):
        raise unknown("render mode", render_mode, ["ansi"])
    return SeatEnv(batch_for(game, 1, **arguments), render_mode)


def vector_env(
    game: str | os.PathLike[str] | Game,
    size: int,
    *,
    autoreset_mode: AutoresetMode | str = AutoresetMode.SAME_STEP,
    **arguments: Any,
) -> BatchEnv:
    """`size` games with the arguments of `Batch`. One that ends is reset in the same step, or in the next."""
    if (mode := AutoresetMode(autoreset_mode)) is AutoresetMode.DISABLED:
        raise CardwrightError('A batch always resets by itself. Choose "SameStep" or "NextStep".')
    return BatchEnv(batch_for(game, size, **arguments), mode)


def batch_for(game: Any, size: int, seed: int | None = None, opponents: Any = "normal", **arguments: Any) -> Batch:
    """With no seed, games are dealt by chance."""
    if opponents is None:
        raise CardwrightError("A Gymnasium environment plays one seat. To play them all, use a Batch or PettingZoo.")
    batch = Batch(game, size, opponents=opponents, **arguments)
    batch.next_seed = far_from(seed)
    return batch


def far_from(seed: int | None) -> int:
    """Gymnasium seeds its workers n, n + 1 and so on. Counting on from those, they would share their deals."""
    return int(np.random.default_rng(seed).integers(1 << 62))


def deal(batch: Batch, seed: int | None, options: Info | None) -> None:
    if strangers := (options or {}).keys() - {"decks"}:
        raise unknown("option of reset", min(strangers), ["decks"])
    batch.reset(seed, (options or {}).get("decks"))
    if seed is not None:
        batch.next_seed = far_from(seed)


class BatchEnv(VectorEnv[Observation, Array, Array]):
    def __init__(self, batch: Batch, mode: AutoresetMode) -> None:
        self.metadata = {"autoreset_mode": mode}
        self.batch, self.num_envs = batch, batch.size
        self.resets_later = mode is AutoresetMode.NEXT_STEP
        self.single_action_space = spaces.Discrete(batch.game.move_count)
        self.single_observation_space = spaces.Dict(
            observation=spaces.Box(0, MOST, batch.observations.shape[1:], np.uint8),
            action_mask=spaces.Box(0, 1, batch.masks.shape[1:], np.int8),
        )
        self.action_space = batch_space(self.single_action_space, batch.size)
        self.observation_space = batch_space(self.single_observation_space, batch.size)
        self.observation_names = batch.observation_names

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        deal(self.batch, seed, options)
        return self.observed(), {}

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, Info]:
        batch = self.batch
        batch.step(actions, batch.done if self.resets_later else None)
        seen = self.observed()
        infos: Info = {}
        for at, last in batch.final_observations(batch.seat).items():
            if self.resets_later:
                # Its mask stays that of the next deal, so that a policy has something to choose. The move is ignored.
                seen["observation"][at] = last
            else:
                final = {"observation": last, "action_mask": np.zeros(batch.game.move_count, np.int8)}
                infos = self._add_info(infos, {"final_obs": final, "final_info": {}}, at)
        rewards = batch.returns[:, batch.seat].copy()
        return seen, rewards, batch.done & ~batch.truncated, batch.truncated.copy(), infos

    def observed(self) -> Observation:
        return {"observation": self.batch.observations.copy(), "action_mask": self.action_masks()}

    def action_masks(self) -> Array:
        return self.batch.masks.astype(np.int8)


class SeatEnv(Env[Array, int]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        self.batch, self.render_mode = batch, render_mode
        self.action_space = spaces.Discrete(batch.game.move_count)  # type: ignore[assignment]
        self.observation_space = spaces.Box(0, MOST, batch.observations.shape[1:], np.uint8)
        self.observation_names = batch.observation_names

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Array, Info]:
        super().reset(seed=seed)
        deal(self.batch, seed, options)
        return self.batch.observations[0].copy(), {}

    def step(self, action: int) -> tuple[Array, float, bool, bool, Info]:
        batch = self.batch
        if batch.done[0]:
            raise CardwrightError("The game is over. Call reset() for another.")
        batch.step(np.ravel(action))
        done, truncated = bool(batch.done[0]), bool(batch.truncated[0])
        seen = batch.final_observations(batch.seat)[0] if done else batch.observations[0].copy()
        return seen, float(batch.returns[0, batch.seat]), done and not truncated, truncated, {}

    def action_masks(self) -> Array:
        mask: Array = self.batch.masks[0].astype(np.int8)
        return mask

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return "The game is over." if self.batch.done[0] else as_text(self.batch.view(0))


register("cardwright/Seat-v0", f"{__name__}:env")
