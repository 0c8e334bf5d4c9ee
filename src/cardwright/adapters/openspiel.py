"""Importing this registers every game with OpenSpiel, as `cardwright_NAME`. `register` adds a designer's own."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from hashlib import sha256
from itertools import accumulate
from pathlib import Path
from typing import Any, SupportsIndex

from cardwright.adapters.observation import Observer
from cardwright.adapters.text import as_text
from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in, find_box, game_names, read_set, rulebooks, working_boxes
from cardwright.engine.errors import CardwrightError, IllegalMove
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.state import State

try:
    import numpy as np
    import pyspiel
except ImportError as error:
    raise ImportError('The OpenSpiel adapter needs the rl extra: pip install ".[rl]" in a clone.') from error

__all__ = ["register"]

# A game opens with a chance node for each byte of its seed. All later chance follows from that.
SEED_BYTES = 4
BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]
# Far above any real turn, for OpenSpiel's bound on a game's length.
MOVES_A_TURN = 200
UNSEEN = -1


@lru_cache(maxsize=32)
def game_for(short_name: str, parameters: tuple[tuple[str, Any], ...], sheet: bytes) -> tuple[Game, Observer]:
    """`sheet` is a digest of the cards, so that an edited file is read again."""
    options = dict(parameters)
    players, cards = options.pop("players"), options.pop("cards")
    box: Box = globals()[short_name].box
    for option in box.options:
        if option.is_seat:
            options[option.name] = str(options[option.name]).removeprefix("p")
    game = box.build(read_set(box, Path(cards)) if cards else cards_in(box), players, options)
    return game, Observer(game)


def digest_of(cards: str) -> bytes:
    paths = sorted(Path(cards).rglob("*")) if cards and Path(cards).is_dir() else [Path(cards)]
    return sha256(b"".join(sha256(path.read_bytes()).digest() for path in paths if path.is_file())).digest()


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """The subclass for each game sets `box`."""

    box: Box

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        parameters = with_seats_as_text(self.box, {**default_parameters(self.box), **(params or {})})
        game = self.build(parameters)[0]
        info = pyspiel.GameInfo(
            num_distinct_actions=game.move_count,
            max_chance_outcomes=len(BYTE_OUTCOMES),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=game.max_turns * MOVES_A_TURN,
        )
        super().__init__(game_type(self.box, type(self).__name__), info, parameters)

    def loaded(self) -> tuple[Game, Observer]:
        """OpenSpiel may hand back a game without its attributes."""
        return self.built if hasattr(self, "built") else self.build(self.get_parameters())

    def build(self, parameters: dict[str, Any]) -> tuple[Game, Observer]:
        self.built = game_for(type(self).__name__, tuple(sorted(parameters.items())), digest_of(parameters["cards"]))
        return self.built

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        if not self.box.rulebook:
            return super().__reduce_ex__(protocol)
        return revive, (self.box.name, self.box.rulebook, self.get_parameters())

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> SpielObserver:
        if params:
            raise CardwrightError(f"Observers take no parameters, but were given {params}.")
        return SpielObserver(self.loaded()[1], iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))


@dataclass(frozen=True)
class Memories:
    """All that each seat has seen and done, and last what a spectator has."""

    lines: tuple[str, ...] = ()
    # Each move made, with its seat.
    moves: tuple[tuple[int, int], ...] = ()

    def __deepcopy__(self, memo: object) -> Memories:
        return self


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.seed = b""
        self.state: State | None = None
        self.memories = Memories()

    def current_player(self) -> int:
        if self.state is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.state.over else self.state.to_act[0]

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return BYTE_OUTCOMES.copy()

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.state.open_to(player)) if self.state else []

    def _apply_action(self, action: int) -> None:
        if self.state is not None:
            self.make_move(self.state, action)
            return
        if not 0 <= action < len(BYTE_OUTCOMES):
            raise IllegalMove(f"The game is still being seeded, with a chance outcome from 0 to 255, not {action}.")
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            self.state = state = self.get_game().loaded()[0].start(int.from_bytes(self.seed))
            self.memories = Memories(tuple(as_text(state.view(viewer)) for viewer in viewers(state)))

    def make_move(self, state: State, move: int) -> None:
        actor = state.to_act[0]
        said, events = state.say(actor, move), list[Event]()
        state.events = events
        state.apply(actor, move)
        state.events = None
        self.memories = Memories(
            tuple(
                f"{memory}\n{said if viewer == actor else f'p{actor} moved'}: "
                + " ".join(event.text(viewer) for event in events if event.template)
                for viewer, memory in zip(viewers(state), self.memories.lines, strict=True)
            ),
            (*self.memories.moves, (actor, move)),
        )

    def _action_to_string(self, player: int, action: int) -> str:
        if player < 0 or self.state is None:
            return f"seed byte {action}"
        try:
            return self.state.say(player, action)
        except IllegalMove:
            return f"move {action}"

    def is_terminal(self) -> bool:
        return self.state is not None and self.state.over

    def returns(self) -> list[float]:
        return list(self.state.returns) if self.state else [0.0] * self.num_players()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A world that `player` can't tell from this one. It has no history, which would give the seed away."""
        world: SpielState = self.get_game().new_initial_state()
        if self.state is not None:
            world.state = self.state.determinize(player, int(sampler() * 2**53))
            # What the others really remember is secret, so here they remember only what everyone saw.
            lines = self.memories.lines
            world.memories = Memories(
                tuple(line if at == player else lines[-1] for at, line in enumerate(lines)),
                tuple((seat, move if seat == player else UNSEEN) for seat, move in self.memories.moves),
            )
        return world

    def __str__(self) -> str:
        return as_text(self.state.view(None)) if self.state else f"{len(self.seed)} of {SEED_BYTES} seed bytes"


def viewers(state: State) -> list[int | None]:
    return [*range(state.game.players), None]


class SpielObserver:
    """One seat's strings and tensor. Without private information it is a spectator, and has no tensor."""

    def __init__(self, observer: Observer, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise CardwrightError("An observer sees the public information, and one player's or nobody's secrets.")
        self.observer = observer
        self.recalls = bool(kind.perfect_recall)
        self.seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        sizes = {"observation": observer.size} if self.seated else {}
        if self.seated and self.recalls:
            sizes |= {"own_moves": observer.game.move_count, "moves_by_seat": observer.game.players}
        self.tensor = np.zeros(sum(sizes.values()), np.float32) if sizes else None
        ends = list(accumulate(sizes.values()))
        self.dict = {} if self.tensor is None else dict(zip(sizes, np.split(self.tensor, ends[:-1]), strict=True))

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is None:
            return
        self.tensor.fill(0)
        if state.state is not None:
            self.dict["observation"][:] = np.frombuffer(self.observer.observe(state.state, player), np.uint8)
        for seat, move in state.memories.moves if self.recalls else ():
            self.dict["moves_by_seat"][(seat - player) % self.observer.game.players] += 1
            if seat == player and move != UNSEEN:
                self.dict["own_moves"][move] += 1

    def string_from(self, state: SpielState, player: int) -> str:
        if state.state is None:
            return str(state)
        now = as_text(state.state.view(player if self.seated else None))
        if not self.recalls:
            return now
        return f"p{player}\n{state.memories.lines[player]}\n{now}" if self.seated else state.memories.lines[-1]


def default_parameters(box: Box) -> dict[str, Any]:
    return {"players": box.read_players(None), "cards": "", **{option.name: option.default for option in box.options}}


def with_seats_as_text(box: Box, parameters: dict[str, Any]) -> dict[str, Any]:
    """OpenSpiel gives a parameter one type, and reads "0" back as a number. So a seat that may be a word is "p0"."""
    seats = [option.name for option in box.options if option.is_seat and isinstance(option.default, str)]
    return {name: f"p{it}" if name in seats and str(it).isdecimal() else it for name, it in parameters.items()}


def plain(value: Any) -> Any:
    """OpenSpiel takes no path and no NumPy number."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return value.item() if isinstance(value, np.generic) else value


def taking_seats_as_numbers(load: Callable[..., Any]) -> Callable[..., Any]:
    """OpenSpiel checks a parameter's type before a game sees it, so only `load_game` itself can take `first=0`."""

    @wraps(load)
    def load_game(name: str, /, *given: dict[str, Any]) -> Any:
        short_name = str(name).partition("(")[0]
        if not (short_name.startswith("cardwright_") and short_name in globals()):
            return load(name, *given)
        parameters = given[0] if given else pyspiel.game_parameters_from_string(name)
        parameters = {key: plain(value) for key, value in parameters.items() if key != "name"}
        return load(name if given else short_name, with_seats_as_text(globals()[short_name].box, parameters))

    return load_game


def game_type(box: Box, short_name: str) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=short_name,
        long_name=f"{box.title} (Cardwright)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=box.players[-1],
        min_num_players=box.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=default_parameters(box),
    )


def register(game: str | os.PathLike[str]) -> str:
    """Register the rulebook at this path, and return the name that `pyspiel.load_game` takes.

    The name ends in a digest of the rules and cards, so each edit of a folder is a game of its own.
    """
    return add_rulebook(find_box(game)).__name__


def add_rulebook(box: Box) -> type[SpielGame]:
    return add(box, f"_{sha256(box.rulebook.encode()).hexdigest()[:8]}" if box.rulebook else "")


def add(box: Box, suffix: str = "") -> type[SpielGame]:
    name = f"cardwright_{box.name.replace('-', '_')}{suffix}"
    # Pickle finds a class by its name in this module.
    if name not in globals():
        globals()[name] = type(name, (SpielGame,), {"box": box, "__module__": __name__})
        pyspiel.register_game(game_type(box, name), globals()[name])
    kind: type[SpielGame] = globals()[name]
    return kind


def revive(name: str, rulebook: str, parameters: dict[str, Any]) -> SpielGame:
    """A pickled game, in a process that may never have registered it."""
    return add_rulebook(rulebooks().box_from(rulebook, name))(parameters)


for _box in working_boxes(game_names()):
    add(_box)
pyspiel.load_game = taking_seats_as_numbers(pyspiel.load_game)
