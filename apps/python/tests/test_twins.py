"""A copy, a deep copy and a pickle each go on by themselves, with the same cards."""

import copy
import pickle
from collections.abc import Callable

import gymnasium
import numpy as np
import pytest

import iroko

pytestmark = pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]
)


def last_legal(observation: np.ndarray, mask: np.ndarray) -> np.ndarray:
    return (mask * (1 + np.arange(mask.shape[-1]) % 54)).argmax(axis=-1)


def step_aec(env: iroko.Env) -> object:
    if not env.agents:
        env.reset()
    seen, *ending, info = env.last()
    env.step(None if any(ending[1:]) else seen["action_mask"].argmax())
    return env.match.record, ending, info


def step_gym(env: iroko.GymEnv) -> object:
    mask = env.action_masks()
    if not mask.any():
        return env.reset()[0].tolist()
    slips = env.np_random.random() < 0.1
    return env.step(mask.argmin() if slips else mask.argmax())[1:4], env.match.record


def step_batch(envs: iroko.VectorEnv) -> object:
    return [array.tolist() for array in envs.step(envs.action_masks().argmax(axis=1))[:4]]


@pytest.mark.parametrize(
    ("make", "step"),
    [
        (lambda: iroko.env("whot players=3 hand=2"), step_aec),
        (lambda: iroko.env("whyo", opponent="medium", own_side=True, max_steps=6), step_aec),
        (lambda: gymnasium.make("iroko/Whot-v0", opponent=iroko.batched(last_legal)), step_gym),
        (lambda: iroko.vector_env("whot hand=2", 5, dtype=np.uint8, copy=False), step_batch),
        (lambda: gymnasium.make_vec("iroko/Whyo-v0", 5, opponent="easy", max_steps=4), step_batch),
    ],
)
def test_the_twin_of_an_environment_at_any_step(
    make: Callable, step: Callable, twin_of: Callable
) -> None:
    env = twin_of(make())
    env.reset(seed=1)
    twins, steps = [], []
    for _ in range(30):
        twins.append(twin_of(env))
        steps.append(step(env))
    for start, twin in enumerate(twins[:-5]):
        twin = twin_of(twin)
        assert [step(twin) for _ in range(6)] == steps[start : start + 6]


def test_the_twin_of_a_node(twin_of: Callable) -> None:
    for node in (iroko.Node("whot hand=1"), iroko.Node(iroko.Match("whot")).sample(0)):
        for _ in range(8):
            twin = twin_of(node)
            assert twin.chance_outcomes == node.chance_outcomes
            assert twin.information_key(1) == node.information_key(1)
            node = twin.child(next(iter(twin.chance_outcomes), "draw"))
    assert b"iroko._" not in pickle.dumps((node, iroko.env("whot"), iroko.vector_env("whot", 1)))
