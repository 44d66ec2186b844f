"""Learns Whot against `easy` with REINFORCE, in NumPy alone, and then meets it in the arena."""

import numpy as np

import iroko

GAMES, UPDATES, STEPS = 256, 60, 64
RATE, DISCOUNT = 0.2, 0.98

# Moves are named like circle-7, whot-circle and draw. Those of one kind share a weight.
WORDS = [move.split("-") for move in iroko.Game("whot").moves]
KINDS = [words[1] if words[-1].isdigit() else words[0] for words in WORDS]
OF_KIND = np.array([[kind == each for each in sorted(set(KINDS))] for kind in KINDS], np.float32)
# An observation starts with a flag for each of the 49 cards that have a shape.
OF_SHAPE = np.array([[card[0] in move for move in WORDS] for card in WORDS[:49]], np.float32)


def scores(weights: np.ndarray, observations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each move's score, and the cards held of the shape that it leaves on top."""
    held = observations[..., :49] @ OF_SHAPE
    return OF_KIND @ weights[1:] + weights[0] * held, held


def train() -> np.ndarray:
    """Return the weights of a softmax policy: one for the cards held, and one for each kind."""
    rng = np.random.default_rng(1)
    envs = iroko.vector_env("whot", GAMES, opponent="easy", autoreset_mode="SameStep")
    observations, info = envs.reset(seed=1)
    weights, squares = np.zeros((2, 1 + OF_KIND.shape[1]))
    for update in range(UPDATES):
        steps = []
        for _ in range(STEPS):
            scored, held = scores(weights, observations)
            odds = np.exp(scored) * info["action_mask"]
            odds /= odds.sum(axis=1, keepdims=True)
            actions = (odds / rng.exponential(size=odds.shape)).argmax(axis=1)
            surprise = np.eye(len(WORDS))[actions] - odds
            slopes = np.column_stack([(surprise * held).sum(axis=1), surprise @ OF_KIND])
            observations, rewards, terminated, _, info = envs.step(actions)
            steps.append((slopes, rewards, terminated))
        returns, gradient = np.zeros(GAMES), np.zeros_like(weights)
        for slopes, rewards, terminated in reversed(steps):
            returns = np.where(terminated, rewards, DISCOUNT * returns)
            gradient += (returns - returns.mean()) @ slopes
        squares += (gradient**2 - squares) / min(update + 1, 10)
        weights += RATE * gradient / (np.sqrt(squares) + 1e-8)
    return weights


def main() -> iroko.Table:
    """Train, and return the arena's table for deals that the learner has not seen."""
    weights = train()

    def learnt(observation: np.ndarray, mask: np.ndarray) -> int:
        return int(np.where(mask, scores(weights, observation)[0], -np.inf).argmax())

    return iroko.arena("whot", [learnt, "easy"], games=2000, seed=2)


if __name__ == "__main__":
    print(main())
