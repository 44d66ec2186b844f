import numpy as np
import pytest

import iroko

SETTINGS = [
    ("whyo", {}),
    ("whyo", {"own_side": True, "max_steps": 9}),
    ("whot", {}),
    ("whot players=4 mode=knock-out reshuffles=1", {}),
    ("whot players=4", {"opponent": ["easy", "hard", "random"]}),
]


def play_out(env: iroko.Env) -> dict[str, tuple]:
    rng = np.random.default_rng(1)
    ends = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        assert env.observation_space(agent).contains(seen)
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated, info["cut_short"])
            env.step(None)
        else:
            env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    return ends


@pytest.mark.parametrize(("rules", "options"), SETTINGS)
def test_every_agent_sees_the_end_and_the_record_replays(rules: str, options: dict) -> None:
    env = iroko.env(rules, **options)
    env.reset(seed=3)
    assert list(play_out(env)) == env.possible_agents
    assert iroko.Match.from_record(env.match.record) == env.match


@pytest.mark.parametrize(("rules", "options"), SETTINGS)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pettingzoo_accepts_it(rules: str, options: dict) -> None:
    zoo = pytest.importorskip("pettingzoo", reason="the optional PettingZoo is not installed")
    from pettingzoo.test import api_test, seed_test

    assert isinstance(iroko.env(rules), zoo.AECEnv)
    api_test(iroko.env(rules, **options), num_cycles=1000)
    seed_test(lambda: iroko.env(rules, **options))


def test_a_limit_in_the_rules_terminates_and_a_step_limit_truncates() -> None:
    env = iroko.env("whot hand=20 reshuffles=1")
    env.reset(seed=1)
    assert sorted(play_out(env).values()) == [(-1, True, False, True), (1, True, False, True)]
    env = iroko.env("whot", max_steps=3)
    env.reset(seed=1)
    assert list(play_out(env).values()) == [(0, False, True, False)] * 2
    assert len(env.match.moves) == 3


def test_a_seed_fixes_a_series_of_different_deals() -> None:
    def deals(env: iroko.Env, seed: int | None) -> list[str]:
        return [env.reset(seed=each) or env.match.position for each in (seed, None, None)]

    series = deals(iroko.env("whot", seed=2**64 - 1), None)
    assert series == deals(iroko.env("whot"), -1)
    assert len(set(series)) == 3


def test_it_starts_from_a_position_and_only_the_mover_has_a_mask() -> None:
    env = iroko.env("whot", position="hands=circle-3/star-4 top=circle-7")
    env.reset()
    assert not env.observe("player_1")["action_mask"].any()
    env.step(env.game.moves.index("circle-3"))
    assert env.rewards == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize("action", [6, -1, 2**32, 1.0, "a", None, True])
def test_a_bad_action_changes_nothing(action: object) -> None:
    env = iroko.env("whyo")
    with pytest.raises(ValueError, match="reset"):
        env.step(0)
    env.reset()
    with pytest.raises(ValueError, match="action"):
        env.step(action)
    assert (env.agent_selection, env.match.moves) == ("player_0", [])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponent": "harder"}, "not a player of whot"),
        ({"opponent": len}, "must be text"),
        ({"opponent": ["easy", "hard"]}, "one for each other seat"),
        ({"opponent": "easy", "seat": 2}, "from 0 to 1"),
        ({"seat": 0}, "only against opponents"),
        ({"position": "top=cross-4"}, "hands|cross-4"),
        ({"max_steps": 0}, "step limit"),
        ({"seed": 2**64}, "seed"),
        ({"render_mode": "human"}, "ansi"),
    ],
)
def test_a_bad_option_is_refused_by_name(options: dict, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        iroko.env("whot", **options)
