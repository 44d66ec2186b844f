"""Trains the network of `learned` with PPO, and writes it into the engine's source.

With --against, it trains a fresh network against that player alone, and only reports its score.
"""

import argparse
import random
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from features import Array, choices, inputs, row
from network import SHIPPED, Network, floats
from tables import GAMES, MOST_SEATS, PLAYING, Table, house_rules
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel

import iroko

TABLES, STEPS, MINIBATCH = 16, 32, 4096
AHEAD = 16
"""Steps that are played on beyond a lesson, so that its last choices have a sequel."""

MUON_RATE, ADAM_RATE, ENTROPY, TRACE, CLIP, VALUE = 0.006, 0.002, 0.03, 0.5, 0.2, 8


@dataclass
class Step:
    """One move in every game. All but the results are only of the games that had a choice."""

    games: Array
    seats: Array
    chances: Array
    results: Array
    columns: list[Tensor]


@torch.no_grad()
def play(network: Network, tables: list[Table]) -> Step:
    """Make a move in every game. A forced one teaches nothing, and the network never sees it."""
    legal = choices(np.concatenate([table.info["action_mask"] for table in tables]))
    games = np.flatnonzero(legal.sum(1) > 1)
    seats = np.concatenate([table.info["seat"] for table in tables])[games]
    rows = np.concatenate([row(table.envs.game, table.seen) for table in tables])
    seen = [torch.as_tensor(part.astype(np.int8)) for part in inputs(rows[games], legal[games])]
    masks = torch.as_tensor(legal[games])
    odds, values = network(*map(floats, seen), masks)
    sums = odds.softmax(1).cumsum(1)
    chosen = (sums <= torch.rand(len(games), 1) * 0.999).sum(1, keepdim=True)
    actions = legal.argmax(1)
    actions[games] = chosen[:, 0].numpy()
    results = np.concatenate(list(map(Table.step, tables, np.split(actions, len(tables)))))
    columns = [*seen, masks, chosen, odds.gather(1, chosen)]
    return Step(games, seats, values.sigmoid().numpy(), results, columns)


def lesson(steps: list[Step]) -> list[Tensor]:
    """Return the choices, each with its advantage and return from the same seat's later ones."""
    later, parts = np.full((TABLES * GAMES, MOST_SEATS), np.nan, np.float32), []
    for step in reversed(steps):
        later = np.where(step.results == PLAYING, later, step.results)
        returns = later[step.games, step.seats]
        gains = returns - step.chances
        later[step.games, step.seats] = step.chances + TRACE * np.nan_to_num(gains)
        parts.append([*step.columns, torch.as_tensor(gains), torch.as_tensor(returns)])
    return [torch.cat(column) for column in zip(*parts[AHEAD:], strict=True)]


def loss(network: Network, batch: list[Tensor], entropy_weight: float) -> Tensor:
    """Return PPO's loss, with that of the chance."""
    grid, table, masks, chosen, old, gains, returns = batch
    odds, values = network(floats(grid), floats(table), masks)
    ratio, better = (odds.gather(1, chosen) - old).exp()[:, 0], (gains - gains.mean()) / gains.std()
    gain = torch.min(ratio * better, ratio.clamp(1 - CLIP, 1 + CLIP) * better).mean()
    entropy = -(odds.softmax(1) * odds).sum(1).mean()
    error = nn.functional.binary_cross_entropy_with_logits(values, returns)
    total: Tensor = VALUE * error - gain - entropy_weight * entropy
    return total


@torch.no_grad()
def muon(weight: Tensor, momentum: Tensor, rate: float) -> None:
    """Take a step of Muon (Jordan and others, 2024). PyTorch's own is slow without bfloat16."""
    assert weight.grad is not None
    step = weight.grad.lerp(momentum.lerp_(weight.grad, 0.05), 0.95)
    step /= step.norm() + 1e-12
    for _ in range(5):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
    weight.mul_(1 - 0.02 * rate).sub_(step, alpha=rate)


def train(minutes: float, against: str | None) -> nn.Module:
    """Return the average of the latest networks, which is steadier than the last."""
    torch.manual_seed(1)
    dice, network = random.Random(1), Network()

    def table(number: int) -> Table:
        # A quarter of the tables keep it in touch with those who never draw by choice.
        opponent = against or (None if number % 4 else "strong")
        return Table("whot" if against else house_rules(dice), opponent, dice.getrandbits(48))

    tables = [table(number) for number in range(TABLES)]
    inner = [each for each in network.parameters() if each.dim() == 2 and len(each) >= 64]
    momenta = [torch.zeros_like(each) for each in inner]
    adam = torch.optim.Adam(set(network.parameters()) - set(inner), fused=True)
    average = AveragedModel(network, avg_fn=lambda old, new, _: old.lerp(new, 0.05))
    steps: list[Step] = []
    started, updates = time.monotonic(), 0
    while (left := 1 - (time.monotonic() - started) / (60 * minutes)) > 0:
        if steps and updates % 2 and not against:
            number = updates // 2 % TABLES
            tables[number] = table(number)
            steps[-1].results[number * GAMES : (number + 1) * GAMES] = np.nan
        steps = steps[STEPS:]
        steps += [play(network, tables) for _ in range(STEPS + AHEAD - len(steps))]
        columns = lesson(steps)
        known = columns[-1].isfinite().nonzero()[:, 0]
        adam.param_groups[0]["lr"] = ADAM_RATE * left
        for rows in known[torch.randperm(len(known))].tensor_split(len(known) // MINIBATCH):
            network.zero_grad()
            batch = [column.index_select(0, rows) for column in columns]
            torch.autograd.backward(loss(network, batch, ENTROPY * (0.15 + 0.85 * left)))
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            adam.step()
            for weight, momentum in zip(inner, momenta, strict=True):
                muon(weight, momentum, MUON_RATE * left)
        average.update_parameters(network)
        updates += 1
    return average.module


def player(network: nn.Module, game: iroko.Game) -> iroko.Player:
    """Return a player that makes the network's favourite move."""

    @torch.no_grad()
    def trained(observations: Array, masks: Array) -> Array:
        legal = choices(masks)
        seen = inputs(row(game, observations), legal)
        best: Array = network(*map(floats, seen), torch.as_tensor(legal))[0].argmax(1).numpy()
        return best

    return iroko.batched(trained)


def main(minutes: float, against: str | None, games: int, out: Path) -> iroko.Standings:
    """Train, and return the arena's table for deals that the network has not seen."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network, game = train(minutes, against), iroko.Game("whot")
    if isinstance(network, Network) and not against:
        network.write(out)
    players = [player(network, game), against or "strong"]
    return iroko.arena(game, players, games=games, seed=2, memory=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=40)
    parser.add_argument("--against", metavar="PLAYER")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    print(main(**vars(parser.parse_args())))
