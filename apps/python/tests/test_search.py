import numpy as np
import pytest

import iroko


def test_a_match_and_its_node_show_what_an_environment_shows() -> None:
    env = iroko.env("whot players=3")
    env.reset(seed=1)
    for _ in range(10):
        seen, seat = env.last()[0], env.match.turn
        for position in (env.match, iroko.Node(env.match)):
            assert (position.observation(seat) == seen["observation"]).all()
            assert (position.action_mask == seen["action_mask"]).all()
        env.step(seen["action_mask"].argmax())
    assert iroko.Node("whot").action_mask.tolist() == [0] * 57


@pytest.mark.parametrize("rules", ["whyo", "whot last-card=on", "whot players=4 mode=knock-out"])
def test_a_sample_looks_the_same_to_its_seat_throughout_a_game(rules: str) -> None:
    match = iroko.Match(rules, seed=3)
    while not match.over:
        match = match.play(match.ask("hard")["move"])
        assert match.sample(1, seed=7).view(1) == match.view(1)
    assert iroko.Node(match.at(3)).sample(1).view(1) == match.at(3).view(1)


def test_a_sample_depends_on_its_seed_and_on_nothing_hidden() -> None:
    one = iroko.Match("whot", 1, "hands=circle-3/star-4,star-5 top=circle-7")
    other = iroko.Match("whot", 2, "hands=circle-3/cross-1,whot top=circle-7")
    assert one.sample(0, seed=7) == other.sample(0, seed=7)
    assert len({one.sample(0, seed=seed).position for seed in range(20)}) > 15


@pytest.mark.parametrize("rules", ["whyo rounds=1", "whot players=3 hand=2"])
def test_states_expand_as_matches_play(rules: str) -> None:
    matches = [iroko.Match(rules, seed=seed) for seed in range(4)]
    states, rng = iroko.States(matches), np.random.default_rng(1)
    seen = states.observe()
    while matches:
        actions = [rng.choice(np.flatnonzero(mask)) for mask in seen.action_masks]
        matches = [match.play(action) for match, action in zip(matches, actions, strict=True)]
        seen = states.expand(seen.ids, actions)
        for match, (_, turn, observation, mask, rewards) in zip(
            matches, zip(*seen, strict=True), strict=True
        ):
            assert (turn, mask.tolist()) == (match.turn, match.action_mask.tolist())
            assert (observation == (0 if match.over else match.observation(turn))).all()
            assert rewards.tolist() == (
                iroko.Node(match).rewards if match.over else [0] * len(rewards)
            )
        matches = [match for match in matches if not match.over]
        seen = states.observe(seen.ids[seen.turns >= 0])


@pytest.mark.parametrize(
    ("ids", "actions", "message"),
    [
        ([0, 0], [0, 6], "action 6 is not legal in state 0"),
        ([1], [0], "from 0 to 0"),
        ([2**32], [0], "ids must be from"),
        ([0], [0, 1], "length 1"),
    ],
)
def test_a_bad_expansion_adds_nothing(ids: list, actions: list, message: str) -> None:
    states = iroko.States([iroko.Node("whyo")])
    with pytest.raises(ValueError, match=message):
        states.expand(ids, actions)
    assert len(states) == 1
