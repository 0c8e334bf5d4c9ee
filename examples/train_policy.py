"""Train a policy from nothing to beat `normal` at Sonic Boom, by PPO on a batch, and then use it as a bot.

pip install ".[rl]" torch
python examples/train_policy.py
PYTHONPATH=examples cardwright simulate sonic-boom --bots train_policy:Policy,normal

It sees only observations and masks. It learns fast because one small network rates every move, from the card and the
creatures that the move names, so what it learns of one slot or card holds for the others.
"""

import argparse
import time
from functools import cache

import numpy as np
import torch
from torch import Tensor, nn

import cardwright
from cardwright.adapters.batch import Batch
from cardwright.adapters.pettingzoo import observe
from cardwright.games.sonic_boom.rules import moves as m

GAME, MODEL = "sonic-boom", "sonic-boom-policy.pt"
GAMES, STEPS_A_ROUND, EPOCHS, MINIBATCH = 256, 64, 2, 1024
RATE, LAMBDA, CLIP, ENTROPY = 0.003, 0.85, 0.2, 0.01
MOST_MOVES, CODE, WIDTH = 64, 32, 64

torch.set_num_threads(1)
torch.set_flush_denormal(True)
NAMES = Batch(GAME, 1).observation_names()
CARDS = cardwright.load(GAME).faces
NO_SPOT, NO_CARD = m.SPOTS, len(CARDS)
# The parts of the observation that the network reads. The two players' health comes first.
PARTS = [
    [at for at, name in enumerate(NAMES) if name.endswith((" health", ": count", "retreats remain"))],
    [at for at, name in enumerate(NAMES) if name.startswith(("my slot", "their slot"))],
    [NAMES.index(f"{place}: {card.name}") for place in ("+0 hand", "effect waiting", "planet") for card in CARDS],
]
COLUMNS = np.concatenate(PARTS)


def meaning(move: int) -> tuple[int, int, int, int]:
    """A move's kind, the card that it names, the spot of its creature, and the spot of its target."""
    if m.BY_FACE <= move < m.by_face(0, len(CARDS)):
        return m.use_in(move), m.face_in(move), NO_SPOT, NO_SPOT
    if m.STANCE <= move < m.STRIKE:
        return 4 + m.stance_in(move), NO_CARD, m.mover_in(move), NO_SPOT
    if m.STRIKE <= move < m.RETREAT:
        return 7, NO_CARD, m.mover_in(move), m.target_in(move)
    if m.RETREAT <= move < m.CHOOSE_PLANET:
        return 8 if move < m.CHOOSE else 9 + m.mover_in(move) // 3, NO_CARD, m.mover_in(move), NO_SPOT
    return 11 + min(move, 3), NO_CARD, NO_SPOT, NO_SPOT


def inputs(observations: np.ndarray, masks: np.ndarray) -> tuple[Tensor, Tensor]:
    """The numbers that the network reads, and each game's legal moves, padded with -1."""
    games, moves = np.divmod(np.flatnonzero(masks), masks.shape[1])
    legal = np.full((len(masks), MOST_MOVES), -1)
    legal[games, np.arange(len(games)) - np.searchsorted(games, games)] = moves
    return torch.from_numpy(observations.take(COLUMNS, axis=1)).float(), torch.from_numpy(legal)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.meanings = torch.tensor([meaning(move) for move in range(cardwright.load(GAME).move_count)])
        self.printed = torch.tensor([[card.number("attack") / 8, card.number("defense") / 8] for card in CARDS])
        self.own_code = nn.Parameter(0.1 * torch.randn(len(CARDS), CODE))
        self.card, self.creature = nn.Linear(2, CODE), nn.Linear(10, CODE)
        self.table = nn.Sequential(nn.Linear(len(PARTS[0]) + 5 * CODE, 2 * WIDTH), nn.ReLU())
        self.value = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))
        self.context, self.kind = nn.Linear(2 * WIDTH, WIDTH), nn.Embedding(15, WIDTH)
        self.move = nn.Linear(3 * CODE, WIDTH)
        self.rating = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, CODE), nn.ReLU(), nn.Linear(CODE, 1))
        self.number_scale = torch.tensor(
            [40.0, 40.0] + [10.0 if "deck" in NAMES[at] or "out" in NAMES[at] else 2.0 for at in PARTS[0][2:]]
        )
        self.creature_scale = torch.tensor([4.0] * 4 + [1.0] * 6)

    def forward(self, seen: Tensor, legal: Tensor) -> tuple[Tensor, Tensor]:
        """The log-probability of each legal move, and the value of each position."""
        numbers, spots, held = seen.split([len(part) for part in PARTS], dim=1)
        cards = self.card(self.printed) + self.own_code
        creatures = self.creature(spots.unflatten(1, (m.SPOTS, -1)) / self.creature_scale).relu()
        sides, places = creatures.unflatten(1, (2, -1)).sum(2), held.reshape(-1, len(CARDS)) @ cards
        table = self.table(
            torch.cat([numbers / self.number_scale, sides.flatten(1) / 2, places.view(len(seen), -1) / 2], 1)
        )

        game, place = (legal >= 0).nonzero(as_tuple=True)
        kind, card, mover, target = self.meanings[legal[game, place]].T
        cards, creatures = (nn.functional.pad(codes, (0, 0, 0, 1)).view(-1, CODE) for codes in (cards, creatures))
        named = [cards.index_select(0, card)]
        named += [creatures.index_select(0, game * (m.SPOTS + 1) + spot) for spot in (mover, target)]
        move = (
            self.context(table).index_select(0, game)
            + self.kind.weight.index_select(0, kind)
            + self.move(torch.cat(named, 1))
        )
        ratings = torch.full(legal.shape, -1e4).index_put((game, place), self.rating(move)[:, 0])
        return ratings.log_softmax(1), self.value(table)[:, 0]


def lead(batch: Batch) -> Tensor:
    return torch.from_numpy(batch.observations[:, COLUMNS[:2]] @ np.array([0.01, -0.01], np.float32))


@torch.no_grad()
def play(network: Network, batch: Batch, wins: list[bool]) -> list[Tensor]:
    """A round of experience. The reward is the result, and a hundredth for each point of health gained on the rival."""
    steps, rewards = [], []
    for _ in range(STEPS_A_ROUND):
        seen, legal = inputs(batch.observations, batch.masks)
        odds, value = network(seen, legal)
        picks, before = odds.exp().multinomial(1), lead(batch)
        batch.step(legal.gather(1, picks)[:, 0].numpy())
        goes_on = torch.from_numpy(~batch.done)
        steps.append((seen, legal, picks, odds.gather(1, picks)[:, 0], value))
        rewards.append((torch.from_numpy(batch.returns[:, 0]) + goes_on * (lead(batch) - before), goes_on))
        wins.extend(batch.returns[batch.done, 0] > 0)
    returns, later = [], network(*inputs(batch.observations, batch.masks))[1]
    for (*_, value), (reward, goes_on) in zip(reversed(steps), reversed(rewards), strict=True):
        returns.insert(0, reward + goes_on * later)
        later = LAMBDA * returns[0] + (1 - LAMBDA) * value
    return [torch.cat(column) for column in (*zip(*steps, strict=True), returns)]


def learn(network: Network, optimiser: torch.optim.Optimizer, experience: list[Tensor]) -> None:
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(experience[0])).split(MINIBATCH):
            seen, legal, picks, old_odds, old_value, returns = (column[rows] for column in experience)
            odds, value = network(seen, legal)
            ratio, advantage = (odds.gather(1, picks)[:, 0] - old_odds).exp(), returns - old_value
            advantage = (advantage - advantage.mean()) / advantage.std()
            gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
            entropy = -(odds.exp() * odds).sum(1)
            optimiser.zero_grad()
            ((value - returns) ** 2 - gain - ENTROPY * entropy).mean().backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()


@cache
def trained() -> Network:
    network = Network().requires_grad_(False)
    network.load_state_dict(torch.load(MODEL))
    return network


class Policy(cardwright.Bot):
    def choose(self, window: cardwright.Window) -> int:
        shown = observe(window)
        seen, legal = inputs(shown["observation"][None], shown["action_mask"][None])
        return int(legal[0, trained()(seen, legal)[0].argmax()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=4_000_000)
    rounds = max(1, parser.parse_args().steps // (GAMES * STEPS_A_ROUND))
    torch.manual_seed(0)
    # `cardwright simulate` deals from seed 0, so it meets none of these games.
    network, batch, wins = Network(), Batch(GAME, GAMES, seed=10**9, opponents="normal"), []
    optimiser = torch.optim.Adam(network.parameters(), RATE, fused=True)
    for done in range(1, rounds + 1):
        learn(network, optimiser, play(network, batch, wins))
        optimiser.param_groups[0]["lr"] = RATE * (1 - done / rounds)
        if done % 10 == 0 or done == rounds:
            steps, minutes = done * GAMES * STEPS_A_ROUND, time.process_time() / 60
            print(
                f"{steps:>9,} steps, {minutes:4.1f} CPU minutes: won {np.mean(wins):.1%} of {len(wins):,}", flush=True
            )
            wins.clear()
    torch.save(network.state_dict(), MODEL)
    print(f"Saved {MODEL}.")


if __name__ == "__main__":
    main()
