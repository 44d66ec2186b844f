"""Prints the rates of what a program calls, for benchmarks/against. It runs on 0.3.0 too."""

import time
from collections.abc import Callable

import numpy as np

import iroko

ROUNDS, GAMES, STEPS = 8, 8192, 30


def best_rate(work: Callable[[], int]) -> int:
    """Return the most things that the work did in a second."""
    rates = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        rates.append(work() / (time.perf_counter() - started))
    return round(max(rates))


def moves_with_views() -> int:
    """Time games of `hard` whose moves are known, with the mover's view read before each."""
    games = []
    for seed in range(100):
        match = iroko.Match("whot", seed=seed)
        while not match.over:
            match = match.play(match.ask("hard")["move"])
        games.append((match.at(0), match.moves))

    def replay() -> int:
        for match, moves in 3 * games:
            for move in moves:
                match.view(match.turn)
                match = match.play(move)
        return 3 * sum(len(moves) for _, moves in games)

    return best_rate(replay)


def default_batch() -> int:
    """Time a batch with default settings, on actions that are known."""
    envs = iroko.vector_env("whot", GAMES)
    info, script = envs.reset(seed=1)[1], []
    for _ in range(STEPS):
        mask = info["action_mask"]
        script.append((mask * (1 + np.random.default_rng(1).random(mask.shape))).argmax(axis=1))
        info = envs.step(script[-1])[4]

    def replay() -> int:
        envs.reset(seed=1)
        return GAMES * len([envs.step(actions)[1] for actions in script])

    return best_rate(replay)


if __name__ == "__main__":
    print(moves_with_views(), "A move with its view, in Python")
    print(default_batch(), "Python's default Whot batch of 8,192")
