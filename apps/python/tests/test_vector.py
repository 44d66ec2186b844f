import copy
import gc
import threading

import gymnasium
import jpype
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

import iroko


def random_actions(info: dict, rng: np.random.Generator) -> np.ndarray:
    mask = info["action_mask"]
    return (mask * (1 + rng.random(mask.shape))).argmax(axis=1)


@pytest.mark.parametrize("rules", ["whyo", "whot players=4 hand=2"])
def test_a_slot_plays_the_episodes_of_a_single_environment(rules: str) -> None:
    options = {"opponent": "medium", "own_side": True, "max_steps": 40}
    envs = iroko.vector_env(rules, 20, autoreset_mode="SameStep", **options)
    single = iroko.env(rules, **options)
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


def arrays_in(value: object) -> list[np.ndarray]:
    if isinstance(value, np.ndarray):
        return [value]
    parts = value.values() if isinstance(value, dict) else value
    return [array for part in parts for array in arrays_in(part)]


def test_a_kept_rollout_never_changes() -> None:
    envs, rng = iroko.vector_env("whot hand=2", 16, opponent="easy"), np.random.default_rng(1)
    kept, copies = [envs.reset(seed=1)], []
    for _ in range(40):
        copies.append(copy.deepcopy(kept[-1]))
        kept.append(envs.step(random_actions(kept[-1][-1], rng)))
    assert any(step[2].any() for step in kept[1:])
    assert all(map(np.array_equal, arrays_in(kept), arrays_in(copies)))


def test_without_copies_arrays_are_views_that_outlive_the_batch() -> None:
    envs = iroko.vector_env("whyo", 1024, copy=False)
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
    envs = iroko.vector_env("whyo", 3, opponent="easy", seat=0, max_steps=1, openings=0)
    envs = wrappers.DictInfoToList(wrappers.RecordEpisodeStatistics(envs))
    envs.reset(seed=1)
    infos = envs.step(np.array([0, 1, 2]))[4]
    assert [info["episode"]["l"] for info in infos] == [1, 1, 1]
    assert infos[2]["final_obs"].shape == envs.single_observation_space.shape
    assert infos[2]["final_info"]["seat"] == 0


def test_by_default_gymnasium_counts_every_episode_in_full() -> None:
    batch = iroko.vector_env("whyo", 3, opponent="easy", max_steps=3, openings=0)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(batch)
    info = envs.reset(seed=1)[1]
    for _ in range(12):
        observations, _, _, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        assert (info["_final_obs"] == truncated).all()
        assert (info["final_obs"][truncated] == observations[truncated]).all()
    assert list(envs.length_queue) == [3] * 9


def test_final_info_is_of_the_game_that_finished() -> None:
    position = "hands=circle-3,circle-1/circle-4 top=circle-7"
    envs = iroko.vector_env("whot", 2, position=position, autoreset_mode="SameStep")
    envs.reset()
    envs.step([envs.game.moves.index(move) for move in ("circle-3", "circle-3")])
    info = envs.step([envs.game.moves.index(move) for move in ("circle-4", "draw")])[4]
    assert info["_final_info"].tolist() == [True, False]
    assert (info["seat"][0], info["final_info"]["seat"][0]) == (0, 1)
    assert info["final_info"]["rewards"][0].tolist() == [-1, 1]


@pytest.mark.parametrize("rules", ["whyo", "whot", "whot players=3 reverse=7 after-draw=play"])
@pytest.mark.parametrize("opponent", [None, "medium", lambda _, masks: masks.argmax(axis=1)])
def test_bytes_and_threads_give_the_same_episodes(rules: str, opponent: object) -> None:
    options = {"opponent": opponent, "own_side": True, "max_steps": 25}
    plain = iroko.vector_env(rules, 70, **options)
    fast = iroko.vector_env(rules, 70, **options, dtype=np.uint8, threads=3)
    expected, actual = plain.reset(seed=3), fast.reset(seed=3)
    rng = np.random.default_rng(1)
    for _ in range(60):
        assert fast.observation_space.contains(actual[0])
        assert all(map(np.array_equal, arrays_in(expected), arrays_in(actual)))
        actions = random_actions(expected[-1], rng)
        expected, actual = plain.step(actions), fast.step(actions)


@pytest.mark.parametrize(
    ("rules", "options", "message"),
    [
        ("whot mode=points", {"dtype": np.uint8}, "a byte cannot hold"),
        ("whyo", {"dtype": np.int8}, "float32 or uint8"),
        ("whyo", {"threads": 0}, "threads"),
        ("whyo", {"autoreset_mode": "never"}, "never"),
    ],
)
def test_a_bad_batch_is_refused_when_it_is_made(rules: str, options: dict, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        iroko.vector_env(rules, 2, **options)


def test_reset_mask_restarts_only_the_chosen_games() -> None:
    envs = iroko.vector_env("whot", 3, max_steps=1, autoreset_mode=AutoresetMode.DISABLED)
    first, info = envs.reset(seed=1)
    ended = envs.step(info["action_mask"].argmax(axis=1))[0]
    with pytest.raises(ValueError, match=r"slot 0: .*reset it"):
        envs.step([54, 54, 54])
    chosen = np.array([True, False, False])
    after = envs.reset(options={"reset_mask": chosen})[0]
    assert (after[1:] == ended[1:]).all()
    assert (envs.match(0).moves, len(envs.match(1).moves)) == ([], 1)
    assert (after[0] != first[0]).any()
    assert (envs.reset(seed=1, options={"reset_mask": chosen})[0][0] == first[0]).all()


def test_a_policy_is_called_once_for_all_the_games_that_wait_on_it() -> None:
    calls = []

    def first_legal(observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
        assert threading.current_thread() is threading.main_thread()
        calls.append(observations.shape)
        return masks.argmax(axis=-1)

    options = {"opponent": first_legal, "seat": 0, "own_side": True, "openings": 0}
    envs = iroko.vector_env("whyo", 64, threads=2, **options)
    envs.reset(seed=1)
    envs.step(np.arange(64) % 6)
    assert calls == [(64, 26)]
    single = iroko.env("whyo", **options)
    single.reset()
    single.step(5)
    assert calls[1:] == [(26,)]
    assert single.match.moves == envs.match(5).moves


@pytest.mark.parametrize(
    ("policy", "error", "message"),
    [
        (lambda _, masks: masks.argmax(), ValueError, "given 4 rows"),
        (lambda _, masks: masks.argmin(axis=1), ValueError, "row 0, which is not legal"),
        (lambda _, masks: {}["weights"], KeyError, "weights"),
    ],
)
def test_after_a_policy_fails_the_batch_asks_for_a_reset(
    policy: object, error: type, message: str
) -> None:
    envs = iroko.vector_env("whyo", 4, opponent=policy, seat=0, openings=0)
    envs.reset()
    with pytest.raises(error, match=message):
        envs.step([0, 1, 2, 3])
    with pytest.raises(ValueError, match="reset"):
        envs.step([0, 1, 2, 3])
    assert envs.reset()[1]["action_mask"].any()
