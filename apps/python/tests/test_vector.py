import gc

import gymnasium
import jpype
import numpy as np
import pytest

import iroko


def random_actions(info: dict, rng: np.random.Generator) -> np.ndarray:
    mask = info["action_mask"]
    return (mask * (1 + rng.random(mask.shape))).argmax(axis=1)


@pytest.mark.parametrize("rules", ["whyo", "whot players=4 hand=2"])
def test_a_slot_plays_the_episodes_of_a_single_environment(rules: str) -> None:
    options = {"opponent": "medium", "own_side": True, "max_steps": 40}
    envs, single = iroko.vector_env(rules, 20, **options), iroko.env(rules, **options)
    observations, info = envs.reset(seed=7)
    single.reset(seed=int(jpype.JClass("games.iroko.core.Chance").mix(7, 19)))
    rng = np.random.default_rng(1)
    episodes = 0
    for _ in range(200):
        assert envs.observation_space.contains(observations)
        seen = single.observe("learner")
        assert (seen["observation"] == observations[19]).all()
        assert (seen["action_mask"] == info["action_mask"][19]).all()
        actions = random_actions(info, rng)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        single.step(actions[19])
        seen, *ending, _ = single.last()
        assert [rewards[19], terminated[19], truncated[19]] == ending
        if info["_final_obs"][19]:
            assert (info["final_obs"][19] == seen["observation"]).all()
            episodes += 1
            single.reset()
    assert episodes >= 5


def test_in_self_play_the_reward_is_for_the_seat_that_moved() -> None:
    envs = iroko.vector_env(
        "whot players=3", 2, position="hands=star-1/circle-3/star-4 top=circle-7 turn=1"
    )
    assert envs.reset()[1]["seat"].tolist() == [1, 1]
    _, rewards, _, _, info = envs.step([envs.game.moves.index(m) for m in ("circle-3", "draw")])
    assert rewards.tolist() == [1, 0]
    assert info["rewards"].tolist() == [[-0.5, 1, -0.5], [0, 0, 0]]


def test_arrays_are_views_that_a_step_overwrites_and_that_outlive_the_batch() -> None:
    envs = iroko.vector_env("whyo", 1024)
    first, _ = envs.reset()
    before = first.copy()
    after = envs.step(np.zeros(1024, np.int32))[0]
    assert np.shares_memory(first, after)
    assert not first.flags.owndata
    assert (first != before).any()
    kept = after.copy()
    del envs
    for _ in range(3):
        gc.collect()
        jpype.JClass("java.lang.System").gc()
        iroko.vector_env("whyo", 1024).reset()
    assert (first == kept).all()


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 6], r"slot 1: action 6 is not legal; the legal ones are 0 \(a\)"),
        ([0, 2**32], "slot 1: action 4294967296"),
        ([0.0, 1.0], "not float64"),
        ([True, False], "not bool"),
        (0, r"shape \(2,\)"),
        ([[0, 1]], r"shape \(2,\)"),
        (None, "not object"),
    ],
)
def test_bad_actions_change_nothing(actions: object, message: str) -> None:
    envs, untouched = iroko.vector_env("whyo", 2), iroko.vector_env("whyo", 2)
    observations, _ = envs.reset(seed=1)
    with pytest.raises(ValueError, match=message):
        envs.step(actions)
    assert (observations == untouched.reset(seed=1)[0]).all()
    assert (envs.step([1, 2])[0] == untouched.step([1, 2])[0]).all()


def test_resets_without_a_seed_differ_and_repeat() -> None:
    one, other = iroko.vector_env("whot", 4, seed=5), iroko.vector_env("whot", 4)
    first = one.reset()[0].copy()
    assert (first == other.reset(seed=5)[0]).all()
    assert (one.reset()[0] == other.reset()[0]).all()
    assert (one.reset()[0] != first).any()


def test_gymnasiums_wrappers_take_it() -> None:
    wrappers = gymnasium.wrappers.vector
    envs = iroko.vector_env("whyo", 3, opponent="easy", seat=0, max_steps=1)
    envs = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(envs))
    envs.reset(seed=1)
    infos = envs.step(np.array([0, 1, 2]))[4]
    assert [info["episode"]["l"] for info in infos] == [1, 1, 1]
    assert infos[2]["final_obs"].shape == envs.single_observation_space.shape
