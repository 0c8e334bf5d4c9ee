"""The engine's speed on one core, in CPU time, as ratios to OpenSpiel's C++ Hearts in the same run.

Only players' decisions are counted, and set-up is included in the time. OpenSpiel deals through 53 chance
nodes, where we shuffle once.
"""

import argparse
import itertools
import random
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import pyspiel

import cardwright
from cardwright.bots.driver import play_randomly
from cardwright.bots.search import SearchBot
from cardwright.catalogue.bots import tactics_for
from cardwright.catalogue.games import built_in, shipped_rulebooks
from cardwright.engine import state as engine
from cardwright.engine.rng import seeded

Work = Callable[[], int]

SPIEL = pyspiel.load_game("hearts")
SEEDS = itertools.count()
SIMULATIONS = 1000
ROUNDS = 41


def rate(work: Work, seconds: float) -> float:
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        done += work()
    return done / spent


def side_by_side(ours: Work, theirs: Work, seconds: float) -> tuple[float, float]:
    """The rates in the round whose ratio is the median. A round is short, so that a busy spell slows both alike."""
    rounds = [(rate(ours, seconds / ROUNDS), rate(theirs, seconds / ROUNDS)) for _ in range(ROUNDS)]
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]


def driven(game: cardwright.Game) -> Work:
    def play() -> int:
        state, decisions = game.start(next(SEEDS)), 0
        while not state.over:
            seat = state.to_act[0]
            state.apply(seat, random.choice(state.legal(seat)))
            decisions += 1
        return decisions

    return play


def spiel_driven() -> int:
    """The same four calls. Chance in Hearts is uniform, so this spares OpenSpiel the slower `chance_outcomes`."""
    state, decisions = SPIEL.new_initial_state(), 0
    while not state.is_terminal():
        seat = state.current_player()
        state.apply_action(random.choice(state.legal_actions()))
        decisions += seat >= 0
    return decisions


def spiel_driven_blindly() -> int:
    """Quicker still, since OpenSpiel can take a random move without being asked whose it is."""
    state = SPIEL.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return state.move_number() - 53


def inside(game: cardwright.Game) -> Work:
    rng = seeded(1)
    return lambda: play_randomly(game.start(next(SEEDS)), rng)


def spiel_inside() -> Work:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]

    def play() -> int:
        state = SPIEL.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(SEEDS))
        return state.move_number() - 53

    return play


def midway(game: cardwright.Game, seed: int, share: float = 0.5) -> cardwright.State:
    """A game of `normal` bots, at its first real choice after this share of its moves."""
    state, bot, choices = game.start(seed), cardwright.make_bot("normal", game, seed), []
    while not state.over:
        window = cardwright.Window(state, state.to_act[0])
        if len(window.moves) > 1:
            choices.append(state.clone())
        state.apply(window.seat, bot.choose(window))
    return choices[int(share * len(choices))]


def spiel_after(cards_played: int) -> pyspiel.State:
    state = SPIEL.new_initial_state()
    state.apply_action(0)
    while state.move_number() < 53 + cards_played or len(state.legal_actions()) == 1:
        state.apply_action(random.choice(state.legal_actions()))
    return state


def ours_after(game: cardwright.Game, cards_played: int) -> cardwright.State:
    state = game.start(next(SEEDS))
    while state.turns <= cards_played or len(state.legal(state.to_act[0])) == 1:
        state.apply(state.to_act[0], random.choice(state.legal(state.to_act[0])))
    return state


def cloning(states: list) -> Work:
    def clone() -> int:
        for state in states * 100:
            state.clone()
        return 100 * len(states)

    return clone


def searching(game: cardwright.Game) -> Work:
    bot, depths = SearchBot(game, 1, tactics_for(game), SIMULATIONS), itertools.cycle(range(1, 33, 4))

    def search() -> int:
        state = ours_after(game, next(depths))
        bot.choose(cardwright.Window(state, state.to_act[0]))
        return SIMULATIONS

    return search


def spiel_ismcts(seed: int, simulations: int, exploration: float = 10.0) -> pyspiel.ISMCTSBot:
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.ISMCTSBot(seed, evaluator, exploration, simulations, -1, policy, False, False)


def spiel_searching() -> Work:
    bot, depths = spiel_ismcts(1, SIMULATIONS), itertools.cycle(range(1, 33, 4))

    def search() -> int:
        bot.step(spiel_after(next(depths)))
        return SIMULATIONS

    return search


def help_seconds() -> float:
    times = []
    for _ in range(9):
        started = time.perf_counter()
        command = [sys.executable, "-c", "from cardwright.cli.main import run; run()", "--help"]
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=2.0, help="for each side of each measure")
    parser.add_argument("--games", nargs="+", default=list(built_in()))
    parser.add_argument("--rulebooks", nargs="*", default=list(shipped_rulebooks()), help="names or folders")
    asked = parser.parse_args()
    games = {name: cardwright.load(name) for name in asked.games}
    hearts = cardwright.load("hearts")
    print(
        "The engine is", "interpreted: these figures mean little." if engine.__file__.endswith(".py") else "compiled."
    )
    print(f"{'Measure':<46}{'Ours':>12}{'OpenSpiel':>12}{'Ratio':>8}  Target")

    def speed(title: str, ours: Work, theirs: Work, target: float) -> None:
        our_rate, their_rate = side_by_side(ours, theirs, asked.seconds)
        ratio = our_rate / their_rate
        verdict = f"at least {target}×: {'met' if ratio >= target else 'SHORT'}" if target else "none"
        print(f"{title:<46}{our_rate:>12,.0f}{their_rate:>12,.0f}{ratio:>7.2f}×  {verdict}")

    for name, game in games.items():
        speed(f"{name}, decisions/s from Python", driven(game), spiel_driven, 2 if name == "hearts" else 1.5)
    for name in asked.rulebooks:
        speed(f"{name}, decisions/s from Python", driven(cardwright.load(name)), spiel_driven, 0.5)
    speed("hearts, beside a loop that asks for no seat", driven(hearts), spiel_driven_blindly, 0)
    for name in [*games, *asked.rulebooks]:
        ours = inside(cardwright.load(name))
        speed(f"{name}, decisions/s inside the engine", ours, spiel_inside(), int(name == "hearts"))
    speed("hearts, search simulations/s", searching(hearts), spiel_searching(), 0.5)
    theirs = cloning([spiel_after(26) for _ in range(5)])
    for name, game in games.items():
        ours, spiel = side_by_side(cloning([midway(game, seed) for seed in range(5)]), theirs, asked.seconds / 2)
        verdict = "met" if spiel / ours <= 5 else "SHORT"
        title = f"{name}, µs a clone"
        print(f"{title:<46}{1e6 / ours:>12.2f}{1e6 / spiel:>12.2f}{spiel / ours:>7.2f}×  at most 5×: {verdict}")
    print(f"{'cardwright --help, seconds':<46}{help_seconds():>12.2f}{'':>22}under 0.3")


if __name__ == "__main__":
    main()
