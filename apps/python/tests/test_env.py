import numpy as np
import pytest

import iroko

SETTINGS = [
    ("whyo", {}),
    ("whyo", {"own_side": True, "max_steps": 9}),
    ("whot", {}),
    ("whot players=4 mode=knock-out reshuffles=1", {}),
    ("whot players=3 reverse=7 hold-on-effect=free", {}),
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
    from pettingzoo.test import api_test, render_test, seed_test

    assert isinstance(iroko.env(rules), zoo.AECEnv)
    api_test(iroko.env(rules, **options), num_cycles=1000)
    seed_test(lambda: iroko.env(rules, **options))
    render_test(lambda render_mode: iroko.env(rules, render_mode=render_mode, **options))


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
        ({"opponent": 3}, "a player must be"),
        ({"opponent": ["easy", "hard"]}, "one for each other seat"),
        ({"opponent": "easy", "seat": 2}, "from 0 to 1"),
        ({"seat": 0}, "only against opponents"),
        ({"position": "top=cross-4"}, "hands|cross-4"),
        ({"max_steps": 0}, "step limit"),
        ({"seed": 2**64}, "seed"),
        ({"render_mode": "svg"}, "ansi"),
        ({"openings": -1}, "openings"),
    ],
)
def test_a_bad_option_is_refused_by_name(options: dict, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        iroko.env("whot", **options)


def test_against_an_opponent_whyo_opens_as_the_arena_does() -> None:
    def first_positions(**options: object) -> set[str]:
        env = iroko.env("whyo", opponent="hard", seed=1, **options)
        return {env.reset() or env.match.position for _ in range(50)}

    assert len(first_positions()) == 50
    assert len(first_positions(openings=0)) == 2
    assert (iroko.env("whyo").openings, iroko.env("whot", opponent="hard").openings) == (0, 0)


def test_the_new_whot_options_add_two_flags_to_the_observation() -> None:
    env = iroko.env(
        "whot players=3 reverse=7", position="hands=circle-7,star-1/star-4/star-5 top=circle-3"
    )
    env.reset()
    assert env.observe("player_0")["observation"][202:].tolist() == [0, 0]
    env.step(env.game.moves.index("circle-7"))
    assert env.agent_selection == "player_2"
    assert env.observe("player_2")["observation"][202:].tolist() == [1, 0]


@pytest.mark.parametrize("rules", ["whyo", "whot players=8 mode=points target=20"])
def test_pictures_keep_their_size_and_follow_the_game_to_its_end(rules: str) -> None:
    env = iroko.env(rules, opponent="hard", render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    play_out(env)
    assert (first.shape, first.dtype) == (env.render().shape, np.uint8) == ((320, 512, 3), np.uint8)
    assert (first != env.render()).any()
    assert env.match._repr_png_().startswith(b"\x89PNG")


def test_a_picture_shows_only_what_the_learner_may_see() -> None:
    def picture(hands: str, mode: str) -> object:
        position = f"hands={hands} top=circle-7"
        env = iroko.env("whot", opponent="hard", seat=0, position=position, render_mode=mode)
        env.reset()
        return env.render()

    for mode in ("ansi", "rgb_array"):
        shown = picture("circle-3/star-4", mode)
        assert np.array_equal(shown, picture("circle-3/star-5", mode))
        assert not np.array_equal(shown, picture("cross-3/star-4", mode))
    assert "[circle-3]" in picture("circle-3/star-4", "ansi")
