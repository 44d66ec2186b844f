import threading
import traceback

import numpy as np
import pandas as pd
import pytest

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
    env = iroko.env("whyo", opponent="hard", seat=1, own_side=True)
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
