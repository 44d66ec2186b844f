"""Measures the package's speed. The things compared take turns in one process, and medians count.

Batches replay the same actions, so none pays for a policy. The figure for two threads needs two
idle cores. An argument sets the number of rounds.
"""

import runpy
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

import iroko

ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 15
GAMES, STEPS = 8192, 100
TREES, SIMULATIONS = 256, 100
PUCT = runpy.run_path(str(Path(__file__).parent / "examples/puct.py"))

BATCHES = {
    "copy=True": {},
    "copy=False": {"copy": False},
    "copy=False, uint8": {"copy": False, "dtype": np.uint8},
    "copy=False, uint8, threads=2": {"copy": False, "dtype": np.uint8, "threads": 2},
    "copy=False, threads=2": {"copy": False, "threads": 2},
}


def timed(work: Callable[[], object]) -> float:
    """Return the seconds that the work takes."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def median_seconds(measures: list[Callable[[], float]]) -> list[float]:
    """Return each measure's median, after two rounds that warm Java up."""
    times = [[measure() for measure in measures] for _ in range(2 + ROUNDS)]
    return [statistics.median(column) for column in zip(*times[2:], strict=True)]


def batches(rules: str) -> None:
    """Print the rate of random games in each kind of batch, which must all play the same games."""
    batch = partial(iroko.vector_env, rules, GAMES, autoreset_mode="SameStep")  # Every step moves.
    envs = batch()
    rng = np.random.default_rng(1)
    last, info = envs.reset(seed=1)
    script = []
    for _ in range(STEPS):
        mask = info["action_mask"]
        script.append((mask * (1 + rng.random(mask.shape, np.float32))).argmax(axis=1))
        last, *_, info = envs.step(script[-1])

    def replay(envs: iroko.VectorEnv) -> float:
        envs.reset(seed=1)
        started = time.perf_counter()
        for actions in script:
            observations = envs.step(actions)[0]
        seconds = time.perf_counter() - started
        if not np.array_equal(observations, last):
            raise SystemExit(f"{rules}: the batches played different games")
        return seconds

    measures = [partial(replay, batch(**each)) for each in BATCHES.values()]
    seconds = dict(zip(BATCHES, median_seconds(list(measures)), strict=True))
    for name, taken in seconds.items():
        alone = seconds[name.removesuffix(", threads=2")]
        gain = f", {alone / taken:.2f} times one thread" * ("threads" in name)
        print(f"{rules}, {name}: {GAMES * STEPS / taken / 1e6:.1f} million steps a second{gain}")


def memories() -> None:
    """Print what a memory and a state cost, and the rate of records as arrays."""

    def stepping(rules: str, memory: bool) -> Callable[[], float]:
        envs = iroko.vector_env(rules, 1024, memory=memory, autoreset_mode="SameStep")

        def measure() -> float:
            info, seconds = envs.reset(seed=1)[1], 0.0
            for _ in range(STEPS):
                actions = info["action_mask"].argmax(axis=1)
                started = time.perf_counter()
                info = envs.step(actions)[4]
                if memory:
                    envs.state()
                seconds += time.perf_counter() - started
            return seconds

        return measure

    for rules in ("whot", "whot players=4"):
        plain, both = median_seconds([stepping(rules, False), stepping(rules, True)])
        rate = 1024 * STEPS / both / 1e6
        print(
            f"{rules}, memory and state: {rate:.1f} million a second, {plain / both:.2f} of plain"
        )
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.txt")
        games = iroko.simulate("whot", ["hard"], games=5000, seed=1, records=path)
        (seconds,) = median_seconds([lambda: timed(lambda: iroko.steps(path))])
    print(f"steps: {sum(game['length'] for game in games) / seconds:,.0f} rows a second")


def search_one_by_one(root: iroko.Match, simulations: int) -> None:
    """Run the example's search in the usual way, with an object and a few calls for each state."""

    def node(match: iroko.Match) -> dict[str, Any]:
        turn, mask = match.turn, match.action_mask
        priors, values = PUCT["count_stores"](match.observation(max(turn, 0))[None], mask[None])
        visits, totals = np.zeros((2, len(mask)))
        return {
            "match": match,
            "sign": 0 if turn < 0 else 1 - 2 * turn,
            "value": values[0],
            "arrays": (priors[0], np.where(mask, 0, -np.inf), visits, totals),
            "children": {},
        }

    top = node(root)
    for _ in range(simulations):
        at, path, is_new = top, [], False
        while at["sign"] and not is_new:
            priors, barred, visits, totals = at["arrays"]
            bonus = PUCT["EXPLORATION"] * priors * np.sqrt(visits.sum() + 1) / (visits + 1)
            action = int((totals / np.maximum(visits, 1) + bonus + barred).argmax())
            path.append((visits, totals, action, at["sign"]))
            if is_new := action not in at["children"]:
                at["children"][action] = node(at["match"].play(action))
            at = at["children"][action]
        for visits, totals, action, sign in path:
            visits[action] += 1
            totals[action] += sign * at["value"]


def searches() -> None:
    """Print the rate of the PUCT example, and of the same search one state at a time."""
    envs = iroko.vector_env("whyo", TREES, openings=6)
    envs.reset(seed=1)
    roots = [envs.match(game) for game in range(TREES)]
    few = roots[:8]
    together, apart = median_seconds(
        [
            lambda: timed(lambda: PUCT["search"](roots, PUCT["count_stores"], SIMULATIONS)) / TREES,
            lambda: (
                timed(lambda: [search_one_by_one(root, SIMULATIONS) for root in few]) / len(few)
            ),
        ],
    )
    print(
        f"PUCT: {SIMULATIONS / together:,.0f} simulations a second in {TREES} trees at once, "
        f"{apart / together:.0f} times the {SIMULATIONS / apart:,.0f} of one state at a time"
    )


def calls() -> None:
    """Print the rate of exact values, and the time of a quick player's move."""
    boards = np.random.default_rng(1).multinomial(12, [1 / 12] * 12, 1_000_000)
    match = iroko.Match("whot", seed=1)
    values, asks = median_seconds(
        [
            lambda: timed(lambda: iroko.values(boards)),
            lambda: timed(lambda: [match.ask("hard") for _ in range(1000)]),
        ],
    )
    print(f"values: {1 / values:.1f} million boards of 12 counters a second")
    print(f"ask('hard'): {asks:.2f} ms")


if __name__ == "__main__":
    batches("whyo")
    batches("whot")
    memories()
    searches()
    calls()
