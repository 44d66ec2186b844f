"""Solves a small Whot with CFR+, and prints how exploitable its average strategy is."""

from collections import Counter

import numpy as np

import iroko

RULES = "whot shapes=2 highest=4 whots=0 hand=2 reshuffles=0"


class Tree:
    """The game in sequence form. A sequence is a move at an information state; 0 is no move yet."""

    def __init__(self, rules: str) -> None:
        self.size = 1
        self.states = [{}, {}]  # By seat and key: the sequence before it, and a slice of its own.
        leaves = Counter()
        level = [(iroko.Node(rules), (0, 0), 1.0)]
        while level:
            following = []
            for node, sequences, odds in self.merged(level):
                if node.turn < 0:
                    leaves[sequences] += odds * node.rewards[0]
                    continue
                seat, legal, key = node.turn, node.legal, node.information_key(node.turn)
                if key not in self.states[seat]:
                    own = slice(self.size, self.size + len(legal))
                    self.states[seat][key], self.size = (sequences[seat], own), own.stop
                for sequence, move in enumerate(legal, self.states[seat][key][1].start):
                    after = (sequence, sequences[1]) if seat == 0 else (sequences[0], sequence)
                    following.append((node.child(move), after, odds))
            level = following
        self.ends, self.payoffs = np.array(list(leaves)).T, np.array(list(leaves.values()))

    @staticmethod
    def merged(level: list) -> list:
        """Resolve chance, and join the histories that differ only in the order of a deal."""
        joined = {}
        while level:
            node, sequences, odds = level.pop()
            if node.turn == node.CHANCE:
                outcomes = node.chance_outcomes.items()
                level += [(node.child(card), sequences, odds * p) for card, p in outcomes]
            elif node.turn < 0:
                joined[node] = [node, sequences, odds]
            else:
                keys = node.information_key(0), node.information_key(1)
                joined.setdefault(keys, [node, sequences, 0.0])[2] += odds
        return list(joined.values())

    def values(self, seat: int, plan: np.ndarray) -> np.ndarray:
        """Return what each of a seat's sequences pays at once against the other seat's plan."""
        paid = (1 - 2 * seat) * self.payoffs * plan[self.ends[1 - seat]]
        return np.bincount(self.ends[seat], paid, self.size)

    def exploitability(self, plan: np.ndarray) -> float:
        """Return the mean of what each seat's best response wins against the plan."""
        total = 0.0
        for seat in (0, 1):
            values = self.values(seat, plan)
            for before, own in reversed(self.states[seat].values()):
                values[before] += values[own].max()
            total += values[0]
        return total / 2


def main() -> list[float]:
    """Iterate until the exploitability is below 0.01, and return it for each iteration."""
    tree = Tree(RULES)
    regrets, strategy, plan, average = (np.full(tree.size, x) for x in (0.0, 1.0, 1.0, 0.0))

    def match_regrets(seat: int) -> None:
        for before, own in tree.states[seat].values():
            shares = regrets[own] + 1e-30
            strategy[own] = shares / shares.sum()
            plan[own] = plan[before] * strategy[own]

    match_regrets(0)
    match_regrets(1)
    history = []
    for iteration in range(1, 101):
        average += (plan - average) * 2 / (iteration + 1)
        history.append(tree.exploitability(average))
        print(f"iteration {iteration}: exploitability {history[-1]:.4f}")
        if history[-1] < 0.01:
            break
        for seat in (0, 1):
            values = tree.values(seat, plan)
            for before, own in reversed(tree.states[seat].values()):
                expected = values[own] @ strategy[own]
                values[before] += expected
                regrets[own] = np.maximum(regrets[own] + values[own] - expected, 0)
            match_regrets(seat)
    return history


if __name__ == "__main__":
    main()
