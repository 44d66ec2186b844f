from collections.abc import Callable

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers import vector
from stable_baselines3.common.env_checker import check_env as check_for_sb3

import iroko


def first_legal(observation: np.ndarray, mask: np.ndarray) -> np.ndarray:
    return mask.argmax(axis=-1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("iroko/Whyo-v0", {}),
        ("iroko/Whyo-v0", {"opponent": iroko.batched(first_legal), "own_side": True}),
        ("iroko/Whot-v0", {"opponent": first_legal}),
        ("iroko/Whot-v0", {"rules": "whot players=4", "opponent": "strong"}),
    ],
)
def test_gymnasium_and_stable_baselines_accept_it(name: str, options: dict) -> None:
    check_env(gymnasium.make(name, **options))
    check_for_sb3(gymnasium.make(name, **options))


def test_an_illegal_action_loses_and_is_named() -> None:
    options = {"rules": "whot players=3", "seat": 0}
    options["position"] = "hands=circle-3,star-1/star-4/star-5 top=circle-7"
    env = gymnasium.make("iroko/Whot-v0", **options)
    star, draw = env.game.moves.index("star-1"), env.game.moves.index("draw")
    assert (env.reset()[1]["action_mask"] == env.action_masks()).all()
    with pytest.raises(ValueError, match="action 57"):
        env.step(57)
    _, *ending, info = env.step(star)
    assert (ending, info["illegal_action"]) == ([-0.5, True, False], "star-1")
    assert env.match.outcome["ranks"][0] == 3

    envs = gymnasium.make_vec("iroko/Whot-v0", 2, **options)
    envs.reset(seed=1)
    _, rewards, terminated, _, info = envs.step([star, draw])
    assert (rewards[0], terminated[0], info["rewards"][0].sum()) == (-0.5, True, 0)
    assert info["illegal_action"].tolist() == ["star-1", None]


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_an_id_refuses_the_rules_of_another_game(make: Callable) -> None:
    with pytest.raises(ValueError, match="is for whot, and the rules are of whyo"):
        make("iroko/Whot-v0", rules="whyo")
    with pytest.raises(ValueError, match="is for whyo, and the rules are of whot"):
        make("iroko/Whyo-v0", rules=iroko.Game("whot players=3"))
    assert make("iroko/Game-v0", rules="whyo").game == iroko.Game("whyo")


def test_make_vec_resets_on_the_next_step_and_its_episodes_are_counted_in_full() -> None:
    envs = gymnasium.make_vec("iroko/Whyo-v0", 3, max_episode_steps=2, openings=0)
    envs = vector.RecordEpisodeStatistics(envs)
    info = envs.reset(seed=1)[1]
    for step in range(9):
        _, _, _, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        assert truncated.tolist() == [step % 3 == 1] * 3
        assert info["action_mask"].any(axis=1).all()
        if truncated.all():
            assert info["episode"]["l"].tolist() == [2, 2, 2]


@pytest.mark.parametrize(
    "wrap",
    [
        vector.NormalizeObservation,
        vector.FlattenObservation,
        vector.NormalizeReward,
        vector.DictInfoToList,
        lambda envs: vector.RescaleObservation(envs, np.float32(0), np.float32(1)),
        lambda envs: vector.DtypeObservation(envs, np.float64),
        lambda envs: vector.ReshapeObservation(envs, (2, 13)),
        lambda envs: vector.TransformObservation(envs, lambda seen: seen / 48),
    ],
)
def test_gymnasiums_wrappers_take_make_vec(wrap: object) -> None:
    envs = wrap(gymnasium.make_vec("iroko/Whyo-v0", 4))
    envs.reset(seed=1)
    envs.action_space.seed(1)
    ends = [envs.step(envs.action_space.sample())[2].sum() for _ in range(10)]
    assert sum(ends) > 0


def test_a_seed_seeds_np_random() -> None:
    for env in (
        gymnasium.make("iroko/Whot-v0"),
        gymnasium.make_vec("iroko/Whot-v0", 2),
        iroko.vector_env("whot", 2),
    ):
        env.reset(seed=7)
        assert env.np_random.random() == np.random.default_rng(7).random()


def test_a_batch_draws_each_of_its_games() -> None:
    envs = gymnasium.make_vec("iroko/Whot-v0", 2, render_mode="rgb_array")
    envs.reset(seed=1)
    one, other = envs.render()
    assert one.shape == other.shape
    assert (one != other).any()
