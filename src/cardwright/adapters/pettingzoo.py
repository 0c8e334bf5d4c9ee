"""Every game as a PettingZoo AEC environment."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import lru_cache
from operator import index
from random import Random
from typing import Any

from cardwright.adapters.observation import MOST, Observer
from cardwright.adapters.text import as_text
from cardwright.bots.window import Window
from cardwright.catalogue.games import load
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.game import Game
from cardwright.engine.state import State

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError('The PettingZoo adapter needs the rl extra: pip install ".[rl]" in a clone.') from error

__all__ = ["env", "observe"]

RENDER_MODES = ["ansi", "human"]

Observation = dict[str, NDArray[Any]]


def env(
    game: str | os.PathLike[str],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    render_mode: str | None = None,
) -> CardEnv:
    """The game of that name or path, with the arguments of `cardwright.load`."""
    if render_mode not in (None, *RENDER_MODES):
        raise unknown("render mode", render_mode, RENDER_MODES)
    return CardEnv(load(game, players, options, cards), render_mode)


def observe(window: Window) -> Observation:
    """What the environment would show this window's seat: the way for a trained policy to play as a bot."""
    return observation(observer_for(window.game), window.state, window.seat, window.moves)


@lru_cache(maxsize=32)
def observer_for(game: Game) -> Observer:
    return Observer(game)


def observation(observer: Observer, state: State, seat: int, moves: list[int]) -> Observation:
    mask = bytearray(state.game.move_count)
    for move in moves:
        mask[move] = 1
    return {
        "observation": np.frombuffer(observer.observe(state, seat), np.uint8),
        "action_mask": np.frombuffer(mask, np.int8),
    }


class CardEnv(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """An action is the engine's own move number, and an illegal one raises IllegalMove."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = render_mode
        self.metadata = {"name": f"cardwright_{game.name.replace('-', '_')}_v0", "render_modes": RENDER_MODES}
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agent_selection = self.possible_agents[0]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._observer = Observer(game)
        self._seeds = Random()
        self._state: State | None = None
        self.action_spaces = {agent: spaces.Discrete(game.move_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MOST, (self._observer.size,), np.uint8),
                action_mask=spaces.Box(0, 1, (game.move_count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game_state(self) -> State:
        """The game being played, secrets and all: for opponents' windows, never for a policy's input."""
        if self._state is None:
            raise CardwrightError("Call reset() first.")
        return self._state

    def observation_names(self) -> list[str]:
        return self._observer.names()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals the game that `Game.start` would, and fixes the unseeded resets that follow."""
        if seed is not None:
            self._seeds.seed(index(seed))
        decks = (options or {}).get("decks")
        self._state = self.game.start(self._seeds.getrandbits(96) if seed is None else seed, decks)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_agent(self._state)

    def observe(self, agent: str) -> Observation:
        state, seat = self.game_state, self._seats[agent]
        return observation(self._observer, state, seat, state.open_to(seat) if agent == self.agent_selection else [])

    def step(self, action: int | None) -> None:
        state = self.game_state
        if state.over:
            self._was_dead_step(action)
            return
        if action is None:
            raise CardwrightError("None is an action only once the game is over.")
        state.apply(state.to_act[0], action)
        self._select_agent(state)
        if self.render_mode == "human":
            self.render()

    def _select_agent(self, state: State) -> None:
        if not state.over:
            self.agent_selection = self.possible_agents[state.to_act[0]]
            return
        self.agent_selection = self.agents[0]
        self.rewards = dict(zip(self.agents, state.returns, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, not state.unfinished)
        self.truncations = dict.fromkeys(self.agents, state.unfinished)

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        text = as_text(self.game_state.view(self._seats[self.agent_selection]))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""
