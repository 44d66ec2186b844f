"""Learns Whot by self-play with PPO, and then meets the built-in players in the arena.

The policy sees its seat's observation and memory. The critic also sees every hand.
"""

import argparse
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

import iroko

GAMES, STEPS, MINIBATCH, WIDTH = 1024, 16, 2048, 192
RATE, ENTROPY, TRACE, CLIP = 2e-3, 0.03, 0.9, 0.2


def layers(inputs: int, outputs: int) -> nn.Module:
    """Return a network with two hidden layers."""
    hidden = [nn.Linear(inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()]
    return nn.Sequential(*hidden, nn.Linear(WIDTH, outputs))


class Network(nn.Module):
    """A policy, and a critic that values the game for each seat from the mover on."""

    def __init__(self, envs: iroko.VectorEnv) -> None:
        super().__init__()
        highs = torch.as_tensor(envs.single_observation_space.high)
        self.scale = nn.Buffer(highs.clamp(max=16) ** -0.5)
        self.policy = layers(len(highs), len(envs.game.moves))
        self.critic = layers(len(highs) + len(envs.state_space.high), envs.game.seats)

    def log_odds(self, observations: Tensor, masks: Tensor) -> Tensor:
        """Return the logarithm of each action's probability."""
        scores: Tensor = self.policy(observations * self.scale)
        return scores.masked_fill(masks == 0, -1e9).log_softmax(-1)

    def values(self, observations: Tensor, states: Tensor) -> Tensor:
        """Return each seat's expected reward."""
        values: Tensor = self.critic(torch.cat([observations * self.scale, states], -1))
        return values


@torch.no_grad()
def play(network: Network, envs: iroko.VectorEnv, now: list[Any]) -> list[Tensor]:
    """Step every game on from `now`, and return the moves with their advantages and returns."""
    seats, moves, sums = envs.game.seats, [], []
    for step in range(STEPS + 1):
        observations, masks = torch.as_tensor(now[0]), torch.as_tensor(now[1]["action_mask"])
        states = torch.as_tensor(envs.state())
        order = (torch.as_tensor(now[1]["seat"])[:, None] + torch.arange(seats)) % seats
        by_seat = torch.zeros(GAMES, seats).scatter(1, order, network.values(observations, states))
        if step < STEPS:
            odds = network.log_odds(observations, masks)
            actions = torch.multinomial(odds.exp(), 1)
            now[0], _, ended, _, now[1] = envs.step(actions[:, 0].numpy())
            moves.append([observations, masks, states, actions, odds.gather(1, actions)])
            sums.append(
                (order, by_seat, torch.as_tensor(now[1]["rewards"]), torch.as_tensor(ended))
            )
    later = by_seat
    for move, (order, values, rewards, ended) in zip(moves[::-1], sums[::-1], strict=True):
        returns = torch.where(ended[:, None], rewards, later)
        later = values + TRACE * (returns - values)
        move += [(returns - values).gather(1, order[:, :1]), returns.gather(1, order)]
    return [torch.cat(column) for column in zip(*moves, strict=True)]


def train(rules: str, updates: int) -> Network:
    """Return a network that has played every seat against itself."""
    torch.manual_seed(1)
    envs = iroko.vector_env(rules, GAMES, memory=True, autoreset_mode="SameStep")
    now, network = list(envs.reset(seed=1)), Network(envs)
    optimiser = torch.optim.Adam(network.parameters())
    for update in range(updates):
        left = 1 - update / updates
        optimiser.param_groups[0]["lr"] = RATE * left
        columns = play(network, envs, now)
        for rows in torch.randperm(GAMES * STEPS).split(MINIBATCH):
            seen, masks, states, actions, old, advantages, returns = (c[rows] for c in columns)
            free = masks.sum(1) > 1  # A forced move teaches the policy nothing.
            odds = network.log_odds(seen[free], masks[free])
            ratio = (odds.gather(1, actions[free]) - old[free]).exp()
            better = (advantages[free] - advantages[free].mean()) / advantages[free].std()
            gain = torch.min(ratio * better, ratio.clamp(1 - CLIP, 1 + CLIP) * better).mean()
            entropy = -(odds.exp() * odds).sum(1).mean()
            error = (network.values(seen, states) - returns).square().mean()
            optimiser.zero_grad()
            torch.autograd.backward(error - gain - ENTROPY * left * entropy)
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
    return network


def main(rules: str = "whot", updates: int = 1000, games: int = 6000) -> iroko.Standings:
    """Train, and return the arena's table for deals that the network has not seen."""
    torch.set_num_threads(1)
    network = train(rules, updates)

    @torch.no_grad()
    def learnt(observations: np.ndarray, masks: np.ndarray) -> Any:
        odds = network.log_odds(torch.as_tensor(observations), torch.as_tensor(masks))
        return odds.argmax(1).numpy()

    players: list[iroko.Player] = [iroko.batched(learnt), "easy", "hard", "strong"]
    return iroko.arena(rules, players, games=games, seed=2, memory=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", default="whot")
    parser.add_argument("--updates", type=int, default=1000)
    table = main(**vars(parser.parse_args()))
    print(table, table.cross["learnt"], sep="\n")
