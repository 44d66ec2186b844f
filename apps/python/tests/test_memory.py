"""Samples, memories, states and steps."""

import gc
import pickle
import threading

import numpy as np
import pytest

import iroko
from iroko._jvm import java

RULES = [
    "whot hand=15",
    "whot players=4 hand=9 with=check-up",
    "whot quick players=3 mode=knock-out",
]


def at_random(rng, masks):
    return (rng.random(masks.shape) * masks).argmax(axis=1)


def cards(match, seat):
    return match.view(seat)["hand"]


def after_a_reshuffle():
    match = iroko.Match("whot hand=15", seed=1)
    for _ in range(6):
        match = match.play(match.legal[0])
    while not any(event["kind"] == "reshuffle" for event in match.events(0)):
        match = match.play("draw")
    return match


def test_a_sample_keeps_in_a_hand_what_was_held_through_a_reshuffle():
    match = after_a_reshuffle()
    held = set(cards(match, 1)) - {"whot"}
    for seed in range(20):
        for source in (match, iroko.Node(match)):
            for infer in (False, True):
                assert set(cards(source.sample(0, seed, infer=infer), 1)) >= held
    names = match.game.moves
    assert {
        names[card] for card in np.flatnonzero(match.observation(0, memory=True)[176:225])
    } == held


def test_a_turn_samples_and_remembers_too():
    seen = []

    class Looks:
        def decide(self, turn):
            known = turn.observation[176:225]
            sample = turn.sample().observation(1 - turn.seat)[:49]
            seen.append(known.sum())
            assert (sample >= known).all()
            return turn.view["legal"][-turn.below(2)]

    iroko.simulate("whot hand=15 reshuffles=2", [Looks], games=2, seed=1, memory=True)
    assert max(seen) > 5


@pytest.mark.parametrize(
    ("rules", "dtype"),
    [(rules, np.float32) for rules in RULES] + [(rules, np.uint8) for rules in RULES[:2]],
)
def test_a_batch_shows_the_memory_and_the_hands_of_its_matches(rules, dtype):
    envs = iroko.vector_env(
        rules, 5, memory=True, dtype=dtype, autoreset_mode="SameStep", threads=2
    )
    observations, info = envs.reset(seed=1)
    rng, seats = np.random.default_rng(1), envs.game.seats
    for step in range(150):
        assert envs.observation_space.contains(observations)
        states = envs.state()
        for game in range(0, 5, 2) if step % 10 == 0 else ():
            match = envs.match(game)
            assert (match.observation(match.turn, memory=True) == observations[game]).all()
            hands = [match.observation((match.turn + ahead) % seats)[:50] for ahead in range(seats)]
            assert (np.concatenate(hands) == states[game]).all()
            assert envs.state_space.contains(states[game])
        if step == 70:
            envs = pickle.loads(pickle.dumps(envs))
        observations, _, _, _, info = envs.step(at_random(rng, info["action_mask"]))
    assert observations[:, envs.match(0).observation(0).size :].any()


def test_one_environment_has_a_state_in_either_game():
    for rules, width in (("whot players=4", 50), ("whyo", 26)):
        env = iroko.env(rules, memory=True)
        env.reset(seed=3)
        env.step(int(env.last()[0]["action_mask"].argmax()))
        match = env.match
        assert (env.state()[:width] == match.observation(match.turn)[:width]).all()
        assert env.state_space.contains(env.state())
        assert (env.last()[0]["observation"] == match.observation(match.turn, memory=True)).all()
    assert [
        (game.observation_version, game.memory_version)
        for game in map(iroko.Game, ["whot reverse=10", "whyo"])
    ] == [(3, 1), (1, 0)]


def test_a_batched_opponent_can_keep_a_state_for_each_game_and_seat():
    counts = {}

    def counting(observations, masks, info):
        for row, key in enumerate(zip(info["game"], info["seat"], strict=True)):
            counts[key] = 1 if info["first"][row] else counts[key] + 1
        assert observations.shape[1] == 176 + 3 * 98 + 49
        return masks.argmax(axis=1)

    opponent = iroko.batched(counting, info=True)
    envs = iroko.vector_env(
        "whot players=4", 6, opponent=opponent, seat=0, memory=True, autoreset_mode="SameStep"
    )
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(120):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        ended += terminated.sum()
    assert ended > 6
    for game in range(6):
        match = envs.match(game)
        movers = [match.at(move).turn for move in range(len(match.moves))]
        assert all(counts[game, seat] == movers.count(seat) for seat in set(movers) - {0})

    counts.clear()
    games = iroko.simulate("whot players=4", [opponent], games=9, seed=1, memory=True)
    for number, game in enumerate(games):
        assert sum(counts.get((number, seat), 0) for seat in range(4)) == game["length"]


@pytest.mark.parametrize("rules", [*RULES, "whyo"])
def test_steps_are_the_moves_of_the_records(rules, tmp_path):
    rng, matches = np.random.default_rng(1), []
    for seed in range(3):
        match = iroko.Match(rules, seed=seed)
        while not match.over and (seed > 0 or len(match.moves) < 5):
            match = match.play(match.ask("hard")["move"])
        matches.append(match)
    (tmp_path / "games.txt").write_text("".join(match.record for match in matches))
    rows = iroko.steps(tmp_path / "games.txt", memory=True)
    assert np.bincount(rows["game"]).tolist() == [len(match.moves) for match in matches]
    assert np.isnan(rows["reward"]).tolist() == (rows["game"] == 0).tolist()
    for row in rng.choice(np.flatnonzero(rows["game"] > 0), 12):
        whole, number = matches[rows["game"][row]], row - (rows["game"] < rows["game"][row]).sum()
        match = whole.at(number)
        assert (rows["seat"][row], whole.game.moves[rows["action"][row]]) == (
            match.turn,
            whole.moves[number],
        )
        assert (rows["observation"][row] == match.observation(match.turn, memory=True)).all()
        assert (rows["action_mask"][row] == match.action_mask).all()
        assert rows["reward"][row] == pytest.approx(iroko.Node(whole).rewards[match.turn])


def test_steps_refuse_what_is_no_table(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text(iroko.Match("whot").record)
    assert iroko.steps(path)["observation"].shape == (0, 176)
    path.write_text(iroko.Match("whot").record + iroko.Match("whyo").record)
    with pytest.raises(ValueError, match=r"games\.txt:\d+: the rows of 'whyo'"):
        iroko.steps(path)
    path.write_text("")
    with pytest.raises(ValueError, match="no record"):
        iroko.steps(path)


@pytest.mark.parametrize("rules", ["whot players=4", "whyo"])
def test_nodes_and_states_ask_a_machine(rules):
    matches = [iroko.Match(rules, seed=seed) for seed in range(4)]
    matches = [
        match.play(match.legal[seed % len(match.legal)]) for seed, match in enumerate(matches)
    ]
    states, names = iroko.States(matches), matches[0].game.moves
    for match, action in zip(matches, states.ask("strong"), strict=True):
        node = iroko.Node(match)
        assert node.position == match.position
        scores = {each["move"]: each["score"] for each in node.ask("strong")["candidates"]}
        assert scores[names[action]] == max(scores.values())
    searched = states.ask("expert:positions=500", [3, 1], seed=4)
    assert states.observe([3, 1]).action_masks[[0, 1], searched].all()
    assert searched[1] == states.ask("expert:positions=500", [1], seed=4)[0]


def test_advice_takes_a_budget():
    match = after_a_reshuffle()
    assert 1000 < match.analyse(2000)["positionsExamined"] <= 2000
    assert len(match.review(0, positions=500, hints=3)["moves"]) > 5
    with pytest.raises(ValueError, match="hints"):
        match.review(hints=0)


def test_java_collects_its_heap_without_pythons():
    iroko.Game("whot")
    elsewhere = threading.Event()

    def note(phase, info):
        if threading.current_thread() is not threading.main_thread():
            elsewhere.set()

    gc.callbacks.append(note)
    try:
        java("java.lang.System").gc()
        assert not elsewhere.wait(0.5)
    finally:
        gc.callbacks.remove(note)
