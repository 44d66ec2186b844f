"""The tables at which the network trains: two to four seats, under the common house rules."""

import random

import numpy as np
from features import FLAGGED, SIZES, Array

import iroko

GAMES, MOST_SEATS = 128, 4
PLAYING = -1
"""In place of the result of a seat whose game goes on."""


def house_rules(dice: random.Random) -> str:
    """Draw rules text. Half of all tables play the standard rules."""
    seats = dice.choice([2, 2, 2, 2, 2, 3, 4, 4, 4])
    words = []
    if dice.random() < 0.5:
        words = [word for word in FLAGGED if not word.startswith("mode") and dice.random() < 0.1]
        if dice.random() < 0.05:
            words += [word for word in FLAGGED[14:19]]
        words += [f"hand={dice.randint(4, 7)}", f"whots={dice.choice([0, 4, 5, 5, 5])}"]
        words += [f"reshuffles={dice.choice([0, 1, 20, 20, 20, 20])}"]
    mode = dice.random()
    if mode < 0.1:
        words += ["mode=points", f"target={dice.choice([30, 50, 100])}"]
    elif mode < 0.45 and seats > 2:
        words += ["mode=knock-out"]
    options = dict(word.split("=") for word in words)
    return f"whot players={seats} " + " ".join("=".join(pair) for pair in options.items())


class Table:
    """A batch of games under one set of rules. Without an opponent, the network has every seat."""

    def __init__(self, rules: str, opponent: str | None, seed: int) -> None:
        self.envs = iroko.vector_env(
            rules, GAMES, opponent=opponent, memory=True, autoreset_mode="SameStep", copy=False
        )
        self.seen, self.info = self.envs.reset(seed=seed)

    def step(self, actions: Array) -> Array:
        """Play, and return each seat's share of first place if that is now known."""
        self.seen, _, ended, _, self.info = self.envs.step(actions)
        seats, rewards = self.envs.game.seats, self.info["rewards"][ended]
        results = np.full((GAMES, MOST_SEATS), PLAYING, np.float32)
        ahead = (np.arange(seats) - self.info["seat"][:, None]) % seats
        knocked_out = np.take_along_axis(self.seen[:, SIZES : SIZES + seats], ahead, 1) == 0
        results[:, :seats][knocked_out] = 0
        firsts = (rewards == rewards.max(1, keepdims=True)) & (rewards >= 0)
        results[ended, :seats] = firsts / firsts.sum(1, keepdims=True).clip(1)
        return results
