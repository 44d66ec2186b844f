"""The checkpoint and the records of a run."""

import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import iroko


def first(observation: np.ndarray, mask: np.ndarray) -> Any:
    return mask.argmax(axis=-1)


def last(observation: np.ndarray, mask: np.ndarray) -> Any:
    return mask.shape[-1] - 1 - mask[..., ::-1].argmax(axis=-1)


def count(path: Path) -> int:
    return len(list(iroko.read_records(path)))


@pytest.fixture(autouse=True)
def in_another_folder_than_javas(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    iroko.Game("whot")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("run", [iroko.arena, iroko.simulate])
def test_a_run_goes_on_from_its_checkpoint_and_replaces_only_its_own_records(run: Any) -> None:
    players, games = [first, "hard"], Path("games.txt")
    seed = run("whot", players, 10, checkpoint="run.txt", records=games).seed
    resumed = run("whot", players, 20, checkpoint=Path("run.txt"), records="games.txt")
    assert resumed.seed == seed
    assert resumed == run("whot", players, 20, seed, records="fresh.txt")
    assert games.read_text() == Path("fresh.txt").read_text()
    assert count(games) == 20

    games.write_text("mine")
    for checkpoint in ("run.txt", None):
        with pytest.raises(ValueError, match=r"games\.txt is not empty.*overwrite=True"):
            run("whot", players, 20, checkpoint=checkpoint, records=games)
    with pytest.raises(ValueError, match="not a checkpoint"):
        run("whot", players, 20, checkpoint=games, overwrite=True)
    assert games.read_text() == "mine"
    run("whot", players, 4, records=games, overwrite=True)
    assert count(games) == 4
    assert sorted(each.name for each in Path().iterdir()) == ["fresh.txt", "games.txt", "run.txt"]


def test_a_decided_test_is_a_whole_run() -> None:
    with pytest.warns(UserWarning, match="quote the verdict"):
        iroko.arena("whot", ["hard", "random"], seed=1, sprt=(0, 50), records="games.txt")
    assert count(Path("games.txt")) > 0


@pytest.mark.parametrize("wrap", [lambda policy: policy, iroko.batched])
def test_another_function_of_the_same_name_does_not_resume(wrap: Any) -> None:
    dice = np.random.default_rng(1)

    def wavering(observation: np.ndarray, mask: np.ndarray) -> Any:
        return (dice.random(mask.shape) * mask).argmax(axis=-1)

    def run(policy: Any) -> iroko.Standings:
        return iroko.arena("whot", {"a": wrap(policy), "b": "hard"}, 20, checkpoint="run.txt")

    table = run(first)
    stored = Path("run.txt").read_text()
    with pytest.raises(ValueError, match=r"a now moves otherwise.*name a new file$"):
        run(last)
    with pytest.raises(ValueError, match="each time that it is asked"):
        run(wavering)
    assert Path("run.txt").read_text() == stored
    assert run(first) == table


def test_a_player_that_raises_leaves_its_games_and_no_forfeit(
    capsys: pytest.CaptureFixture[str],
) -> None:
    moves = iter(range(2000))

    def failing(observation: np.ndarray, mask: np.ndarray) -> Any:
        if next(moves, None) is None:
            raise KeyError("mine")
        return first(observation, mask)

    with pytest.raises(KeyError, match="mine"):
        iroko.simulate("whot", {"a": failing}, 40, 1, checkpoint="run.txt", records="games.txt")
    assert 0 < count(Path("games.partial.txt")) < 40
    assert "games.partial.txt" in capsys.readouterr().err
    assert not Path("games.txt").exists()
    resumed = iroko.simulate("whot", {"a": first}, 40, checkpoint="run.txt")
    assert resumed == iroko.simulate("whot", {"a": first}, 40, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
@pytest.mark.parametrize("player", ["'hard'", "first", "iroko.batched(first)"])
def test_ctrl_c_keeps_what_was_played(
    python: Callable[..., "subprocess.Popen[str]"], player: str
) -> None:
    process = python(
        "import iroko, signal\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def first(observation, mask): return mask.argmax(axis=-1)\n"
        f"players = {{'a': {player}, 'b': 'easy'}}\n"
        "iroko.arena('whot', players, 10**9, 1, checkpoint='run.txt', records='games.txt')"
    )
    checkpoint = Path("run.txt")
    while process.poll() is None and not (checkpoint.exists() and checkpoint.stat().st_size > 2000):
        time.sleep(0.01)
    process.send_signal(signal.SIGINT)
    assert "KeyboardInterrupt" in process.communicate(timeout=60)[0]
    played = count(Path("games.partial.txt"))
    assert played > 0
    players: dict[str, Any] = {"a": "hard" if player == "'hard'" else first, "b": "easy"}
    resumed = iroko.arena("whot", players, played + 4, checkpoint=checkpoint, records="games.txt")
    assert resumed == iroko.arena("whot", players, played + 4, 1)
    assert "read back" in " ".join(resumed.notes)
    assert Path("games.txt").read_text().startswith(Path("games.partial.txt").read_text())


@pytest.mark.parametrize(
    ("files", "error", "words"),
    [
        ({"records": True}, ValueError, "records must be the path of a file"),
        ({"checkpoint": ""}, ValueError, "checkpoint must be the path of a file"),
        ({"records": "a.txt", "overwrite": "no"}, ValueError, "overwrite must be True or False"),
        ({"checkpoint": "a.txt", "records": "./a.txt"}, ValueError, "both name"),
        ({"records": "no/a.txt"}, OSError, "cannot write"),
        ({"checkpoint": "no/a.txt"}, OSError, "cannot keep a checkpoint"),
    ],
)
def test_a_bad_file_is_refused(files: dict[str, Any], error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        iroko.arena("whot", ["hard", "easy"], 2, **files)
    assert not list(Path().iterdir())


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a full disk")
def test_records_that_cannot_be_written_end_the_run() -> None:
    with pytest.raises(OSError, match="/dev/full"):
        iroko.arena("whot", ["hard", "easy"], 10**9, records="/dev/full")
