import json
import pickle
import re
import subprocess
import threading
import time
import traceback
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

import iroko


def first_legal(observation: np.ndarray, mask: np.ndarray) -> int:
    assert threading.current_thread() is threading.main_thread()
    return mask.argmax()


@pytest.mark.parametrize("rules", ["whyo", "whot", "whot players=4"])
def test_an_arena_repeats_on_any_threads_and_loads_into_pandas(rules: str) -> None:
    table = iroko.arena(rules, [first_legal, "hard"], games=40, seed=1)
    assert table == iroko.arena(rules, [first_legal, "hard"], games=40, seed=1, threads=3)
    frame = pd.DataFrame(table).set_index("name")
    assert list(frame.index) == ["first_legal", "hard"]
    assert frame.forfeits.sum() == 0
    assert frame.score.sum() == pytest.approx(2 / iroko.Game(rules).seats)
    assert repr(table).split()[:2] == ["name", "games"]


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_player_sees_from_its_own_side_what_an_environment_shows() -> None:
    seen = []

    def noting(observation: np.ndarray, mask: np.ndarray) -> int:
        seen.append([*observation, *mask])
        return mask.argmax()

    (row,) = iroko.simulate("whyo", ["hard", noting], 1, openings=0, own_side=True, records=True)
    env = iroko.env("whyo", opponent="hard", seat=1, own_side=True, openings=0)
    env.reset()
    for expected in seen:
        shown = env.observe("learner")
        assert [*shown["observation"], *shown["action_mask"]] == expected
        env.step(shown["action_mask"].argmax())
    assert env.match.moves == iroko.Match.from_record(row["record"]).moves


def test_a_class_gets_an_instance_for_each_seat_and_game_with_its_view_and_events() -> None:
    instances = []

    class Chooser:
        def __init__(self) -> None:
            self.events = []
            instances.append(self)

        def decide(self, turn: iroko.Turn) -> str:
            assert turn.events[: len(self.events)] == self.events
            self.events = turn.events
            return turn.view["legal"][turn.below(len(turn.view["legal"]))]

    table = iroko.simulate("whot hand=15 reshuffles=0", [Chooser], games=3, seed=2)
    assert len(instances) == 6
    assert all(each.events for each in instances)
    assert table == iroko.simulate("whot hand=15 reshuffles=0", [Chooser], games=3, seed=2)


def test_an_agents_traceback_reaches_its_author() -> None:
    def broken(observation: np.ndarray, mask: np.ndarray) -> int:
        return {}["weights"]

    with pytest.raises(KeyError, match="weights") as raised:
        iroko.arena("whot players=4", [broken, "hard"], games=10**6, threads=2)
    assert traceback.extract_tb(raised.tb)[-1].name == "broken"


@pytest.mark.parametrize(
    ("answer", "message"),
    [(56, "pass"), (57, "from 0 to 56"), (None, "whole number"), ("cross-4", "not a card")],
)
def test_a_wrong_answer_names_the_player(answer: object, message: str) -> None:
    def wrong(observation: np.ndarray, mask: np.ndarray) -> object:
        return answer

    with pytest.raises(ValueError, match=f"wrong in seat 0: .*{message}"):
        iroko.arena("whot", [wrong, "hard"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("chess", ["easy", "hard"]), "not a game"),
        (("whot", "hard"), "must be a list"),
        (("whot", ["hard"]), "number of players"),
        (("whot", ["hard", 3]), "a player must be"),
        (("whot", ["hard", "easy"], -1), "games"),
    ],
)
def test_a_bad_run_is_refused(arguments: tuple, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        iroko.arena(*arguments)


def test_each_simulated_row_agrees_with_its_record() -> None:
    rows = iroko.simulate("whot players=4", ["hard"], games=20, seed=7, records=True)
    assert list(pd.DataFrame(rows).game) == list(range(20))
    for row in rows:
        match = iroko.Match.from_record(row["record"])
        assert len(match.moves) == row["length"]
        assert match.outcome["ranks"] == [row[f"rank_{seat}"] for seat in range(4)]


def test_only_the_same_player_twice_counts_as_copies(recwarn: pytest.WarningsRecorder) -> None:
    players = [lambda _, mask: mask.argmax(), lambda _, mask: mask.nonzero()[0][-1]]
    table = iroko.arena("whot", players, games=6, seed=1)
    assert [row["name"] for row in table] == ["<lambda>", "<lambda> 2"]
    assert not any("Copies" in str(warning.message) for warning in recwarn)
    iroko.arena("whot", [first_legal, first_legal], games=6, seed=1)
    assert any("Copies" in str(warning.message) for warning in recwarn)


def test_a_run_draws_its_seed_and_says_how_to_repeat_it() -> None:
    one, other = (iroko.simulate("whot", ["hard"], 20) for _ in range(2))
    assert one != other
    assert one == iroko.simulate("whot", ["hard"], 20, one.seed)
    table = iroko.arena("whot", ["hard", "easy"], 100)
    assert f"seed={table.seed}" in repr(table)
    assert table == iroko.arena("whot", ["hard", "easy"], 100, table.seed)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("players", "games"), [("expert:positions=300,random", 20), ("hard,easy,medium", 300)]
)
def test_the_arena_gives_the_command_lines_figures(players: str, games: int) -> None:
    jar = Path(iroko.__file__).with_name("iroko.jar")
    command = f"arena whyo --agents {players} --games {games} --seed 5 --json".split()
    printed = subprocess.run(["java", "-jar", jar, *command], capture_output=True, check=True)
    table = iroko.arena("whyo", players.split(","), games, 5)
    for row, agent in zip(table, json.loads(printed.stdout)["agents"], strict=True):
        assert row == {key: agent[re.sub("_(.)", lambda m: m[1].upper(), key)] for key in row}
        assert list(table.cross[row["name"]].values()) == agent["against"]
    assert (table[0]["elo"] is None) == (table[0]["score"] == 1) == (games == 20)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_sequential_test_runs_to_its_verdict_under_the_names_given() -> None:
    table = iroko.arena("whot", {"new": "hard", "old": "random"}, seed=1, sprt=(0, 50))
    assert table.sprt["verdict"] == "H1"
    assert "new" in table.notes[-1]
    assert table.cross["new"]["old"] == pytest.approx(1 - table.cross["old"]["new"])
    ax = pickle.loads(pickle.dumps(table)).plot(Figure().subplots())
    assert [label.get_text() for label in ax.get_yticklabels()] == ["new", "old"]
    assert [bar.get_width() for bar in ax.patches] == [row["score"] for row in table]


@pytest.mark.parametrize("rules", ["whyo", "whot players=3"])
def test_a_batched_policy_gets_the_results_of_one_by_one_in_few_calls(rules: str) -> None:
    calls = []

    def policy(observations: np.ndarray, masks: np.ndarray) -> np.ndarray:
        calls.append(masks.ndim)
        weights = 1 + (np.arange(masks.shape[-1]) * observations[..., :6].sum(-1)[..., None]) % 7
        return (masks * weights).argmax(axis=-1)

    options = {"games": 60, "seed": 1, "own_side": True}
    one_by_one = iroko.arena(rules, [policy, "hard"], **options)
    assert iroko.arena(rules, [iroko.batched(policy), "hard"], **options) == one_by_one
    assert 0 < 5 * calls.count(2) < calls.count(1)


def test_what_a_batched_policy_raises_ends_the_run() -> None:
    with pytest.raises(KeyError, match="weights"):
        iroko.arena("whot", [iroko.batched(lambda *rows: {}["weights"]), "hard"], games=10**6)


def test_only_a_long_run_shows_a_bar(capsys: pytest.CaptureFixture) -> None:
    def slow_at_first(observation: np.ndarray, mask: np.ndarray) -> int:
        time.sleep(pauses.pop() if pauses else 0)
        return mask.argmax()

    pauses = []
    for pause, shown in ((0, False), (2.1, True)):
        pauses.append(pause)
        iroko.simulate("whot hand=2", [slow_at_first], games=3, seed=1)
        assert ("/3 " in capsys.readouterr().err) == shown


@pytest.mark.parametrize("batched", [False, True])
def test_with_memory_a_player_sees_what_steps_makes_of_the_records(
    batched: bool, tmp_path: Path
) -> None:
    seen = []

    def noting(observation: np.ndarray, mask: np.ndarray) -> np.ndarray:
        seen.append(observation.ravel())
        return mask.argmax(axis=-1)

    player = iroko.batched(noting) if batched else noting
    iroko.simulate("whot", [player], 1, 1, memory=True, records=tmp_path / "game.txt")
    rows = iroko.steps(tmp_path / "game.txt", memory=True)["observation"]
    assert np.array_equal(seen, rows)
    seen.clear()
    iroko.arena("whot", [player, "hard"], 2, 1, memory=True)
    assert min(map(len, seen)) == rows.shape[1]
