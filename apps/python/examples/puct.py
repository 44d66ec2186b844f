"""A PUCT search in plain NumPy, which grows many trees at once, and meets `hard` in the arena."""

from collections.abc import Callable

import numpy as np

import iroko

EXPLORATION = 1.5

# Gives a prior for each action, and the value for the mover from -1 to 1, of each state.
Network = Callable[[np.ndarray, np.ndarray], tuple[np.ndarray, np.ndarray]]


def count_stores(observations: np.ndarray, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Stand in for a network on Whyo, seen from the mover's side: 12 is its store, 13 the other."""
    priors = masks / np.maximum(masks.sum(axis=1, keepdims=True), 1)
    return priors, np.tanh((observations[:, 12] - observations[:, 13]) / 12)


def search(roots: list[iroko.Match], network: Network, simulations: int) -> np.ndarray:
    """Return the visits of each action at each root of a game of two seats.

    Every simulation goes down all the trees together, and expands their leaves in one call. A
    state's id is its row in the arrays.
    """
    states = iroko.States(roots, own_side=True)
    first = states.observe()
    size, width = len(roots) * (simulations + 1), first.action_masks.shape[1]
    priors, visits, totals = np.zeros((3, size, width), np.float32)
    barred = np.zeros((size, width), np.float32)
    children = np.zeros((size, width), np.int32)  # 0 is a root, so it stands for no child yet.
    signs, values = np.zeros((2, size), np.float32)  # A value is for seat 0, whose sign is 1.

    def keep(seen: iroko.Observed) -> None:
        priors[seen.ids], estimates = network(seen.observations, seen.action_masks)
        barred[seen.ids] = np.where(seen.action_masks, 0, -np.inf)
        signs[seen.ids] = sign = (seen.turns == 0).astype(np.float32) - (seen.turns == 1)
        values[seen.ids] = sign * estimates + seen.rewards[:, 0]

    keep(first)
    for _ in range(simulations):
        at, path = first.ids.copy(), []
        parents, moves = np.full((2, len(roots)), -1)
        trees = np.flatnonzero(signs[at])
        while len(trees):
            nodes = at[trees]
            tried = visits[nodes]
            bonus = priors[nodes] * np.sqrt(tried.sum(axis=1, keepdims=True) + 1) / (tried + 1)
            scores = totals[nodes] / np.maximum(tried, 1) + EXPLORATION * bonus + barred[nodes]
            actions = scores.argmax(axis=1)
            path.append((trees, nodes, actions))
            at[trees] = below = children[nodes, actions]
            new = below == 0
            parents[trees[new]], moves[trees[new]] = nodes[new], actions[new]
            trees = trees[~new & (signs[below] != 0)]
        growing = parents >= 0
        leaves = states.expand(parents[growing], moves[growing])
        at[growing] = children[parents[growing], moves[growing]] = leaves.ids
        keep(leaves)
        for trees, nodes, actions in path:
            visits[nodes, actions] += 1
            totals[nodes, actions] += signs[nodes] * values[at[trees]]
    return visits[: len(roots)]


class Puct:
    """A player that searches a sample of what it knows."""

    def decide(self, turn: iroko.Turn) -> int:
        """Return the action with the most visits."""
        return int(search([turn.sample()], count_stores, 48)[0].argmax())


def main() -> iroko.Standings:
    """Return the arena's table."""
    return iroko.arena("whyo rounds=1", [Puct, "hard"], games=40, seed=1, own_side=True)


if __name__ == "__main__":
    print(main())
